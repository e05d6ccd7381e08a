//! The clock of a game, and what midnight changes.

use futoshiki_state::dialog::{Dialog, DialogKind};
use futoshiki_state::play::GameAction;
use futoshiki_state::{Action, Event, Screen, Switch};

use crate::browser::{Browser, Tab};
use crate::support::EXAMPLE;

const TICK: Event = Event::SecondPassed { is_visible: true };

#[test]
fn the_clock_keeps_time_under_lag_and_skips_a_sleep() {
    let mut tab = Browser::new().open(EXAMPLE);
    for milliseconds in [2500, 7000, 3_600_000, 500] {
        tab.browser.skip_milliseconds(milliseconds);
        tab.send(TICK);
    }
    assert_eq!(tab.session().seconds, 10);
}

#[test]
fn two_windows_on_one_game_keep_the_pace_of_one() {
    let browser = Browser::new();
    let mut tabs = [browser.open(EXAMPLE), browser.open(EXAMPLE)];
    tabs[0].place_right(1);
    for turn in 0..200 {
        browser.skip_milliseconds(498);
        tabs[turn % 2].send(TICK);
        tabs[1 - turn % 2].hear_of_other_tabs();
    }
    assert!(tabs.iter().all(|tab| (99..=100).contains(&tab.session().seconds)));
}

#[test]
fn the_clock_stops_and_the_screen_may_sleep_whenever_the_board_is_out_of_sight() {
    let ways: [[Action; 2]; 3] = [
        [Action::Open(DialogKind::Calendar), Action::CloseDialog],
        [GameAction::TogglePause.into(), GameAction::TogglePause.into()],
        [Event::Hidden.into(), TICK.into()],
    ];
    for [away, back] in ways {
        let mut tab = Browser::new().open("#/daily");
        tab.place_right(1);
        tab.wait(3);
        tab.send(away);
        assert!(!tab.state.keeps_screen_awake());
        tab.browser.skip_milliseconds(20_000);
        tab.send(back);
        tab.wait(2);
        assert_eq!((tab.session().seconds, tab.state.keeps_screen_awake()), (5, true));
    }
}

#[test]
fn the_screen_may_sleep_after_five_idle_minutes_or_by_the_setting() {
    let mut tab = Browser::new().open(EXAMPLE);
    tab.place_right(1);
    tab.wait(299);
    assert!(tab.state.keeps_screen_awake());
    tab.wait(2);
    assert!(!tab.state.keeps_screen_awake());
    tab.send(Action::SetSwitch(Switch::KeepAwake, false));
    assert!(!tab.state.keeps_screen_awake());
}

#[test]
fn restart_times_the_game_afresh_until_the_old_board_comes_back() {
    let mut tab = Browser::new().open(EXAMPLE);
    tab.place_right(2);
    tab.send(GameAction::SetCheckpoint);
    tab.wait(60);
    let (backup, mut other) = (tab.export(), tab.browser.open(EXAMPLE));
    tab.send(GameAction::Restart);
    tab.wait(5);
    other.hear_of_other_tabs();
    tab.import(backup);
    assert_eq!((tab.session().time(), other.session().time()), (5, 5));
    let times = [GameAction::Undo, GameAction::Redo, GameAction::BackToCheckpoint].map(|action| {
        tab.send(action);
        tab.session().time()
    });
    assert_eq!(times, [65, 5, 65]);
}

#[test]
fn on_a_new_day_the_bare_address_opens_its_daily_or_says_that_there_is_one() {
    for (moves, expected) in [(0, ("2026-12-22", false)), (1, ("2026-12-21", true))] {
        let mut tab = Browser::new().open("#/daily");
        tab.place_right(moves);
        tab.wait(10);
        tab.browser.pass_midnight();
        let later = tab.browser.open("");
        let date = later.page().open.id.date().unwrap().to_string();
        assert_eq!((date.as_str(), later.page().has_newer_daily), expected);
    }
}

#[test]
fn progress_and_a_result_follow_the_date_while_they_are_open() {
    let browser = Browser::new();
    browser.open("#/daily/2026-12-19").finish();
    let mut tabs = [browser.open("#/daily/2026-12-20"), browser.open("#/progress")];
    tabs[0].finish();
    tabs[1].hear_of_other_tabs();
    let streaks = |[result, progress]: &[Tab; 2]| {
        let Screen::Progress(progress) = &progress.state.screen else { panic!("not on Progress") };
        (result.page().open.finish().unwrap().week.as_ref().unwrap().streak, progress.streak)
    };
    assert_eq!(streaks(&tabs), (Some(2), 2));
    browser.pass_midnight();
    tabs.iter_mut().for_each(|tab| tab.wait(1));
    assert_eq!(streaks(&tabs), (None, 0));
}

#[test]
fn the_calendar_reaches_a_day_of_next_month_that_has_been_played() {
    let browser = Browser::new();
    browser.set_date("2027-01-31");
    let has_next_month = || {
        let mut tab = browser.open("#/daily");
        let Dialog::Calendar(calendar) = tab.look_into(DialogKind::Calendar) else { unreachable!() };
        calendar.has_next_month(tab.state.today())
    };
    assert!(!has_next_month());
    browser.open("#/daily/2027-02-01").finish();
    assert!(has_next_month());
}
