//! A summary of every stored game. It is read a little at a time while the page is idle, as there may be thousands.

use std::collections::BTreeMap;

use futoshiki::Puzzle;
use futoshiki_worker::Kind;

use super::saved::{DAILY_KEY_START, PUZZLE_KEY_START, Record, SavedGame};
use crate::storage::{Key, Store, base_name};

#[derive(Default)]
pub(crate) struct GameIndex {
    /// By their keys' names.
    games: BTreeMap<String, Summary>,
    /// None until the names have been listed.
    unread: Option<Vec<String>>,
}

pub(crate) struct Summary {
    pub record: Option<Record>,
    pub unfinished: Option<Box<UnfinishedGame>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct UnfinishedGame {
    pub puzzle: Puzzle,
    pub kind: Kind,
    pub filled: usize,
    pub seconds: u32,
    pub(super) played: u64,
}

impl GameIndex {
    /// Reads up to so many more games, and says whether any are left.
    pub fn read(&mut self, store: &mut Store, most: usize) -> bool {
        let unread = self.unread.get_or_insert_with(|| store.names("").into_iter().collect());
        unread.extend(store.take_changes());
        for name in unread.drain(unread.len().saturating_sub(most)..) {
            let name = base_name(&name).to_owned();
            if name.starts_with(PUZZLE_KEY_START) || name.starts_with(DAILY_KEY_START) {
                match store.load_quietly(&Key::new(name.clone())) {
                    Some(saved) => self.games.insert(name, Summary::of(saved)),
                    None => self.games.remove(&name),
                };
            }
        }
        !unread.is_empty()
    }

    /// For when other tabs may have changed anything.
    pub fn forget(&mut self) {
        *self = Self::default();
    }

    /// The games whose names start so, each with the rest of its name.
    pub fn under(&self, start: &str) -> impl Iterator<Item = (&str, &Summary)> {
        self.games.iter().filter_map(move |(name, summary)| Some((name.strip_prefix(start)?, summary)))
    }
}

impl Summary {
    fn of(saved: SavedGame) -> Self {
        let session = saved.session.as_ref().filter(|_| saved.is_under_way());
        let unfinished = session.map(|session| UnfinishedGame {
            puzzle: session.game.puzzle().clone(),
            kind: Kind { size: session.game.puzzle().size(), level: session.level },
            filled: session.game.position().entries().count(),
            seconds: session.seconds,
            played: session.played,
        });
        Self { record: saved.record, unfinished: unfinished.map(Box::new) }
    }
}
