//! Why a puzzle is broken, and what would mend it.

use serde::{Deserialize, Serialize};

use crate::search::{Budget, Spent, find_within, solve_within};
use crate::{Cell, Clue, Digits, Puzzle, Side, Sign, Solution, Verdict};

/// Guesses that one diagnosis may make. A slip in a printed puzzle takes far fewer.
const GUESSES: u64 = 1_000_000;

/// What is wrong with a puzzle. A proper one has no clash, open cell or repair.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Diagnosis {
    /// How many solutions there are.
    pub verdict: Verdict,
    /// With no solution: clues that contradict each other, each of which is needed for that.
    pub clash: Option<Puzzle>,
    /// With several: the cells on which they differ.
    pub open: Vec<Cell>,
    /// Single changes that leave exactly one solution, likeliest slip first.
    pub repairs: Vec<Repair>,
    /// False while work goes on, and if it hit its limit: there may be more of each of the above.
    pub complete: bool,
}

/// One clue dropped, or exchanged for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Repair {
    /// The clue that may be a slip.
    pub remove: Clue,
    /// What may have been meant.
    pub add: Option<Clue>,
}

impl Repair {
    /// The puzzle after the change. A clue that does not fit its board is left out.
    pub fn applied_to(self, puzzle: &Puzzle) -> Puzzle {
        let mut repaired = puzzle.clone();
        repaired.remove(self.remove);
        self.add.map(|clue| repaired.set(clue));
        repaired
    }

    /// Slips in copying, likeliest first.
    fn rarity(self) -> u8 {
        match (self.remove, self.add) {
            (Clue::Sign(old), Some(Clue::Sign(new))) if new == old.reversed() => 0,
            (Clue::Digit(old, _), Some(Clue::Digit(new, _))) if old == new => 1,
            (Clue::Sign(old), Some(Clue::Sign(new)))
                if old.smaller.side_of(old.larger) == new.smaller.side_of(new.larger) =>
            {
                2
            }
            (Clue::Digit(..), Some(_)) => 3,
            (_, None) => 4,
            _ => 5,
        }
    }
}

/// Examines a puzzle. `progress` sees the diagnosis each time that it grows, the verdict first.
pub fn diagnose(puzzle: &Puzzle, mut progress: impl FnMut(&Diagnosis)) -> Diagnosis {
    diagnose_within(puzzle, Budget(GUESSES), &mut progress)
}

fn diagnose_within(puzzle: &Puzzle, budget: Budget, progress: &mut dyn FnMut(&Diagnosis)) -> Diagnosis {
    let found = Diagnosis {
        verdict: crate::solve(puzzle),
        clash: None,
        open: Vec::new(),
        repairs: Vec::new(),
        complete: false,
    };
    progress(&found);
    let mut examination = Examination { puzzle, budget, found, progress };
    examination.found.complete = examination.run().is_ok();
    examination.found
}

struct Examination<'a> {
    puzzle: &'a Puzzle,
    budget: Budget,
    found: Diagnosis,
    progress: &'a mut dyn FnMut(&Diagnosis),
}

impl Examination<'_> {
    fn run(&mut self) -> Result<(), Spent> {
        let mut suspects: Vec<Clue> = self.puzzle.clues().collect();
        match self.found.verdict.clone() {
            Verdict::Unique(_) => return Ok(()),
            Verdict::Multiple([first, second]) => self.find_open_cells(&first, &second)?,
            Verdict::None => suspects = self.find_clash()?,
        }
        (self.progress)(&self.found);
        let changes: Vec<Repair> = suspects.into_iter().flat_map(|clue| changes_to(self.puzzle, clue)).collect();
        for rarity in 0..=changes.iter().map(|change| change.rarity()).max().unwrap_or(0) {
            for &change in changes.iter().filter(|change| change.rarity() == rarity) {
                if let Verdict::Unique(_) = solve_within(&change.applied_to(self.puzzle), &mut self.budget)? {
                    self.found.repairs.push(change);
                    (self.progress)(&self.found);
                }
            }
        }
        Ok(())
    }

    fn find_open_cells(&mut self, first: &Solution, second: &Solution) -> Result<(), Spent> {
        let puzzle = self.puzzle;
        self.found.open = first.differences(second);
        for cell in puzzle.size().cells().filter(|&cell| puzzle.given(cell).is_none()) {
            if self.found.open.contains(&cell) {
                continue;
            }
            let mut options = puzzle.options();
            options[cell] -= Digits::only(first.digit(cell));
            if let Some(other) = find_within(puzzle, options, &mut self.budget)? {
                let open = |cell: &Cell| self.found.open.contains(cell) || other.digit(*cell) != first.digit(*cell);
                self.found.open = puzzle.size().cells().filter(open).collect();
            }
        }
        Ok(())
    }

    /// Returns the clues that are in every clash, since only a change to one of those can mend it.
    fn find_clash(&mut self) -> Result<Vec<Clue>, Spent> {
        let clues: Vec<Clue> = self.puzzle.clues().collect();
        let mut culprits = Vec::new();
        for index in 0..clues.len() {
            if self.is_solvable_without(&clues, index)? {
                culprits.push(clues[index]);
            }
        }
        // Dropping far clues first leaves a clash that is close together, and usually small.
        let mut clash = Vec::new();
        for reach in 0..=u8::MAX {
            clash.extend(clues.iter().filter(|&&clue| remoteness(clue, &culprits) == reach));
        }
        for index in (culprits.len()..clash.len()).rev() {
            if !self.is_solvable_without(&clash, index)? {
                clash.remove(index);
            }
        }
        self.found.clash = Some(Puzzle::with_clues(self.puzzle.size(), &clash));
        Ok(culprits)
    }

    fn is_solvable_without(&mut self, clues: &[Clue], index: usize) -> Result<bool, Spent> {
        let mut puzzle = Puzzle::with_clues(self.puzzle.size(), clues);
        puzzle.remove(clues[index]);
        Ok(find_within(&puzzle, puzzle.options(), &mut self.budget)?.is_some())
    }
}

/// 0 for a culprit; then further by distance, and further still off a culprit's lines.
fn remoteness(clue: Clue, culprits: &[Clue]) -> u8 {
    let apart = |a: Cell, b: Cell| {
        let (down, across) = (a.row().abs_diff(b.row()), a.column().abs_diff(b.column()));
        1 + down + across + 8 * down.min(across).min(1)
    };
    let distances = culprits.iter().flat_map(|culprit| culprit.cells()).flat_map(|a| clue.cells().map(|b| apart(a, b)));
    if culprits.contains(&clue) { 0 } else { distances.min().unwrap_or(1) }
}

/// Everything that the clue might be a slip for.
fn changes_to(puzzle: &Puzzle, clue: Clue) -> Vec<Repair> {
    let size = puzzle.size();
    let mut meant = vec![None];
    match clue {
        Clue::Digit(cell, digit) => {
            meant.extend((size.digits() - Digits::only(digit)).iter().map(|other| Some(Clue::Digit(cell, other))));
            let beside = Side::ALL.into_iter().filter_map(|side| cell.neighbour(side, size));
            meant.extend(
                beside.filter(|&other| puzzle.given(other).is_none()).map(|other| Some(Clue::Digit(other, digit))),
            );
        }
        Clue::Sign(sign) => {
            meant.push(Some(Clue::Sign(sign.reversed())));
            for side in Side::ALL {
                let [smaller, larger] = [sign.smaller, sign.larger].map(|cell| cell.neighbour(side, size));
                // The whole sign slid by one cell, or turned about either of its cells.
                for ends in
                    [smaller.zip(larger), smaller.map(|to| (sign.smaller, to)), larger.map(|from| (from, sign.larger))]
                {
                    let is_free =
                        |&(a, b): &(Cell, Cell)| a.side_of(b).is_some_and(|side| puzzle.sign(a, side).is_none());
                    meant.extend(
                        ends.filter(is_free).map(|(smaller, larger)| Some(Clue::Sign(Sign { smaller, larger }))),
                    );
                }
            }
        }
    }
    meant.into_iter().map(|add| Repair { remove: clue, add }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{cell, puzzle};

    #[test]
    fn a_clash_leaves_out_the_bystanders() {
        let broken = puzzle([".<.<2 .", ". . . .", ". 4 . .", ". . .>."]);
        let clash = diagnose(&broken, |_| {}).clash.unwrap();
        assert_eq!(clash, puzzle([".<.<2 .", ". . . .", ". . . .", ". . . ."]));
    }

    #[test]
    fn open_cells_are_those_that_solutions_disagree_on() {
        let open = diagnose(&puzzle([".<.<.", ". . .", ". . ."]), |_| {}).open;
        assert_eq!(open, [cell(2, 1), cell(2, 2), cell(2, 3), cell(3, 1), cell(3, 2), cell(3, 3)]);
    }

    #[test]
    fn a_spent_budget_keeps_the_verdict_and_admits_it() {
        let diagnosis = diagnose_within(&Puzzle::empty(crate::Size::MAX), Budget(10), &mut |_| {});
        assert!(matches!(diagnosis.verdict, Verdict::Multiple(_)) && !diagnosis.complete);
    }
}
