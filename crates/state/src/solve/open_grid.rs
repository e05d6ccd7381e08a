//! The grid that is on the Solve page, kept in step with storage.

use futoshiki::Position;

use super::grid::{Direction, GridId, HistoryEntry, SavedGrid};
use super::recent;
use crate::environment::Environment;
use crate::storage::Tracked;

pub struct OpenGrid {
    pub id: GridId,
    pub grid: SavedGrid,
    stored: Tracked<SavedGrid>,
}

impl OpenGrid {
    pub fn load(env: &mut Environment, id: GridId) -> Option<Self> {
        let mut stored = Tracked::new(id.key());
        Some(Self { id, grid: stored.changed(&mut env.storage)?, stored })
    }

    /// Adds a grid to the recent ones.
    pub fn create(env: &mut Environment, grid: SavedGrid) -> Self {
        let id = recent::unused_id(env);
        let mut open = Self { id, grid, stored: Tracked::new(id.key()) };
        open.change(env, |_| {});
        recent::prune(env, open.grid.is_own_work);
        open
    }

    pub fn position(&self) -> &Position {
        &self.grid.position
    }

    /// Takes up what another tab has done to it.
    pub fn sync(&mut self, env: &mut Environment) {
        if let Some(grid) = self.stored.changed(&mut env.storage) {
            self.grid = grid;
        }
    }

    /// Changes the grid as it is stored now, and makes it the most recent.
    pub fn change<R>(&mut self, env: &mut Environment, change: impl FnOnce(&mut SavedGrid) -> R) -> R {
        self.sync(env);
        let was_own_work = self.grid.is_own_work;
        let outcome = change(&mut self.grid);
        self.grid.touched = env.stamp();
        self.stored.save(&mut env.storage, &self.grid);
        if self.grid.is_own_work && !was_own_work {
            recent::prune(env, true);
        }
        outcome
    }

    /// Makes one press of Undo, or Redo, lead to the other grid.
    pub fn link_to(&mut self, env: &mut Environment, other: GridId, direction: Direction) {
        self.change(env, |grid| grid.remember(direction, HistoryEntry::Open(other)));
    }
}
