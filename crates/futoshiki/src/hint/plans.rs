//! The plans of a puzzle's hints, one after another.

use super::mistake::wrong_entries;
use super::proof::Proof;
use super::search::easiest_proofs;
use super::{Ending, LastMove, Plan, Reveal};
use crate::logic::Effort;
use crate::{Level, Position, Solution, Technique, Verdict};

/// One idea with more effort than this is long. It is about a what-if of six moves.
const LONG_IDEA: Effort = 220;
/// A way to one number with more effort than this is long, however small its ideas are.
const LONG_ARGUMENT: Effort = 600;

/// Each plan is worked out when it is asked for, from the position alone.
#[derive(Clone, Debug)]
pub(crate) struct Plans {
    /// Where the plans so far have led, or why none can be made.
    position: Result<Position, Ending>,
    /// The solution and level of a proper puzzle.
    answer: Option<(Solution, Level)>,
}

impl Plans {
    /// Starts from this position. Notes that shut every solution out are set aside.
    pub fn new(position: &Position) -> Self {
        let answer = match crate::solve(position.puzzle()) {
            Verdict::None => return Self { position: Err(Ending::NoSolution), answer: None },
            Verdict::Unique(solution) => Some((solution, crate::grade::lowest_level(position.puzzle()))),
            Verdict::Multiple(_) => None,
        };
        Self { position: checked(position), answer }
    }

    /// The puzzle's level, if it has exactly one solution.
    pub fn level(&self) -> Option<Level> {
        self.answer.as_ref().map(|&(_, level)| level)
    }

    /// The first idea of the easiest argument for any number.
    pub fn next_plan(&mut self) -> Result<Plan, Ending> {
        let level = self.level().unwrap_or(Level::Beyond);
        let position = self.position.as_mut().map_err(|ending| ending.clone())?;
        if position.is_full() {
            return Err(Ending::Solved);
        }
        let easiest = easiest_proofs(position, level).into_iter().min_by_key(|proof| proof.effort(position));
        let plan = match (easiest, &self.answer) {
            (Some(proof), _) => first_plan(&proof, position),
            (None, Some((solution, _))) => reveal(position, solution).ok_or(Ending::Solved)?,
            (None, None) => return Err(Ending::Open),
        };
        *position = plan.outcome();
        Ok(plan)
    }
}

impl Iterator for Plans {
    type Item = Plan;

    fn next(&mut self) -> Option<Plan> {
        self.next_plan().ok()
    }
}

fn first_plan(proof: &Proof, position: &Position) -> Plan {
    let plan = proof.first_plan(position);
    let is_long = proof.effort(position) > LONG_ARGUMENT
        || plan.effort > LONG_IDEA
        || proof.deductions.iter().any(|deduction| deduction.effort(position) > LONG_IDEA);
    let number = proof.placement.as_ref().map(|placement| (placement.single.cell, placement.single.digit));
    Plan { shortcut: number.filter(|_| is_long), ..plan }
}

/// A digit from the solution, for the cell with the fewest options. It is None if the grid is full.
fn reveal(position: &Position, solution: &Solution) -> Option<Plan> {
    let empty = position.size().cells().filter(|&cell| position.digit(cell).is_none());
    let cell = empty.min_by_key(|&cell| position.options(cell).len())?;
    let last = LastMove::Reveal(Reveal { cell, digit: solution.digit(cell) });
    Some(Plan::of(position, last, Technique::Reveal.unfamiliarity()))
}

/// The position, without its notes if they shut every solution out, or else why it cannot be finished.
pub(super) fn checked(position: &Position) -> Result<Position, Ending> {
    if crate::search::has_solution(position.puzzle(), position.all_options()) {
        return Ok(position.clone());
    }
    match wrong_entries(position) {
        wrong if !wrong.is_empty() => Err(Ending::Mistake(wrong)),
        _ if crate::search::has_solution(position.puzzle(), position.puzzle().options()) => {
            Ok(position.without_notes())
        }
        _ => Err(Ending::NoSolution),
    }
}
