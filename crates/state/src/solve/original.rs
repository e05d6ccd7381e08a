//! The photo that a grid was read from, for checking the copy against.

use std::sync::Arc;

use futoshiki::{Cell, Position};
use futoshiki_worker::photo::Reading;

use super::{Edit, GridId, Mode, SolvePage};
use crate::device::Device;

/// It lasts until the page closes.
#[derive(Clone, Debug, PartialEq)]
pub struct Original {
    grid: GridId,
    pub greys: Arc<[u8]>,
    pub is_sure: bool,
    pub is_shown: bool,
}

impl SolvePage {
    /// That of the open grid.
    pub fn original(&self) -> Option<&Original> {
        self.original.as_ref().filter(|original| original.grid == self.open.id)
    }

    /// How many places the reader was unsure of, and the person has not put right.
    pub fn doubt_count(&self) -> usize {
        self.view.doubts.len()
    }

    pub(crate) fn open_photo(&mut self, device: &mut Device, reading: Reading) {
        let Reading { position, doubts, is_sure, straightened, .. } = reading;
        self.open_new(device, position, true);
        self.view.cursor = doubts.first().map_or(self.view.cursor, |&[cell, _]| cell);
        self.view.doubts = doubts;
        self.original = Some(Original { grid: self.open.id, greys: straightened.into(), is_sure, is_shown: !is_sure });
    }

    pub(super) fn toggle_original(&mut self) {
        if let Some(original) = &mut self.original {
            original.is_shown = !original.is_shown;
        }
    }

    /// Typing in a ringed cell settles it, even with what is there. Returns whose number that is: one that was read
    /// as handwriting stays the person's own.
    pub(super) fn check_off(&mut self, edit: &Edit) -> Mode {
        let (cursor, mode) = (self.view.cursor, self.view.mode);
        let is_checking = self.original().is_some() || self.view.doubts.contains(&[cursor; 2]);
        if !is_checking || !matches!(edit, Edit::Digit(_) | Edit::Erase) {
            return mode;
        }
        self.view.doubts.retain(|&place| place != [cursor; 2]);
        if self.position().entries().any(|(cell, _)| cell == cursor) { Mode::OwnNumbers } else { mode }
    }

    /// A place that the person has changed is in doubt no more.
    pub(super) fn settle_doubts(&mut self, edited: &Position) {
        let held = |position: &Position, [cell, other]: [Cell; 2]| match cell.side_of(other) {
            Some(side) => (position.puzzle().sign(cell, side), None, None),
            None => (None, position.puzzle().given(cell), position.digit(cell)),
        };
        self.view.doubts.retain(|&place| held(self.open.position(), place) == held(edited, place));
    }
}
