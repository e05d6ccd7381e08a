//! Signs that run one way pass a limit on, and tighten it by one at each sign.

use super::{Effort, Exclusions, Grounds, Inference, Load, SignDirection};
use crate::grid::CellSet;
use crate::puzzle::Options;
use crate::{Cell, Digits, Line, Position, Puzzle, Sign, Size};

/// Signs that lead one way from one cell to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SignPath {
    pub from: Cell,
    pub to: Cell,
    pub direction: SignDirection,
    /// How many signs there are.
    pub steps: u8,
}

impl SignPath {
    /// The longest path to each cell that signs lead to.
    pub fn all_from(puzzle: &Puzzle, from: Cell, direction: SignDirection) -> Vec<Self> {
        let (mut paths, mut ends) = (Vec::<Self>::new(), CellSet::from_iter([from]));
        for steps in 1..puzzle.size().get() {
            ends = ends.flat_map(|end| direction.onward(puzzle, end)).collect();
            if ends.is_empty() {
                break;
            }
            paths.retain(|path| !ends.contains(path.to));
            paths.extend(ends.map(|to| Self { from, to, direction, steps }));
        }
        paths
    }

    /// [`Self::all_from`], rising and then falling.
    pub fn both_ways(puzzle: &Puzzle, from: Cell) -> impl Iterator<Item = Self> {
        SignDirection::BOTH.into_iter().flat_map(move |direction| Self::all_from(puzzle, from, direction))
    }

    /// The row or column that its ends share.
    pub fn line(self) -> Option<Line> {
        self.from.lines().into_iter().find(|line| line.contains(self.to))
    }

    /// Its signs, in order.
    pub fn signs(self, puzzle: &Puzzle) -> Vec<Sign> {
        self.walk(puzzle, self.from, self.steps).unwrap_or_default()
    }

    /// Its cells, in order.
    pub fn cells(self, puzzle: &Puzzle) -> Vec<Cell> {
        let far_end = |sign: Sign| if self.direction == SignDirection::Rising { sign.larger } else { sign.smaller };
        [self.from].into_iter().chain(self.signs(puzzle).into_iter().map(far_end)).collect()
    }

    fn walk(self, puzzle: &Puzzle, cell: Cell, steps: u8) -> Option<Vec<Sign>> {
        if steps == 0 {
            return (cell == self.to).then(Vec::new);
        }
        self.direction.onward(puzzle, cell).find_map(|next| {
            let mut signs = self.walk(puzzle, next, steps - 1)?;
            signs.insert(0, self.direction.sign(cell, next));
            Some(signs)
        })
    }
}

/// The signs that lead from a cell to each of some others, each sign once.
pub(crate) fn signs_between(puzzle: &Puzzle, from: Cell, direction: SignDirection, ends: CellSet) -> Vec<Sign> {
    let paths = SignPath::all_from(puzzle, from, direction).into_iter().filter(|path| ends.contains(path.to));
    let mut signs: Vec<Sign> = paths.flat_map(|path| path.signs(puzzle)).collect();
    signs.sort();
    signs.dedup();
    signs
}

/// A rising path starts at `limit` or more, so it ends at least as many higher as it has signs.
/// A falling one is the same upside down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Chain {
    pub path: SignPath,
    pub limit: u8,
    /// Whether the limit is just 1 or the largest number, so that the chain rests on nothing but its signs.
    pub is_bare: bool,
}

impl Chain {
    /// The effort of working out the limit of the cell where a chain starts.
    pub const FINDING_THE_LIMIT: Effort = 6;

    pub fn new(path: SignPath, limit: u8, size: Size) -> Self {
        Self { path, limit, is_bare: limit == path.direction.first(size.digits()) }
    }

    /// The path with the tightest limit that the options give it.
    pub fn within(path: SignPath, options: &Options, size: Size) -> Self {
        Self::new(path, path.direction.first(options[path.from]), size)
    }

    /// The limit at the far end.
    pub fn reached(self) -> u8 {
        self.path.direction.advance(self.limit, self.path.steps)
    }

    /// The digits that the far end does not hold.
    pub fn excluded(self) -> Digits {
        self.path.direction.before(self.reached())
    }

    /// Whether its far end must be 1, or the largest number.
    pub fn leaves_one_number(self, size: Size) -> bool {
        (size.digits() - self.excluded()).len() == 1
    }

    /// The same conclusion, reached by going on from the end of an earlier chain, if that can be done.
    pub fn onward_from(self, earlier: Self, puzzle: &Puzzle) -> Option<Self> {
        let SignPath { to, direction, .. } = self.path;
        let path = SignPath::all_from(puzzle, earlier.path.to, direction).into_iter().find(|path| path.to == to)?;
        let onward = Self::new(path, earlier.reached(), puzzle.size());
        (earlier.path.direction == direction && (self.excluded() - onward.excluded()).is_empty()).then_some(onward)
    }

    /// Whether it needs no notes, as it starts at a placed digit or at the end of the range.
    pub fn is_plain_to_see(self, position: &Position) -> bool {
        self.is_bare || position.digit(self.path.from).is_some()
    }

    /// Whether it only says that a cell is smaller, or greater, than some neighbour.
    pub fn is_one_bare_sign(self) -> bool {
        self.is_bare && self.path.steps == 1
    }
}

impl Inference for Chain {
    fn premises(&self, _: Size, each: Exclusions<'_>) {
        each(self.path.from, self.path.direction.before(self.limit));
    }

    fn conclusions(&self, _: Size, each: Exclusions<'_>) {
        each(self.path.to, self.excluded());
    }

    fn grounds(&self, puzzle: &Puzzle) -> Grounds {
        let signs = self.path.signs(puzzle);
        let cells = signs.iter().flat_map(|sign| [sign.smaller, sign.larger]).filter(|&cell| cell != self.path.to);
        Grounds { cells: cells.collect(), lines: Vec::new(), signs }
    }

    fn load(&self) -> Load {
        Load { moves: 1, cells: usize::from(self.path.steps) + usize::from(!self.is_one_bare_sign()), lines: 0 }
    }

    /// A limit is one fact, however many numbers lie beyond it.
    fn effort(&self, position: &Position) -> Effort {
        self.load().effort() + if self.is_plain_to_see(position) { 0 } else { Self::FINDING_THE_LIMIT }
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
        let path = *SignPath::all_from(&puzzle, cell(2, 2), SignDirection::Falling).last().unwrap();
        assert_eq!((path.to, path.signs(&puzzle).len()), (cell(1, 1), 2));
        let chain = Chain::within(path, &puzzle.options(), puzzle.size());
        assert_eq!((chain.reached(), chain.excluded() & puzzle.size().digits()), (2, digits("34")));
    }
}
