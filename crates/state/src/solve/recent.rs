//! The list of recent grids.

use std::cmp::Reverse;

use futoshiki::Position;

use super::grid::{GridId, KEY_PREFIX, SavedGrid};
use crate::environment::Environment;
use crate::storage::Storage;
use crate::toast::Toast;

/// How many grids are kept that the person entered or changed. Only another such grid pushes one out.
pub const MOST_OWN_GRIDS: usize = 30;
/// An import pushes none out, so it may take the list up to this.
const MOST_OWN_GRIDS_AFTER_IMPORT: usize = 3 * MOST_OWN_GRIDS;
/// How many links, examples and blank grids are kept. They cost nothing to get again.
const MOST_OTHER_GRIDS: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct RecentGrid {
    pub id: GridId,
    pub position: Position,
}

/// Every stored grid, latest first.
pub fn all(storage: &mut Storage) -> Vec<(GridId, SavedGrid)> {
    let identified = |(id, grid): (String, SavedGrid)| Some((GridId(id.parse().ok()?), grid));
    let mut grids: Vec<(GridId, SavedGrid)> = storage.all(KEY_PREFIX).into_iter().filter_map(identified).collect();
    grids.sort_unstable_by_key(|(id, grid)| (Reverse(grid.touched), id.0));
    grids
}

/// The grids that have anything in them or in their history, latest first.
pub fn listed(storage: &mut Storage) -> Vec<RecentGrid> {
    let worth_listing = all(storage).into_iter().filter(|(_, grid)| grid.is_own_work || !grid.is_blank());
    worth_listing.map(|(id, grid)| RecentGrid { id, position: grid.position }).collect()
}

/// Makes way for a new grid by dropping the longest untouched of its kind, if there are too many.
/// It drops two, so that a list that an import has lengthened shrinks again.
pub fn prune(env: &mut Environment, is_own_work: bool) {
    let mut alike = all(&mut env.storage);
    alike.retain(|(_, grid)| grid.is_own_work == is_own_work);
    for (id, _) in alike.iter().skip(if is_own_work { MOST_OWN_GRIDS } else { MOST_OTHER_GRIDS }).rev().take(2) {
        env.storage.remove(&id.key());
    }
    // The first warning comes as the list fills, before anything is lost.
    if is_own_work && alike.len() >= MOST_OWN_GRIDS {
        env.show_toast(Toast::RecentIsFull);
    }
}

pub fn unused_id(env: &mut Environment) -> GridId {
    loop {
        let id = GridId(env.seed() as u32);
        if env.storage.load(&id.key()).is_none() {
            return id;
        }
    }
}

/// What became of a grid from elsewhere.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrival {
    Added(GridId),
    AlreadyHere(GridId),
}

impl Arrival {
    pub fn id(self) -> GridId {
        let (Self::Added(id) | Self::AlreadyHere(id)) = self;
        id
    }
}

/// Adds a grid from elsewhere, and replaces none.
pub fn add(env: &mut Environment, grid: &SavedGrid) -> Arrival {
    let is_same =
        |(_, here): &(GridId, SavedGrid)| here.position == grid.position && here.is_own_work >= grid.is_own_work;
    if let Some((id, _)) = all(&mut env.storage).into_iter().find(is_same) {
        return Arrival::AlreadyHere(id);
    }
    let id = unused_id(env);
    env.storage.save(&id.key(), grid);
    Arrival::Added(id)
}

/// Whether [`add`] would leave the list within its bounds.
pub fn has_room_for(storage: &mut Storage, grid: &SavedGrid) -> bool {
    let own: Vec<(GridId, SavedGrid)> = all(storage).into_iter().filter(|(_, grid)| grid.is_own_work).collect();
    !grid.is_own_work
        || own.len() < MOST_OWN_GRIDS_AFTER_IMPORT
        || own.iter().any(|(_, here)| here.position == grid.position)
}
