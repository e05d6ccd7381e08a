//! Clues that contradict each other, each of which is needed for that.

use super::counting::SolutionSet;
use crate::search::{Budget, Spent};
use crate::{Cell, Clue, Puzzle};

/// `culprits` are clues known to be in every clash, because the puzzle has a solution without any one of them.
pub(super) fn find(puzzle: &Puzzle, culprits: &[Clue], budget: &mut Budget) -> Result<Puzzle, Spent> {
    // Dropping far clues first leaves a clash that is close together, and usually small.
    let mut others: Vec<Clue> = puzzle.clues().filter(|clue| !culprits.contains(clue)).collect();
    others.sort_by_key(|&clue| remoteness(clue, culprits));
    let mut clash = puzzle.clone();
    for &clue in others.iter().rev() {
        // No grid obeys the whole clash, so any that obeys the rest must break this clue.
        if SolutionSet::breaking(&clash, clue).first(budget)?.is_none() {
            clash.remove(clue);
        }
    }
    Ok(clash)
}

/// The distance to the nearest culprit. A clue that shares no row or column with it counts as much further.
fn remoteness(clue: Clue, culprits: &[Clue]) -> Option<u8> {
    let apart = |a: Cell, b: Cell| {
        let (down, across) = (a.row().abs_diff(b.row()), a.column().abs_diff(b.column()));
        down + across + 8 * down.min(across).min(1)
    };
    culprits.iter().flat_map(|culprit| culprit.cells()).flat_map(|a| clue.cells().map(|b| apart(a, b))).min()
}
