//! A puzzle as one reader sees it.

use std::ops::RangeInclusive;

use super::paper::Mark;
use super::{TextError, TextWarning};
use crate::{Cell, Clue, Puzzle, Sign, Size};

/// How well the marks line up, if this is what they mean.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// Some sign is only near its column, or some edge of the grid is not shown.
    Loose,
    /// Every sign is right under or over a cell, but the rows do not line up with each other.
    Ragged,
    Exact,
}

pub struct Draft {
    pub puzzle: Puzzle,
    /// The numbers of the lines that the grid takes up.
    pub lines: RangeInclusive<usize>,
    pub fit: Fit,
    pub warnings: Vec<TextWarning>,
}

impl Draft {
    pub fn new(size: Size, lines: RangeInclusive<usize>) -> Self {
        Self { puzzle: Puzzle::empty(size), lines, fit: Fit::Exact, warnings: Vec::new() }
    }

    /// Enters a digit or sign, and ignores any other mark. Cells and gaps both count toward
    /// `row` and `column`, so cells are where both are even.
    pub fn put(&mut self, row: usize, column: usize, mark: Mark) -> Result<(), TextError> {
        let cell = |row: usize, column: usize| Cell::at(row as u8, column as u8);
        let (first, second) = (cell(row / 2, column / 2), cell(row.div_ceil(2), column.div_ceil(2)));
        match mark.plain {
            b'1'..=b'9' => self.puzzle.set(Clue::Digit(first, mark.plain - b'0')),
            b'<' | b'^' => self.puzzle.add_sign(Sign { smaller: first, larger: second }),
            b'>' | b'v' => self.puzzle.add_sign(Sign { smaller: second, larger: first }),
            _ => Ok(()),
        }
        .map_err(|error| mark.error(error))
    }
}
