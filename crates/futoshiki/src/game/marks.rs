//! What a player has written on the board, and the rules that keep their notes.

use std::ops::{Deref, DerefMut};

use crate::grid::Grid;
use crate::{Cell, Digits, Hint, Position, Puzzle, Size};

/// What the player has in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Marks {
    pub digit: Option<u8>,
    pub notes: Digits,
    /// The notes once held every free digit.
    pub notes_were_full: bool,
    /// By hints.
    pub ruled_out: Digits,
    /// Notes that are put away while the player has that digit in the row or column.
    pub tidied: Digits,
    /// Notes that the player took out.
    pub struck: Digits,
}

impl Marks {
    pub fn jot(&mut self, digits: Digits) {
        self.notes |= digits;
        self.tidied -= digits;
        self.struck -= digits;
    }

    fn tidy(&mut self, digits: Digits) {
        self.tidied |= self.notes & digits;
        self.notes -= digits;
    }

    fn clear_notes(&mut self) {
        *self = Self { digit: self.digit, ruled_out: self.ruled_out, ..Self::default() };
    }
}

/// A move's outcome: the new marks of each cell that it changed. Replaying it needs no rules.
pub(super) type Edit = Vec<(Cell, Marks)>;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Board(Grid<Marks>);

impl Board {
    pub fn after<'a>(edits: impl IntoIterator<Item = &'a Edit>) -> Self {
        let mut board = Self::default();
        for edit in edits {
            board.replay(edit);
        }
        board
    }

    pub fn replay(&mut self, edit: &Edit) {
        for &(cell, marks) in edit {
            self[cell] = marks;
        }
    }

    pub fn edit_to(&self, other: &Self) -> Edit {
        Size::MAX.cells().filter(|&cell| self[cell] != other[cell]).map(|cell| (cell, other[cell])).collect()
    }

    pub fn position(&self, puzzle: &Puzzle) -> Position {
        let mut position = Position::new(puzzle.clone());
        for cell in puzzle.size().cells() {
            position.enter(cell, self[cell].digit);
            position.rule_out(cell, self[cell].ruled_out);
        }
        position
    }

    pub fn place(&mut self, puzzle: &Puzzle, cell: Cell, digit: u8, tidy: bool) {
        if !takes(puzzle, cell, digit) {
            return;
        }
        self[cell].digit = Some(digit);
        if tidy {
            for peer in cell.peers(puzzle.size()) {
                self[peer].tidy(Digits::only(digit));
            }
        }
    }

    pub fn erase(&mut self, cell: Cell) {
        if self[cell].digit.take().is_none() {
            self[cell].clear_notes();
        }
    }

    pub fn toggle_note(&mut self, puzzle: &Puzzle, cell: Cell, digit: u8) {
        if !takes(puzzle, cell, digit) || self[cell].digit.is_some() {
            return;
        }
        let (options, note) = (self.position(puzzle).options(cell), Digits::only(digit));
        let marks = &mut self[cell];
        if marks.notes == note {
            marks.clear_notes();
        } else if marks.notes.contains(digit) {
            marks.notes -= note;
            marks.struck |= note;
        } else {
            marks.jot(note);
            marks.notes_were_full |= (options - marks.notes).is_empty();
        }
    }

    pub fn fill_notes(&mut self, puzzle: &Puzzle) {
        let (clues, position) = (Position::new(puzzle.clone()), self.position(puzzle));
        for cell in puzzle.size().cells().filter(|&cell| position.digit(cell).is_none()) {
            let marks = &mut self[cell];
            let possible = clues.unused(cell) - marks.ruled_out - marks.struck;
            marks.notes = possible & position.unused(cell);
            marks.tidied = possible - marks.notes;
            marks.notes_were_full = true;
        }
    }

    pub fn accept(&mut self, puzzle: &Puzzle, hint: &Hint, tidy: bool) {
        for step in &hint.steps {
            for &(cell, digits) in step.remove.iter().filter(|&&(cell, _)| is_open(puzzle, cell)) {
                self[cell].ruled_out |= digits;
                self[cell].notes -= digits;
                self[cell].tidied -= digits;
            }
            if let Some((cell, digit)) = step.place {
                self.place(puzzle, cell, digit, tidy);
            }
        }
    }

    /// Returns each tidied note whose cause has gone.
    pub fn bring_back_notes(&mut self, puzzle: &Puzzle) {
        let position = self.position(puzzle);
        for cell in puzzle.size().cells() {
            let freed = self[cell].tidied & position.unused(cell);
            self[cell].jot(freed);
        }
    }
}

pub(super) fn is_open(puzzle: &Puzzle, cell: Cell) -> bool {
    puzzle.size().contains(cell) && puzzle.given(cell).is_none()
}

fn takes(puzzle: &Puzzle, cell: Cell, digit: u8) -> bool {
    is_open(puzzle, cell) && puzzle.size().digits().contains(digit)
}

impl Deref for Board {
    type Target = Grid<Marks>;
    fn deref(&self) -> &Grid<Marks> {
        &self.0
    }
}

impl DerefMut for Board {
    fn deref_mut(&mut self) -> &mut Grid<Marks> {
        &mut self.0
    }
}
