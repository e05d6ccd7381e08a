//! Why a puzzle is broken, and what would mend it.
//!
//! A broken puzzle is taken for a copy of a proper one, made with one [`slip`]. An [`examination`] finds every slip
//! whose undoing leaves one solution, and their [`odds`] put them in order.

mod clash;
mod counting;
mod examination;
mod finding;
mod odds;
mod ranking;
mod slip;

use serde::{Deserialize, Serialize};

use self::examination::Examination;
pub use self::finding::Finding;
use crate::search::Budget;
use crate::{Cell, Clue, Position, Puzzle, Target, Verdict};

/// The search steps that one diagnosis may take. A slip in a printed puzzle takes far fewer.
const STEPS: u64 = 140_000_000;

/// What is wrong with a puzzle. A proper one has no clash or open cell, and suspects only as [`diagnose_copy`] says.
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
    /// False while work goes on, and if it hit its limit: there may be more of each list, and the clash may be missing.
    pub complete: bool,
    /// With several solutions: each sign or digit whose addition leaves exactly one, likeliest first.
    #[serde(default)]
    pub additions: Vec<Clue>,
    /// The grid simply needs more clues: no one slip explains it, and at least half of its cells and three quarters of
    /// its blanks are open. Only a complete diagnosis says so.
    #[serde(default)]
    pub is_sparse: bool,
    #[serde(default)]
    suspects: Vec<Suspect>,
}

impl Diagnosis {
    fn of(verdict: Verdict) -> Self {
        Self {
            verdict,
            clash: None,
            open: Vec::new(),
            repairs: Vec::new(),
            complete: false,
            additions: Vec::new(),
            is_sparse: false,
            suspects: Vec::new(),
        }
    }

    /// The additions and repairs as things to check against the paper, likeliest first.
    pub fn suspects(&self) -> Vec<Suspect> {
        if self.suspects.is_empty() {
            // A diagnosis may be deserialized with repairs alone.
            return self.repairs.iter().copied().map(Suspect::Slip).collect();
        }
        self.suspects.clone()
    }
}

/// Something to check against the paper. A missed clue is named by its place alone, so as to give nothing away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Suspect {
    /// A sign may have been missed in one of these gaps, likeliest first. Each has its upper or left cell first.
    /// They are pairs because a release made them so: [`Suspect::missed_at`] gives them as gaps.
    MissedSign(Vec<[Cell; 2]>),
    /// A digit may have been missed in one of these cells, likeliest first.
    MissedDigit(Vec<Cell>),
    /// A clue may have been miscopied.
    Slip(Repair),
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
        if let Some(clue) = self.add {
            _ = repaired.set(clue);
        }
        repaired
    }
}

/// Examines a puzzle. `progress` sees the diagnosis each time that it grows, the verdict first.
pub fn diagnose(puzzle: &Puzzle, progress: impl FnMut(&Diagnosis)) -> Diagnosis {
    diagnose_copy(&Position::new(puzzle.clone()), &[], progress)
}

/// [`diagnose`] with what else is known of the copy: the person's own digits, and the places that a photo left unsure.
///
/// The digits were worked out from the paper, so a slip whose undoing makes them all right comes before all others.
/// For a proper puzzle in which some are wrong, the repairs are just those slips. Next come the slips at a doubted
/// cell or gap, where a clue may be misread, spurious or missed.
pub fn diagnose_copy(copy: &Position, doubts: &[Target], mut progress: impl FnMut(&Diagnosis)) -> Diagnosis {
    Examination::new(copy, doubts, &mut progress).run(&mut Budget(STEPS))
}

/// [`diagnose_copy`] with no digits of the person's, and with each doubt in the form that [`Target::from_pair`] reads.
#[deprecated = "use `diagnose_copy`"]
pub fn diagnose_doubting(puzzle: &Puzzle, doubts: &[[Cell; 2]], progress: impl FnMut(&Diagnosis)) -> Diagnosis {
    let doubts: Vec<Target> = doubts.iter().copied().filter_map(Target::from_pair).collect();
    diagnose_copy(&Position::new(puzzle.clone()), &doubts, progress)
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
        let diagnosis =
            Examination::new(&Position::new(Puzzle::empty(crate::Size::MAX)), &[], &mut |_| {}).run(&mut Budget(10));
        assert!(matches!(diagnosis.verdict, Verdict::Multiple(_)) && !diagnosis.complete);
    }

    #[test]
    fn a_diagnosis_that_is_cut_short_says_nothing_false() {
        for id in [
            "5:0,0R,0D,0,0L,0,0,0,0,0U,0R,0,0,0D,3,0D,0,0,0D,0,0,4,0,0,0,",
            "5:0,0R,0D,0,0L,0,0,0,0,0U,0R,0,0,0D,3,0D,0,0,0D,0,0,3,0,0,3,",
        ] {
            let copy: Puzzle = id.parse().unwrap();
            let whole = diagnose(&copy, |_| {});
            let mut cut_short = 0;
            for steps in (0..40).map(|root| 1000 * root * root) {
                let part = Examination::new(&Position::new(copy.clone()), &[], &mut |_| {}).run(&mut Budget(steps));
                assert!(part.repairs.iter().all(|repair| whole.repairs.contains(repair)));
                assert!(part.additions.iter().all(|clue| whole.additions.contains(clue)));
                assert!(part.open.iter().all(|cell| whole.open.contains(cell)) && !part.is_sparse);
                assert!(!part.complete || part == whole);
                cut_short += usize::from(!part.complete);
            }
            assert!((1..40).contains(&cut_short), "{cut_short}");
        }
    }
}
