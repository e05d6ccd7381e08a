//! Which of a person's digits are wrong.

use crate::search::has_solution;
use crate::{Cell, Clue, Position, Puzzle};

/// The entered digits that no solution has. If each could be right but not all together, some
/// that clash. Empty if the position can still be finished, or if the clues themselves clash.
pub(crate) fn wrong_entries(position: &Position) -> Vec<Cell> {
    if is_solvable(&position.as_puzzle()) || !is_solvable(position.puzzle()) {
        return Vec::new();
    }
    let fits = |entries: &[(Cell, u8)]| {
        let mut puzzle = position.puzzle().clone();
        for &(cell, digit) in entries {
            puzzle.insert(Clue::Digit(cell, digit));
        }
        is_solvable(&puzzle)
    };
    let mut wrong: Vec<_> = position.entries().filter(|&entry| !fits(&[entry])).collect();
    if wrong.is_empty() {
        wrong = position.entries().collect();
        for index in (0..wrong.len()).rev() {
            let entry = wrong.remove(index);
            if fits(&wrong) {
                wrong.insert(index, entry);
            }
        }
    }
    wrong.into_iter().map(|(cell, _)| cell).collect()
}

fn is_solvable(puzzle: &Puzzle) -> bool {
    has_solution(puzzle, puzzle.options())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{cell, puzzle};

    #[test]
    fn a_digit_that_breaks_no_rule_yet_can_still_be_wrong() {
        let mut position = Position::new(puzzle([".<.<.", ". . .", ". . ."]));
        position.enter(cell(2, 1), Some(2));
        assert_eq!(wrong_entries(&position), []);
        position.enter(cell(3, 3), Some(3));
        assert_eq!(wrong_entries(&position), [cell(3, 3)]);
    }

    #[test]
    fn digits_from_two_different_solutions_are_wrong_together() {
        let mut position = Position::new(puzzle([".<.<.", ". . .", ". . ."]));
        for (cell, digit) in [(cell(1, 1), 1), (cell(2, 1), 2), (cell(3, 2), 3)] {
            position.enter(cell, Some(digit));
        }
        assert_eq!(wrong_entries(&position), [cell(2, 1), cell(3, 2)]);
    }
}
