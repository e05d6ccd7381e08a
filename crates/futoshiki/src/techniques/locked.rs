//! A digit whose only two places in a line are joined by a sign. One of them holds it, so the
//! smaller cell is at most that digit and the larger at least.

use futoshiki_messages::message;

use super::{Deduction, Explained, Found, Nudge};
use crate::logic::{Exclusions, Grounds, Inference, Load, SignDirection};
use crate::puzzle::Options;
use crate::scene::Narrator;
use crate::{Cell, Digits, Line, Position, Puzzle, Sign, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Locked {
    pub smaller: Cell,
    pub larger: Cell,
    pub digit: u8,
}

impl Locked {
    pub fn line(&self) -> Line {
        self.smaller.line_with(self.larger)
    }
}

impl Inference for Locked {
    fn premises(&self, size: Size, each: Exclusions<'_>) {
        for cell in self.line().cells(size).filter(|&cell| cell != self.smaller && cell != self.larger) {
            each(cell, Digits::only(self.digit));
        }
    }

    fn conclusions(&self, _: Size, each: Exclusions<'_>) {
        each(self.smaller, Digits::only(self.digit).above_lowest());
        each(self.larger, Digits::only(self.digit).below_highest());
    }

    fn grounds(&self, _: &Puzzle) -> Grounds {
        let Self { smaller, larger, .. } = *self;
        Grounds { cells: vec![smaller, larger], lines: vec![self.line()], signs: vec![Sign { smaller, larger }] }
    }

    fn load(&self) -> Load {
        Load { moves: 2, cells: 2, lines: 1 }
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
        for cell in line.filter(|&cell| cell != sign.smaller && cell != sign.larger) {
            digits -= options[cell];
        }
        for digit in digits.iter() {
            found(Deduction::LockedDigit(Locked { smaller: sign.smaller, larger: sign.larger, digit }));
        }
    }
}

impl Explained for Locked {
    fn nudge(&self, _: &Position) -> Nudge {
        Nudge::along(self.line(), message!("where-places-and-signs", line = self.line().name(), digit = self.digit))
    }

    fn why(&self, narrator: &mut Narrator<'_>) {
        narrator.show_places(self.line(), self.digit, [self.smaller, self.larger].into_iter().collect());
        for (cell, other, direction) in
            [(self.smaller, self.larger, SignDirection::Falling), (self.larger, self.smaller, SignDirection::Rising)]
        {
            let lost = narrator.options(cell) & direction.before(self.digit);
            if lost.is_empty() {
                continue;
            }
            narrator.say(message!(
                "why-locked",
                direction = direction.id(),
                line = self.line().name(),
                digit = self.digit,
                cell = narrator.names.cell(cell),
                other = narrator.names.cell(other),
                range = narrator.range(direction, self.digit),
            ));
            narrator.stress([cell, other], Digits::only(self.digit));
            narrator.rest_on(self);
            narrator.rule_out(cell, lost);
            narrator.end_scene();
        }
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
