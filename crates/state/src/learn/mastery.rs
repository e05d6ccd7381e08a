//! How many drills of each lesson the person has got right in a row.

use serde::{Deserialize, Serialize};

use crate::storage::{Key, Store};

pub(crate) const KEY: Key<Mastery> = Key::fixed("mastery");
/// So many in a row, without a slip or help, master a lesson for good.
pub const RUN_TO_MASTER: u8 = 3;

/// By lesson id.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mastery(Vec<(String, u8)>);

impl Mastery {
    pub(crate) fn load(store: &mut Store) -> Self {
        store.load(&KEY).unwrap_or_default()
    }

    pub fn run(&self, lesson: &str) -> u8 {
        self.0.iter().find(|(id, _)| id == lesson).map_or(0, |&(_, run)| run.min(RUN_TO_MASTER))
    }

    pub(super) fn record(store: &mut Store, lesson: &str, was_clean: bool) {
        let mut mastery = Self::load(store);
        let run = mastery.run(lesson);
        if run < RUN_TO_MASTER {
            mastery.set(lesson, if was_clean { run + 1 } else { 0 });
            store.save(&KEY, &mastery);
        }
    }

    /// Keeps the longer run of each lesson.
    pub(crate) fn merge_into(self, store: &mut Store) {
        let mut mastery = Self::load(store);
        for (lesson, run) in &self.0 {
            mastery.set(lesson, mastery.run(lesson).max(*run));
        }
        store.save(&KEY, &mastery);
    }

    fn set(&mut self, lesson: &str, run: u8) {
        self.0.retain(|(id, _)| id != lesson);
        self.0.push((lesson.to_owned(), run));
    }
}
