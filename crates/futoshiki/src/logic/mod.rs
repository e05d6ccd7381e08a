//! What a person can deduce, one file a technique. A deduction is data.

pub(crate) mod chain;
pub(crate) mod fish;
pub(crate) mod locked;
pub(crate) mod peak;
pub(crate) mod sign;
pub(crate) mod single;
pub(crate) mod subset;
pub(crate) mod wave;
pub(crate) mod what_if;

use crate::puzzle::Options;
use crate::{Cell, Digits, Puzzle, Size};

/// A deduction that rules options out. The techniques report only those that change something.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Deduction {
    Sign(sign::Bound),
    Peak(peak::Peak),
    Locked(locked::Locked),
    Subset(subset::Subset),
    Fish(fish::Fish),
    WhatIf(what_if::WhatIf),
}

/// Takes cells, each with a set of digits that it does not hold.
pub(crate) type Exclusions<'a> = &'a mut dyn FnMut(Cell, Digits);

impl Deduction {
    /// What must be ruled out already for the deduction to hold.
    pub fn premises(&self, size: Size, each: Exclusions<'_>) {
        match self {
            Self::Sign(bound) => each(bound.from, bound.premise()),
            Self::Peak(peak) => peak.premises(each),
            Self::Locked(locked) => locked.premises(size, each),
            Self::Subset(subset) => subset.premises(size, each),
            Self::Fish(fish) => fish.premises(size, each),
            Self::WhatIf(what_if) => what_if.premises.iter().for_each(|&(cell, digits)| each(cell, digits)),
        }
    }

    /// What it rules out.
    pub fn conclusions(&self, size: Size, each: Exclusions<'_>) {
        match self {
            Self::Sign(bound) => each(bound.to, bound.excluded()),
            Self::Peak(peak) => each(peak.middle, peak.excluded()),
            Self::Locked(locked) => locked.conclusions(each),
            Self::Subset(subset) => subset.conclusions(size, each),
            Self::Fish(fish) => fish.conclusions(size, each),
            Self::WhatIf(what_if) => each(what_if.cell, Digits::only(what_if.digit)),
        }
    }

    pub fn apply(&self, size: Size, options: &mut Options) {
        self.conclusions(size, &mut |cell, digits| options[cell] -= digits);
    }
}

/// Takes each deduction that a technique finds.
pub(crate) type Found<'a> = &'a mut dyn FnMut(Deduction);

/// Every deduction of the techniques that Hard adds.
pub(crate) fn find_hard(puzzle: &Puzzle, options: &Options, found: Found<'_>) {
    peak::find(puzzle, options, found);
    locked::find(puzzle, options, found);
    subset::find(puzzle, options, found);
}

/// Which way a sign is followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slope {
    /// Toward larger digits.
    Rising,
    /// Toward smaller digits.
    Falling,
}

impl Slope {
    pub const BOTH: [Self; 2] = [Self::Rising, Self::Falling];

    pub fn reversed(self) -> Self {
        if self == Self::Rising { Self::Falling } else { Self::Rising }
    }

    /// The neighbours that a sign leads to, going this way.
    #[inline]
    pub fn onward(self, puzzle: &Puzzle, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        puzzle.signed_neighbours(cell, self == Self::Rising)
    }

    /// The member that is met first, going this way.
    #[inline]
    pub fn first(self, digits: Digits) -> u8 {
        if self == Self::Rising { digits.lowest() } else { digits.highest() }
    }

    /// The digits up to and including this one, going this way.
    #[inline]
    pub fn through(self, digit: u8) -> Digits {
        if self == Self::Rising { Digits::up_to(digit) } else { Digits::at_least(digit) }
    }

    /// The sign that leads from one cell to the next, going this way.
    pub fn sign(self, from: Cell, to: Cell) -> crate::Sign {
        let sign = crate::Sign { smaller: from, larger: to };
        if self == Self::Rising { sign } else { sign.reversed() }
    }
}
