//! A puzzle with the digits and notes added so far.

use serde::{Deserialize, Serialize};

use crate::grid::CellMap;
use crate::puzzle::Options;
use crate::{Cell, Clue, Digits, Line, Puzzle, PuzzleError, Sign, Size};

/// A puzzle part of the way through: the digits entered, and the options that reasoning has ruled out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Fields", into = "Fields")]
pub struct Position {
    puzzle: Puzzle,
    entries: CellMap<Option<u8>>,
    ruled_out: CellMap<Digits>,
}

/// The rules that a position visibly breaks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Conflicts {
    /// Cells whose digit is repeated in a row or column.
    pub repeats: Vec<Cell>,
    /// Signs that their two digits disobey.
    pub signs: Vec<Sign>,
}

impl Position {
    /// The puzzle with nothing added.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, entries: CellMap::filled(None), ruled_out: CellMap::filled(Digits::NONE) }
    }

    /// The clues.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.puzzle.size()
    }

    /// The same entries over other clues, where they still fit. Reasoning from the old clues is dropped.
    pub fn with_puzzle(&self, puzzle: Puzzle) -> Self {
        let mut position = Self::new(puzzle);
        for (cell, digit) in self.entries() {
            position.enter(cell, Some(digit));
        }
        position
    }

    /// The cell's digit, given or entered.
    pub fn digit(&self, cell: Cell) -> Option<u8> {
        self.puzzle.given(cell).or(self.entries[cell])
    }

    /// The digits that were entered, row by row.
    pub fn entries(&self) -> impl Iterator<Item = (Cell, u8)> {
        self.size().cells().filter_map(|cell| Some((cell, self.entries[cell]?)))
    }

    /// Writes or erases a digit. Givens, and digits and cells that the board lacks, are left alone.
    pub fn enter(&mut self, cell: Cell, digit: Option<u8>) {
        let fits = self.size().contains(cell) && digit.is_none_or(|digit| self.size().digits().contains(digit));
        if fits && self.puzzle.given(cell).is_none() {
            self.entries[cell] = digit;
        }
    }

    /// Records that the cell holds none of these digits.
    pub fn rule_out(&mut self, cell: Cell, digits: Digits) {
        self.ruled_out[cell] |= digits;
    }

    /// What reasoning has ruled out of the cell.
    pub fn ruled_out(&self, cell: Cell) -> Digits {
        self.ruled_out[cell]
    }

    /// The digits that the rest of the cell's row and column leave free.
    pub fn unused(&self, cell: Cell) -> Digits {
        self.size().digits() - cell.peers(self.size()).filter_map(|peer| self.digit(peer)).collect()
    }

    /// The cell's digit, or else the unused digits that are not ruled out.
    pub fn options(&self, cell: Cell) -> Digits {
        self.digit(cell).map_or_else(|| self.unused(cell) - self.ruled_out[cell], Digits::only)
    }

    /// Whether the sign's two digits obey it, once both are there.
    pub fn obeys(&self, sign: Sign) -> Option<bool> {
        Some(self.digit(sign.smaller)? < self.digit(sign.larger)?)
    }

    /// The repeated digits and broken signs.
    pub fn conflicts(&self) -> Conflicts {
        let repeated = |&cell: &Cell| self.digit(cell).is_some_and(|digit| !self.unused(cell).contains(digit));
        Conflicts {
            repeats: self.size().cells().filter(repeated).collect(),
            signs: self.puzzle.signs().filter(|&sign| self.obeys(sign) == Some(false)).collect(),
        }
    }

    /// Whether every cell has a digit.
    pub fn is_full(&self) -> bool {
        self.size().cells().all(|cell| self.digit(cell).is_some())
    }

    /// Whether the grid is full and breaks no rule.
    pub fn is_solved(&self) -> bool {
        self.is_full() && self.conflicts() == Conflicts::default()
    }

    /// The puzzle that has the entries as further givens.
    pub fn as_puzzle(&self) -> Puzzle {
        let mut puzzle = self.puzzle.clone();
        for (cell, digit) in self.entries() {
            puzzle.insert(Clue::Digit(cell, digit));
        }
        puzzle
    }

    /// The same clues and entries, with nothing ruled out.
    pub(crate) fn without_notes(&self) -> Self {
        self.with_puzzle(self.puzzle.clone())
    }

    /// The digits that stand in the line.
    pub(crate) fn held(&self, line: Line) -> Digits {
        line.cells(self.size()).filter_map(|cell| self.digit(cell)).collect()
    }

    pub(crate) fn all_options(&self) -> Options {
        let mut options = Options::default();
        for cell in self.size().cells() {
            options[cell] = self.options(cell);
        }
        options
    }
}

#[derive(Serialize, Deserialize)]
struct Fields(Puzzle, Vec<(Cell, Option<u8>, Digits)>);

impl From<Position> for Fields {
    fn from(position: Position) -> Self {
        let cells = position.size().cells().map(|cell| (cell, position.entries[cell], position.ruled_out[cell]));
        let marked = cells.filter(|(_, entry, ruled_out)| entry.is_some() || !ruled_out.is_empty()).collect();
        Self(position.puzzle, marked)
    }
}

impl TryFrom<Fields> for Position {
    type Error = PuzzleError;

    fn try_from(Fields(puzzle, marked): Fields) -> Result<Self, PuzzleError> {
        let mut position = Self::new(puzzle);
        for (cell, entry, ruled_out) in marked {
            // Only for its error, if the board lacks the cell or the digit.
            position.puzzle.clone().set(Clue::Digit(cell, entry.unwrap_or(1)))?;
            position.enter(cell, entry);
            position.rule_out(cell, ruled_out);
        }
        Ok(position)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{cell, puzzle};

    #[test]
    fn repeats_and_broken_signs_are_conflicts() {
        let mut position = Position::new(puzzle(["2<. .", "", ". . .", "", ". . ."]));
        position.enter(cell(1, 2), Some(1));
        position.enter(cell(3, 1), Some(2));
        let conflicts = position.conflicts();
        assert_eq!(conflicts.repeats, [cell(1, 1), cell(3, 1)]);
        assert_eq!(conflicts.signs, [Sign { smaller: cell(1, 1), larger: cell(1, 2) }]);
    }

    #[test]
    fn an_entry_cannot_cover_a_given_or_leave_the_range() {
        let mut position = Position::new(puzzle(["2 . .", ". . .", ". . ."]));
        position.enter(cell(1, 1), Some(1));
        position.enter(cell(1, 2), Some(4));
        position.enter(cell(4, 4), Some(1));
        assert_eq!(position.entries().count(), 0);
    }
}
