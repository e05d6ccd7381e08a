//! For many clues at once: do none, one or several of a puzzle's solutions obey each?
//!
//! Solving the puzzle afresh with each clue would prove the same things over and over. Instead every solution that
//! turns up is held against every clue, and the search goes only where an answer is still missing.

use crate::puzzle::Options;
use crate::search::{Budget, Search, Spent};
use crate::{Clue, Digits, Puzzle, Solution};

/// The solutions of a puzzle that keep to some options.
#[derive(Clone)]
pub(super) struct SolutionSet {
    puzzle: Puzzle,
    options: Options,
}

impl SolutionSet {
    pub fn solving(puzzle: &Puzzle) -> Self {
        Self { puzzle: puzzle.clone(), options: puzzle.options() }
    }

    /// The grids that break this clue of the puzzle, and obey the rest.
    pub fn breaking(puzzle: &Puzzle, clue: Clue) -> Self {
        let mut grids = Self::solving(puzzle);
        match clue {
            Clue::Digit(cell, digit) => grids.options[cell] = puzzle.size().digits() - Digits::only(digit),
            Clue::Sign(sign) => grids.puzzle.insert(Clue::Sign(sign.reversed())),
        }
        grids
    }

    pub fn first(&self, budget: &mut Budget) -> Result<Option<Solution>, Spent> {
        self.search().next_solution(budget)
    }

    fn search(&self) -> Search<'_> {
        Search::new(&self.puzzle, self.options)
    }
}

/// How many solutions of a set obey a clue.
pub(super) struct SolutionTally {
    /// None stands for no clue at all, and so counts every grid.
    pub clue: Option<Clue>,
    /// The solutions found so far. Counting stops at two.
    pub found: usize,
    /// Whether searching further cannot change `found`.
    pub is_final: bool,
}

impl SolutionTally {
    pub fn of(clue: Option<Clue>) -> Self {
        Self { clue, found: 0, is_final: false }
    }

    pub fn is_one(&self) -> bool {
        self.is_final && self.found == 1
    }
}

/// Fills in many tallies from one set of solutions.
pub(super) struct Counter {
    pub tallies: Vec<SolutionTally>,
    /// The grids that added to a tally.
    pub witnesses: Vec<Solution>,
}

impl Counter {
    /// A tally may start with grids that were counted elsewhere.
    pub fn new(tallies: Vec<SolutionTally>) -> Self {
        Self { tallies, witnesses: Vec::new() }
    }

    /// Makes every tally final, or as many as the budget allows.
    pub fn count_all(&mut self, mut grids: SolutionSet, budget: &mut Budget) -> Result<(), Spent> {
        let mut search = grids.search();
        self.count_while_new(&mut search, budget)?;
        if self.is_done() {
            return Ok(());
        }
        self.count_digits(&mut search, budget)?;
        // The searches that remain need not rule these digits out again.
        for tally in self.tallies.iter().filter(|tally| tally.found == 0) {
            if let Some(Clue::Digit(cell, digit)) = tally.clue {
                grids.options[cell] -= Digits::only(digit);
            }
        }
        while let Some(index) = self.tallies.iter().position(|tally| !tally.is_final) {
            self.count_alone(index, &grids, budget)?;
        }
        Ok(())
    }

    /// Adds a solution to each tally whose clue it obeys, and returns whether any tally changed.
    fn count(&mut self, grid: Solution) -> bool {
        if self.witnesses.contains(&grid) {
            return false;
        }
        let mut is_news = false;
        for tally in &mut self.tallies {
            if !tally.is_final && tally.clue.is_none_or(|clue| grid.obeys(clue)) {
                tally.found += 1;
                tally.is_final = tally.found > 1;
                is_news = true;
            }
        }
        if is_news {
            self.witnesses.push(grid);
        }
        is_news
    }

    /// Counts grids as they come, until one tells nothing new. When there are few, that answers everything.
    fn count_while_new(&mut self, search: &mut Search<'_>, budget: &mut Budget) -> Result<(), Spent> {
        while !self.is_done() {
            match search.next_solution(budget)?.map(|grid| self.count(grid)) {
                Some(true) => {}
                Some(false) => break,
                None => self.finish(|_| true),
            }
        }
        Ok(())
    }

    /// Asks for grids that hold any digit still in question, so that one proof rules out all that are left.
    fn count_digits(&mut self, search: &mut Search<'_>, budget: &mut Budget) -> Result<(), Spent> {
        loop {
            let mut wanted = Options::default();
            for tally in self.tallies.iter().filter(|tally| !tally.is_final) {
                if let Some(Clue::Digit(cell, digit)) = tally.clue {
                    wanted[cell] |= Digits::only(digit);
                }
            }
            search.require_any(&wanted);
            let Some(grid) = search.next_solution(budget)? else { break };
            self.count(grid);
        }
        self.finish(|clue| matches!(clue, Some(Clue::Digit(..))));
        Ok(())
    }

    /// Finishes the tally of one sign, or of no clue, with a search of its own.
    fn count_alone(&mut self, index: usize, grids: &SolutionSet, budget: &mut Budget) -> Result<(), Spent> {
        let mut grids = grids.clone();
        if let Some(sign) = self.tallies[index].clue {
            grids.puzzle.insert(sign);
        }
        let mut search = grids.search();
        while !self.tallies[index].is_final {
            let Some(grid) = search.next_solution(budget)? else { break };
            self.count(grid);
        }
        self.tallies[index].is_final = true;
        Ok(())
    }

    fn is_done(&self) -> bool {
        self.tallies.iter().all(|tally| tally.is_final)
    }

    fn finish(&mut self, is_answered: impl Fn(Option<Clue>) -> bool) {
        for tally in &mut self.tallies {
            tally.is_final |= is_answered(tally.clue);
        }
    }
}
