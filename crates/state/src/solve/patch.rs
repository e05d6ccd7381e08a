//! The difference between two states of a grid, small enough to keep a long history of.

use futoshiki::{Cell, Clue, Position, Puzzle, Side, Sign};
use serde::{Deserialize, Serialize};

/// What each place that differs is to hold.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Patch(Vec<Mark>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Mark {
    Clue(Cell, Option<u8>),
    Own(Cell, Option<u8>),
    /// The sign to the right of the cell, as whether the cell is the smaller.
    Right(Cell, Option<bool>),
    Down(Cell, Option<bool>),
}

impl Patch {
    /// What turns one position into another of the same size.
    pub fn between(from: &Position, to: &Position) -> Self {
        let pairs = from.size().cells().flat_map(|cell| marks(from, cell).into_iter().zip(marks(to, cell)));
        Self(pairs.filter(|(old, new)| old != new).map(|(_, new)| new).collect())
    }

    /// How many places it changes.
    pub fn places(&self) -> usize {
        self.0.len()
    }

    pub fn changes_clues(&self) -> bool {
        self.0.iter().any(|mark| !matches!(mark, Mark::Own(..)))
    }

    pub fn applied_to(&self, position: &Position) -> Position {
        let mut puzzle = position.puzzle().clone();
        for &mark in &self.0 {
            match mark {
                Mark::Clue(cell, digit) => set_given(&mut puzzle, cell, digit),
                Mark::Right(cell, is_less) => set_sign(&mut puzzle, cell, Side::Right, is_less),
                Mark::Down(cell, is_less) => set_sign(&mut puzzle, cell, Side::Down, is_less),
                Mark::Own(..) => {}
            }
        }
        let mut patched = position.with_puzzle(puzzle);
        for &mark in &self.0 {
            if let Mark::Own(cell, digit) = mark {
                patched.enter(cell, digit);
            }
        }
        patched
    }
}

fn marks(position: &Position, cell: Cell) -> [Mark; 4] {
    let (puzzle, given) = (position.puzzle(), position.puzzle().given(cell));
    [
        Mark::Clue(cell, given),
        Mark::Own(cell, position.digit(cell).filter(|_| given.is_none())),
        Mark::Right(cell, sign_at(puzzle, cell, Side::Right)),
        Mark::Down(cell, sign_at(puzzle, cell, Side::Down)),
    ]
}

/// Whether the cell is the smaller, if it has a sign on that side.
pub fn sign_at(puzzle: &Puzzle, cell: Cell, side: Side) -> Option<bool> {
    Some(puzzle.sign(cell, side)?.smaller == cell)
}

/// Sets or clears a sign. One that would lie off the edge of the board is ignored.
pub fn set_sign(puzzle: &mut Puzzle, cell: Cell, side: Side, is_less: Option<bool>) {
    let Some(other) = cell.neighbour(side, puzzle.size()) else { return };
    let sign = Sign { smaller: cell, larger: other };
    match is_less {
        Some(is_less) => _ = puzzle.set(Clue::Sign(if is_less { sign } else { sign.reversed() })),
        None => puzzle.remove(Clue::Sign(sign)),
    }
}

/// Sets or clears a clue. A digit that is too large for the board is ignored.
pub fn set_given(puzzle: &mut Puzzle, cell: Cell, digit: Option<u8>) {
    match digit {
        Some(digit) => _ = puzzle.set(Clue::Digit(cell, digit)),
        None => puzzle.remove(Clue::Digit(cell, 0)),
    }
}
