//! Which grids have their photo on the device. Every tab shares the list, and the browser holds the pixels.

use super::GridId;
use crate::environment::Environment;
use crate::storage::{StorageKey, Tracked};

/// A new photo pushes the oldest out once there are this many.
const MOST: usize = 5;
/// Backups hold no photos, and they leave out every key that starts with `bookmarks:`.
const KEY: StorageKey<Vec<GridId>> = StorageKey::fixed("bookmarks:photos");

pub(super) struct KeptPhotos {
    /// The grid with the latest photo comes first.
    grids: Vec<GridId>,
    stored: Tracked<Vec<GridId>>,
    /// Whether this tab has changed the list, and has yet to tell the browser.
    has_changed: bool,
}

impl KeptPhotos {
    /// Lets go of the photos whose grids have since been pushed out of the recent ones.
    pub fn load(env: &mut Environment) -> Self {
        let mut photos = Self { grids: Vec::new(), stored: Tracked::new(KEY), has_changed: false };
        photos.sync(env);
        // A tab may have been closed before the browser had deleted a photo.
        photos.has_changed = photos.stored.is_stored();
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
        self.grids.truncate(MOST);
        self.save(env);
    }

    pub fn remove(&mut self, env: &mut Environment, grid: GridId) {
        if self.has(grid) {
            self.grids.retain(|&kept| kept != grid);
            self.save(env);
        }
    }

    /// The browser is given the whole list, so that it also deletes any photo that an earlier list lost track of.
    pub fn take_if_changed(&mut self) -> Option<Vec<GridId>> {
        std::mem::take(&mut self.has_changed).then(|| self.grids.clone())
    }

    fn save(&mut self, env: &mut Environment) {
        self.stored.save(&mut env.storage, &self.grids);
        self.has_changed = true;
    }
}
