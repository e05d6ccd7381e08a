//! A digit whose only two places in a line are joined by a sign. One of them holds it, so the
//! smaller cell is at most that digit and the larger at least.

use super::{Deduction, Exclusions, Found};
use crate::puzzle::Options;
use crate::{Digits, Line, Puzzle, Sign, Size};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Locked {
    pub sign: Sign,
    pub digit: u8,
}

impl Locked {
    pub fn line(&self) -> Line {
        self.sign.smaller.line_with(self.sign.larger)
    }

    pub fn premises(&self, size: Size, each: Exclusions<'_>) {
        let others = self.line().cells(size).filter(|cell| ![self.sign.smaller, self.sign.larger].contains(cell));
        others.for_each(|cell| each(cell, Digits::only(self.digit)));
    }

    pub fn conclusions(&self, each: Exclusions<'_>) {
        each(self.sign.smaller, Digits::only(self.digit).above_lowest());
        each(self.sign.larger, Digits::only(self.digit).below_highest());
    }
}

pub(crate) fn find(puzzle: &Puzzle, options: &Options, found: Found<'_>) {
    for sign in puzzle.signs() {
        let (smaller, larger) = (options[sign.smaller], options[sign.larger]);
        // Only a digit that would trim one of the cells is worth looking for.
        let mut digits = smaller & larger & (smaller.below_highest() | larger.above_lowest());
        if digits.is_empty() {
            continue;
        }
        let line = sign.smaller.line_with(sign.larger).cells(puzzle.size());
        line.filter(|&cell| cell != sign.smaller && cell != sign.larger).for_each(|cell| digits -= options[cell]);
        digits.iter().for_each(|digit| found(Deduction::Locked(Locked { sign, digit })));
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::removals;

    #[test]
    fn a_2_locked_under_a_sign_caps_the_smaller_cell() {
        let grid = [
            ".<. . . 5", //
            ". . 2 . .", //
            ". . . 2 .", //
            ". . . . .", //
            ". . . . .",
        ];
        assert_eq!(removals(grid, super::find), ["r1c1 {3}"]);
    }
}
