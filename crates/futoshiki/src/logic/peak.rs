//! A cell above both of its neighbours in a line. They differ, so it is above their second
//! smallest option. A valley is the same upside down.

use super::{Deduction, Effort, Exclusions, Found, Grounds, Reason, Slope};
use crate::puzzle::Options;
use crate::{Cell, Digits, Line, Puzzle, Side, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Peak {
    pub middle: Cell,
    pub sides: [Cell; 2],
    /// From the sides to the middle: rising for a peak, falling for a valley.
    pub slope: Slope,
    /// The two options of the sides that leave the middle most room, the roomier first.
    pub best: [u8; 2],
}

impl Peak {
    pub fn excluded(&self) -> Digits {
        self.slope.through(self.best[1])
    }

    pub fn line(&self) -> Line {
        self.middle.line_with(self.sides[0])
    }
}

impl Reason for Peak {
    fn premises(&self, _: Size, each: Exclusions<'_>) {
        for side in self.sides {
            each(side, self.excluded() - self.best.into_iter().collect());
        }
    }

    fn conclusions(&self, _: Size, each: Exclusions<'_>) {
        each(self.middle, self.excluded());
    }

    fn grounds(&self, _: &Puzzle) -> Grounds {
        let signs = self.sides.map(|side| self.slope.sign(side, self.middle));
        Grounds { cells: self.sides.into(), lines: vec![self.line()], signs: signs.into() }
    }

    fn length(&self) -> Effort {
        28
    }
}

pub(crate) fn find(puzzle: &Puzzle, options: &Options, found: Found<'_>) {
    for middle in puzzle.size().cells().filter(|&cell| options[cell].has_several()) {
        for side in [Side::Left, Side::Up] {
            let (Some(one), Some(other)) = (puzzle.sign(middle, side), puzzle.sign(middle, side.opposite())) else {
                continue;
            };
            let (slope, sides) = match (one.larger == middle, other.larger == middle) {
                (true, true) => (Slope::Rising, [one.smaller, other.smaller]),
                (false, false) => (Slope::Falling, [one.larger, other.larger]),
                _ => continue,
            };
            let around = options[sides[0]] | options[sides[1]];
            let first = slope.first(around);
            let peak = Peak { middle, sides, slope, best: [first, slope.first(around - Digits::only(first))] };
            if around.has_several() && options[middle].meets(peak.excluded()) {
                found(Deduction::Peak(peak));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::removals;

    #[test]
    fn a_peak_is_at_least_3_and_a_valley_at_most_2() {
        let grid = [
            ".<.>. .", //
            ". . . .", //
            "      v", //
            ". . . .", //
            "      ^", //
            ". . . .",
        ];
        assert_eq!(removals(grid, super::find), ["r1c2 {2}", "r3c4 {3}"]);
    }
}
