//! Checking a grid against the photo that it was read from.

use futoshiki::{Position, SolutionCount, Target};
use futoshiki_worker::reader::Reading;

use super::patch::set_given;
use super::{Edit, GridId, Mode, SolveScreen};
use crate::environment::Environment;

impl SolveScreen {
    /// Whether the photo that the open grid was read from is still on the device.
    pub fn has_photo(&self) -> bool {
        self.photos.has(self.open.id)
    }

    /// The photo gives way to hints, steps and the one solution, which need the board for themselves.
    pub fn can_compare(&self) -> bool {
        let is_solved = self.answer().is_some() && self.solution_count() == Some(SolutionCount::One);
        self.has_photo() && self.view.help.is_none() && self.steps().is_none() && !is_solved
    }

    /// Whether the photo shows under the board.
    pub fn is_comparing(&self) -> bool {
        self.view.compares && self.can_compare()
    }

    pub fn was_read_for_sure(&self) -> bool {
        self.view.was_read_for_sure
    }

    /// How many places the reader was unsure of, and the person has not put right.
    pub fn doubt_count(&self) -> usize {
        self.view.doubts.len()
    }

    /// The ringed place that the person is asked about: one at or after the selected cell, or else the first.
    pub fn doubt_in_question(&self) -> Option<Target> {
        let mut doubts = self.view.doubts.iter().copied();
        let first = doubts.clone().next();
        doubts.find(|doubt| doubt.to_pair()[0] >= self.view.cursor).or(first)
    }

    /// Whose number the selected cell holds, if it holds one.
    pub fn owner_at_cursor(&self) -> Option<Mode> {
        let is_clue = self.puzzle().given(self.view.cursor).is_some();
        self.position().digit(self.view.cursor).map(|_| if is_clue { Mode::Clues } else { Mode::OwnNumbers })
    }

    pub(crate) fn open_photo(&mut self, env: &mut Environment, Reading { position, doubts, is_sure }: Reading) {
        self.open_new(env, position, true);
        self.photos.add(env, self.open.id);
        (self.view.doubts, self.view.was_read_for_sure, self.view.compares) = (doubts, is_sure, !is_sure);
        self.select_doubt_in_question();
    }

    /// The grids whose photos are to stay on the device, if they have changed since this was last called.
    pub(crate) fn take_photos_to_keep(&mut self) -> Option<Vec<GridId>> {
        self.photos.take_if_changed()
    }

    pub(crate) fn delete_photo(&mut self, env: &mut Environment, grid: GridId) {
        self.photos.remove(env, grid);
    }

    pub(super) fn finish_checking(&mut self, env: &mut Environment) {
        self.photos.remove(env, self.open.id);
        self.view.doubts.clear();
        if self.position().entries().next().is_some() {
            self.view.mode = Mode::OwnNumbers;
        }
    }

    pub(super) fn tick_off_doubt(&mut self) {
        let right = self.doubt_in_question();
        self.view.doubts.retain(|&doubt| Some(doubt) != right);
        self.select_doubt_in_question();
    }

    /// Turns the selected number from the person's own into a clue, or back.
    pub(super) fn switch_owner(&mut self, env: &mut Environment) {
        let (cell, mut puzzle) = (self.view.cursor, self.puzzle().clone());
        let digit = self.position().digit(cell);
        set_given(&mut puzzle, cell, digit.filter(|_| self.owner_at_cursor() == Some(Mode::OwnNumbers)));
        let mut switched = self.position().with_puzzle(puzzle);
        switched.enter(cell, digit);
        self.change_to(env, switched);
    }

    /// While the photo shows, an edit that could only be meant for a clue is made to the clue.
    pub(super) fn mode_for(&self, edit: &Edit) -> Mode {
        let is_for_a_clue =
            !matches!(edit, Edit::Digit(_) | Edit::Erase) || self.owner_at_cursor() == Some(Mode::Clues);
        if is_for_a_clue && self.is_comparing() { Mode::Clues } else { self.view.mode }
    }

    /// Typing in a ringed cell settles it, even with what is there.
    pub(super) fn tick_off_typed_cell(&mut self, edit: &Edit) {
        if matches!(edit, Edit::Digit(_) | Edit::Erase) {
            self.view.doubts.retain(|&doubt| doubt != Target::Cell(self.view.cursor));
        }
    }

    /// A place that the person has changed is in doubt no more.
    pub(super) fn settle_doubts(&mut self, edited: &Position) {
        let before = self.open.position();
        self.view.was_read_for_sure &= before.puzzle() == edited.puzzle();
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

    fn select_doubt_in_question(&mut self) {
        self.view.cursor = self.doubt_in_question().map_or(self.view.cursor, |doubt| doubt.to_pair()[0]);
    }
}
