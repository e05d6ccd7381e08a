//! The Solve page.

use futoshiki::{Side, Size};
use futoshiki_state::board::{Aside, GapState, Ink};
use futoshiki_state::dialog::DialogKind;
use futoshiki_state::hint::WalkAction;
use futoshiki_state::paste::PasteAction;
use futoshiki_state::solve::{Direction, Edit, Mode, SolveAction, SolveNotice};
use futoshiki_state::{Action, Screen};

use crate::browser::{Browser, Tab};
use crate::support::{SOLVE_LINK, cell};

const UNDO: SolveAction = SolveAction::UndoOrRedo(Direction::Undo);

fn copy_in_a_diagonal(tab: &mut Tab, digits: std::ops::RangeInclusive<u8>) {
    for digit in digits {
        tab.enter(cell(digit, digit), digit);
    }
}

#[test]
fn back_forward_and_a_stale_address_change_no_grid() {
    let mut tab = Browser::new().open("");
    copy_in_a_diagonal(&mut tab, 1..=2);
    let stale = tab.hash().to_owned();
    tab.follow("#/learn");
    tab.follow("#/solve");
    copy_in_a_diagonal(&mut tab, 3..=5);
    for step in [Tab::back, Tab::back, Tab::reload, Tab::forward, Tab::forward] {
        step(&mut tab);
        assert_eq!(tab.clue_count(), 5);
    }
    tab.follow(&stale);
    let clues: Vec<_> = tab.recent_grids().iter().map(|grid| grid.position.puzzle().clues().count()).collect();
    assert_eq!(clues, [2, 5]);
}

#[test]
fn whatever_brings_in_a_grid_leaves_the_last_one_in_the_list_and_one_undo_away() {
    let ways: [fn(&mut Tab); 5] = [
        |tab| tab.follow(SOLVE_LINK),
        |tab| tab.send(SolveAction::OpenExample),
        |tab| tab.send(SolveAction::NewBlank(Size::MAX)),
        |tab| tab.send(SolveAction::Clear),
        |tab| {
            tab.send(PasteAction::Take(Some(".<.<.\n2 . .\n. . .".into())));
            tab.send(PasteAction::Accept);
        },
    ];
    for bring_in in ways {
        let mut tab = Browser::new().open("");
        copy_in_a_diagonal(&mut tab, 1..=3);
        tab.send(SolveAction::SetMode(Mode::OwnNumbers));
        tab.enter(cell(1, 2), 4);
        let own = tab.state.solve.position().clone();
        bring_in(&mut tab);
        assert_ne!(tab.state.solve.position(), &own);
        tab.send(UNDO);
        assert_eq!(tab.state.solve.position(), &own);

        bring_in(&mut tab);
        for digit in (1..=3).cycle().take(12) {
            tab.enter(cell(1, 1), digit);
        }
        tab.reload();
        let listed = tab.recent_grids().into_iter().find(|grid| grid.position == own).expect("the own grid");
        tab.send(SolveAction::OpenRecent(listed.id));
        assert_eq!(tab.digits(), "14....2.....3............");
    }
}

#[test]
fn the_list_and_the_undo_history_are_bounded_and_links_push_out_no_work() {
    let mut tab = Browser::new().open("");
    for digit in (1..=5).cycle().take(130) {
        tab.enter(cell(1, 1), digit);
    }
    let own = tab.state.solve.grid_id();
    let link = |index: usize| format!("#/solve/7:{}1,{}", "0,".repeat(index), "0,".repeat(48 - index));
    for index in 0..40 {
        tab.follow(&link(index));
    }
    assert_eq!(tab.recent_grids().len(), 11);
    tab.send(SolveAction::OpenRecent(own));
    let undone = std::iter::from_fn(|| tab.state.solve.can_undo_or_redo(Direction::Undo).then(|| tab.send(UNDO)));
    assert_eq!(undone.count(), 100);

    for index in 0..40 {
        tab.follow(&link(index));
        tab.enter(cell(7, 7), 2);
    }
    assert_eq!(tab.recent_grids().iter().filter(|grid| grid.position.digit(cell(7, 7)).is_some()).count(), 30);
}

#[test]
fn the_mode_and_the_selected_cell_outlive_a_reload_a_lesson_and_a_new_tab() {
    let interruptions: [fn(&mut Tab); 3] = [
        Tab::reload,
        |tab| {
            tab.follow("#/learn/peak");
            tab.back();
        },
        |tab| *tab = tab.browser.open(SOLVE_LINK),
    ];
    for interrupt in interruptions {
        let mut tab = Browser::new().open(SOLVE_LINK);
        let clues = tab.state.solve.puzzle().clone();
        tab.send(SolveAction::SetMode(Mode::OwnNumbers));
        tab.send(SolveAction::Select(cell(2, 3)));
        interrupt(&mut tab);
        tab.press("5");
        assert_eq!(tab.state.solve.puzzle(), &clues);
        assert_eq!(tab.state.solve.position().entries().collect::<Vec<_>>(), [(cell(2, 3), 5)]);
    }
}

#[test]
fn the_step_and_the_move_on_show_outlive_a_reload() {
    let mut tab = Browser::new().open("");
    tab.send(SolveAction::OpenExample);
    let report = |tab: &Tab| tab.state.solve.steps_report().unwrap();
    for _ in 0..12 {
        tab.send(SolveAction::NextStep);
        tab.send(SolveAction::Walk(WalkAction::Forward));
        let before = (report(&tab), tab.board());
        tab.reload();
        assert_eq!((report(&tab), tab.board()), before);
    }
    assert_eq!(tab.state.solve.steps().unwrap().step, 11);
}

#[test]
fn clues_change_only_while_clues_are_edited() {
    let attempts = [
        SolveAction::Edit(Edit::CycleSign(cell(1, 1), Side::Right)),
        SolveAction::Edit(Edit::ToggleSign { side: Side::Down, is_less: true }),
        SolveAction::Edit(Edit::Swipe(vec![cell(1, 1), cell(2, 1)])),
        SolveAction::Edit(Edit::Erase),
        SolveAction::Edit(Edit::Digit(1)),
        UNDO,
    ];
    for elsewhere in
        [SolveAction::SetMode(Mode::OwnNumbers), SolveAction::NextStep, SolveAction::Hint, SolveAction::Solve]
    {
        let mut tab = Browser::new().open("");
        tab.enter(cell(3, 3), 3);
        tab.send(elsewhere);
        for attempt in attempts.clone() {
            tab.send(attempt.clone());
            assert_eq!(tab.hash(), format!("#/solve/5:{0}3,{0}", "0,".repeat(12)), "after {attempt:?}");
        }
    }
}

#[test]
fn a_tap_on_a_gap_among_my_numbers_says_why_nothing_happened() {
    let mut tab = Browser::new().open(SOLVE_LINK);
    tab.send(SolveAction::SetMode(Mode::OwnNumbers));
    tab.send(SolveAction::Edit(Edit::CycleSign(cell(1, 1), Side::Right)));
    assert_eq!(tab.state.solve.notice, Some(SolveNotice::CluesAreLocked));
}

#[test]
fn a_swipe_sets_a_chain_of_signs_and_the_same_swipe_clears_it() {
    let mut tab = Browser::new().open("#/solve/3:0,0,0,0,0,0,0,0,0");
    let swipe = SolveAction::Edit(Edit::Swipe(vec![cell(1, 1), cell(1, 2), cell(2, 2)]));
    tab.send(swipe.clone());
    assert_eq!(tab.hash(), "#/solve/3:0R,0D,0,0,0,0,0,0,0,");
    tab.send(swipe);
    assert_eq!(tab.clue_count(), 0);
}

#[test]
fn after_solve_a_wrong_number_of_mine_stands_beside_the_right_one() {
    let mut tab = Browser::new().open("#/solve/3:0,0L,0L,2,0,0,0,0,0");
    tab.send(SolveAction::SetMode(Mode::OwnNumbers));
    tab.enter(cell(3, 3), 1);
    tab.send(SolveAction::Solve);
    let look = tab.board().unwrap().cell(cell(3, 3));
    assert_eq!((look.writing.digit, look.writing.aside), (Some(2), Some(Aside::Mistaken(1))));
    assert_eq!((look.ink, look.is_wrong), (Ink::Found, false));
}

#[test]
fn a_missed_sign_is_marked_by_its_gap_and_no_digit_is_given_away() {
    let mut tab = Browser::new().open(&SOLVE_LINK.replace("0R,0D,0,0D,3", "0R,0,0,0D,3"));
    let clues = tab.digits();
    for action in
        [SolveAction::Solve, SolveAction::AddMissedClue(0), SolveAction::Solve, SolveAction::Select(cell(3, 2))]
    {
        tab.send(action);
        assert_eq!(tab.board().unwrap().cell(cell(3, 2)).gaps[Side::Down as usize].state, GapState::Doubted);
        assert_eq!(tab.digits(), clues);
    }
    tab.send(SolveAction::Edit(Edit::Swipe(vec![cell(3, 2), cell(4, 2)])));
    assert_eq!(tab.hash(), SOLVE_LINK);
}

#[test]
fn the_paste_box_forgets_an_old_error_but_not_the_text() {
    let mut tab = Browser::new().open("");
    tab.send(PasteAction::Take(Some("hello".into())));
    assert!(tab.state.paste.outcome.as_ref().unwrap().is_err());
    tab.send(Action::CloseDialog);
    tab.send(Action::Open(DialogKind::Paste));
    assert_eq!((tab.state.paste.text.as_str(), &tab.state.paste.outcome), ("hello", &None));
}

#[test]
fn a_damaged_link_says_so_and_keeps_the_grid() {
    let mut tab = Browser::new().open(SOLVE_LINK);
    tab.follow(&SOLVE_LINK[..30]);
    assert!(matches!((&tab.state.screen, &tab.state.solve.notice), (Screen::Solve, Some(SolveNotice::DamagedLink(_)))));
    assert_eq!(tab.hash(), SOLVE_LINK);
}

#[test]
fn under_my_numbers_a_tap_beside_a_cell_selects_it_and_changes_no_sign() {
    let mut tab = Browser::new().open(SOLVE_LINK);
    let clues = tab.state.solve.puzzle().clone();
    tab.send(SolveAction::SetMode(Mode::OwnNumbers));
    let gap = futoshiki::Gap::between(cell(2, 1), cell(2, 2)).unwrap();
    tab.send(SolveAction::TapGap { gap, nearest: cell(2, 2) });
    assert_eq!((tab.state.solve.cursor(), tab.state.solve.puzzle()), (cell(2, 2), &clues));
}
