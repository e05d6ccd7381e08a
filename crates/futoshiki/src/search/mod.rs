//! None, one or two solutions, fast. Knows nothing of explanations.
//!
//! The search narrows options until nothing changes ([`state`]), guesses where options are few
//! and dead ends are common, and turns each dead end into a rule that it never breaks again ([`learn`]).

mod budget;
mod crowding;
mod learn;
mod state;

use std::fmt;

use futoshiki_messages::{Message, message};
use serde::{Deserialize, Serialize};

pub(crate) use self::budget::{Budget, Spent};
use self::learn::Blame;
use self::state::{Literal, State};
use crate::grid::CellMap;
use crate::puzzle::Options;
use crate::{Cell, Clue, Digits, Puzzle, Size};

/// A full grid that obeys its puzzle. It displays as its digits, row by row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    size: Size,
    digits: Vec<u8>,
}

impl Solution {
    /// The cell's digit, or 0 for a cell that the board lacks.
    pub fn digit(&self, cell: Cell) -> u8 {
        let digit = self.digits.get(cell.index(self.size)).filter(|_| self.size.contains(cell));
        digit.copied().unwrap_or(0)
    }

    /// Whether the clue is true of this grid.
    pub(crate) fn obeys(&self, clue: Clue) -> bool {
        match clue {
            Clue::Digit(cell, digit) => self.digit(cell) == digit,
            Clue::Sign(sign) => self.digit(sign.smaller) < self.digit(sign.larger),
        }
    }

    /// The cells on which two solutions differ.
    pub fn differences(&self, other: &Self) -> Vec<Cell> {
        self.size.cells().filter(|&cell| self.digit(cell) != other.digit(cell)).collect()
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.digits.iter().map(|digit| char::from(b'0' + digit % 10)).collect::<String>())
    }
}

/// How many solutions a puzzle has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// The clues contradict each other.
    None,
    /// A proper puzzle.
    Unique(Solution),
    /// Two of the solutions; there may be more.
    Multiple([Solution; 2]),
}

/// A [`Verdict`] without its solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum SolutionCount {
    None,
    One,
    Several,
}

impl Verdict {
    /// Just how many solutions there are.
    pub fn count(&self) -> SolutionCount {
        match self {
            Self::None => SolutionCount::None,
            Self::Unique(_) => SolutionCount::One,
            Self::Multiple(_) => SolutionCount::Several,
        }
    }

    /// The verdict in a sentence.
    pub fn message(&self) -> Message {
        match self {
            Self::None => message!("verdict-none"),
            Self::Unique(_) => message!("verdict-unique"),
            Self::Multiple(_) => message!("verdict-multiple"),
        }
    }

    /// Zero, one or two solutions.
    pub fn solutions(&self) -> &[Solution] {
        match self {
            Self::None => &[],
            Self::Unique(solution) => std::slice::from_ref(solution),
            Self::Multiple(solutions) => solutions,
        }
    }
}

/// Finds a puzzle's solution and proves whether there is a second.
pub fn solve(puzzle: &Puzzle) -> Verdict {
    // No search lives to spend an unlimited budget.
    solve_within(puzzle, &mut Budget(u64::MAX)).unwrap_or(Verdict::None)
}

fn solve_within(puzzle: &Puzzle, budget: &mut Budget) -> Result<Verdict, Spent> {
    let mut search = Search::new(puzzle, puzzle.options());
    let Some(first) = search.next_solution(budget)? else { return Ok(Verdict::None) };
    Ok(match search.next_solution(budget)? {
        None => Verdict::Unique(first),
        Some(second) => Verdict::Multiple([first, second]),
    })
}

/// Whether any solution keeps to these options.
pub(crate) fn has_solution(puzzle: &Puzzle, options: Options) -> bool {
    matches!(Search::new(puzzle, options).next_solution(&mut Budget(u64::MAX)), Ok(Some(_)))
}

/// Starting over with what has been learned keeps one early bad guess from costing dearly.
const DEAD_ENDS_BEFORE_FIRST_RESTART: u64 = 256;
/// Every cell's activity halves after this many dead ends, so that recent ones count most.
const ACTIVITY_HALF_LIFE: u64 = 64;
/// A grid counts as hard after this many dead ends. Most printed puzzles take fewer.
const DEAD_ENDS_OF_A_HARD_GRID: u64 = 16;

/// Gives each solution that keeps to some options, once.
pub(crate) struct Search<'a> {
    state: State<'a>,
    /// How often each cell has lately had a part in a dead end.
    activity: CellMap<u32>,
    /// Digits to guess first.
    wanted: Options,
    dead_ends: u64,
    restart_at: u64,
    phase: Phase,
}

#[derive(PartialEq)]
enum Phase {
    Looking,
    AtSolution,
    Finished,
}

impl<'a> Search<'a> {
    pub fn new(puzzle: &'a Puzzle, options: Options) -> Self {
        Self {
            state: State::new(puzzle, options),
            activity: CellMap::filled(0),
            wanted: CellMap::filled(Digits::NONE),
            dead_ends: 0,
            restart_at: DEAD_ENDS_BEFORE_FIRST_RESTART,
            phase: Phase::Looking,
        }
    }

    pub fn next_solution(&mut self, budget: &mut Budget) -> Result<Option<Solution>, Spent> {
        self.exclude_solution();
        while self.phase == Phase::Looking {
            budget.spend(std::mem::take(&mut self.state.work))?;
            if let Err(dead_end) = self.state.propagate() {
                let Some(blame) = Blame::for_dead_end(&mut self.state, dead_end) else { break };
                self.note_dead_end(&blame);
                blame.learn(&mut self.state);
            } else if self.dead_ends >= self.restart_at {
                self.restart_at *= 2;
                self.state.undo_guesses_from(0);
            } else if let Some(cell) = self.cell_to_guess() {
                self.state.guess(cell, self.digit_to_guess(cell));
            } else {
                let size = self.state.puzzle.size();
                let digits = size.cells().map(|cell| self.state.options[cell].lowest()).collect();
                self.phase = Phase::AtSolution;
                budget.spend(std::mem::take(&mut self.state.work))?;
                return Ok(Some(Solution { size, digits }));
            }
        }
        self.phase = Phase::Finished;
        budget.spend(std::mem::take(&mut self.state.work))?;
        Ok(None)
    }

    /// From now on, passes over solutions in which no cell holds a digit that is wanted there.
    pub fn require_any(&mut self, wanted: &Options) {
        self.exclude_solution();
        self.state.undo_guesses_from(0);
        self.wanted = *wanted;
        let literal = |cell: Cell| Literal { cell, digits: wanted[cell] & self.state.options[cell] };
        let literals: Vec<Literal> =
            self.state.puzzle.size().cells().map(literal).filter(|literal| !literal.digits.is_empty()).collect();
        match literals[..] {
            [] => self.phase = Phase::Finished,
            [_] => self.state.adopt(&literals),
            _ => {
                self.state.watch(&literals);
            }
        }
    }

    /// Forbids the solution just found, if any. If it took no guess, there is no other.
    fn exclude_solution(&mut self) {
        if self.phase != Phase::AtSolution {
            return;
        }
        if self.state.guesses.is_empty() {
            self.phase = Phase::Finished;
        } else {
            Blame::for_guesses(&self.state).learn(&mut self.state);
            self.phase = Phase::Looking;
        }
    }

    fn note_dead_end(&mut self, blame: &Blame) {
        self.dead_ends += 1;
        if self.dead_ends.is_multiple_of(ACTIVITY_HALF_LIFE) {
            self.state.puzzle.size().cells().for_each(|cell| self.activity[cell] /= 2);
        }
        blame.involved.for_each(|cell| self.activity[cell] += 1);
    }

    /// The open cell with the most signs and activity for each of its options. On a hard grid, options count for less.
    fn cell_to_guess(&self) -> Option<Cell> {
        let is_hard = self.dead_ends >= DEAD_ENDS_OF_A_HARD_GRID;
        let (mut best, mut best_score) = (None, 0.0);
        for cell in self.state.open {
            let (signs, activity) = (self.state.puzzle.signs_around(cell), self.activity[cell]);
            let weight = if is_hard { ((1 + signs) * (1 + activity)).pow(2) } else { 1 + signs + activity };
            let score = weight as f32 / self.state.options[cell].len() as f32;
            if score > best_score {
                (best, best_score) = (Some(cell), score);
            }
        }
        best
    }

    /// The digit that leaves the cell's neighbours most room, and a wanted one if there is any.
    fn digit_to_guess(&self, cell: Cell) -> Digits {
        let (puzzle, options) = (self.state.puzzle, self.state.options[cell]);
        let options = if options.meets(self.wanted[cell]) { options & self.wanted[cell] } else { options };
        let is_high = puzzle.smaller_neighbours(cell).count() > puzzle.larger_neighbours(cell).count();
        Digits::only(if is_high { options.highest() } else { options.lowest() })
    }
}
