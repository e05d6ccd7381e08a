//! A set of digits as a bit mask.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use serde::{Deserialize, Serialize};

/// A set of the digits 1 to 9. Other numbers are never members.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "u16")]
pub struct Digits(u16);

impl Digits {
    /// The empty set.
    pub const NONE: Self = Self(0);
    /// 1 to 9.
    pub const ALL: Self = Self(0x1ff);

    /// Just this digit.
    #[inline]
    pub const fn only(digit: u8) -> Self {
        if digit > 9 { Self::NONE } else { Self((1 << digit) >> 1) }
    }

    /// 1 to `digit`.
    #[inline]
    pub const fn up_to(digit: u8) -> Self {
        if digit > 9 { Self::ALL } else { Self((1 << digit) - 1) }
    }

    /// `digit` to 9.
    #[inline]
    pub const fn at_least(digit: u8) -> Self {
        Self(Self::ALL.0 & !Self::up_to(digit.saturating_sub(1)).0)
    }

    /// Whether the digit is a member.
    #[inline]
    pub const fn contains(self, digit: u8) -> bool {
        self.meets(Self::only(digit))
    }

    /// Whether the sets share a member.
    #[inline]
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Whether there is no member.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many members there are.
    #[inline]
    pub const fn len(self) -> usize {
        // Baseline x86-64 has no instruction that counts bits.
        static COUNTS: [u8; 512] = {
            let mut counts = [0; 512];
            let mut bits = 0;
            while bits < counts.len() {
                counts[bits] = bits.count_ones() as u8;
                bits += 1;
            }
            counts
        };
        COUNTS[(self.0 & Self::ALL.0) as usize] as usize
    }

    /// The only member, if there is exactly one.
    #[inline]
    pub const fn single(self) -> Option<u8> {
        if self.is_empty() || self.has_several() { None } else { Some(self.lowest()) }
    }

    /// The members, smallest first.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = u8> + Clone {
        let mut rest = self;
        std::iter::from_fn(move || {
            let digit = (!rest.is_empty()).then(|| rest.lowest())?;
            rest.0 &= rest.0 - 1;
            Some(digit)
        })
    }

    /// Every subset but the empty one.
    pub(crate) fn subsets(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), move |subset| Some(Self(subset.0.wrapping_sub(1) & self.0)))
            .take_while(|subset| !subset.is_empty())
    }

    #[inline]
    pub(crate) const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// The smallest member; above 9 for the empty set.
    #[inline]
    pub(crate) const fn lowest(self) -> u8 {
        self.0.trailing_zeros() as u8 + 1
    }

    /// The largest member; 0 for the empty set.
    #[inline]
    pub(crate) const fn highest(self) -> u8 {
        (u16::BITS - self.0.leading_zeros()) as u8
    }

    /// The digits that are greater than some member.
    #[inline]
    pub(crate) const fn above_lowest(self) -> Self {
        Self((self.0 ^ self.0.wrapping_neg()) | (self.0 & self.0.wrapping_sub(1))).within_range()
    }

    /// The digits that are less than some member.
    #[inline]
    pub(crate) const fn below_highest(self) -> Self {
        Self((1 << (self.0 | 1).ilog2()) - 1)
    }

    #[inline]
    const fn within_range(self) -> Self {
        Self(self.0 & Self::ALL.0)
    }
}

impl From<u16> for Digits {
    /// Bit 0 stands for the digit 1.
    fn from(bits: u16) -> Self {
        Self(bits).within_range()
    }
}

impl FromIterator<u8> for Digits {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        digits.into_iter().fold(Self::NONE, |set, digit| set | Self::only(digit))
    }
}

impl fmt::Debug for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

macro_rules! set_operator {
    ($op:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $op for Digits {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }
        impl $assign for Digits {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bit_tricks_match_their_definitions_on_every_set() {
        for set in (0..512).map(Digits::from) {
            let above = (1..=9).filter(|&d| set.iter().any(|member| d > member));
            let below = (1..=9).filter(|&d| set.iter().any(|member| d < member));
            assert_eq!(set.above_lowest(), above.collect());
            assert_eq!(set.below_highest(), below.collect());
            assert_eq!(set.len(), set.iter().count());
        }
    }

    #[test]
    fn other_numbers_are_never_members() {
        assert!([0, 10, 16, 255].into_iter().collect::<Digits>().is_empty());
        assert_eq!(Digits::from(u16::MAX), Digits::ALL);
    }
}
