//! Fish (X-wing and larger): some rows whose places for a digit lie in just as many columns use
//! up that digit in those columns. Likewise with rows and columns swapped.

use super::subset::Choices;
use super::{Deduction, Effort, Exclusions, Found, Grounds, Reason};
use crate::puzzle::Options;
use crate::{Digits, Line, Puzzle, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Fish {
    pub digit: u8,
    /// The lines that have few places for the digit, numbered from 1.
    pub confined: Digits,
    /// The crossing lines in which those places lie.
    pub covering: Digits,
    pub confined_are_columns: bool,
}

impl Fish {
    pub fn confined_lines(&self) -> impl Iterator<Item = Line> + Clone {
        self.confined.iter().map(|number| self.line(number, true))
    }

    pub fn covering_lines(&self) -> impl Iterator<Item = Line> + Clone {
        self.covering.iter().map(|number| self.line(number, false))
    }

    fn line(&self, number: u8, confined: bool) -> Line {
        if confined == self.confined_are_columns { Line::Column(number - 1) } else { Line::Row(number - 1) }
    }
}

impl Reason for Fish {
    fn premises(&self, size: Size, each: Exclusions<'_>) {
        for cell in self.confined_lines().flat_map(|line| line.cells_at(size.digits() - self.covering)) {
            each(cell, Digits::only(self.digit));
        }
    }

    fn conclusions(&self, size: Size, each: Exclusions<'_>) {
        for cell in self.covering_lines().flat_map(|line| line.cells_at(size.digits() - self.confined)) {
            each(cell, Digits::only(self.digit));
        }
    }

    fn grounds(&self, _: &Puzzle) -> Grounds {
        Grounds {
            cells: self.confined_lines().flat_map(|line| line.cells_at(self.covering)).collect(),
            lines: self.confined_lines().chain(self.covering_lines()).collect(),
            signs: Vec::new(),
        }
    }

    fn length(&self) -> Effort {
        19 + 4 * self.confined.len() as Effort
    }
}

pub(crate) fn find(puzzle: &Puzzle, options: &Options, found: Found<'_>) {
    for digit in puzzle.size().digits().iter() {
        let mut columns_by_row = Choices::default();
        for cell in puzzle.size().cells().filter(|&cell| options[cell].contains(digit)) {
            columns_by_row.0[usize::from(cell.row())] |= Digits::only(cell.column() + 1);
        }
        columns_by_row.closed_groups(&mut |confined_are_columns, rows, columns| {
            let (confined, covering) = if confined_are_columns { (columns, rows) } else { (rows, columns) };
            found(Deduction::Fish(Fish { digit, confined, covering, confined_are_columns }));
        });
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::removals;

    #[test]
    fn two_rows_with_a_4_in_the_same_two_columns_use_both_up() {
        let grid = [
            ".<. .<.", //
            ".<. .<.", //
            ". . . .", //
            ". . . .",
        ];
        let expected = ["r3c1 {1}", "r3c2 {4}", "r3c3 {1}", "r3c4 {4}", "r4c1 {1}", "r4c2 {4}", "r4c3 {1}", "r4c4 {4}"];
        assert_eq!(removals(grid, super::find), expected);
    }
}
