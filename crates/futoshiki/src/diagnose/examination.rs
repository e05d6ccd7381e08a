//! The work of a diagnosis, in order and within a budget.
//!
//! Exchanging a clue for another leaves two kinds of solution: the copy's own that obey the new clue, and grids that
//! obey it and break only the old one. So one count over the copy, and one for each clue, judge every slip.

use super::counting::{Counter, SolutionSet, SolutionTally};
use super::odds::Estimator;
use super::ranking::{Priority, Ranking};
use super::slip::{self, Slip};
use super::{Diagnosis, Repair, clash};
use crate::search::{Budget, Spent};
use crate::{Cell, Clue, Position, Puzzle, Solution, Target, Verdict};

/// The search steps that putting slips in order may take, on top of those for finding them.
const RANKING_STEPS: u64 = 45_000_000;

pub(super) struct Examination<'a> {
    copy: &'a Puzzle,
    /// The person's own digits.
    entries: Vec<Clue>,
    doubts: &'a [Target],
    progress: &'a mut dyn FnMut(&Diagnosis),
    found: Diagnosis,
    ranking: Ranking,
    estimator: Estimator<'a>,
    /// The copy's own solutions, tallied by each clue that it lacks. It is filled only if there are several.
    own: Vec<SolutionTally>,
    /// Clues without any one of which there is some new solution.
    culprits: Vec<Clue>,
}

impl<'a> Examination<'a> {
    pub fn new(position: &'a Position, doubts: &'a [Target], progress: &'a mut dyn FnMut(&Diagnosis)) -> Self {
        let copy = position.puzzle();
        let found = Diagnosis::of(crate::solve(copy));
        progress(&found);
        Self {
            copy,
            entries: position.entries().map(|(cell, digit)| Clue::Digit(cell, digit)).collect(),
            doubts,
            progress,
            found,
            ranking: Ranking::new(),
            estimator: Estimator::new(copy, Budget(RANKING_STEPS)),
            own: Vec::new(),
            culprits: Vec::new(),
        }
    }

    pub fn run(mut self, budget: &mut Budget) -> Diagnosis {
        // A stage that runs out of its share still leaves the next one something.
        let stages = match self.found.verdict {
            Verdict::Unique(_) if self.fits_entries(self.copy) => [Ok(()), Ok(())],
            Verdict::Unique(_) => [Ok(()), self.find_repairs(budget)],
            Verdict::Multiple(_) => {
                [budget.lend(budget.0 / 4 * 3, |share| self.find_additions(share)), self.find_repairs(budget)]
            }
            Verdict::None => [budget.lend(budget.0 / 8 * 7, |share| self.find_repairs(share)), self.find_clash(budget)],
        };
        self.found.complete = stages.iter().all(Result::is_ok);
        self.found.is_sparse = self.is_sparse();
        self.found
    }

    /// Finds the missed clues that would leave one solution. The solutions that turn up also show the open cells.
    fn find_additions(&mut self, budget: &mut Budget) -> Result<(), Spent> {
        let mut absent = slip::absent_clues(self.copy);
        absent.sort_by_key(|&clue| !Slip::Missed(clue).touches(self.doubts));
        let mut counter = Counter::new(absent.into_iter().map(Some).map(SolutionTally::of).collect());
        let outcome = counter.count_all(SolutionSet::solving(self.copy), budget);

        let solutions: Vec<&Solution> = self.found.verdict.solutions().iter().chain(&counter.witnesses).collect();
        let differs = |&cell: &Cell| solutions.iter().any(|other| other.digit(cell) != solutions[0].digit(cell));
        self.found.open = self.copy.size().cells().filter(differs).collect();
        let additions = counter.tallies.iter().filter(|tally| tally.is_one()).filter_map(|tally| tally.clue);
        self.report(additions.map(Slip::Missed).collect());
        self.own = counter.tallies;
        outcome
    }

    fn find_repairs(&mut self, budget: &mut Budget) -> Result<(), Spent> {
        let mut clues: Vec<Clue> = self.copy.clues().collect();
        clues.sort_by_key(|&clue| !self.is_doubted(clue));
        let mut outcome = Ok(());
        for clue in clues {
            outcome = outcome.and(budget.lend(budget.0 / 2, |share| self.find_repairs_to(clue, share)));
        }
        outcome
    }

    fn find_repairs_to(&mut self, remove: Clue, budget: &mut Budget) -> Result<(), Spent> {
        let tallies = slip::alternatives(self.copy, remove).into_iter().filter_map(|add| self.start_tally(add));
        let mut counter = Counter::new(tallies.collect());
        let outcome = counter.count_all(SolutionSet::breaking(self.copy, remove), budget);
        if !counter.witnesses.is_empty() {
            self.culprits.push(remove);
        }
        let mending = counter.tallies.iter().filter(|tally| tally.is_one());
        let slips: Vec<Slip> = mending.map(|tally| Slip::Miscopied(Repair { remove, add: tally.clue })).collect();
        if !slips.is_empty() {
            self.report(slips);
        }
        outcome
    }

    /// A tally that starts with the copy's own solutions. None if those are too many, or were not all counted.
    fn start_tally(&self, clue: Option<Clue>) -> Option<SolutionTally> {
        let found = match self.own.iter().find(|own| own.clue == clue) {
            Some(own) => own.is_final.then_some(own.found)?,
            None => self.found.verdict.solutions().iter().filter(|own| clue.is_none_or(|it| own.obeys(it))).count(),
        };
        (found < 2).then_some(SolutionTally { found, ..SolutionTally::of(clue) })
    }

    fn find_clash(&mut self, budget: &mut Budget) -> Result<(), Spent> {
        self.found.clash = Some(clash::find(self.copy, &self.culprits, budget)?);
        (self.progress)(&self.found);
        Ok(())
    }

    fn report(&mut self, slips: Vec<Slip>) {
        for slip in slips {
            let (fits_entries, is_doubted) = (self.fits_entries(&slip.undone(self.copy)), slip.touches(self.doubts));
            // A proper copy is in doubt only because of the entries, so only a slip that explains them counts.
            if fits_entries || !matches!(self.found.verdict, Verdict::Unique(_)) {
                let odds = self.estimator.odds(slip, is_doubted);
                self.ranking.add(slip, Priority { fits_entries, is_doubted, odds });
            }
        }
        self.ranking.write_to(&mut self.found);
        (self.progress)(&self.found);
    }

    /// Whether the person's own digits are all right in this proper puzzle.
    fn fits_entries(&self, puzzle: &Puzzle) -> bool {
        let is_met_by = |solution: &Solution| self.entries.iter().all(|&entry| solution.obeys(entry));
        self.entries.is_empty() || crate::solve(puzzle).solutions().iter().all(is_met_by)
    }

    /// Whether the clue is in a doubtful place, or might belong in one.
    fn is_doubted(&self, remove: Clue) -> bool {
        let alternatives = slip::alternatives(self.copy, remove);
        alternatives.into_iter().any(|add| Slip::Miscopied(Repair { remove, add }).touches(self.doubts))
    }

    fn is_sparse(&self) -> bool {
        let blanks = self.copy.size().cells().filter(|&cell| self.copy.given(cell).is_none()).count();
        let Diagnosis { complete, suspects, open, .. } = &self.found;
        let is_wide_open = 2 * open.len() >= self.copy.size().area() && 4 * open.len() >= 3 * blanks;
        *complete && suspects.is_empty() && is_wide_open
    }
}
