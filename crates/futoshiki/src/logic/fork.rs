//! A digit with two places in a line. In the first, signs would force a second digit into the same
//! line. So the other place cannot hold that second digit, whichever is right.

use super::chain::{Chain, Route};
use super::{Deduction, Effort, Exclusions, Found, Grounds, Reason};
use crate::puzzle::Options;
use crate::{Cell, Digits, Line, Puzzle, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Fork {
    /// From the first place, with the digit as its limit, to the cell that it would force.
    pub chain: Chain,
    /// What that cell would be.
    pub forced: u8,
    /// The line in which the digit has two places.
    pub line: Line,
    /// The other place.
    pub other: Cell,
}

impl Reason for Fork {
    fn premises(&self, size: Size, each: Exclusions<'_>) {
        for cell in self.line.cells(size).filter(|&cell| cell != self.chain.route.from && cell != self.other) {
            each(cell, Digits::only(self.chain.limit));
        }
        each(self.chain.route.to, Digits::ALL - self.chain.excluded() - Digits::only(self.forced));
    }

    fn conclusions(&self, _: Size, each: Exclusions<'_>) {
        each(self.other, Digits::only(self.forced));
    }

    fn grounds(&self, puzzle: &Puzzle) -> Grounds {
        let route = self.chain.route;
        Grounds { cells: vec![route.from, route.to, self.other], lines: vec![self.line], signs: route.signs(puzzle) }
    }

    fn length(&self) -> Effort {
        29 + 4 * Effort::from(self.chain.route.steps > 1)
    }
}

pub(crate) fn find(puzzle: &Puzzle, options: &Options, found: Found<'_>) {
    let size = puzzle.size();
    for from in size.cells().filter(|&cell| options[cell].has_several()) {
        for route in Route::both_ways(puzzle, from) {
            let Some(line) = route.line() else { continue };
            for digit in options[from].iter() {
                let chain = Chain::new(route, digit, size);
                let Some(forced) = (options[route.to] - chain.excluded()).single() else { continue };
                let Some(place) = (options.places(line, digit) - Digits::only(line.place_of(from))).single() else {
                    continue;
                };
                let other = line.cell(place - 1);
                if other != route.to && options[other].contains(forced) {
                    found(Deduction::Fork(Fork { chain, forced, line, other }));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::removals;

    #[test]
    fn a_4_is_either_under_the_5_or_in_its_other_place() {
        let grid = [
            ".<. . . .", //
            ". 4 . . .", //
            ". . 4 . .", //
            ". . . 4 .", //
            ". . . . .",
        ];
        assert_eq!(removals(grid, super::find), ["r1c5 {5}"]);
    }
}
