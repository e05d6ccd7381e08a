//! Which grids have their photo on the device. Every tab shares the list, and the browser holds the pixels.

use super::GridId;
use crate::environment::Environment;
use crate::storage::{StorageKey, Tracked};

/// A new photo pushes the oldest out once there are this many.
const MOST: usize = 5;
/// It counts as a bookmark so that it stays out of backups, which hold no photos.
const KEY: StorageKey<Vec<GridId>> = StorageKey::fixed("bookmarks:photos");

pub(super) struct KeptPhotos {
    /// The grid with the latest photo comes first.
    grids: Vec<GridId>,
    stored: Tracked<Vec<GridId>>,
    /// The grids that have left the list, and whose photos the browser has yet to delete.
    pub to_delete: Vec<GridId>,
}

impl KeptPhotos {
    /// Lets go of the photos whose grids have since been pushed out of the recent ones.
    pub fn load(env: &mut Environment) -> Self {
        let mut photos = Self { grids: Vec::new(), stored: Tracked::new(KEY), to_delete: Vec::new() };
        photos.sync(env);
        for grid in photos.grids.clone() {
            if env.storage.load_quietly(&grid.key()).is_none() {
                photos.remove(env, grid);
            }
        }
        photos
    }

    pub fn has(&self, grid: GridId) -> bool {
        self.grids.contains(&grid)
    }

    pub fn sync(&mut self, env: &mut Environment) {
        if let Some(grids) = self.stored.changed(&mut env.storage) {
            self.grids = grids;
        }
    }

    pub fn add(&mut self, env: &mut Environment, grid: GridId) {
        self.grids.retain(|&kept| kept != grid);
        self.grids.insert(0, grid);
        self.to_delete.extend(self.grids.drain(MOST.min(self.grids.len())..));
        self.stored.save(&mut env.storage, &self.grids);
    }

    pub fn remove(&mut self, env: &mut Environment, grid: GridId) {
        if self.has(grid) {
            self.grids.retain(|&kept| kept != grid);
            self.to_delete.push(grid);
            self.stored.save(&mut env.storage, &self.grids);
        }
    }
}
