//! The two kinds of place that can hold a clue: a cell, and the gap between two cells.

use futoshiki_messages::{Message, message};
use serde::{Deserialize, Serialize};

use super::{Cell, Size};
use crate::{Clue, PuzzleError, Side, Sign};

/// The space between two neighbouring cells, where a sign can stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "[Cell; 2]")]
pub struct Gap([Cell; 2]);

impl Gap {
    /// The gap between two cells, given in either order, if they are neighbours.
    pub fn between(one: Cell, other: Cell) -> Option<Self> {
        one.side_of(other).map(|_| Self([one.min(other), one.max(other)]))
    }

    /// Every gap of a board: for each cell in turn, the one to its right and the one below it.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        let after = move |cell: Cell, side: Side| cell.neighbour(side, size).map(|next| Self([cell, next]));
        size.cells().flat_map(move |cell| [after(cell, Side::Right), after(cell, Side::Down)]).flatten()
    }

    /// The cells on either side, with the upper or left one first.
    pub const fn cells(self) -> [Cell; 2] {
        self.0
    }

    /// The side of the upper or left cell that it lies on.
    pub fn side(self) -> Side {
        if self.0[0].row() == self.0[1].row() { Side::Right } else { Side::Down }
    }

    /// Where it is, as a person says it: "in row 2 between columns 3 and 4".
    pub fn name(self) -> Message {
        let [first, second] = self.0;
        let (row, column) = (first.row() + 1, first.column() + 1);
        if first.row() == second.row() {
            message!("gap-in-row", row, left = column, right = column + 1)
        } else {
            message!("gap-in-column", column, above = row, below = row + 1)
        }
    }
}

impl TryFrom<[Cell; 2]> for Gap {
    type Error = PuzzleError;
    fn try_from([one, other]: [Cell; 2]) -> Result<Self, PuzzleError> {
        Self::between(one, other).ok_or(PuzzleError::NotNeighbours(Sign { smaller: one, larger: other }))
    }
}

impl Sign {
    /// The gap that the sign stands in.
    pub fn gap(self) -> Gap {
        Gap([self.smaller.min(self.larger), self.smaller.max(self.larger)])
    }
}

impl Clue {
    /// The cell or gap that the clue stands in.
    pub fn target(self) -> Target {
        match self {
            Self::Digit(cell, _) => Target::Cell(cell),
            Self::Sign(sign) => Target::Gap(sign.gap()),
        }
    }
}

/// A cell or a gap. It serializes as [a pair of cells](Self::to_pair).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "[Cell; 2]", into = "[Cell; 2]")]
#[allow(missing_docs)]
pub enum Target {
    Cell(Cell),
    Gap(Gap),
}

impl Target {
    /// Whether it is this cell, or a gap beside it.
    pub fn touches(self, cell: Cell) -> bool {
        self.to_pair().contains(&cell)
    }

    /// Reads the form that saves, JSON and earlier releases use: a gap as its two cells, and a cell as itself twice.
    pub fn from_pair(pair: [Cell; 2]) -> Option<Self> {
        Self::try_from(pair).ok()
    }

    /// The form that [`Self::from_pair`] reads.
    pub fn to_pair(self) -> [Cell; 2] {
        match self {
            Self::Cell(cell) => [cell; 2],
            Self::Gap(gap) => gap.cells(),
        }
    }
}

impl TryFrom<[Cell; 2]> for Target {
    type Error = PuzzleError;
    fn try_from([one, other]: [Cell; 2]) -> Result<Self, PuzzleError> {
        if one == other { Ok(Self::Cell(one)) } else { Gap::try_from([one, other]).map(Self::Gap) }
    }
}

impl From<Target> for [Cell; 2] {
    fn from(target: Target) -> Self {
        target.to_pair()
    }
}
