//! Selecting cells, and putting numbers and notes in them.

use futoshiki::{Cell, Move};

use super::{Advice, GamePage};
use crate::device::Device;
use crate::keys::Motion;

impl GamePage {
    /// The cursor's cell is last.
    pub(super) fn selection(&self) -> Vec<Cell> {
        self.view.also_selected.iter().copied().chain([self.view.cursor]).collect()
    }

    /// The last cell gets the cursor.
    pub(super) fn select(&mut self, cells: &[Cell]) {
        if let Some((&last, rest)) = cells.split_last().filter(|&(&last, _)| self.puzzle().size().contains(last)) {
            (self.view.cursor, self.view.also_selected) = (last, rest.to_vec());
        }
    }

    pub(super) fn tap(&mut self, device: &mut Device, cell: Cell) {
        self.select(&[cell]);
        // A tap that puts a hint away enters nothing.
        let was_reading = !matches!(std::mem::take(&mut self.view.advice), Advice::None | Advice::Remark(_));
        if let Some(digit) = self.view.held.filter(|_| !was_reading) {
            self.enter(device, digit);
        }
    }

    pub(super) fn select_too(&mut self, cell: Cell) {
        let mut cells = self.selection();
        if cells.contains(&cell) {
            cells.retain(|&other| other != cell)
        } else {
            cells.push(cell)
        }
        self.select(&cells);
    }

    pub(super) fn extend_selection(&mut self, motion: Motion) {
        let (mut cells, reached) = (self.selection(), motion.from(self.view.cursor, self.puzzle().size()));
        cells.retain(|&cell| cell != reached);
        cells.push(reached);
        self.select(&cells);
    }

    pub(super) fn sweep(&mut self, device: &mut Device, path: &[Cell]) {
        self.select(path);
        self.view.advice = Advice::None;
        if let Some(digit) = self.view.held {
            self.jot(device, digit);
            self.view.also_selected.clear();
        }
    }

    /// Holding the digit that is held lets it go.
    pub(super) fn hold(&mut self, digit: u8) {
        self.view.held = (self.view.held != Some(digit)).then_some(digit);
    }

    pub(super) fn enter(&mut self, device: &mut Device, digit: u8) {
        let cursor = self.view.cursor;
        if self.view.is_jotting || !self.view.also_selected.is_empty() {
            self.jot(device, digit);
        } else if self.game_is(|game| game.position().digit(cursor) == Some(digit)) {
            self.play(device, &Move::Erase(cursor));
        } else {
            self.play(device, &Move::Place(cursor, digit));
        }
    }

    pub(super) fn jot(&mut self, device: &mut Device, digit: u8) {
        let is_alone = self.view.also_selected.is_empty();
        self.play(
            device,
            &if is_alone { Move::ToggleNote(self.view.cursor, digit) } else { Move::NoteAll(self.selection(), digit) },
        );
    }
}
