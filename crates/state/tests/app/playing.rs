//! A game.

use futoshiki::Game;
use futoshiki_state::dialog::DialogKind;
use futoshiki_state::play::{Advice, GameAction, GameNotice};
use futoshiki_state::{Action, Screen};

use crate::browser::{Browser, Tab};
use crate::support::{EXAMPLE, TINY, cell};

#[test]
fn notes_mode_the_selected_cell_and_an_open_hint_outlive_a_reload() {
    let mut tab = Browser::new().open(EXAMPLE);
    tab.send(GameAction::Select(cell(2, 3)));
    tab.press("n");
    tab.reload();
    tab.press("3");
    assert_eq!((tab.notes(2, 3), tab.game().position().entries().count()), (vec![3], 0));

    for action in [GameAction::Hint, GameAction::Hint, GameAction::Hint] {
        tab.send(action);
        let before = (tab.page().advice().clone(), tab.board());
        tab.reload();
        assert_eq!((tab.page().advice().clone(), tab.board()), before);
    }
}

#[test]
fn a_corrected_typo_brings_back_the_notes_that_it_tidied_away() {
    let mut tab = Browser::new().open(EXAMPLE);
    tab.send(GameAction::FillNotes);
    tab.enter(cell(1, 1), 4);
    assert_eq!(tab.notes(1, 2), [1, 3, 5]);
    tab.enter(cell(1, 1), 1);
    assert_eq!(tab.notes(1, 2), [3, 4, 5]);
    tab.place_right(10);
    tab.send(GameAction::Check);
    assert_eq!(tab.page().advice(), &Advice::Notice(GameNotice::AllRight));
}

#[test]
fn filling_in_notes_leaves_struck_ones_out() {
    let mut tab = Browser::new().open(EXAMPLE);
    for action in [GameAction::FillNotes, GameAction::Note(5), GameAction::FillNotes] {
        tab.send(action);
    }
    assert_eq!(tab.notes(1, 1), [1, 3, 4]);
}

fn with_one_mistake_mended_and_one_standing() -> Tab {
    let mut tab = Browser::new().open(EXAMPLE);
    tab.enter(cell(1, 1), 3);
    tab.place_right(12);
    tab.send(GameAction::SetCheckpoint);
    tab.enter(cell(5, 5), 4);
    tab.enter(cell(1, 1), 1);
    tab.send(GameAction::Hint);
    assert_eq!(tab.page().advice(), &Advice::Mistake { shows_which: false });
    tab
}

#[test]
fn rewind_goes_to_just_before_the_mistake_that_stands_and_one_undo_returns() {
    let mut tab = with_one_mistake_mended_and_one_standing();
    let before = tab.digits();
    assert_eq!(tab.page().moves_to_rewind(), 2);
    tab.send(GameAction::Rewind);
    assert_eq!(tab.digits(), "14532351242134...........");
    assert_eq!(tab.page().advice(), &Advice::Notice(GameNotice::Rewound { moves: 2 }));
    tab.send(GameAction::Undo);
    assert_eq!(tab.digits(), before);
}

#[test]
fn wrong_numbers_can_simply_be_removed() {
    let mut tab = with_one_mistake_mended_and_one_standing();
    tab.enter(cell(5, 1), 4);
    tab.send(GameAction::RemoveMistakes);
    assert_eq!(tab.digits(), "14532351242134......4....");
}

#[test]
fn a_checkpoint_outlives_undo_and_whatever_is_played_next() {
    for digit in [1, 3] {
        let mut tab = Browser::new().open(TINY);
        tab.enter(cell(1, 1), 1);
        tab.send(GameAction::SetCheckpoint);
        tab.send(GameAction::Undo);
        tab.enter(cell(1, 1), digit);
        tab.enter(cell(1, 2), 2);
        tab.reload();
        assert!(tab.page().game_is(Game::has_checkpoint));
        tab.send(GameAction::BackToCheckpoint);
        assert_eq!(tab.digits(), "1..2.....");
    }
}

#[test]
fn time_before_the_first_move_outlives_a_reload() {
    let mut tab = Browser::new().open(EXAMPLE);
    tab.wait(43);
    tab.reload();
    assert_eq!(tab.session().seconds, 43);
}

#[test]
fn the_same_hint_counts_once() {
    let mut tab = Browser::new().open(EXAMPLE);
    for _ in 0..3 {
        tab.send(GameAction::Hint);
        tab.reload();
        tab.send(GameAction::CloseAdvice);
    }
    assert_eq!(tab.session().hints, 1);
    tab.take_hint();
    tab.send(GameAction::Hint);
    assert_eq!(tab.session().hints, 2);
}

#[test]
fn a_game_that_is_discarded_in_one_tab_does_not_return_from_another() {
    for is_replay in [false, true] {
        let browser = Browser::new();
        let mut playing = browser.open(EXAMPLE);
        if is_replay {
            playing.finish();
            playing.send(GameAction::PlayAgain);
        }
        playing.place_right(1);
        playing.wait(32);
        let mut other = browser.open(TINY);
        other.send(Action::Open(DialogKind::NewPuzzle));
        other.send(Action::AskToDiscard(Some(playing.page().puzzle().clone().into())));
        other.send(Action::DiscardGame);
        playing.wait(6);
        playing.reload();
        other.hear_of_other_tabs();
        assert_eq!(other.unfinished_games(), 0);
        assert_eq!(playing.page().open.game().map(Game::moves_made), (!is_replay).then_some(0));
    }
}

#[test]
fn an_open_game_outlives_the_clearing_of_storage() {
    let mut tab = Browser::new().open(TINY);
    tab.place_right(1);
    tab.browser.storage.contents().texts.clear();
    tab.hear_of_other_tabs();
    tab.place_right(1);
    assert_eq!(tab.browser.open(TINY).digits(), "12.2.....");
}

#[test]
fn a_friends_puzzle_with_only_a_hint_taken_is_listed() {
    let mut tab = Browser::new().open(EXAMPLE);
    tab.send(GameAction::Hint);
    tab.follow(TINY);
    assert_eq!(tab.unfinished_games(), 1);
}

#[test]
fn a_replay_can_be_put_aside_for_the_result_and_taken_up_again() {
    let mut tab = Browser::new().open(TINY);
    tab.wait(9);
    tab.finish();
    tab.send(GameAction::PlayAgain);
    tab.place_right(2);
    tab.send(GameAction::ShowResult);
    tab.reload();
    assert_eq!(tab.page().open.finish().map(|finish| finish.first.seconds), Some(9));
    tab.send(GameAction::PlayAgain);
    assert_eq!(tab.digits(), "12.2.....");
}

#[test]
fn a_replay_in_one_tab_takes_no_time_from_another() {
    let browser = Browser::new();
    let (mut idle, mut playing) = (browser.open(TINY), browser.open(TINY));
    idle.wait(4);
    playing.finish();
    playing.send(GameAction::PlayAgain);
    idle.hear_of_other_tabs();
    idle.wait(5);
    playing.hear_of_other_tabs();
    assert_eq!((idle.session().seconds, playing.session().seconds), (5, 5));
}

#[test]
fn two_tabs_add_to_one_game_even_before_they_hear_of_each_other() {
    let browser = Browser::new();
    let (mut first, mut second) = (browser.open(TINY), browser.open("#/play"));
    first.enter(cell(1, 1), 1);
    second.enter(cell(1, 2), 2);
    first.enter(cell(1, 3), 3);
    assert_eq!(browser.open(TINY).digits(), "1232.....");
}

#[test]
fn a_link_to_a_full_and_correct_grid_is_no_game() {
    let tab = Browser::new().open("#/play/3:1,2L,3L,2,3,1,3,1,2");
    assert!(matches!(tab.state.screen, Screen::FullGrid(_)));
}
