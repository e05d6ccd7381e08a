//! Signs that run one way pass a limit on, and tighten it by one at each sign.

use super::{Deduction, Effort, Exclusions, Found, Grounds, Reason, Slope};
use crate::grid::CellSet;
use crate::puzzle::Options;
use crate::{Cell, Digits, Line, Position, Puzzle, Sign, Size};

/// Signs that lead one way from one cell to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Route {
    pub from: Cell,
    pub to: Cell,
    pub slope: Slope,
    /// How many signs there are.
    pub steps: u8,
}

impl Route {
    /// The longest route to each cell that signs lead to.
    pub fn all_from(puzzle: &Puzzle, from: Cell, slope: Slope) -> Vec<Self> {
        let (mut routes, mut ends) = (Vec::<Self>::new(), CellSet::from_iter([from]));
        for steps in 1..puzzle.size().get() {
            ends = ends.flat_map(|end| slope.onward(puzzle, end)).collect();
            if ends.is_empty() {
                break;
            }
            routes.retain(|route| !ends.contains(route.to));
            routes.extend(ends.map(|to| Self { from, to, slope, steps }));
        }
        routes
    }

    /// [`Self::all_from`], rising and then falling.
    pub fn both_ways(puzzle: &Puzzle, from: Cell) -> impl Iterator<Item = Self> {
        Slope::BOTH.into_iter().flat_map(move |slope| Self::all_from(puzzle, from, slope))
    }

    /// The row or column that its ends share.
    pub fn line(self) -> Option<Line> {
        self.from.lines().into_iter().find(|line| line.contains(self.to))
    }

    /// Its signs, in order.
    pub fn signs(self, puzzle: &Puzzle) -> Vec<Sign> {
        self.walk(puzzle, self.from, self.steps).unwrap_or_default()
    }

    fn walk(self, puzzle: &Puzzle, cell: Cell, steps: u8) -> Option<Vec<Sign>> {
        if steps == 0 {
            return (cell == self.to).then(Vec::new);
        }
        self.slope.onward(puzzle, cell).find_map(|next| {
            let mut signs = self.walk(puzzle, next, steps - 1)?;
            signs.insert(0, self.slope.sign(cell, next));
            Some(signs)
        })
    }
}

/// The signs that lead from a cell to each of some others, each sign once.
pub(crate) fn signs_between(puzzle: &Puzzle, from: Cell, slope: Slope, ends: CellSet) -> Vec<Sign> {
    let routes = Route::all_from(puzzle, from, slope).into_iter().filter(|route| ends.contains(route.to));
    let mut signs: Vec<Sign> = routes.flat_map(|route| route.signs(puzzle)).collect();
    signs.sort();
    signs.dedup();
    signs
}

/// A rising route starts at `limit` or more, so it ends at least as many higher as it has signs.
/// A falling one is the same upside down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Chain {
    pub route: Route,
    pub limit: u8,
    /// Whether the limit is only the end of the board's range, which needs no saying.
    pub is_bare: bool,
}

impl Chain {
    pub fn new(route: Route, limit: u8, size: Size) -> Self {
        Self { route, limit, is_bare: limit == route.slope.first(size.digits()) }
    }

    /// The route with the tightest limit that the options give it.
    pub fn within(route: Route, options: &Options, size: Size) -> Self {
        Self::new(route, route.slope.first(options[route.from]), size)
    }

    /// The limit at the far end.
    pub fn reached(self) -> u8 {
        self.route.slope.advance(self.limit, self.route.steps)
    }

    /// The digits that the far end does not hold.
    pub fn excluded(self) -> Digits {
        self.route.slope.before(self.reached())
    }

    /// The same conclusion, reached by going on from the end of an earlier chain, if that can be done.
    pub fn onward_from(self, earlier: Self, puzzle: &Puzzle) -> Option<Self> {
        let Route { to, slope, .. } = self.route;
        let route = Route::all_from(puzzle, earlier.route.to, slope).into_iter().find(|route| route.to == to)?;
        let onward = Self::new(route, earlier.reached(), puzzle.size());
        (earlier.route.slope == slope && (self.excluded() - onward.excluded()).is_empty()).then_some(onward)
    }

    /// What chains must share for one sentence to cover them.
    pub fn shape(self) -> impl Ord {
        (!self.is_bare, self.route.slope, self.limit, self.route.steps)
    }

    /// Whether it needs no notes, as it starts at a placed digit or at the end of the range.
    pub fn is_plain_to_see(self, position: &Position) -> bool {
        self.is_bare || position.digit(self.route.from).is_some()
    }

    /// Whether it only says that a cell is smaller, or greater, than some neighbour.
    pub fn is_one_bare_sign(self) -> bool {
        self.is_bare && self.route.steps == 1
    }
}

impl From<Chain> for Deduction {
    fn from(chain: Chain) -> Self {
        if chain.route.steps == 1 { Self::Sign(chain) } else { Self::Chain(chain) }
    }
}

impl Reason for Chain {
    fn premises(&self, _: Size, each: Exclusions<'_>) {
        each(self.route.from, self.route.slope.before(self.limit));
    }

    fn conclusions(&self, _: Size, each: Exclusions<'_>) {
        each(self.route.to, self.excluded());
    }

    fn grounds(&self, puzzle: &Puzzle) -> Grounds {
        let signs = self.route.signs(puzzle);
        let cells = signs.iter().flat_map(|sign| [sign.smaller, sign.larger]).filter(|&cell| cell != self.route.to);
        Grounds { cells: cells.collect(), lines: Vec::new(), signs }
    }

    fn length(&self) -> Effort {
        match (self.is_bare, self.route.steps) {
            (true, 1) => 10,
            (true, _) => 16,
            (false, 1) => 18,
            (false, _) => 22,
        }
    }
}

/// Finds single signs as well as longer chains.
pub(crate) fn find(puzzle: &Puzzle, options: &Options, found: Found<'_>) {
    let size = puzzle.size();
    for from in size.cells() {
        for slope in Slope::BOTH {
            for route in Route::all_from(puzzle, from, slope) {
                // A looser limit takes less to establish, and may be all that is needed.
                let (loosest, tightest) = (slope.first(size.digits()), slope.first(options[from]));
                for limit in [loosest, tightest] {
                    let chain = Chain::new(route, limit, size);
                    if options[route.to].meets(chain.excluded()) {
                        found(chain.into());
                    }
                }
            }
        }
    }
}

/// Pushes each cell's range along the signs, starting from the cells whose range has changed.
pub(crate) fn spread_ranges(puzzle: &Puzzle, ranges: &mut Options, mut changed: CellSet) {
    while let Some(cell) = changed.next() {
        let before = *ranges;
        super::sign::find_from(puzzle, &before, cell, |bound| {
            ranges[bound.to] -= bound.excluded();
            changed.insert(bound.to);
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{cell, digits, puzzle};

    #[test]
    fn the_foot_of_a_chain_of_three_is_at_most_2() {
        let puzzle = puzzle([
            ".<. . .", //
            "  ^    ", //
            ". . . .", //
            ". . . .", //
            ". . . .",
        ]);
        let route = *Route::all_from(&puzzle, cell(2, 2), Slope::Falling).last().unwrap();
        assert_eq!((route.to, route.signs(&puzzle).len()), (cell(1, 1), 2));
        let chain = Chain::within(route, &puzzle.options(), puzzle.size());
        assert_eq!((chain.reached(), chain.excluded() & puzzle.size().digits()), (2, digits("34")));
    }
}
