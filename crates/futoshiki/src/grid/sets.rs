//! Sets of cells and of lines, as bit masks.

use std::ops::BitOrAssign;

use super::{Cell, Line, STRIDE, Size};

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
    pub fn contains(self, cell: Cell) -> bool {
        self.0[usize::from(cell.0 >= 64)] & 1 << (cell.0 % 64) != 0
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
        for cell in cells {
            set.insert(cell);
        }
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
