//! Version 1 kept one grid, under one key, with other puzzles mixed into its undo history.

use futoshiki::Position;
use serde::{Deserialize, Serialize};

use super::grid::{GridId, SavedGrid};
use super::patch::Patch;
use super::recent;
use crate::environment::Environment;
use crate::storage::StorageKey;

pub const KEY: StorageKey<Draft> = StorageKey::fixed("solve");
/// One edit changed at most this many places: a repair could move a clue onto one of the person's digits.
const MOST_PLACES_IN_AN_EDIT: usize = 3;

/// The Solve page as version 1 stored it.
#[derive(Serialize, Deserialize)]
pub struct Draft {
    present: Position,
    /// The earlier positions, oldest first.
    undo: Vec<Position>,
    /// Grids that other tabs were on.
    aside: Vec<Position>,
}

/// Moves what version 1 stored into the recent grids, and returns the grid that it was on.
pub fn migrate(env: &mut Environment) -> Option<GridId> {
    let mut present = None;
    for mut grid in env.storage.load(&KEY)?.into_grids() {
        grid.touched = env.stamp();
        present = Some(recent::add(env, &grid).id());
    }
    if !env.storage.has_unsaved() {
        env.storage.remove(&KEY);
    }
    present
}

impl Draft {
    /// Each puzzle as a grid of its own, with the edits that led to it. The present one is last.
    pub fn into_grids(self) -> Vec<SavedGrid> {
        let is_edit = |before: &Position, after: &Position| {
            before.size() == after.size() && Patch::between(before, after).places() <= MOST_PLACES_IN_AN_EDIT
        };
        let history = [self.undo, vec![self.present]].concat();
        let runs = self.aside.chunks(1).chain(history.chunk_by(is_edit));
        let grid_of = |run: &[Position]| {
            let mut grid = SavedGrid::new(run[0].clone(), true);
            for position in &run[1..] {
                grid.edit(position.clone());
            }
            grid.is_own_work = run.len() > 1 || !grid.is_blank();
            grid
        };
        runs.map(grid_of).collect()
    }
}
