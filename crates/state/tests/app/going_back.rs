//! Back and reload, which must lose nothing and go no further than they were asked to.

use futoshiki::{Puzzle, Size};
use futoshiki_state::dialog::{Dialog, DialogKind};
use futoshiki_state::paste::PasteAction;
use futoshiki_state::solve::{MOST_OWN_GRIDS, Mode, SolveAction};
use futoshiki_state::{Action, Page, StorageTrouble, Toast};
use strum::VariantArray;

use crate::browser::{Browser, Tab};
use crate::support::{EXAMPLE, SOLVE_LINK, cell};

fn after_learn(link: &str) -> Tab {
    let mut tab = Browser::new().open("#/learn");
    tab.follow(link);
    tab
}

fn paste(tab: &mut Tab, puzzle: &str) {
    tab.send(PasteAction::Take(Some(puzzle.into())));
    tab.send(PasteAction::Accept);
}

#[test]
fn back_closes_any_dialog_and_only_the_next_leaves_the_page() {
    for (link, &kind) in
        [SOLVE_LINK, EXAMPLE].into_iter().flat_map(|link| std::iter::repeat(link).zip(DialogKind::VARIANTS))
    {
        let mut tab = after_learn(link);
        tab.send(Action::Open(DialogKind::Menu));
        tab.send(Action::Open(kind));
        tab.back();
        assert_eq!((tab.hash(), &tab.state.dialog), (link, &None), "{kind:?}");
        tab.back();
        assert_eq!(tab.state.page(), Some(Page::Learn), "{kind:?}");
    }
}

#[test]
fn dialogs_that_were_closed_cost_no_press_of_back() {
    for reloads in [false, true] {
        let mut tab = after_learn(EXAMPLE);
        (0..3).for_each(|_| _ = tab.look_into(DialogKind::Menu));
        tab.send(Action::Open(DialogKind::Calendar));
        tab.send(Action::Go(Page::Daily.route()));
        tab.back();
        assert_eq!((tab.hash(), &tab.state.dialog), (EXAMPLE, &None));
        if reloads {
            tab.reload();
        }
        tab.back();
        assert_eq!(tab.state.page(), Some(Page::Learn));
    }
}

#[test]
fn text_in_the_paste_box_outlives_back_and_a_reload() {
    let mut tab = after_learn("#/solve");
    tab.send(Action::Open(DialogKind::Paste));
    tab.send(PasteAction::Type("1 . .\n. .<.\n. . .".into()));
    tab.back();
    tab.reload();
    tab.send(Action::Open(DialogKind::Paste));
    assert_eq!(tab.state.dialog, Some(Dialog::Paste));
    tab.send(PasteAction::Accept);
    tab.reload();
    assert_eq!((tab.clue_count(), tab.state.paste.text.as_str()), (2, ""));
}

#[test]
fn pasting_a_puzzle_that_is_there_opens_it_with_my_numbers() {
    let (mut tab, puzzle) = (Browser::new().open(""), SOLVE_LINK.trim_start_matches("#/solve/"));
    paste(&mut tab, puzzle);
    tab.send(SolveAction::SetMode(Mode::OwnNumbers));
    tab.enter(cell(1, 1), 2);
    let mine = tab.digits();
    tab.send(SolveAction::Clear);
    paste(&mut tab, puzzle);
    assert_eq!((tab.digits(), tab.state.solve.mode(), tab.recent_grids().len()), (mine, Mode::OwnNumbers, 1));
}

#[test]
fn recent_says_that_it_is_full_before_it_drops_a_grid() {
    let mut tab = Browser::new().open(&format!("#/solve/{}", Puzzle::empty(Size::MAX)));
    for (count, cell) in (1..=MOST_OWN_GRIDS).zip(Size::MAX.cells()) {
        tab.send(SolveAction::Clear);
        tab.enter(cell, 1);
        assert_eq!(tab.state.toast() == Some(Toast::RecentIsFull), count == MOST_OWN_GRIDS);
    }
    assert_eq!(tab.recent_grids().len(), MOST_OWN_GRIDS);
}

#[test]
fn full_storage_is_news_each_time_and_no_longer_than_it_is_so() {
    let mut tab = Browser::new().open(EXAMPLE);
    for _ in 0..2 {
        tab.browser.storage.fill(0);
        tab.place_right(1);
        assert_eq!(tab.state.trouble(), Some(StorageTrouble::Full));
        tab.browser.storage.contents().quota = None;
        tab.wait(1);
        assert_eq!(tab.state.trouble(), None);
    }
}

#[test]
fn the_advice_on_keeping_games_waits_for_something_to_lose_and_comes_once() {
    let mut tab = Browser::new().open(EXAMPLE);
    tab.place_right(1);
    assert!(!tab.state.needs_keeping_advice());
    tab.finish();
    assert!(tab.state.needs_keeping_advice());
    tab.send(Action::DismissKeepingAdvice);
    assert!(!tab.browser.open(EXAMPLE).state.needs_keeping_advice());
}
