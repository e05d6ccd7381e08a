//! Selecting cells, and putting numbers and notes in them.

use futoshiki::{Cell, Move};

use super::{Advice, GameScreen};
use crate::environment::Environment;
use crate::keys::Motion;

impl GameScreen {
    /// The selected cells, with the cursor's last.
    pub(super) fn selection(&self) -> Vec<Cell> {
        self.view.also_selected.iter().copied().chain([self.view.cursor]).collect()
    }

    /// Selects these cells, and puts the cursor on the last.
    pub(super) fn select(&mut self, cells: &[Cell]) {
        if let Some((&last, rest)) = cells.split_last().filter(|&(&last, _)| self.puzzle().size().contains(last)) {
            (self.view.cursor, self.view.also_selected) = (last, rest.to_vec());
        }
    }

    pub(super) fn tap(&mut self, env: &mut Environment, cell: Cell) {
        self.select(&[cell]);
        // A tap that puts a hint away enters nothing.
        let was_reading = !matches!(std::mem::take(&mut self.view.advice), Advice::None | Advice::Notice(_));
        if let Some(digit) = self.view.held.filter(|_| !was_reading) {
            self.enter(env, digit);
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

    pub(super) fn sweep(&mut self, env: &mut Environment, path: &[Cell]) {
        self.select(path);
        self.view.advice = Advice::None;
        if let Some(digit) = self.view.held {
            self.jot(env, digit);
            self.view.also_selected.clear();
        }
    }

    /// Picks the digit that taps will enter. Picking the same digit again lets it go.
    pub(super) fn hold(&mut self, digit: u8) {
        self.view.held = (self.view.held != Some(digit)).then_some(digit);
    }

    pub(super) fn enter(&mut self, env: &mut Environment, digit: u8) {
        let cursor = self.view.cursor;
        if self.view.is_jotting || !self.view.also_selected.is_empty() {
            self.jot(env, digit);
        } else if self.game_is(|game| game.position().digit(cursor) == Some(digit)) {
            self.play(env, &Move::Erase(cursor));
        } else {
            self.play(env, &Move::Place(cursor, digit));
        }
    }

    pub(super) fn jot(&mut self, env: &mut Environment, digit: u8) {
        let is_alone = self.view.also_selected.is_empty();
        self.play(
            env,
            &if is_alone { Move::ToggleNote(self.view.cursor, digit) } else { Move::NoteAll(self.selection(), digit) },
        );
    }
}
