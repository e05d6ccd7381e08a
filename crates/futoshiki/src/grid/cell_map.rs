//! A value for each cell.

use std::ops::{Index, IndexMut};

use super::{CELLS, Cell, Line, STRIDE};
use crate::Digits;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CellMap<T>([T; CELLS]);

impl<T: Copy> CellMap<T> {
    pub const fn filled(value: T) -> Self {
        Self([value; CELLS])
    }
}

// Both run in the innermost loops. They cover the largest board, whose spare cells have no
// options, because loops of a fixed length and without branches are much the quickest.
impl CellMap<Digits> {
    #[inline]
    pub fn along(&self, line: Line) -> [Digits; STRIDE as usize] {
        match line {
            Line::Row(row) => self.0.as_chunks().0[usize::from(row)],
            Line::Column(column) => std::array::from_fn(|row| self.0.as_chunks::<9>().0[row][usize::from(column)]),
        }
    }

    /// The places along the line, counted from 1, that have the digit as an option.
    #[inline]
    pub fn places(&self, line: Line, digit: u8) -> Digits {
        let along = self.along(line).into_iter().enumerate();
        along.fold(0, |places, (place, digits)| places | u16::from(digits.contains(digit)) << place).into()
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

impl<T: Default> Default for CellMap<T> {
    fn default() -> Self {
        Self(std::array::from_fn(|_| T::default()))
    }
}

impl<T> Index<Cell> for CellMap<T> {
    type Output = T;
    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.0[usize::from(cell.0)]
    }
}

impl<T> IndexMut<Cell> for CellMap<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[usize::from(cell.0)]
    }
}
