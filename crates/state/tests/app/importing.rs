//! Backups.

use futoshiki::{Level, Size};
use futoshiki_state::backup::{ImportError, ImportReport, MOST_BYTES, SettingsOutcome};
use futoshiki_state::dialog::DialogKind;
use futoshiki_state::play::GameAction;
use futoshiki_state::solve::SolveAction;
use futoshiki_state::{Action, Switch};

use crate::browser::Browser;
use crate::support::{EXAMPLE, TINY, cell};

#[test]
fn two_copies_that_went_different_ways_are_both_kept() {
    let mut there = Browser::seeded(2).open(EXAMPLE);
    for cell in Size::new(4).unwrap().cells().take(12) {
        there.send(GameAction::Select(cell));
        there.send(GameAction::Note(1));
    }
    let mut here = Browser::new().open(EXAMPLE);
    here.place_right(11);
    let file = there.export();
    assert_eq!(here.import(file.clone()), ImportReport { games_kept_twice: 1, ..ImportReport::default() });
    assert_eq!(here.import(file), ImportReport { games_already_here: 1, ..ImportReport::default() });
    here.reload();
    assert_eq!(here.digits(), "145323512421.............");
    here.send(GameAction::SwitchCopy);
    assert_eq!(here.game(), there.game());
    here.send(GameAction::SwitchCopy);
    assert_eq!(here.digits(), "145323512421.............");
}

#[test]
fn a_copy_that_has_gone_further_takes_over() {
    let (mut here, mut there) = (Browser::new().open(TINY), Browser::seeded(2).open(TINY));
    here.place_right(1);
    there.place_right(3);
    assert_eq!(here.import(there.export()).games_updated, 1);
    assert_eq!((here.digits().as_str(), here.page().open.has_copies()), ("1232.....", false));
}

#[test]
fn the_files_grid_shows_on_a_blank_page_and_waits_in_the_list_beside_other_work() {
    let mut there = Browser::seeded(2).open("");
    there.enter(cell(1, 1), 4);
    let (file, theirs) = (there.export(), there.state.solve.position().clone());

    let mut blank = Browser::new().open("");
    assert_eq!(blank.import(file.clone()).grids_added, 1);
    blank.send(SolveAction::Select(cell(2, 2)));
    assert_eq!(blank.state.solve.position(), &theirs);

    let mut busy = Browser::new().open("");
    busy.enter(cell(1, 1), 2);
    busy.import(file);
    busy.enter(cell(1, 2), 3);
    assert!(busy.digits().starts_with("23."));
    assert!(busy.recent_grids().iter().any(|grid| grid.position == theirs));
}

#[test]
fn settings_are_taken_by_a_fresh_browser_and_offered_to_a_used_one() {
    let mut there = Browser::seeded(2).open("");
    there.send(Action::SetSwitch(Switch::ShowTimer, false));
    let (mut fresh, mut used) = (Browser::new().open(""), Browser::new().open(""));
    assert_eq!(fresh.import(there.export()).settings, SettingsOutcome::Taken);
    assert!(!fresh.state.settings().show_timer);

    used.send(Action::SetLevel(Level::Hard));
    assert!(matches!(used.import(there.export()).settings, SettingsOutcome::Declined(_)));
    assert!(used.state.settings().show_timer);
    used.send(Action::TakeImportedSettings);
    assert_eq!(used.state.settings(), there.state.settings());
}

#[test]
fn an_import_over_the_quota_says_what_did_not_fit_and_leaves_room_to_play() {
    let record =
        r#"{"version":1,"data":{"record":{"size":4,"level":"easy","seconds":95,"hints":1,"on":"2026-12-21"}}}"#;
    let first: futoshiki::Date = "2020-01-01".parse().unwrap();
    let days: Vec<_> = (0..1500).map(|day| (format!("daily:{}", first.plus_days(day).unwrap()), record)).collect();
    let mut tab = Browser::new().open(TINY);
    tab.browser.storage.fill(150_000);
    let file = serde_json::json!({ "version": 1, "futoshiki": days, "unreadable": [] }).to_string();
    let report = tab.import(file.clone());

    let stored = tab.browser.storage.contents().texts.keys().filter(|name| name.contains("daily:")).count();
    assert_eq!((report.games_added, report.games_without_room), (stored, 1500 - stored));
    assert!((500..1500).contains(&stored) && tab.pauses > 50);
    tab.place_right(3);
    assert_eq!(tab.import(file).games_added, 0);
    tab.place_right(3);
    assert!(!tab.state.has_unsaved_work());
}

#[test]
fn a_backup_opens_however_an_editor_saved_it() {
    let mut there = Browser::seeded(2).open(TINY);
    there.place_right(1);
    let marked = format!("\u{feff}{}", there.export());
    let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    for file in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), marked.clone().into_bytes()] {
        assert_eq!(Browser::new().open("").import(file).games_added, 1);
    }
}

#[test]
fn a_file_that_is_refused_is_told_why_and_changes_nothing() {
    let mut tab = Browser::new().open(TINY);
    tab.place_right(1);
    let (backup, before) = (tab.export(), tab.browser.storage.contents().texts.clone());
    for (file, refusal) in [
        (backup[..100].to_owned(), ImportError::NotABackup),
        (backup.clone() + &" ".repeat(MOST_BYTES), ImportError::TooLarge),
        (r#"{"version":99}"#.to_owned(), ImportError::Newer),
    ] {
        tab.send(Action::Import(Some(file.into())));
        assert_eq!(tab.state.import.as_ref().unwrap().as_ref().err(), Some(&refusal));
        assert_eq!(tab.browser.storage.contents().texts, before);
    }
}

#[test]
fn of_two_finishes_the_earlier_counts_and_the_other_is_kept() {
    let (mut here, mut there) = (Browser::new().open(TINY), Browser::seeded(2).open(TINY));
    here.wait(300);
    here.finish();
    // The later finish is far enough west to have the earlier date.
    there.browser.skip_milliseconds(600_000);
    there.browser.set_date("2026-12-20");
    there.finish();
    there.import(here.export());
    here.import(there.export());
    for finish in [here, there].map(|tab| tab.page().open.finish().cloned().unwrap()) {
        assert_eq!((finish.first.seconds, finish.replay.map(|replay| replay.seconds)), (300, Some(0)));
    }
}

#[test]
fn an_import_keeps_the_checkpoint_and_takes_no_time_from_a_game_that_was_only_left_open() {
    let (mut here, mut there) = (Browser::new().open(TINY), Browser::seeded(2).open(TINY));
    here.place_right(1);
    here.send(GameAction::SetCheckpoint);
    there.wait(60);
    here.import(there.export());
    assert_eq!(here.session().seconds, 0);
    there.place_right(3);
    here.import(there.export());
    assert_eq!((here.game().moves_done(), here.game().checkpoint()), (3, Some(1)));
}

#[test]
fn a_finish_ends_the_try_on_another_device_and_is_not_undone_by_it() {
    let (mut here, mut there) = (Browser::new().open("#/daily"), Browser::seeded(2).open("#/daily"));
    here.place_right(1);
    there.finish();
    assert_eq!(here.import(there.export()).games_updated, 1);
    assert_eq!(there.import(here.export()).games_already_here, 1);
    assert!([here, there].iter().all(|tab| tab.page().open.finish().is_some() && !tab.page().open.has_copies()));
}

#[test]
fn a_game_that_was_only_opened_is_not_counted_as_added() {
    let mut there = Browser::seeded(2).open(TINY);
    there.wait(6);
    there.follow(EXAMPLE);
    there.place_right(1);
    let mut here = Browser::new().open("");
    assert_eq!(here.import(there.export()), ImportReport { games_added: 1, ..ImportReport::default() });
    assert_eq!(here.unfinished_games(), 1);
}

#[test]
fn the_week_and_streak_of_an_open_result_follow_an_import() {
    let (mut here, mut there) = (Browser::new().open("#/daily"), Browser::seeded(2).open("#/daily/2026-12-20"));
    here.finish();
    there.finish();
    here.import(there.export());
    assert_eq!(here.page().open.finish().unwrap().week.as_ref().unwrap().streak, Some(2));
}

#[test]
fn a_report_that_was_on_show_goes_with_its_page() {
    let mut tab = Browser::new().open(TINY);
    tab.send(Action::Open(DialogKind::Settings));
    tab.import(Browser::seeded(2).open(TINY).export());
    tab.follow("#/learn");
    assert!(tab.state.import.is_none());
}
