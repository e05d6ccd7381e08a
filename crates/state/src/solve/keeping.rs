//! Keeps what hints and steps have found in the grid, and takes a crossing-out back.

use futoshiki::Position;

use super::SolveScreen;
use super::hints_taken::HintsTaken;
use crate::environment::Environment;

impl SolveScreen {
    /// The grid, with the notes that hints have struck out.
    pub(super) fn noted_position(&self) -> Position {
        self.hints_taken().map_or_else(|| self.position().clone(), |taken| taken.applied_to(self.position()))
    }

    /// Makes the numbers of the steps that have been read the person's own, so that they can go on from there.
    pub(super) fn keep_steps_so_far(&mut self, env: &mut Environment) {
        if let Some(steps) = self.steps() {
            self.keep(env, &steps.position_before(steps.step + 1, &self.noted_position()));
        }
    }

    /// Puts a position's numbers in the grid, as one edit, and remembers its struck notes.
    pub(super) fn keep(&mut self, env: &mut Environment, position: &Position) {
        let edits = self.open.grid.edits_to_undo();
        self.change_hints_taken(|taken, grid| taken.record(grid, position, edits));
        self.change_to(env, position.with_puzzle(self.puzzle().clone()));
        self.sync(env);
        (self.view.help, self.view.last_step) = (None, 0);
    }

    /// Crossing out is not in the grid's history, which holds only numbers and clues, so Undo looks here first.
    pub(super) fn can_undo_crossing_out(&self) -> bool {
        let is_latest =
            |taken: &HintsTaken| taken.ends_with_crossing_out(self.position(), self.open.grid.edits_to_undo());
        self.is_editing() && self.hints_taken().is_some_and(is_latest)
    }

    pub(super) fn undo_crossing_out(&mut self) {
        self.change_hints_taken(HintsTaken::undo_last_strike);
    }

    pub(super) fn hints_taken(&self) -> Option<&HintsTaken> {
        self.view.hints_taken.as_ref().filter(|taken| taken.clues == *self.puzzle())
    }

    pub(super) fn change_hints_taken(&mut self, change: impl FnOnce(&mut HintsTaken, &Position)) {
        let none = || HintsTaken::none(self.puzzle());
        let mut taken = self.hints_taken().cloned().unwrap_or_else(none);
        change(&mut taken, self.position());
        self.view.hints_taken = Some(taken);
    }
}
