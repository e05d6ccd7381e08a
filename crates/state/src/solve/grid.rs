//! One of the Solve page's grids, with its history.

use std::fmt;

use futoshiki::Position;
use serde::{Deserialize, Serialize};

use super::patch::Patch;
use crate::storage::StorageKey;

/// How far Undo goes back in one grid.
pub const MOST_UNDO: usize = 100;
pub const KEY_PREFIX: &str = "grid:";

/// Names a grid for good, however it is edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GridId(pub u32);

impl GridId {
    pub(crate) fn key(self) -> StorageKey<SavedGrid> {
        StorageKey::new(format!("{KEY_PREFIX}{self}"))
    }
}

impl fmt::Display for GridId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGrid {
    /// The clues, and the person's own digits.
    pub position: Position,
    /// What each press of Undo would do. The last comes first.
    undo: Vec<HistoryEntry>,
    redo: Vec<HistoryEntry>,
    /// Whether the person entered or changed the grid. A link or the example is not their work until it is edited.
    pub is_own_work: bool,
    /// When it was last opened or changed, in milliseconds since 1970.
    pub touched: u64,
    /// A count of the changes, by which to tell when an answer is out of date.
    pub revision: u32,
}

/// What Undo or Redo does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum HistoryEntry {
    Patch(Patch),
    /// Goes to another grid, and leaves this one as it is.
    Open(GridId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

impl Direction {
    pub(crate) fn reversed(self) -> Self {
        if self == Self::Undo { Self::Redo } else { Self::Undo }
    }
}

impl SavedGrid {
    pub fn new(position: Position, is_own_work: bool) -> Self {
        Self { position, undo: Vec::new(), redo: Vec::new(), is_own_work, touched: 0, revision: 0 }
    }

    pub fn is_blank(&self) -> bool {
        self.position.puzzle().clues().next().is_none() && self.position.entries().next().is_none()
    }

    /// Changes the grid to a position of the same size, in a way that Undo can take back.
    pub fn edit(&mut self, position: Position) {
        if position != self.position {
            self.redo.clear();
            self.replace(position, Direction::Undo);
            self.is_own_work = true;
        }
    }

    pub fn edits_to_undo(&self) -> usize {
        self.undo.len()
    }

    pub fn next(&self, direction: Direction) -> Option<&HistoryEntry> {
        match direction {
            Direction::Undo => self.undo.last(),
            Direction::Redo => self.redo.last(),
        }
    }

    /// Undoes or redoes one change. If that leads to another grid, it is returned.
    pub fn undo_or_redo(&mut self, direction: Direction) -> Option<GridId> {
        match self.history(direction).pop()? {
            HistoryEntry::Patch(patch) => {
                self.replace(patch.applied_to(&self.position), direction.reversed());
                None
            }
            HistoryEntry::Open(other) => Some(other),
        }
    }

    pub fn remember(&mut self, direction: Direction, change: HistoryEntry) {
        let history = self.history(direction);
        history.push(change);
        history.drain(..history.len().saturating_sub(MOST_UNDO));
    }

    fn replace(&mut self, position: Position, way_back: Direction) {
        self.remember(way_back, HistoryEntry::Patch(Patch::between(&position, &self.position)));
        self.position = position;
        self.revision += 1;
    }

    fn history(&mut self, direction: Direction) -> &mut Vec<HistoryEntry> {
        match direction {
            Direction::Undo => &mut self.undo,
            Direction::Redo => &mut self.redo,
        }
    }
}
