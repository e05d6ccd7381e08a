//! The ways in which one clue is miscopied, and the places where that shows.

use super::Repair;
use crate::{Cell, Clue, Digits, Puzzle, Side, Sign, Target};

/// One way in which a copy may differ from the paper.
#[derive(Clone, Copy)]
pub(super) enum Slip {
    Missed(Clue),
    Miscopied(Repair),
}

impl Slip {
    /// The puzzle on the paper, if this was the slip.
    pub fn undone(self, copy: &Puzzle) -> Puzzle {
        match self {
            Self::Missed(clue) => {
                let mut paper = copy.clone();
                paper.insert(clue);
                paper
            }
            Self::Miscopied(repair) => repair.applied_to(copy),
        }
    }

    /// Whether a clue moved, so that the copy and the paper differ in two places.
    pub fn is_move(self) -> bool {
        matches!(self, Self::Miscopied(Repair { remove, add: Some(add) }) if remove.target() != add.target())
    }

    /// Whether the copy and the paper would differ at any of these places.
    pub fn touches(self, places: &[Target]) -> bool {
        let is_there = |clue: Clue| places.contains(&clue.target());
        match self {
            Self::Missed(clue) => is_there(clue),
            Self::Miscopied(Repair { remove, add }) => is_there(remove) || add.is_some_and(is_there),
        }
    }
}

/// Every clue that an empty cell or gap could hold.
pub(super) fn absent_clues(puzzle: &Puzzle) -> Vec<Clue> {
    let (size, mut clues) = (puzzle.size(), Vec::new());
    for cell in size.cells() {
        if puzzle.given(cell).is_none() {
            clues.extend(size.digits().iter().map(|digit| Clue::Digit(cell, digit)));
        }
        for side in Side::ALL.into_iter().filter(|&side| puzzle.sign(cell, side).is_none()) {
            clues.extend(cell.neighbour(side, size).map(|larger| Clue::Sign(Sign { smaller: cell, larger })));
        }
    }
    clues
}

/// Everything that the paper might hold in place of the clue, starting with nothing.
pub(super) fn alternatives(puzzle: &Puzzle, clue: Clue) -> Vec<Option<Clue>> {
    let size = puzzle.size();
    let mut meant = Vec::new();
    match clue {
        Clue::Digit(cell, digit) => {
            meant.extend((size.digits() - Digits::only(digit)).iter().map(|other| Clue::Digit(cell, other)));
            let beside = Side::ALL.into_iter().filter_map(|side| cell.neighbour(side, size));
            meant.extend(beside.filter(|&other| puzzle.given(other).is_none()).map(|other| Clue::Digit(other, digit)));
        }
        Clue::Sign(sign) => {
            meant.push(Clue::Sign(sign.reversed()));
            let is_free = |&(a, b): &(Cell, Cell)| a.side_of(b).is_some_and(|side| puzzle.sign(a, side).is_none());
            for side in Side::ALL {
                let [smaller, larger] = [sign.smaller, sign.larger].map(|cell| cell.neighbour(side, size));
                // The whole sign slid by one cell, or turned about either of its cells.
                let moves =
                    [smaller.zip(larger), smaller.map(|to| (sign.smaller, to)), larger.map(|from| (from, sign.larger))];
                let free = moves.into_iter().flatten().filter(is_free);
                meant.extend(free.map(|(smaller, larger)| Clue::Sign(Sign { smaller, larger })));
            }
        }
    }
    [None].into_iter().chain(meant.into_iter().map(Some)).collect()
}
