//! Fish (X-wing and larger): some rows whose places for a digit lie in just as many columns use
//! up that digit in those columns. Likewise with rows and columns swapped.

use futoshiki_messages::{Message, message};

use super::subset::Choices;
use super::{Deduction, Explained, Found, Nudge};
use crate::logic::{Exclusions, Grounds, Inference, Load};
use crate::puzzle::Options;
use crate::scene::{Names, Narrator, all_lines, any_line};
use crate::{Digits, Line, Position, Puzzle, Size};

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

impl Inference for Fish {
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

    fn load(&self) -> Load {
        let count = self.confined.len();
        Load { moves: count + 1, cells: count * count, lines: 2 * count }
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

impl Explained for Fish {
    fn nudge(&self, _: &Position) -> Nudge {
        let sentence = message!("where-fish", lines = all_lines(self.confined_lines()), digit = self.digit);
        Nudge { sentence, lines: self.confined_lines().collect() }
    }

    fn what(&self, _: &Names<'_>) -> Option<Message> {
        let (covering, confined) = (all_lines(self.covering_lines()), all_lines(self.confined_lines()));
        Some(message!("what-fish", covering, digit = self.digit, confined))
    }

    fn why(&self, narrator: &mut Narrator<'_>) {
        for line in self.confined_lines() {
            narrator.show_places_by_number(line, self.digit, line.cells_at(self.covering).collect());
        }
        narrator.say(message!(
            "why-fish",
            confined = all_lines(self.confined_lines()),
            digit = self.digit,
            any_covering = any_line(self.covering_lines()),
            kind = if self.confined_are_columns { "columns" } else { "rows" },
            covering = all_lines(self.covering_lines()),
        ));
        narrator.stress(self.confined_lines().flat_map(|line| line.cells_at(self.covering)), Digits::only(self.digit));
        narrator.conclude(self);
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
