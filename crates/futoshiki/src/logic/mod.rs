//! The plain moves that every technique builds on: singles, signs, chains of signs, and following a supposition.

pub(crate) mod chain;
pub(crate) mod effort;
pub(crate) mod sign;
pub(crate) mod single;
pub(crate) mod wave;
pub(crate) mod what_if;

pub(crate) use self::effort::{Effort, Load};
use crate::puzzle::Options;
use crate::{Cell, Digits, Line, Position, Puzzle, Sign, Size};

/// The most signs that one step may rest on, unless it is a what-if.
pub(crate) const MOST_SIGNS: usize = 12;

/// A callback that is given cells, each with a set of digits that it does not hold.
pub(crate) type Exclusions<'a> = &'a mut dyn FnMut(Cell, Digits);

/// Why some options are out, given that others are.
pub(crate) trait Inference {
    /// What must be ruled out already.
    fn premises(&self, size: Size, each: Exclusions<'_>);

    /// What it rules out.
    fn conclusions(&self, size: Size, each: Exclusions<'_>);

    /// The part of the board that leads from the premises to the conclusions.
    fn grounds(&self, puzzle: &Puzzle) -> Grounds;

    /// What there is to keep track of, apart from the premises.
    fn load(&self) -> Load;

    /// The effort of following it, and of checking its premises on this board.
    fn effort(&self, position: &Position) -> Effort {
        self.load().effort() + effort::of_facts(position, &|each| self.premises(position.size(), each))
    }

    fn apply(&self, size: Size, options: &mut Options) {
        self.conclusions(size, &mut |cell, digits| options[cell] -= digits);
    }
}

/// What an inference rests on, and so what the board shows for it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Grounds {
    pub cells: Vec<Cell>,
    pub lines: Vec<Line>,
    pub signs: Vec<Sign>,
}

/// Which way a sign is followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum SignDirection {
    /// Toward larger digits.
    Rising,
    /// Toward smaller digits.
    Falling,
}

impl SignDirection {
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

    /// The digits that come before this one, going this way.
    #[inline]
    pub fn before(self, digit: u8) -> Digits {
        self.through(digit) - Digits::only(digit)
    }

    /// The number this many further on, which may lie outside the board's range.
    #[inline]
    pub fn advance(self, digit: u8, steps: u8) -> u8 {
        if self == Self::Rising { digit + steps } else { digit.saturating_sub(steps) }
    }

    /// The id by which a message chooses its words.
    pub fn id(self) -> &'static str {
        if self == Self::Rising { "rising" } else { "falling" }
    }

    /// The sign that leads from one cell to the next, going this way.
    pub fn sign(self, from: Cell, to: Cell) -> Sign {
        let sign = Sign { smaller: from, larger: to };
        if self == Self::Rising { sign } else { sign.reversed() }
    }
}
