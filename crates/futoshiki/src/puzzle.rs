//! A well-formed puzzle: its digits and signs.

use std::fmt;

use futoshiki_messages::{Message, message};
use serde::{Deserialize, Serialize};

use crate::grid::CellMap;
use crate::{Cell, Digits, Side, Size};

/// A sign between two neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Sign {
    /// The cell that the sign points at.
    pub smaller: Cell,
    /// The cell that it opens toward.
    pub larger: Cell,
}

impl Sign {
    /// The sign in the same gap that points the other way.
    pub fn reversed(self) -> Self {
        Self { smaller: self.larger, larger: self.smaller }
    }
}

/// One thing that a puzzle states.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Clue {
    /// A printed digit.
    Digit(Cell, u8),
    /// A printed sign.
    Sign(Sign),
}

impl Clue {
    /// The two cells of a sign, or a digit's cell twice.
    pub fn cells(self) -> [Cell; 2] {
        match self {
            Self::Digit(cell, _) => [cell, cell],
            Self::Sign(sign) => [sign.smaller, sign.larger],
        }
    }
}

/// Why something is not a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum PuzzleError {
    /// A size outside 3 to 9.
    Size(usize),
    /// A digit outside 1 to the size.
    Digit(u8, Size),
    /// A cell that the board does not have.
    OffBoard,
    /// A sign between cells that do not touch.
    NotNeighbours(Sign),
    /// Two signs in one gap.
    BothWays(Sign),
    /// Givens that are not one digit or dot for each cell.
    Givens(Size),
}

impl PuzzleError {
    /// The cause, as a clause that another message can take.
    pub fn message(self) -> Message {
        match self {
            Self::Size(side) => message!("puzzle-error-size", side),
            Self::Digit(digit, size) => message!("puzzle-error-digit", side = size.get(), digit),
            Self::OffBoard => message!("puzzle-error-off-board"),
            Self::NotNeighbours(sign) => {
                message!("puzzle-error-not-neighbours", smaller = sign.smaller.name(), larger = sign.larger.name())
            }
            Self::BothWays(sign) => {
                message!("puzzle-error-both-ways", smaller = sign.smaller.name(), larger = sign.larger.name())
            }
            Self::Givens(size) => message!("puzzle-error-givens", side = size.get(), cells = size.area()),
        }
    }
}

impl fmt::Display for PuzzleError {
    /// Its [message](Self::message) in English.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message().in_english())
    }
}

impl std::error::Error for PuzzleError {}

/// A futoshiki. It is always well formed, but its clues may contradict each other.
///
/// It displays as its game id, parses from any [layout](crate::text), and serializes as
/// `size`, `givens` and `less`.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "PuzzleFields", into = "PuzzleFields")]
pub struct Puzzle {
    size: Size,
    givens: CellMap<u8>,
    /// For each cell, a bit for each [`Side`] whose neighbour is smaller.
    smaller: CellMap<u8>,
    /// Likewise, larger.
    larger: CellMap<u8>,
}

impl Puzzle {
    /// A puzzle with no clues.
    pub const fn empty(size: Size) -> Self {
        Self { size, givens: CellMap::filled(0), smaller: CellMap::filled(0), larger: CellMap::filled(0) }
    }

    /// The board's size.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The digit printed in the cell.
    #[inline]
    pub fn given(&self, cell: Cell) -> Option<u8> {
        Some(self.givens[cell]).filter(|&digit| digit != 0)
    }

    /// The sign on that side of the cell.
    pub fn sign(&self, cell: Cell, side: Side) -> Option<Sign> {
        let (bit, other) = (1 << side as u8, cell.step(side as usize));
        if self.smaller[cell] & bit != 0 {
            Some(Sign { smaller: other, larger: cell })
        } else {
            (self.larger[cell] & bit != 0).then_some(Sign { smaller: cell, larger: other })
        }
    }

    /// Every sign, in the order of their smaller cells.
    pub fn signs(&self) -> impl Iterator<Item = Sign> {
        self.size
            .cells()
            .flat_map(|smaller| self.larger_neighbours(smaller).map(move |larger| Sign { smaller, larger }))
    }

    /// Every digit, then every sign.
    pub fn clues(&self) -> impl Iterator<Item = Clue> {
        let digits = self.size.cells().filter_map(|cell| Some(Clue::Digit(cell, self.given(cell)?)));
        digits.chain(self.signs().map(Clue::Sign))
    }

    /// Adds a clue, in place of whatever its cell or gap held.
    pub fn set(&mut self, clue: Clue) -> Result<(), PuzzleError> {
        match clue {
            _ if !clue.cells().iter().all(|&cell| self.size.contains(cell)) => Err(PuzzleError::OffBoard),
            Clue::Digit(_, digit) if !self.size.digits().contains(digit) => Err(PuzzleError::Digit(digit, self.size)),
            Clue::Sign(sign) if sign.smaller.side_of(sign.larger).is_none() => Err(PuzzleError::NotNeighbours(sign)),
            _ => {
                self.insert(clue);
                Ok(())
            }
        }
    }

    /// Empties the clue's cell or gap.
    pub fn remove(&mut self, clue: Clue) {
        match clue {
            Clue::Digit(cell, _) => self.givens[cell] = 0,
            Clue::Sign(Sign { smaller, larger }) => {
                let Some(side) = smaller.side_of(larger) else { return };
                for (cell, side) in [(smaller, side), (larger, side.opposite())] {
                    self.smaller[cell] &= !(1 << side as u8);
                    self.larger[cell] &= !(1 << side as u8);
                }
            }
        }
    }

    /// [`Self::set`] for a clue that is known to fit the board.
    pub(crate) fn insert(&mut self, clue: Clue) {
        match clue {
            Clue::Digit(cell, digit) => self.givens[cell] = digit,
            Clue::Sign(Sign { smaller, larger }) => {
                let Some(side) = smaller.side_of(larger) else { return };
                let (outward, back) = (1 << side as u8, 1 << side.opposite() as u8);
                self.larger[smaller] |= outward;
                self.smaller[smaller] &= !outward;
                self.smaller[larger] |= back;
                self.larger[larger] &= !back;
            }
        }
    }

    /// [`Self::set`] for a sign that is being read, where a second one in a gap is an error.
    pub(crate) fn add_sign(&mut self, sign: Sign) -> Result<(), PuzzleError> {
        if self.smaller_neighbours(sign.smaller).any(|cell| cell == sign.larger) {
            return Err(PuzzleError::BothWays(sign));
        }
        self.set(Clue::Sign(sign))
    }

    pub(crate) fn with_clues(size: Size, clues: &[Clue]) -> Self {
        let mut puzzle = Self::empty(size);
        clues.iter().for_each(|&clue| puzzle.insert(clue));
        puzzle
    }

    #[inline]
    pub(crate) fn smaller_neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        self.signed_neighbours(cell, false)
    }

    #[inline]
    pub(crate) fn larger_neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        self.signed_neighbours(cell, true)
    }

    #[inline]
    pub(crate) fn signed_neighbours(&self, cell: Cell, larger: bool) -> impl Iterator<Item = Cell> + use<> {
        let mut sides = if larger { self.larger[cell] } else { self.smaller[cell] };
        std::iter::from_fn(move || {
            let side = (sides != 0).then(|| sides.trailing_zeros())?;
            sides &= sides - 1;
            Some(cell.step(side as usize))
        })
    }

    #[inline]
    pub(crate) fn signs_around(&self, cell: Cell) -> u32 {
        Digits::from(u16::from(self.smaller[cell] | self.larger[cell])).len() as u32
    }

    /// Each cell's given digit, or else every digit.
    pub(crate) fn options(&self) -> Options {
        let mut options = Options::default();
        for cell in self.size.cells() {
            options[cell] = self.given(cell).map_or(self.size.digits(), Digits::only);
        }
        options
    }
}

/// The digits that each cell may still hold.
pub(crate) type Options = CellMap<Digits>;

/// A puzzle as JSON holds it.
/// A puzzle as it is serialized, before it is checked.
#[derive(Serialize, Deserialize)]
pub(crate) struct PuzzleFields {
    size: usize,
    givens: String,
    less: Vec<[usize; 2]>,
}

impl From<Puzzle> for PuzzleFields {
    fn from(puzzle: Puzzle) -> Self {
        let size = puzzle.size;
        let givens =
            size.cells().map(|cell| puzzle.given(cell).map_or('.', |digit| char::from(b'0' + digit))).collect();
        let mut less = Vec::with_capacity(size.area());
        puzzle.signs().for_each(|sign| less.push([sign.smaller.index(size), sign.larger.index(size)]));
        Self { size: size.into(), givens, less }
    }
}

impl TryFrom<PuzzleFields> for Puzzle {
    type Error = PuzzleError;

    fn try_from(PuzzleFields { size, givens, less }: PuzzleFields) -> Result<Self, PuzzleError> {
        let size = Size::new(size)?;
        if givens.len() != size.area() {
            return Err(PuzzleError::Givens(size));
        }
        let mut puzzle = Self::empty(size);
        for (cell, mark) in size.cells().zip(givens.bytes()) {
            match mark {
                b'.' | b'0' => {}
                b'1'..=b'9' => puzzle.set(Clue::Digit(cell, mark - b'0'))?,
                _ => return Err(PuzzleError::Givens(size)),
            }
        }
        for pair in less {
            let [smaller, larger] = pair.map(|index| size.nth_cell(index).ok_or(PuzzleError::OffBoard));
            puzzle.add_sign(Sign { smaller: smaller?, larger: larger? })?;
        }
        Ok(puzzle)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn from_json(size: usize, givens: &str, less: &str) -> Result<Puzzle, String> {
        serde_json::from_str(&format!(r#"{{"size":{size},"givens":"{givens}","less":{less}}}"#))
            .map_err(|e| e.to_string())
    }

    #[test]
    fn serde_refuses_a_malformed_puzzle() {
        for (size, givens, less, cause) in [
            (2, "....", "[]", "size 2"),
            (3, "........", "[]", "9 digits or dots"),
            (3, "4........", "[]", "cannot hold 4"),
            (3, "é.......", "[]", "9 digits or dots"),
            (3, ".........", "[[0,9]]", "outside the grid"),
            (3, ".........", "[[2,3]]", "do not touch"),
            (3, ".........", "[[0,1],[1,0]]", "both ways"),
        ] {
            let error = from_json(size, givens, less).unwrap_err();
            assert!(error.contains(cause), "{error}");
        }
    }

    #[test]
    fn contradictory_clues_are_still_a_puzzle() {
        let puzzle = from_json(3, "11.......", "[[0,1]]").unwrap();
        assert_eq!(serde_json::to_string(&puzzle).unwrap(), r#"{"size":3,"givens":"11.......","less":[[0,1]]}"#);
    }

    #[test]
    fn a_sign_replaces_the_one_in_its_gap() {
        let mut puzzle = from_json(3, ".........", "[[0,3]]").unwrap();
        let sign = puzzle.signs().next().unwrap();
        puzzle.set(Clue::Sign(sign.reversed())).unwrap();
        assert_eq!(puzzle.signs().collect::<Vec<_>>(), [sign.reversed()]);
        puzzle.remove(Clue::Sign(sign));
        assert_eq!(puzzle, Puzzle::empty(Size::MIN));
    }
}
