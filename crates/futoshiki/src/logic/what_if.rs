//! Suppose something of a cell, and follow singles and signs to a contradiction.

use super::chain::Chain;
use super::single::Single;
use super::{Effort, Exclusions, Grounds, Inference, Load, SignDirection, effort, wave};
use crate::grid::CellSet;
use crate::puzzle::Options;
use crate::{Cell, Digits, Line, Position, Puzzle, Size};

/// What a what-if supposes of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Supposition {
    pub cell: Cell,
    pub digit: u8,
    /// Rising for "this digit or more", falling for "or less", none for just this digit.
    pub or_beyond: Option<SignDirection>,
}

impl Supposition {
    pub fn digits(self) -> Digits {
        self.or_beyond.map_or(Digits::only(self.digit), |direction| direction.reversed().through(self.digit))
    }
}

/// One move of a what-if.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum WhatIfMove {
    Suppose(Supposition),
    /// A digit is forced, and leaves the rest of its row and column.
    Place(Single),
    Chain(Chain),
}

impl WhatIfMove {
    /// The cell that it is about.
    pub fn cell(self) -> Cell {
        match self {
            Self::Suppose(Supposition { cell, .. }) | Self::Place(Single { cell, .. }) => cell,
            Self::Chain(chain) => chain.path.to,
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

impl Inference for WhatIfMove {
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

    fn load(&self) -> Load {
        match self {
            // A supposition is made at the start, and withdrawn at the end.
            Self::Suppose(supposition) => {
                Load { moves: 2, cells: 1 + usize::from(supposition.or_beyond.is_some()), lines: 0 }
            }
            Self::Place(single) => single_load(single.line.is_some()),
            Self::Chain(chain) => chain.load(),
        }
    }

    fn effort(&self, position: &Position) -> Effort {
        match self {
            // The limit comes from the supposition, so there is nothing to check on the board.
            Self::Suppose(_) | Self::Chain(_) => self.load().effort(),
            Self::Place(single) => {
                self.load().effort() + effort::of_facts(position, &|each| single.premises(position.size(), each))
            }
        }
    }
}

/// Finding a number's places in a line takes one more cell and line than counting a cell's options.
fn single_load(looks_along_a_line: bool) -> Load {
    let count = 1 + usize::from(looks_along_a_line);
    Load { moves: 1, cells: count, lines: count }
}

/// The contradiction that a what-if ends in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum DeadEnd {
    NoDigit(Cell),
    NoPlace(Line, u8),
}

impl DeadEnd {
    /// The least effort that any dead end takes.
    pub const LEAST_EFFORT: Effort = 15;

    pub fn effort(self, position: &Position) -> Effort {
        single_load(matches!(self, Self::NoPlace(..))).effort()
            + effort::of_facts(position, &|each| self.premises(position.size(), each))
    }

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
    pub moves: Vec<WhatIfMove>,
    pub dead_end: DeadEnd,
    /// The effort of the moves and the dead end, one by one.
    pub effort_of_moves: Effort,
}

impl WhatIf {
    /// About three moves can be kept in mind at once. Effort beyond this counts twice, so that two short what-ifs
    /// are preferred to one long one.
    const COMFORTABLE: Effort = 70;

    /// The most that the moves can take if the whole what-if is to take no more than this.
    pub fn most_effort_of_moves(effort: Effort) -> Effort {
        effort - effort.saturating_sub(Self::COMFORTABLE) / 2
    }
}

impl Inference for WhatIf {
    /// What the moves need and do not supply themselves.
    fn premises(&self, size: Size, each: Exclusions<'_>) {
        let mut supplied = Options::default();
        for next in &self.moves {
            next.premises(size, &mut |cell, digits| each(cell, digits - supplied[cell]));
            next.conclusions(size, &mut |cell, digits| supplied[cell] |= digits);
        }
        self.dead_end.premises(size, &mut |cell, digits| each(cell, digits - supplied[cell]));
    }

    fn conclusions(&self, _: Size, each: Exclusions<'_>) {
        each(self.supposition.cell, self.supposition.digits());
    }

    /// Where it starts. Each move shows its own grounds as it is told.
    fn grounds(&self, _: &Puzzle) -> Grounds {
        Grounds { cells: vec![self.supposition.cell], ..Grounds::default() }
    }

    fn load(&self) -> Load {
        Load { moves: self.moves.len() + 2, cells: self.moves.len() + 1, lines: self.moves.len() }
    }

    fn effort(&self, _: &Position) -> Effort {
        self.effort_of_moves + self.effort_of_moves.saturating_sub(Self::COMFORTABLE)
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
