//! One puzzle that a drawing could mean.

use std::ops::RangeInclusive;

use super::align::Token;
use super::{TextError, TextWarning};
use crate::{Cell, Clue, Puzzle, Sign, Size};

/// How well the characters line up if they mean this puzzle, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// Some sign is only near its column, or some edge of the grid is not shown.
    Loose,
    /// Every sign is right under or over a cell, but the rows do not line up with each other.
    Ragged,
    /// Every cell and sign is in its column.
    Exact,
}

pub struct Candidate {
    pub puzzle: Puzzle,
    /// The numbers of the text's lines that the grid takes up.
    pub lines: RangeInclusive<usize>,
    pub fit: Fit,
    pub warnings: Vec<TextWarning>,
}

impl Candidate {
    pub fn new(size: Size, lines: RangeInclusive<usize>) -> Self {
        Self { puzzle: Puzzle::empty(size), lines, fit: Fit::Exact, warnings: Vec::new() }
    }

    /// Enters a digit or a sign, and ignores any other token.
    ///
    /// The row and column are those of a drawing, in which gaps are counted as well as cells. So a cell has two even
    /// coordinates, and a gap has one odd one.
    pub fn put(&mut self, row: usize, column: usize, token: Token) -> Result<(), TextError> {
        let cell = |row: usize, column: usize| Cell::at(row as u8, column as u8);
        // These are the cells on either side of a gap. For a digit, both are its own cell.
        let (first, second) = (cell(row / 2, column / 2), cell(row.div_ceil(2), column.div_ceil(2)));
        match token.ascii {
            b'1'..=b'9' => self.puzzle.set(Clue::Digit(first, token.ascii - b'0')),
            b'<' | b'^' => self.puzzle.add_sign(Sign { smaller: first, larger: second }),
            b'>' | b'v' => self.puzzle.add_sign(Sign { smaller: second, larger: first }),
            _ => Ok(()),
        }
        .map_err(|error| token.error(error))
    }
}
