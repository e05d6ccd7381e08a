//! How likely a slip is, by Bayes's rule: the chance that a setter printed the puzzle that undoing it gives, times the
//! chance that a person copying that puzzle made this very slip. Only ratios matter, so neither sums to one.

use super::Repair;
use super::counting::SolutionSet;
use super::slip::Slip;
use crate::grade::{Reasoner, lowest_level};
use crate::search::{Budget, Spent};
use crate::{Clue, Level, Puzzle, Solution};

// How often one clue suffers each kind of slip. These are judgements: there is no record of real slips to count.
const COMMON: f64 = 4.0;
const OCCASIONAL: f64 = 2.0;
const RARE: f64 = 1.0;

/// Setters drop the clues that their puzzle can do without, whereas a wrong repair tends to leave some.
const FOR_EACH_SPARE_CLUE: f64 = 0.1;
/// Setters also make sure that a person can reason to the end.
const FOR_BEYOND_EXPERT: f64 = 0.02;

/// Grids that one clue alone kept out of some puzzle. The next puzzle is much the same, so most serve again.
type KeptOut = Vec<(Clue, Solution)>;

/// Estimates how likely each slip is, for one copy.
pub(super) struct Estimator<'a> {
    copy: &'a Puzzle,
    /// It has a budget of its own, so that putting slips in order never costs the finding of one.
    budget: Budget,
    kept_out: KeptOut,
}

impl<'a> Estimator<'a> {
    pub fn new(copy: &'a Puzzle, budget: Budget) -> Self {
        Self { copy, budget, kept_out: Vec::new() }
    }

    pub fn odds(&mut self, slip: Slip, is_doubted: bool) -> f64 {
        // A reader that doubts a place may have seen anything there, or nothing; but it moves no clues.
        let making = if is_doubted && !slip.is_move() { COMMON } else { chance_of_making(slip, self.copy) };
        let paper = slip.undone(self.copy);
        let printing =
            self.budget.lend(self.budget.0 / 2, |share| chance_of_printing(paper, &mut self.kept_out, share));
        // A puzzle that is too costly to judge is unlike a printed one.
        making * printing.unwrap_or(FOR_BEYOND_EXPERT * FOR_EACH_SPARE_CLUE)
    }
}

/// The rate of the slip's kind, shared among the ways in which one clue can suffer it.
fn chance_of_making(slip: Slip, copy: &Puzzle) -> f64 {
    let side = f64::from(copy.size().get());
    let signs = copy.signs().count() as f64;
    let digits = copy.clues().count() as f64 - signs;
    match slip {
        // An empty place is as likely to hold a clue as the rest of the grid suggests.
        Slip::Missed(Clue::Sign(_)) => COMMON * (signs + 1.0) / (2.0 * side * (side - 1.0) - signs),
        Slip::Missed(Clue::Digit(..)) => RARE * (digits + 1.0) / (side * side - digits),
        Slip::Miscopied(Repair { remove: Clue::Sign(typed), add }) => match add {
            Some(Clue::Sign(meant)) if meant == typed.reversed() => COMMON,
            Some(Clue::Sign(meant)) if meant.smaller.side_of(meant.larger) == typed.smaller.side_of(typed.larger) => {
                OCCASIONAL / 4.0
            }
            // Turned about one of its two cells, to one of three other sides.
            Some(_) => RARE / 6.0,
            None => RARE / 2.0,
        },
        Slip::Miscopied(Repair { remove: Clue::Digit(cell, _), add }) => match add {
            Some(Clue::Digit(same, _)) if same == cell => OCCASIONAL / (side - 1.0),
            Some(_) => OCCASIONAL / 4.0,
            None => RARE / side,
        },
    }
}

/// Trims a proper puzzle as its setter would have, dropping each clue that the rules of its level do not need.
fn chance_of_printing(mut puzzle: Puzzle, kept_out: &mut KeptOut, budget: &mut Budget) -> Result<f64, Spent> {
    budget.spend(steps_to_reason(&puzzle, Level::Expert))?;
    let level = lowest_level(&puzzle);
    let mut odds = if level == Level::Beyond { FOR_BEYOND_EXPERT } else { 1.0 };
    for clue in puzzle.clone().clues() {
        // Most clues keep out a second solution, which shows far sooner than the rules give up.
        if !keeps_out_a_grid(clue, &puzzle, kept_out, budget)? && is_finished_without(clue, &puzzle, level, budget)? {
            puzzle.remove(clue);
            odds *= FOR_EACH_SPARE_CLUE;
        }
    }
    Ok(odds)
}

fn keeps_out_a_grid(clue: Clue, puzzle: &Puzzle, kept_out: &mut KeptOut, budget: &mut Budget) -> Result<bool, Spent> {
    let obeys_the_rest = |grid: &Solution| puzzle.clues().all(|other| other == clue || grid.obeys(other));
    budget.spend(kept_out.len() as u64)?;
    if kept_out.iter().any(|(broken, grid)| *broken == clue && obeys_the_rest(grid)) {
        return Ok(true);
    }
    let Some(grid) = SolutionSet::breaking(puzzle, clue).first(budget)? else { return Ok(false) };
    kept_out.push((clue, grid));
    Ok(true)
}

/// Whether the level's rules finish the puzzle without this clue. It must have one solution without it.
fn is_finished_without(clue: Clue, puzzle: &Puzzle, level: Level, budget: &mut Budget) -> Result<bool, Spent> {
    if level == Level::Beyond {
        return Ok(true);
    }
    budget.spend(steps_to_reason(puzzle, level))?;
    let mut rest = puzzle.clone();
    rest.remove(clue);
    Ok(Reasoner::new(rest).run(level))
}

/// The rules keep no count of their own work, so they pay a flat rate.
fn steps_to_reason(puzzle: &Puzzle, level: Level) -> u64 {
    let for_each_option = if level < Level::Expert { 20 } else { 200 };
    u64::from(puzzle.size().get()).pow(3) * for_each_option
}
