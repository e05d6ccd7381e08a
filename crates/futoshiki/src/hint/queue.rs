//! A queue ordered by effort.

use std::collections::BTreeMap;

use crate::logic::Effort;

/// Things to do, the one of least effort first and, among equals, the one that came first.
pub(super) struct EffortQueue<T> {
    items: BTreeMap<(Effort, usize), T>,
    added: usize,
}

impl<T> EffortQueue<T> {
    pub fn new() -> Self {
        Self { items: BTreeMap::new(), added: 0 }
    }

    pub fn add(&mut self, effort: Effort, item: T) {
        self.items.insert((effort, self.added), item);
        self.added += 1;
    }

    pub fn least_effort(&self) -> Option<Effort> {
        self.items.first_key_value().map(|(&(effort, _), _)| effort)
    }

    /// The next item, unless it takes more than this.
    pub fn next_within(&mut self, effort: Effort) -> Option<T> {
        self.items.first_entry().filter(|entry| entry.key().0 <= effort).map(|entry| entry.remove())
    }
}
