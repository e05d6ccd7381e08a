//! What chains of signs and placed digits show with no notes at all.

use super::Slope;
use crate::grid::CellSet;
use crate::puzzle::Options;
use crate::{Cell, Position, Puzzle, Sign};

/// Signs that lead one way from a cell, and so keep it from the far end of the range.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Chain {
    pub slope: Slope,
    /// The bounded cell first.
    pub cells: Vec<Cell>,
    /// The digit placed in the last cell.
    pub anchor: Option<u8>,
    /// The most that the first cell can be if the chain rises; the least if it falls.
    pub limit: u8,
}

impl Chain {
    pub fn signs(&self) -> impl Iterator<Item = Sign> {
        self.cells.windows(2).map(|pair| self.slope.sign(pair[0], pair[1]))
    }

    /// The shortest chain that keeps the digit out of the cell.
    pub fn excluding(position: &Position, cell: Cell, digit: u8) -> Option<Self> {
        let mut paths: Vec<(Slope, Vec<Cell>)> = Slope::BOTH.map(|slope| (slope, vec![cell])).into();
        for signs in 1..position.size().get() {
            let mut longer = Vec::new();
            for (slope, path) in paths {
                for next in slope.onward(position.puzzle(), path[path.len() - 1]) {
                    let (cells, anchor) = ([&path[..], &[next]].concat(), position.digit(next));
                    let end = anchor.unwrap_or(slope.reversed().first(position.size().digits()));
                    let limit = if slope == Slope::Rising { end.saturating_sub(signs) } else { end + signs };
                    if !slope.through(limit).contains(digit) {
                        return Some(Self { slope, cells, anchor, limit });
                    }
                    if anchor.is_none() {
                        longer.push((slope, cells));
                    }
                }
            }
            paths = longer;
        }
        None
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
    use crate::testing::{cell, puzzle};

    #[test]
    fn the_foot_of_a_chain_of_three_is_at_most_2() {
        let position = Position::new(puzzle([
            ".<. . .", //
            "  ^    ", //
            ". . . .", //
            ". . . .", //
            ". . . .",
        ]));
        let chain = Chain::excluding(&position, cell(1, 1), 3).unwrap();
        assert_eq!((chain.cells, chain.limit), (vec![cell(1, 1), cell(1, 2), cell(2, 2)], 2));
        assert_eq!(Chain::excluding(&position, cell(1, 1), 4).unwrap().cells.len(), 2);
        assert_eq!(Chain::excluding(&position, cell(1, 1), 2), None);
    }
}
