//! The only number left for a cell, and the only place for a number in a line.

use super::Exclusions;
use crate::puzzle::Options;
use crate::{Cell, Digits, Line, Size};

/// A digit that can be placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Single {
    pub cell: Cell,
    pub digit: u8,
    /// The line that has no other place for the digit. It is None where the cell has no other digit.
    pub line: Option<Line>,
}

impl Single {
    pub fn premises(self, size: Size, each: Exclusions<'_>) {
        let digit = Digits::only(self.digit);
        let Some(line) = self.line else { return each(self.cell, size.digits() - digit) };
        for cell in line.cells(size).filter(|&cell| cell != self.cell) {
            each(cell, digit);
        }
    }
}

/// Which digits a line has room for.
pub(crate) struct Tally {
    pub nowhere: Digits,
    /// Digits with one place, which has other options too.
    pub hidden: Digits,
}

impl Tally {
    #[inline]
    pub fn of(line: Line, size: Size, options: &Options) -> Self {
        let (mut once, mut twice, mut beside_others) = (Digits::NONE, Digits::NONE, Digits::NONE);
        for digits in options.along(line) {
            twice |= once & digits;
            once |= digits;
            beside_others |= if digits.has_several() { digits } else { Digits::NONE };
        }
        Self { nowhere: size.digits() - once, hidden: beside_others - twice }
    }

    #[inline]
    pub fn only_places(&self, line: Line, size: Size, options: &Options) -> impl Iterator<Item = Single> {
        self.hidden.iter().filter_map(move |digit| {
            let cell = line.cells(size).find(|&cell| options[cell].contains(digit))?;
            Some(Single { cell, digit, line: Some(line) })
        })
    }
}

/// Every single among the cells that are still empty.
pub(crate) fn find(size: Size, options: &Options, is_empty: impl Fn(Cell) -> bool, mut found: impl FnMut(Single)) {
    for cell in size.cells().filter(|&cell| is_empty(cell)) {
        let Some(digit) = options[cell].single() else { continue };
        found(Single { cell, digit, line: None });
        // The same digit may be easier to see from its row or column.
        for line in cell.lines() {
            if line.cells(size).all(|other| other == cell || !options[other].contains(digit)) {
                found(Single { cell, digit, line: Some(line) });
            }
        }
    }
    for line in size.lines() {
        for single in Tally::of(line, size, options).only_places(line, size, options) {
            found(single);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Position;
    use crate::testing::{cell, puzzle};

    fn singles(rows: [&str; 4]) -> Vec<Single> {
        let (position, mut singles) = (Position::new(puzzle(rows)), Vec::new());
        find(
            position.size(),
            &position.all_options(),
            |cell| position.digit(cell).is_none(),
            |single| singles.push(single),
        );
        singles
    }

    #[test]
    fn a_cell_that_sees_three_digits_takes_the_fourth() {
        let found = singles([
            "1 2 . .", //
            ". . . .", //
            ". . 3 .", //
            ". . . .",
        ]);
        assert!(found.contains(&Single { cell: cell(1, 3), digit: 4, line: None }));
    }

    #[test]
    fn a_digit_shut_out_of_three_cells_takes_the_fourth() {
        let found = singles([
            "1 . . .", //
            ". 4 . .", //
            ". . 4 .", //
            ". . . .",
        ]);
        assert!(found.contains(&Single { cell: cell(1, 4), digit: 4, line: Some(Line::Row(0)) }));
        assert!(found.iter().all(|single| single.line.is_some()));
    }
}
