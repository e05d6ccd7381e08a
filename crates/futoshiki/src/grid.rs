//! The board's geometry: its size, cells and lines, and a value for each cell.

use std::fmt;
use std::ops::{BitOrAssign, Index, IndexMut};

use serde::{Deserialize, Serialize};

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
    /// As a person says it: "row 2, column 4".
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row() + 1, self.column() + 1)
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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
    /// As a person says it: "row 2".
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let noun = if matches!(self, Self::Row(_)) { "row" } else { "column" };
        write!(f, "{noun} {}", u16::from(self.index()) + 1)
    }
}

/// A value for each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Grid<T>([T; CELLS]);

impl<T: Copy> Grid<T> {
    pub const fn filled(value: T) -> Self {
        Self([value; CELLS])
    }
}

// Both run in the innermost loops. They cover the largest board, whose spare cells have no
// options, because loops of a fixed length and without branches are much the quickest.
impl Grid<Digits> {
    #[inline]
    pub fn along(&self, line: Line) -> [Digits; STRIDE as usize] {
        match line {
            Line::Row(row) => self.0.as_chunks().0[usize::from(row)],
            Line::Column(column) => std::array::from_fn(|row| self.0.as_chunks::<9>().0[row][usize::from(column)]),
        }
    }

    /// The other cells of the row and column that share an option with this one.
    #[inline]
    pub fn rivals(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let sharing = |line: Line| {
            let along = self.along(line).into_iter().enumerate();
            along.fold(0, |places, (place, digits)| places | u32::from(digits.meets(self[cell])) << place)
        };
        let (row, column) = (cell.row(), cell.column());
        let mut places = sharing(Line::Row(row)) & !(1 << column) | (sharing(Line::Column(column)) & !(1 << row)) << 16;
        std::iter::from_fn(move || {
            let place = (places != 0).then(|| places.trailing_zeros() as u8)?;
            places &= places - 1;
            Some(if place < 16 { Cell::at(row, place) } else { Cell::at(place - 16, column) })
        })
    }
}

impl<T: Default> Default for Grid<T> {
    fn default() -> Self {
        Self(std::array::from_fn(|_| T::default()))
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;
    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.0[usize::from(cell.0)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[usize::from(cell.0)]
    }
}

/// A set of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CellSet([u64; 2]);

impl CellSet {
    pub fn all(size: Size) -> Self {
        let bits = (0..size.0).fold(0u128, |bits, _| bits << STRIDE | ((1 << size.0) - 1));
        Self([bits as u64, (bits >> 64) as u64])
    }

    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.0[usize::from(cell.0 >= 64)] |= 1 << (cell.0 % 64);
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        self.0[usize::from(cell.0 >= 64)] &= !(1 << (cell.0 % 64));
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] == 0
    }

    #[inline]
    pub fn has_several(mut self) -> bool {
        self.next();
        !self.is_empty()
    }
}

impl Iterator for CellSet {
    type Item = Cell;
    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let (word, first) = if self.0[0] != 0 { (&mut self.0[0], 0) } else { (&mut self.0[1], 64) };
        let cell = (*word != 0).then(|| Cell(first + word.trailing_zeros() as u8))?;
        *word &= *word - 1;
        Some(cell)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

/// A set of lines.
#[derive(Clone, Copy, Default)]
pub(crate) struct LineSet(u32);

impl BitOrAssign<Cell> for LineSet {
    /// Adds the cell's row and column.
    #[inline]
    fn bitor_assign(&mut self, cell: Cell) {
        self.0 |= 1 << cell.row() | 1 << (STRIDE + cell.column());
    }
}

impl Iterator for LineSet {
    type Item = Line;
    #[inline]
    fn next(&mut self) -> Option<Line> {
        let bit = (self.0 != 0).then(|| self.0.trailing_zeros() as u8)?;
        self.0 &= self.0 - 1;
        Some(if bit < STRIDE { Line::Row(bit) } else { Line::Column(bit - STRIDE) })
    }
}
