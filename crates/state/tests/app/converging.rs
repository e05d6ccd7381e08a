//! Two or three devices play one puzzle, play it again and trade backups, all at random.

use std::collections::BTreeSet;

use fastrand::Rng;
use futoshiki_state::backup::ImportReport;
use futoshiki_state::play::{GameAction, Record, Session};
use serde_json::Value;

use crate::browser::{Browser, Tab};
use crate::support::TINY;

/// `FUTOSHIKI_TRADES=5000` makes a longer run.
const RUNS: u64 = 60;
const ACTIONS: usize = 40;

/// What a device has of the game, apart from which try it has on the board.
#[derive(Debug, Default, PartialEq)]
struct Holdings {
    /// The first of them is the one that counts.
    finishes: Vec<Record>,
    /// The moves, time and hints of each try that has been begun.
    tries: BTreeSet<String>,
}

#[test]
fn imports_never_go_backwards_change_nothing_twice_and_agree_in_any_order() {
    for seed in 0..std::env::var("FUTOSHIKI_TRADES").map_or(RUNS, |count| count.parse().unwrap()) {
        // Shown only if the test fails.
        println!("seed {seed}");
        let mut rng = Rng::with_seed(seed);
        let mut devices: Vec<Tab> = (1..=rng.u64(2..=3)).map(|number| device(number, &mut rng)).collect();
        let mut files: Vec<String> = Vec::new();
        for _ in 0..ACTIONS {
            let index = rng.usize(..devices.len());
            let tab = &mut devices[index];
            match rng.u8(..10) {
                0..2 => files.push(tab.export()),
                2..4 if !files.is_empty() => import_and_check(tab, &files[rng.usize(..files.len())]),
                _ => play(tab, &mut rng),
            }
        }

        let latest: Vec<String> = devices.iter_mut().map(Tab::export).collect();
        files.extend(latest.iter().cloned());
        let [one_order, another] = [(); 2].map(|()| {
            rng.shuffle(&mut files);
            after_importing(&mut Browser::new().open(""), &files)
        });
        assert_eq!(one_order, another, "the order of the imports mattered");

        let all: Vec<Holdings> = devices.iter_mut().map(|tab| after_importing(tab, &latest)).collect();
        assert!(all.iter().all(|holdings| *holdings == all[0]), "the devices still differ: {all:#?}");
    }
}

/// A device with a clock and a time zone of its own.
fn device(number: u64, rng: &mut Rng) -> Tab {
    let browser = Browser::seeded(number);
    browser.skip_milliseconds(rng.u64(..300));
    browser.set_date(["2026-12-20", "2026-12-21"][rng.usize(..2)]);
    browser.open(TINY)
}

fn play(tab: &mut Tab, rng: &mut Rng) {
    use GameAction::{CloseAdvice, Hint, Note, PlayAgain, Restart, SetCheckpoint, ShowResult, SwitchCopy, Undo};
    if tab.page().open.finish().is_some() {
        return tab.send(PlayAgain);
    }
    match rng.u8(..16) {
        0..5 => tab.place_right(rng.usize(1..3)),
        5 => tab.finish(),
        6..8 => tab.wait(rng.u32(1..4)),
        _ => {
            let note = Note(rng.u8(1..=3));
            let actions = [Hint, note, Restart, SetCheckpoint, ShowResult, SwitchCopy, Undo, Undo];
            tab.send(rng.choice(actions).unwrap());
            tab.send(CloseAdvice);
        }
    }
}

fn import_and_check(tab: &mut Tab, file: &str) {
    let own = tab.export();
    let (before, on_board) = (holdings(&own), tab.page().open.session().cloned());
    tab.import(file);
    let merged = tab.export();
    let after = holdings(&merged);

    let theirs = holdings(file).finishes;
    assert!(before.finishes.iter().chain(&theirs).all(|finish| after.finishes.contains(finish)), "a finish was lost");
    assert!(after.finishes.is_sorted_by_key(|finish| finish.at), "a later finish counts as the first");
    match (on_board, tab.page().open.session()) {
        (None, now) => assert_eq!(now, None, "a result was hidden"),
        (Some(_), None) => assert!(after.finishes.len() > before.finishes.len(), "a try ended with no new finish"),
        (Some(then), Some(now)) => {
            assert!(now.game.covers(&then.game) && now.hints >= then.hints, "a board went backwards");
            assert!(now.seconds >= then.seconds || !is_begun(&then), "a clock went backwards");
            assert!(!before.finishes.is_empty() || theirs.is_empty(), "a first try outlived a finish");
        }
    }

    tab.import(file);
    assert_eq!(tab.export(), merged, "a second import changed something");
    for known in [file, &own, &merged] {
        let report = ImportReport { games_already_here: 0, ..tab.import(known) };
        assert_eq!(report, ImportReport::default(), "what was here already was reported as news");
    }
}

fn after_importing(tab: &mut Tab, files: &[String]) -> Holdings {
    for file in files {
        tab.import(file.as_str());
    }
    holdings(&tab.export())
}

fn holdings(file: &str) -> Holdings {
    let backup: Value = serde_json::from_str(file).unwrap();
    let is_game = |entry: &&Value| entry[0].as_str().unwrap().starts_with("game:");
    let Some(entry) = backup["futoshiki"].as_array().unwrap().iter().find(is_game) else { return Holdings::default() };
    let saved = serde_json::from_str::<Value>(entry[1].as_str().unwrap()).unwrap()["data"].take();
    let all = |first: &str, rest: &str| {
        saved.get(first).into_iter().chain(saved[rest].as_array().into_iter().flatten()).cloned()
    };
    let describe = |stored: Value| {
        let session: Session = serde_json::from_value(stored.clone()).unwrap();
        let (moves, done) = (&stored["game"]["moves"], session.game.moves_done());
        is_begun(&session).then(|| format!("{done} of {moves} in {} s with {} hints", session.seconds, session.hints))
    };
    Holdings {
        finishes: all("record", "replays").map(|stored| serde_json::from_value(stored).unwrap()).collect(),
        tries: all("session", "copies").filter_map(describe).collect(),
    }
}

fn is_begun(session: &Session) -> bool {
    session.game.moves_made() > 0 || session.hints > 0
}
