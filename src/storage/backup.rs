//! Everything stored, as one file.

use futoshiki::Puzzle;
use serde::{Deserialize, Serialize};

use super::format::{CURRENT, DRAFT, Draft, Key, SETTINGS, Settings, Slot, VERSION, Value};
use super::store::{Store, Trouble, Versioned, base_name, decode};

#[derive(Serialize, Deserialize)]
struct Backup {
    version: u32,
    /// Each key's stored text.
    futoshiki: Vec<(String, String)>,
    /// Stored texts that could not be read. They go along for safe keeping, and are not imported.
    unreadable: Vec<(String, String)>,
}

enum Entry {
    Settings(Settings),
    Draft(Box<Draft>),
    Current(Box<Puzzle>),
    Slot(Key<Slot>, Box<Slot>),
}

fn entry(name: &str, text: &str) -> Result<Entry, Trouble> {
    match base_name(name) {
        name if name == SETTINGS.name => decode(text).map(Entry::Settings),
        name if name == DRAFT.name => decode(text).map(Box::new).map(Entry::Draft),
        name if name == CURRENT.name => decode(text).map(Box::new).map(Entry::Current),
        name => Ok(Entry::Slot(Key::parse(name).ok_or(Trouble::Unreadable)?, Box::new(decode(text)?))),
    }
}

pub fn export(store: &mut Store) -> String {
    let (futoshiki, unreadable) = store.texts().into_iter().partition(|(name, text)| entry(name, text).is_ok());
    serde_json::to_string(&Backup { version: VERSION, futoshiki, unreadable }).unwrap_or_default()
}

/// Nothing is written until the whole file has been read.
pub fn import(store: &mut Store, file: &[u8]) -> Result<usize, String> {
    let file = &*String::from_utf8_lossy(file);
    if serde_json::from_str(file).is_ok_and(|Versioned { version }| version > VERSION) {
        return Err("That backup is from a newer version of this app. Update, then try again.".to_owned());
    }
    let backup: Backup = serde_json::from_str(file).map_err(|_| "That file is not a Futoshiki backup.")?;
    let read = |(name, text): &(String, String)| {
        entry(name, text).map_err(|_| format!("That backup is damaged, at “{name}”."))
    };
    let mut games = 0;
    for entry in backup.futoshiki.iter().map(read).collect::<Result<Vec<Entry>, String>>()? {
        match entry {
            Entry::Settings(settings) => fill(store, &SETTINGS, &settings),
            Entry::Current(puzzle) => fill(store, &CURRENT, &puzzle),
            Entry::Draft(theirs) => {
                let mut draft = store.load(&DRAFT).unwrap_or_else(|| (*theirs).clone());
                // The other grid is one Undo away.
                if draft.present != theirs.present && !draft.undo.contains(&theirs.present) {
                    draft.undo.push(theirs.present);
                }
                store.save(&DRAFT, &draft);
            }
            Entry::Slot(key, theirs) => {
                let ours = store.load(&key).unwrap_or_default();
                let merged = ours.clone().merged(*theirs);
                if merged != ours {
                    store.save(&key, &merged);
                    games += 1;
                }
            }
        }
    }
    Ok(games)
}

fn fill<T: Value>(store: &mut Store, key: &Key<T>, value: &T) {
    if store.load(key).is_none() {
        store.save(key, value);
    }
}

#[cfg(test)]
mod tests {
    use futoshiki::{Digits, Level};

    use super::*;
    use crate::storage::store::tests::store;

    const STORAGE_V1: &str = include_str!("../../tests/fixtures/storage-v1.json");
    const BACKUP_V1: &[u8] = include_bytes!("../../tests/fixtures/backup-v1.json");

    fn daily(date: &str) -> Key<Slot> {
        Key::daily(date.parse().unwrap())
    }

    fn assert_is_the_fixture(store: &mut Store) {
        assert!(!store.load(&SETTINGS).unwrap().show_timer);
        let draft = store.load(&DRAFT).unwrap();
        assert_eq!(
            (draft.present.puzzle().to_string().as_str(), draft.present.entries().count()),
            ("3:0,0L,0L,2,0,0,0,0,0,", 1)
        );
        let current = store.load(&CURRENT).unwrap();
        let session = store.load(&Key::game(&current)).unwrap().session.unwrap();
        assert_eq!((session.game.moves_done(), session.game.moves_made(), session.game.checkpoint()), (2, 3, Some(1)));
        assert_eq!(session.game.position().digit(current.size().cell(0, 0).unwrap()), Some(1));
        assert_eq!(session.game.notes(current.size().cell(2, 1).unwrap()), Digits::from_iter([1, 3]));
        let record = store.load(&daily("2026-12-21")).unwrap().record.unwrap();
        assert_eq!((record.level, record.seconds, record.hints), (Level::Easy, 95, 1));
    }

    #[test]
    fn version_1_opens_whole_from_storage_and_from_a_backup() {
        assert_is_the_fixture(&mut store(STORAGE_V1));
        for file in [BACKUP_V1, export(&mut store(STORAGE_V1)).as_bytes()] {
            let mut empty = store("{}");
            assert_eq!(import(&mut empty, file), Ok(2));
            assert_is_the_fixture(&mut empty);
        }
    }

    #[test]
    fn importing_keeps_the_game_that_went_further() {
        let mut store = store(STORAGE_V1);
        let key = Key::game(&store.load(&CURRENT).unwrap());
        let mut further = store.load(&key).unwrap();
        let game = &mut further.session.as_mut().unwrap().game;
        game.go_to(3);
        game.play(&futoshiki::Move::FillNotes, false);
        store.save(&key, &further);
        assert_eq!(import(&mut store, BACKUP_V1), Ok(0));
        assert_eq!(store.load(&key), Some(further));
    }

    #[test]
    fn a_bad_file_changes_nothing() {
        let damaged = String::from_utf8_lossy(BACKUP_V1).replace("2026-12-21\\\"", "2026-13-21\\\"");
        for (file, cause) in
            [(damaged.as_str(), "damaged"), ("[]", "not a Futoshiki backup"), (r#"{"version":2}"#, "newer")]
        {
            let mut empty = store("{}");
            assert!(import(&mut empty, file.as_bytes()).unwrap_err().contains(cause));
            assert!(empty.texts().is_empty());
        }
    }

    #[test]
    fn ten_years_of_dailies_take_a_fifth_of_the_usual_quota() {
        let (mut empty, key) = (store("{}"), daily("2026-12-21"));
        empty.save(&key, &store(STORAGE_V1).load(&key).unwrap());
        let utf16_bytes: usize =
            empty.texts().iter().map(|(name, text)| 2 * format!("futoshiki:{name}{text}").len()).sum();
        assert!(3653 * utf16_bytes < 5 * 1024 * 1024 / 5);
    }
}
