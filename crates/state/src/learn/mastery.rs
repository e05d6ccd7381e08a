//! How many drills of each lesson the person has got right in a row.

use serde::{Deserialize, Serialize};

use crate::storage::{Storage, StorageKey};

pub(crate) const KEY: StorageKey<Mastery> = StorageKey::fixed("mastery");
/// This many drills in a row, without a slip or help, master a lesson for good.
pub const RUN_TO_MASTER: u8 = 3;

/// Each lesson's id, with its run of right answers.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mastery(Vec<(String, u8)>);

impl Mastery {
    pub(crate) fn load(storage: &mut Storage) -> Self {
        storage.load(&KEY).unwrap_or_default()
    }

    pub fn run(&self, lesson: &str) -> u8 {
        self.0.iter().find(|(id, _)| id == lesson).map_or(0, |&(_, run)| run.min(RUN_TO_MASTER))
    }

    pub(super) fn record(storage: &mut Storage, lesson: &str, was_clean: bool) {
        let mut mastery = Self::load(storage);
        let run = mastery.run(lesson);
        if run < RUN_TO_MASTER {
            mastery.set(lesson, if was_clean { run + 1 } else { 0 });
            storage.save(&KEY, &mastery);
        }
    }

    /// Keeps the longer run of each lesson.
    pub(crate) fn merge_into(self, storage: &mut Storage) {
        let mut mastery = Self::load(storage);
        for (lesson, run) in &self.0 {
            mastery.set(lesson, mastery.run(lesson).max(*run));
        }
        storage.save(&KEY, &mastery);
    }

    fn set(&mut self, lesson: &str, run: u8) {
        self.0.retain(|(id, _)| id != lesson);
        self.0.push((lesson.to_owned(), run));
    }
}
