//! Quick ways to take notes, and Pause.

use futoshiki::Side;
use futoshiki_state::keys::Motion;
use futoshiki_state::play::{Advice, GameAction, GameNotice};
use futoshiki_state::{Action, Switch};

use crate::browser::{Browser, Tab};
use crate::support::{EXAMPLE, cell};

fn with(switch: Switch) -> Tab {
    let mut tab = Browser::new().open(EXAMPLE);
    tab.send(Action::SetSwitch(switch, true));
    tab
}

#[test]
fn number_first_places_by_taps_and_jots_by_a_drag_that_one_undo_takes_back() {
    let mut tab = with(Switch::NumberFirst);
    for action in
        [GameAction::PadKey(1), GameAction::Select(cell(1, 1)), GameAction::Select(cell(5, 5)), GameAction::PadKey(3)]
    {
        tab.send(action);
    }
    assert_eq!((tab.digits().as_str(), tab.page().left_to_place(1)), ("1...2...................1", 3));
    tab.send(GameAction::Swept(vec![cell(1, 3), cell(1, 4), cell(1, 5)]));
    assert_eq!([tab.notes(1, 3), tab.notes(1, 4), tab.notes(1, 5)], [vec![3], vec![3], vec![]]);
    assert_eq!(tab.board().unwrap().lit, Some(3));
    tab.send(GameAction::Undo);
    assert_eq!([tab.notes(1, 3), tab.notes(1, 4)], [[0; 0]; 2]);
}

#[test]
fn a_digit_in_several_cells_is_a_note_in_each_until_all_have_it() {
    let mut tab = Browser::new().open(EXAMPLE);
    for action in
        [GameAction::Note(4), GameAction::Extend(Motion::Step(Side::Right)), GameAction::SelectToo(cell(3, 3))]
    {
        tab.send(action);
    }
    for expected in [vec![4], vec![]] {
        tab.press("4");
        assert_eq!([tab.notes(1, 1), tab.notes(1, 2), tab.notes(3, 3)], [0; 3].map(|_| expected.clone()));
    }
}

#[test]
fn notes_can_respect_signs_and_what_a_wrong_number_kept_out_comes_back() {
    let mut tab = with(Switch::NotesRespectSigns);
    tab.enter(cell(1, 1), 4);
    tab.send(GameAction::FillNotes);
    assert_eq!((tab.notes(2, 1), tab.notes(5, 5)), (vec![5], vec![1, 3, 4]));
    tab.enter(cell(1, 1), 1);
    tab.reload();
    assert_eq!(tab.notes(2, 1), [3, 4, 5]);
    tab.send(GameAction::Check);
    assert_eq!(tab.page().advice(), &Advice::Notice(GameNotice::AllRight));
}

#[test]
fn pause_hides_the_board_stops_the_clock_and_takes_no_move() {
    let mut tab = Browser::new().open(EXAMPLE);
    tab.wait(3);
    tab.press("p");
    tab.reload();
    tab.wait(60);
    tab.press("1");
    assert_eq!((tab.digits(), tab.session().seconds), (".".repeat(25), 3));
    tab.press("p");
    assert_eq!(tab.digits(), "....2....................");
}

#[test]
fn a_partial_note_that_was_taken_out_is_no_mistake_once_notes_are_filled_in() {
    let mut tab = Browser::new().open(EXAMPLE);
    for action in [GameAction::Note(1), GameAction::Note(3), GameAction::Note(1), GameAction::FillNotes] {
        tab.send(action);
    }
    assert_eq!((tab.notes(1, 1), tab.page().open.mistakes().is_empty()), (vec![1, 3, 4, 5], true));
}

#[test]
fn number_first_erases_by_taps_without_overwriting() {
    let mut tab = with(Switch::NumberFirst);
    for action in [GameAction::PadKey(1), GameAction::Select(cell(1, 1)), GameAction::Select(cell(2, 2))] {
        tab.send(action);
    }
    tab.send(GameAction::PadErase);
    tab.reload();
    tab.send(GameAction::Select(cell(1, 1)));
    assert_eq!((&tab.digits()[..7], tab.game().moves_made()), ("....2.1", 3));
}

#[test]
fn with_the_signs_respected_no_number_that_is_entered_and_erased_changes_any_note() {
    let mut tab = with(Switch::NotesRespectSigns);
    tab.place_right(4);
    tab.send(GameAction::FillNotes);
    let position = tab.game().position();
    let notes = |tab: &Tab| Vec::from_iter(position.size().cells().map(|cell| tab.game().notes(cell)));
    let before = notes(&tab);
    for cell in position.size().cells().filter(|&cell| position.digit(cell).is_none()) {
        for digit in position.size().digits().iter() {
            tab.enter(cell, digit);
            tab.send(GameAction::Erase);
            assert_eq!(notes(&tab), before, "{digit} in {cell:?}");
        }
    }
}
