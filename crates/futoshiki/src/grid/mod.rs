//! The board's geometry: its size, cells and lines.

mod cell_map;
mod sets;
mod target;

use std::fmt;

use futoshiki_messages::{Message, message};
use serde::{Deserialize, Serialize};

pub(crate) use self::cell_map::CellMap;
pub(crate) use self::sets::{CellSet, LineSet};
pub use self::target::{Gap, Target};
use crate::{Digits, PuzzleError};

/// Cells are numbered as on the largest board, so that a cell knows its row and column.
const STRIDE: u8 = 9;
const CELLS: usize = (STRIDE * STRIDE) as usize;

/// The side of a board: 3 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
pub struct Size(u8);

impl Size {
    /// 3×3.
    pub const MIN: Self = Self(3);
    /// 9×9.
    pub const MAX: Self = Self(STRIDE);

    /// The size with this many cells a side, if it is 3 to 9.
    pub const fn new(side: usize) -> Result<Self, PuzzleError> {
        if side >= 3 && side <= 9 { Ok(Self(side as u8)) } else { Err(PuzzleError::Size(side)) }
    }

    /// Every size, smallest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (Self::MIN.0..=Self::MAX.0).map(Self)
    }

    /// The number of cells a side, which is also the largest digit.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        (self.0 * self.0) as usize
    }

    /// The digits that fill each line.
    #[inline]
    pub const fn digits(self) -> Digits {
        Digits::up_to(self.0)
    }

    /// The cell in this row and column, counted from 0.
    pub fn cell(self, row: u8, column: u8) -> Option<Cell> {
        (row < self.0 && column < self.0).then(|| Cell::at(row, column))
    }

    /// The cell with this row-by-row index.
    pub fn nth_cell(self, index: usize) -> Option<Cell> {
        (index < self.area()).then(|| Cell::at(index as u8 / self.0, index as u8 % self.0))
    }

    /// Whether the cell is on a board of this size.
    pub fn contains(self, cell: Cell) -> bool {
        cell.row() < self.0 && cell.column() < self.0
    }

    /// Every cell, row by row.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let (mut next, mut column) = (0, 0);
        (0..self.area()).map(move |_| {
            let cell = Cell(next + column);
            column += 1;
            if column == self.0 {
                (next, column) = (next + STRIDE, 0);
            }
            cell
        })
    }

    /// Every row, then every column.
    pub fn lines(self) -> impl Iterator<Item = Line> {
        (0..self.0).map(Line::Row).chain((0..self.0).map(Line::Column))
    }
}

impl TryFrom<usize> for Size {
    type Error = PuzzleError;
    fn try_from(side: usize) -> Result<Self, PuzzleError> {
        Self::new(side)
    }
}

impl From<Size> for usize {
    fn from(size: Size) -> Self {
        size.0.into()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.0)
    }
}

/// One square of the board. Serialized as 9 × row + column, whatever the board's size.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Cell(u8);

impl Cell {
    #[inline]
    pub(crate) const fn at(row: u8, column: u8) -> Self {
        Self(row * STRIDE + column)
    }

    /// The row, from 0.
    #[inline]
    pub const fn row(self) -> u8 {
        self.0 / STRIDE
    }

    /// The column, from 0.
    #[inline]
    pub const fn column(self) -> u8 {
        self.0 % STRIDE
    }

    /// The row-by-row index on a board of this size.
    #[inline]
    pub const fn index(self, size: Size) -> usize {
        (self.row() * size.0 + self.column()) as usize
    }

    /// The cell's row and column.
    #[inline]
    pub const fn lines(self) -> [Line; 2] {
        [Line::Row(self.row()), Line::Column(self.column())]
    }

    /// The next cell on that side, unless the board ends there.
    #[inline]
    pub fn neighbour(self, side: Side, size: Size) -> Option<Self> {
        let (row, column) = (self.row(), self.column());
        match side {
            Side::Up => size.cell(row.checked_sub(1)?, column),
            Side::Right => size.cell(row, column + 1),
            Side::Down => size.cell(row + 1, column),
            Side::Left => size.cell(row, column.checked_sub(1)?),
        }
    }

    /// The side on which `other` touches this cell, if it does.
    pub fn side_of(self, other: Self) -> Option<Side> {
        match (other.row() as i8 - self.row() as i8, other.column() as i8 - self.column() as i8) {
            (-1, 0) => Some(Side::Up),
            (0, 1) => Some(Side::Right),
            (1, 0) => Some(Side::Down),
            (0, -1) => Some(Side::Left),
            _ => None,
        }
    }

    /// The other cells of the cell's row and column.
    pub fn peers(self, size: Size) -> impl Iterator<Item = Self> {
        self.lines().into_iter().flat_map(move |line| line.cells(size)).filter(move |&peer| peer != self)
    }

    /// As a person says it: "row 2, column 4".
    pub fn name(self) -> Message {
        message!("cell", row = self.row() + 1, column = self.column() + 1)
    }

    /// A neighbour that is known to exist.
    #[inline]
    pub(crate) const fn step(self, side: usize) -> Self {
        const OFFSETS: [i8; 4] = [-(STRIDE as i8), 1, STRIDE as i8, -1];
        Self(self.0.wrapping_add_signed(OFFSETS[side % 4]))
    }

    /// The line through two cells that share one.
    pub(crate) fn line_with(self, other: Self) -> Line {
        self.lines()[usize::from(self.row() != other.row())]
    }
}

impl TryFrom<u8> for Cell {
    type Error = PuzzleError;
    fn try_from(number: u8) -> Result<Self, PuzzleError> {
        if usize::from(number) < CELLS { Ok(Self(number)) } else { Err(PuzzleError::OffBoard) }
    }
}

impl fmt::Display for Cell {
    /// Its [name](Self::name) in English.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name().in_english())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

/// One of a cell's four edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Side {
    Up,
    Right,
    Down,
    Left,
}

impl Side {
    /// Clockwise from the top.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The facing edge.
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}

/// A row or a column, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Line {
    Row(u8),
    Column(u8),
}

impl Line {
    /// Whether the cell lies on this line.
    pub fn contains(self, cell: Cell) -> bool {
        cell.lines().contains(&self)
    }

    /// As a person says it: "row 2".
    pub fn name(self) -> Message {
        match self {
            Self::Row(row) => message!("row", number = u16::from(row) + 1),
            Self::Column(column) => message!("column", number = u16::from(column) + 1),
        }
    }

    #[inline]
    pub(crate) fn cell(self, place: u8) -> Cell {
        match self {
            Self::Row(row) => Cell::at(row, place),
            Self::Column(column) => Cell::at(place, column),
        }
    }

    #[inline]
    pub(crate) fn cells(self, size: Size) -> impl Iterator<Item = Cell> + Clone {
        let (first, stride) = match self {
            Self::Row(row) => (row * STRIDE, 1),
            Self::Column(column) => (column, STRIDE),
        };
        (0..size.0).map(move |place| Cell(first + place * stride))
    }

    /// Cells by their places along the line, counted from 1.
    pub(crate) fn cells_at(self, places: Digits) -> impl Iterator<Item = Cell> + Clone {
        places.iter().map(move |place| self.cell(place - 1))
    }

    /// The cell's place along the line, counted from 1.
    pub(crate) fn place_of(self, cell: Cell) -> u8 {
        self.crossing(cell).index() + 1
    }

    /// The line that crosses this one at the cell.
    pub(crate) fn crossing(self, cell: Cell) -> Self {
        cell.lines()[usize::from(matches!(self, Self::Row(_)))]
    }

    pub(crate) fn index(self) -> u8 {
        let (Self::Row(index) | Self::Column(index)) = self;
        index
    }
}

impl fmt::Display for Line {
    /// Its [name](Self::name) in English.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name().in_english())
    }
}
