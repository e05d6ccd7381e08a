//! None, one or two solutions, fast. Knows nothing of explanations.
//!
//! The search narrows options until nothing changes ([`state`]), guesses where options are few
//! and trouble is common, and turns each dead end into a rule that it never breaks again ([`learn`]).

mod crowding;
mod learn;
mod state;

use std::fmt;

use serde::{Deserialize, Serialize};

use self::learn::Blame;
use self::state::State;
use crate::grid::Grid;
use crate::puzzle::Options;
use crate::{Cell, Digits, Puzzle, Size};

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

impl Verdict {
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

/// A limit on work, counted in guesses so that every device gives the same answer.
pub(crate) struct Budget(pub u64);

/// The budget ran out first.
#[derive(Debug)]
pub(crate) struct Spent;

pub(crate) fn solve_within(puzzle: &Puzzle, budget: &mut Budget) -> Result<Verdict, Spent> {
    let mut search = Search::new(puzzle, puzzle.options());
    let Some(first) = search.next_solution(budget)? else { return Ok(Verdict::None) };
    let second = if search.exclude_solution() { search.next_solution(budget)? } else { None };
    Ok(match second {
        None => Verdict::Unique(first),
        Some(second) => Verdict::Multiple([first, second]),
    })
}

/// Any solution that keeps to these options.
pub(crate) fn find_within(puzzle: &Puzzle, options: Options, budget: &mut Budget) -> Result<Option<Solution>, Spent> {
    Search::new(puzzle, options).next_solution(budget)
}

pub(crate) fn has_solution(puzzle: &Puzzle, options: Options) -> bool {
    matches!(find_within(puzzle, options, &mut Budget(u64::MAX)), Ok(Some(_)))
}

/// Starting over with what has been learned keeps one early bad guess from costing dearly.
const DEAD_ENDS_BEFORE_FIRST_RESTART: u64 = 256;
/// In dead ends.
const TROUBLE_HALF_LIFE: u64 = 64;

struct Search<'a> {
    state: State<'a>,
    /// How often each cell has lately had a part in a dead end.
    trouble: Grid<u32>,
    dead_ends: u64,
    restart_at: u64,
}

impl<'a> Search<'a> {
    fn new(puzzle: &'a Puzzle, options: Options) -> Self {
        Self {
            state: State::new(puzzle, options),
            trouble: Grid::filled(0),
            dead_ends: 0,
            restart_at: DEAD_ENDS_BEFORE_FIRST_RESTART,
        }
    }

    fn next_solution(&mut self, budget: &mut Budget) -> Result<Option<Solution>, Spent> {
        loop {
            if let Err(dead_end) = self.state.propagate() {
                let Some(blame) = Blame::for_dead_end(&mut self.state, dead_end) else { return Ok(None) };
                self.note_dead_end(&blame);
                blame.learn(&mut self.state);
            } else if self.dead_ends >= self.restart_at {
                self.restart_at *= 2;
                self.state.undo_guesses_from(0);
            } else if let Some(cell) = self.cell_to_guess() {
                budget.0 = budget.0.checked_sub(1).ok_or(Spent)?;
                self.state.guess(cell, self.digit_to_guess(cell));
            } else {
                let size = self.state.puzzle.size();
                let digits = size.cells().map(|cell| self.state.options[cell].lowest()).collect();
                return Ok(Some(Solution { size, digits }));
            }
        }
    }

    /// Forbids the solution just found. False if it took no guess, so that there is no other.
    fn exclude_solution(&mut self) -> bool {
        let guessed = !self.state.guesses.is_empty();
        if guessed {
            Blame::for_guesses(&self.state).learn(&mut self.state);
        }
        guessed
    }

    fn note_dead_end(&mut self, blame: &Blame) {
        self.dead_ends += 1;
        if self.dead_ends.is_multiple_of(TROUBLE_HALF_LIFE) {
            self.state.puzzle.size().cells().for_each(|cell| self.trouble[cell] /= 2);
        }
        blame.involved.for_each(|cell| self.trouble[cell] += 1);
    }

    /// The open cell with the most signs and trouble for each of its options.
    fn cell_to_guess(&self) -> Option<Cell> {
        let (mut best, mut best_score) = (None, 0.0);
        for cell in self.state.open {
            let weight = 1 + self.state.puzzle.signs_around(cell) + self.trouble[cell];
            let score = weight as f32 / self.state.options[cell].len() as f32;
            if score > best_score {
                (best, best_score) = (Some(cell), score);
            }
        }
        best
    }

    /// The digit that leaves the cell's neighbours most room.
    fn digit_to_guess(&self, cell: Cell) -> Digits {
        let (puzzle, options) = (self.state.puzzle, self.state.options[cell]);
        let is_high = puzzle.smaller_neighbours(cell).count() > puzzle.larger_neighbours(cell).count();
        Digits::only(if is_high { options.highest() } else { options.lowest() })
    }
}
