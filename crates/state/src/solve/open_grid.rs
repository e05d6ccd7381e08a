//! The grid that is on the Solve page, kept in step with storage.

use futoshiki::Position;

use super::grid::{Change, Direction, Grid, GridId};
use super::recent;
use crate::device::Device;
use crate::storage::Tracked;

pub struct OpenGrid {
    pub id: GridId,
    pub grid: Grid,
    stored: Tracked<Grid>,
}

impl OpenGrid {
    pub fn load(device: &mut Device, id: GridId) -> Option<Self> {
        let mut stored = Tracked::new(id.key());
        Some(Self { id, grid: stored.changed(&mut device.store)?, stored })
    }

    /// Adds a grid to the recent ones.
    pub fn create(device: &mut Device, grid: Grid) -> Self {
        let id = recent::unused_id(device);
        let mut open = Self { id, grid, stored: Tracked::new(id.key()) };
        open.change(device, |_| {});
        recent::prune(&mut device.store, open.grid.is_own_work);
        open
    }

    pub fn position(&self) -> &Position {
        &self.grid.position
    }

    /// Takes up what another tab has done to it.
    pub fn sync(&mut self, device: &mut Device) {
        if let Some(grid) = self.stored.changed(&mut device.store) {
            self.grid = grid;
        }
    }

    /// Changes the grid as it is stored now, and makes it the most recent.
    pub fn change<R>(&mut self, device: &mut Device, change: impl FnOnce(&mut Grid) -> R) -> R {
        self.sync(device);
        let was_own_work = self.grid.is_own_work;
        let outcome = change(&mut self.grid);
        self.grid.touched = device.stamp();
        self.stored.save(&mut device.store, &self.grid);
        if self.grid.is_own_work && !was_own_work {
            recent::prune(&mut device.store, true);
        }
        outcome
    }

    /// Makes one press of Undo, or Redo, lead to the other grid.
    pub fn link_to(&mut self, device: &mut Device, other: GridId, direction: Direction) {
        self.change(device, |grid| grid.remember(direction, Change::Open(other)));
    }
}
