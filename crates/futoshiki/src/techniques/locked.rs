//! A digit whose only two places in a line are joined by a sign. One of them holds it, so the
//! smaller cell is at most that digit and the larger at least.

use futoshiki_messages::message;

use super::{Deduction, Explained, Found, Nudge};
use crate::logic::{Exclusions, Grounds, Inference, Load, SignDirection};
use crate::puzzle::Options;
use crate::scene::Narrator;
use crate::{Cell, Digits, HintScene, Line, Position, Puzzle, Sign, Size};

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

    /// The way that the sign runs to this one of its cells.
    fn direction_at(&self, cell: Cell) -> SignDirection {
        if cell == self.larger { SignDirection::Rising } else { SignDirection::Falling }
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
    fn nudge(&self, _: &Position, _: &[HintScene]) -> Nudge {
        Nudge::along(self.line(), message!("where-places-and-signs", line = self.line().name(), digit = self.digit))
    }

    fn limit_on(&self, cell: Cell) -> Option<(SignDirection, u8)> {
        Some((self.direction_at(cell), self.digit))
    }

    fn why(&self, narrator: &mut Narrator<'_>) {
        let (names, cells, only) = (narrator.names, [self.smaller, self.larger], Digits::only(self.digit));
        narrator.seek(self.line(), only);
        narrator.show_places(self.line(), only, cells.into_iter().collect());
        let mut losses = narrator.losses(self);
        losses.sort_by_key(|&(cell, _)| cell);
        for (cell, lost) in losses {
            let (other, direction) =
                (if cell == self.smaller { self.larger } else { self.smaller }, self.direction_at(cell));
            narrator.say(message!(
                "why-locked",
                direction = direction.id(),
                cell = names.cell(cell),
                digit = self.digit,
                other = names.cell(other),
                line = self.line().name(),
                range = narrator.range(direction, self.digit)
            ));
            narrator.stress(cells, only);
            narrator.rest_on(self);
            narrator.strike_options(cell, lost);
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
