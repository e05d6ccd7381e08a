//! A cell with two options can spare only one of them, and so can two cells with three between
//! them. So another cell in their line cannot take one, if signs would then make a further cell
//! take a second.

use super::chain::{Chain, Route};
use super::{Deduction, Effort, Exclusions, Found, Grounds, Reason};
use crate::puzzle::Options;
use crate::{Cell, Digits, Line, Puzzle, Size};

const LARGEST_POOL: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Squeeze {
    /// From the cell that loses a digit, which is the chain's limit, to the one that would take a second.
    pub chain: Chain,
    /// What that second could be.
    pub forced: Digits,
    /// The places along the line, from 1, of the cells that would be left short.
    pub victims: Digits,
    /// Their options: one more than there are of them.
    pub pool: Digits,
}

impl Squeeze {
    pub fn line(&self) -> Line {
        self.chain.route.from.line_with(self.chain.route.to)
    }

    pub fn victims(&self) -> impl Iterator<Item = Cell> + use<> {
        self.line().cells_at(self.victims)
    }
}

impl Reason for Squeeze {
    fn premises(&self, _: Size, each: Exclusions<'_>) {
        for victim in self.victims() {
            each(victim, Digits::ALL - self.pool);
        }
        each(self.chain.route.to, Digits::ALL - self.chain.excluded() - self.forced);
    }

    fn conclusions(&self, _: Size, each: Exclusions<'_>) {
        each(self.chain.route.from, Digits::only(self.chain.limit));
    }

    fn grounds(&self, puzzle: &Puzzle) -> Grounds {
        let route = self.chain.route;
        Grounds {
            cells: self.victims().chain([route.to]).collect(),
            lines: vec![self.line()],
            signs: route.signs(puzzle),
        }
    }

    fn length(&self) -> Effort {
        19 + 9 * self.victims.len() as Effort + 4 * Effort::from(self.chain.route.steps > 1)
    }
}

pub(crate) fn find(puzzle: &Puzzle, options: &Options, found: Found<'_>) {
    let size = puzzle.size();
    for from in size.cells().filter(|&cell| options[cell].has_several()) {
        for route in Route::both_ways(puzzle, from) {
            let Some(line) = route.line() else { continue };
            let is_tight =
                |&cell: &Cell| cell != from && cell != route.to && (2..=LARGEST_POOL).contains(&options[cell].len());
            let tight: Digits = line.cells(size).filter(is_tight).map(|cell| line.place_of(cell)).collect();
            for victims in tight.subsets().filter(|victims| victims.len() < LARGEST_POOL) {
                let pool = line.cells_at(victims).fold(Digits::NONE, |pool, cell| pool | options[cell]);
                if pool.len() != victims.len() + 1 {
                    continue;
                }
                for digit in (options[from] & pool).iter() {
                    let chain = Chain::new(route, digit, size);
                    let forced = options[route.to] - chain.excluded();
                    if !forced.is_empty() && (forced - pool).is_empty() {
                        found(Deduction::Squeeze(Squeeze { chain, forced, victims, pool }));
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
    fn a_sign_cannot_take_both_4_and_5_from_a_cell_that_has_nothing_else() {
        let grid = [
            ".<. . . .", //
            ". . . . 1", //
            ". . . . 2", //
            ". . . . 3", //
            ". . . . .",
        ];
        assert_eq!(removals(grid, super::find), ["r1c1 {4}"]);
    }
}
