//! The photo that a grid was read from, for checking the copy against.

use std::sync::Arc;

use futoshiki::{Position, Target};
use futoshiki_worker::reader::PhotoReading;

use super::{Edit, GridId, Mode, SolveScreen};
use crate::environment::Environment;

/// The straightened photo. It is not stored, so it lasts until the page closes.
#[derive(Clone, Debug, PartialEq)]
pub struct SourcePhoto {
    grid: GridId,
    /// The pixels in shades of grey, row by row.
    pub greys: Arc<[u8]>,
    pub is_sure: bool,
    pub is_shown: bool,
}

impl SolveScreen {
    /// The photo that the open grid was read from, if it is still at hand.
    pub fn source_photo(&self) -> Option<&SourcePhoto> {
        self.source_photo.as_ref().filter(|source_photo| source_photo.grid == self.open.id)
    }

    /// How many places the reader was unsure of, and the person has not put right.
    pub fn doubt_count(&self) -> usize {
        self.view.doubts.len()
    }

    pub(crate) fn open_photo(&mut self, env: &mut Environment, reading: PhotoReading) {
        let PhotoReading { position, doubts, is_sure, straightened, .. } = reading;
        self.open_new(env, position, true);
        self.view.cursor = doubts.first().map_or(self.view.cursor, |doubt| doubt.to_pair()[0]);
        self.view.doubts = doubts;
        self.source_photo =
            Some(SourcePhoto { grid: self.open.id, greys: straightened.into(), is_sure, is_shown: !is_sure });
    }

    pub(super) fn toggle_source_photo(&mut self) {
        if let Some(source_photo) = &mut self.source_photo {
            source_photo.is_shown = !source_photo.is_shown;
        }
    }

    /// Typing in a ringed cell settles it, even with what is there. Returns whose number that is: one that was read
    /// as handwriting stays the person's own.
    pub(super) fn check_off(&mut self, edit: &Edit) -> Mode {
        let (cursor, mode) = (self.view.cursor, self.view.mode);
        let is_checking = self.source_photo().is_some() || self.view.doubts.contains(&Target::Cell(cursor));
        if !is_checking || !matches!(edit, Edit::Digit(_) | Edit::Erase) {
            return mode;
        }
        self.view.doubts.retain(|&place| place != Target::Cell(cursor));
        if self.position().entries().any(|(cell, _)| cell == cursor) { Mode::OwnNumbers } else { mode }
    }

    /// A place that the person has changed is in doubt no more.
    pub(super) fn settle_doubts(&mut self, edited: &Position) {
        let before = self.open.position();
        self.view.doubts.retain(|&doubt| match doubt {
            Target::Cell(cell) => {
                before.puzzle().given(cell) == edited.puzzle().given(cell) && before.digit(cell) == edited.digit(cell)
            }
            Target::Gap(gap) => {
                let [cell, _] = gap.cells();
                before.puzzle().sign(cell, gap.side()) == edited.puzzle().sign(cell, gap.side())
            }
        });
    }
}
