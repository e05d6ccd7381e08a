//! The two kinds of place that can hold a clue: a cell, and the gap between two cells.

use futoshiki_messages::{Message, message};
use serde::{Deserialize, Serialize};

use super::{Cell, Size};
use crate::{PuzzleError, Side, Sign};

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

/// A cell or a gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Target {
    Cell(Cell),
    Gap(Gap),
}

impl Target {
    /// Reads the form that saves, JSON and earlier releases use: a gap as its two cells, and a cell as itself twice.
    pub fn from_pair([one, other]: [Cell; 2]) -> Option<Self> {
        if one == other { Some(Self::Cell(one)) } else { Gap::between(one, other).map(Self::Gap) }
    }

    /// The form that [`Self::from_pair`] reads.
    pub fn to_pair(self) -> [Cell; 2] {
        match self {
            Self::Cell(cell) => [cell; 2],
            Self::Gap(gap) => gap.cells(),
        }
    }
}
