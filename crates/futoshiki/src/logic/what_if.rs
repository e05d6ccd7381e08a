//! Suppose something of a cell, and follow singles and signs to a contradiction.

use super::chain::Chain;
use super::single::Single;
use super::{Effort, Exclusions, Grounds, Reason, Slope, wave};
use crate::grid::CellSet;
use crate::puzzle::Options;
use crate::{Cell, Digits, Line, Puzzle, Size};

/// What a what-if supposes of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Supposition {
    pub cell: Cell,
    pub digit: u8,
    /// Rising for "this digit or more", falling for "or less", none for just this digit.
    pub or_beyond: Option<Slope>,
}

impl Supposition {
    pub fn digits(self) -> Digits {
        self.or_beyond.map_or(Digits::only(self.digit), |slope| slope.reversed().through(self.digit))
    }
}

/// One move of a what-if.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Move {
    Suppose(Supposition),
    /// A digit is forced, and leaves the rest of its row and column.
    Place(Single),
    Chain(Chain),
}

impl Move {
    /// The cell that it is about.
    pub fn cell(self) -> Cell {
        match self {
            Self::Suppose(Supposition { cell, .. }) | Self::Place(Single { cell, .. }) => cell,
            Self::Chain(chain) => chain.route.to,
        }
    }

    /// The digit that it puts there.
    pub fn digit(self) -> Option<u8> {
        match self {
            Self::Suppose(Supposition { digit, or_beyond: None, .. }) | Self::Place(Single { digit, .. }) => {
                Some(digit)
            }
            _ => None,
        }
    }
}

impl Reason for Move {
    fn premises(&self, size: Size, each: Exclusions<'_>) {
        match self {
            Self::Suppose(_) => {}
            Self::Place(single) => single.premises(size, each),
            Self::Chain(chain) => chain.premises(size, each),
        }
    }

    fn conclusions(&self, size: Size, each: Exclusions<'_>) {
        match self {
            Self::Suppose(supposition) => each(supposition.cell, Digits::ALL - supposition.digits()),
            Self::Place(single) => each(single.cell, Digits::ALL - Digits::only(single.digit)),
            Self::Chain(chain) => chain.conclusions(size, each),
        }
        if let Some(digit) = self.digit() {
            for peer in self.cell().peers(size) {
                each(peer, Digits::only(digit));
            }
        }
    }

    fn grounds(&self, puzzle: &Puzzle) -> Grounds {
        match self {
            Self::Suppose(_) => Grounds::default(),
            Self::Place(single) => Grounds { lines: Vec::from_iter(single.line), ..Grounds::default() },
            Self::Chain(chain) => chain.grounds(puzzle),
        }
    }

    fn length(&self) -> Effort {
        match self {
            // The question, and the answer at the end.
            Self::Suppose(supposition) => 16 + 3 * Effort::from(supposition.or_beyond.is_some()),
            Self::Place(single) => 11 + 2 * Effort::from(single.line.is_some()),
            Self::Chain(chain) => 11 + 4 * Effort::from(chain.route.steps > 1),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Contradiction {
    NoDigit(Cell),
    NoPlace(Line, u8),
}

impl Contradiction {
    /// About how many words it takes to say.
    pub const LENGTH: Effort = 11;

    pub fn premises(self, size: Size, each: Exclusions<'_>) {
        match self {
            Self::NoDigit(cell) => each(cell, size.digits()),
            Self::NoPlace(line, digit) => {
                for cell in line.cells(size) {
                    each(cell, Digits::only(digit));
                }
            }
        }
    }
}

/// The supposition is false, because these moves would follow.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct WhatIf {
    pub supposition: Supposition,
    /// Just the moves that the contradiction needs, in order, starting with the supposition.
    pub moves: Vec<Move>,
    pub contradiction: Contradiction,
    pub length: Effort,
}

impl Reason for WhatIf {
    /// What the moves need and do not supply themselves.
    fn premises(&self, size: Size, each: Exclusions<'_>) {
        let mut supplied = Options::default();
        for next in &self.moves {
            next.premises(size, &mut |cell, digits| each(cell, digits - supplied[cell]));
            next.conclusions(size, &mut |cell, digits| supplied[cell] |= digits);
        }
        self.contradiction.premises(size, &mut |cell, digits| each(cell, digits - supplied[cell]));
    }

    fn conclusions(&self, _: Size, each: Exclusions<'_>) {
        each(self.supposition.cell, self.supposition.digits());
    }

    /// Where it starts. Each move shows its own grounds as it is told.
    fn grounds(&self, _: &Puzzle) -> Grounds {
        Grounds { cells: vec![self.supposition.cell], ..Grounds::default() }
    }

    fn length(&self) -> Effort {
        self.length
    }
}

/// Whether keeping the cell to these digits fails within this many waves. The options must be settled.
pub(crate) fn fails(puzzle: &Puzzle, options: &Options, cell: Cell, digits: Digits, waves: usize) -> bool {
    let mut supposed = *options;
    supposed[cell] &= digits;
    supposed[cell].is_empty() || wave::settle(puzzle, &mut supposed, CellSet::from_iter([cell]), waves).is_err()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{cell, digits, puzzle, settled};

    #[test]
    fn a_2_between_two_smaller_cells_fails_in_the_second_wave() {
        let puzzle = puzzle([
            ".<.>. .", //
            ". . . .", //
            ". . . .", //
            ". . . .",
        ]);
        let options = settled(&puzzle);
        assert!(!fails(&puzzle, &options, cell(1, 2), digits("2"), 1));
        assert!(fails(&puzzle, &options, cell(1, 2), digits("2"), 2));
        assert!(!fails(&puzzle, &options, cell(1, 2), digits("3"), usize::MAX));
    }
}
