//! Seeded chance that is the same on every platform and with every version of `rand`.

use rand_core::Rng;
use rand_pcg::Pcg32;

use crate::grid::CellMap;
use crate::{Cell, Digits, Size};

pub(crate) struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64, stream: u64) -> Self {
        // SplitMix64's finaliser: neighbouring seeds must not start neighbouring sequences.
        let mut state = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
        state = (state ^ (state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        state = (state ^ (state >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        Self(Pcg32::new(state ^ (state >> 31), stream))
    }

    /// A number below `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// Any Latin square can come out: each row is a random matching of columns to the digits
    /// that they still lack, and by Hall's theorem there always is one.
    pub fn latin_square(&mut self, size: Size) -> CellMap<u8> {
        let mut order: Vec<u8> = (0..size.get()).collect();
        self.shuffle(&mut order);
        let (mut square, mut lacking) = (CellMap::filled(0), [size.digits(); 9]);
        for row in order.clone() {
            let mut column_of = [None; 10];
            self.shuffle(&mut order);
            for &column in &order {
                self.match_column(column, &lacking, &mut column_of, &mut Digits::default());
            }
            for (digit, column) in (0..).zip(column_of).filter_map(|(digit, column)| Some((digit, column?))) {
                square[Cell::at(row, column)] = digit;
                lacking[usize::from(column)] -= Digits::only(digit);
            }
        }
        square
    }

    /// Gives the column a digit, moving other columns on to new ones where it must.
    fn match_column(
        &mut self,
        column: u8,
        lacking: &[Digits; 9],
        column_of: &mut [Option<u8>; 10],
        tried: &mut Digits,
    ) -> bool {
        loop {
            let untried = lacking[usize::from(column)] - *tried;
            let Some(digit) = untried.iter().nth(self.below(untried.len())) else { return false };
            *tried |= Digits::only(digit);
            if column_of[usize::from(digit)].is_none_or(|other| self.match_column(other, lacking, column_of, tried)) {
                column_of[usize::from(digit)] = Some(column);
                return true;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn all_576_latin_squares_of_size_4_come_out() {
        let (mut random, size) = (Random::new(1, 0), Size::new(4).unwrap());
        let squares: HashSet<_> = (0..20_000).map(|_| random.latin_square(size)).collect();
        assert_eq!(squares.len(), 576);
        for square in squares {
            assert!(
                size.lines().all(|line| line.cells(size).map(|cell| square[cell]).collect::<Digits>() == size.digits())
            );
        }
    }
}
