//! A cell with two options needs one of them. So another cell in its line cannot take one, if
//! signs would then force a third to take the other.

use super::chain::{Chain, Route};
use super::{Deduction, Effort, Exclusions, Found, Grounds, Reason, Slope};
use crate::puzzle::Options;
use crate::{Cell, Digits, Line, Puzzle, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Squeeze {
    /// From the cell that loses a digit, which is the chain's limit, to the one that it would force.
    pub chain: Chain,
    /// What the far end would have to be.
    pub forced: u8,
    /// The cell that would be left with nothing.
    pub victim: Cell,
}

impl Squeeze {
    pub fn line(&self) -> Line {
        self.victim.line_with(self.chain.route.from)
    }

    /// The victim's two options.
    pub fn pair(&self) -> Digits {
        Digits::only(self.chain.limit) | Digits::only(self.forced)
    }
}

impl Reason for Squeeze {
    fn premises(&self, _: Size, each: Exclusions<'_>) {
        each(self.victim, Digits::ALL - self.pair());
        each(self.chain.route.to, Digits::ALL - self.chain.excluded() - Digits::only(self.forced));
    }

    fn conclusions(&self, _: Size, each: Exclusions<'_>) {
        each(self.chain.route.from, Digits::only(self.chain.limit));
    }

    fn grounds(&self, puzzle: &Puzzle) -> Grounds {
        let route = self.chain.route;
        Grounds { cells: vec![self.victim, route.to], lines: vec![self.line()], signs: route.signs(puzzle) }
    }

    fn length(&self) -> Effort {
        34
    }
}

pub(crate) fn find(puzzle: &Puzzle, options: &Options, found: Found<'_>) {
    let size = puzzle.size();
    for from in size.cells().filter(|&cell| options[cell].has_several()) {
        for route in Slope::BOTH.into_iter().flat_map(|slope| Route::all_from(puzzle, from, slope)) {
            let Some(line) = from.lines().into_iter().find(|line| line.contains(route.to)) else { continue };
            for digit in options[from].iter() {
                let chain = Chain::new(route, digit, size);
                let Some(forced) = (options[route.to] - chain.excluded()).single() else { continue };
                for victim in line.cells(size).filter(|&cell| cell != from && cell != route.to) {
                    let squeeze = Squeeze { chain, forced, victim };
                    if options[victim] == squeeze.pair() {
                        found(Deduction::Squeeze(squeeze));
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::removals;

    #[test]
    fn a_sign_cannot_take_both_3_and_4_from_a_cell_that_has_nothing_else() {
        let grid = [
            ".<. . .", //
            ". . . 1", //
            ". . . 2", //
            ". . . .",
        ];
        assert_eq!(removals(grid, super::find), ["r1c1 {3}"]);
    }
}
