//! The options during a search, how each was lost, and the rules that narrow them.

use super::crowding::{self, Crowd};
use crate::grid::{CellMap, CellSet, LineSet};
use crate::puzzle::Options;
use crate::{Cell, Digits, Line, Puzzle};

/// Following up a cell and its lines takes about as long as looking at this many learned rules.
const STEPS_PER_CELL: u64 = 32;

/// One way to satisfy a learned rule: the cell holds one of these digits. It is open while the cell still can.
#[derive(Clone, Copy)]
pub(super) struct Literal {
    pub cell: Cell,
    pub digits: Digits,
}

/// Where a learned rule's literals are stored. Every solution satisfies at least one of them.
#[derive(Clone, Copy)]
pub(super) struct Rule {
    start: u32,
    end: u32,
}

/// Why a cell lost options.
#[derive(Clone, Copy)]
pub(super) enum Cause {
    Guess,
    /// This cell of its row or column holds the digit.
    Taken(Cell),
    /// It is the line's only place for the digit.
    OnlyPlace(Line, Digits),
    GreaterThan(Cell),
    LessThan(Cell),
    Crowded(Line, Crowd),
    Learned(Rule),
}

#[derive(Clone, Copy)]
pub(super) struct Change {
    pub cell: Cell,
    pub lost: Digits,
    pub cause: Cause,
}

pub(super) enum SearchConflict {
    /// The last change emptied its cell.
    NoDigit,
    NoPlace(Line, Digits),
}

/// A guess, and what is needed to take it back.
pub(super) struct Guess {
    pub cell: Cell,
    pub options_before: Options,
    open_before: CellSet,
    changes_before: usize,
}

/// For each cell, the rules to look at once it has lost these digits.
type Watchers = CellMap<Vec<(Digits, Rule)>>;

pub(super) struct State<'a> {
    pub puzzle: &'a Puzzle,
    pub options: Options,
    /// Cells with several options.
    pub open: CellSet,
    pub guesses: Vec<Guess>,
    /// Everything lost since the first guess, in order.
    pub changes: Vec<Change>,
    /// Steps that have yet to be paid for from a [`Budget`](super::Budget).
    pub work: u64,
    /// Cells and lines whose changes have not been followed up yet.
    stale_cells: CellSet,
    stale_lines: LineSet,
    literals: Vec<Literal>,
    /// A rule can force nothing while two of its literals are open, so only its first two are watched.
    watchers: Option<Box<Watchers>>,
}

impl<'a> State<'a> {
    pub fn new(puzzle: &'a Puzzle, options: Options) -> Self {
        let cells = CellSet::all(puzzle.size());
        Self {
            puzzle,
            options,
            open: cells,
            guesses: Vec::new(),
            changes: Vec::new(),
            work: 0,
            stale_cells: cells,
            stale_lines: LineSet::default(),
            literals: Vec::new(),
            watchers: None,
        }
    }

    pub fn literals(&self, rule: Rule) -> &[Literal] {
        &self.literals[rule.start as usize..rule.end as usize]
    }

    pub fn guess(&mut self, cell: Cell, digits: Digits) {
        let changes_before = self.changes.len();
        self.guesses.push(Guess { cell, options_before: self.options, open_before: self.open, changes_before });
        self.record(cell, digits, Cause::Guess);
    }

    /// Returns to just before the guess with this index, if there is one.
    pub fn undo_guesses_from(&mut self, index: usize) {
        let Some(guess) = self.guesses.get(index) else { return };
        (self.options, self.open) = (guess.options_before, guess.open_before);
        self.changes.truncate(guess.changes_before);
        self.guesses.truncate(index);
        (self.stale_cells, self.stale_lines) = Default::default();
    }

    /// Adds a rule whose first literal is the only one still open, and makes that literal true.
    pub fn adopt(&mut self, literals: &[Literal]) {
        let rule = self.watch(literals);
        self.record(literals[0].cell, literals[0].digits, Cause::Learned(rule));
    }

    /// Adds a rule, and watches its first two literals.
    pub fn watch(&mut self, literals: &[Literal]) -> Rule {
        let start = self.literals.len() as u32;
        self.literals.extend_from_slice(literals);
        let rule = Rule { start, end: self.literals.len() as u32 };
        if let [first, second, ..] = literals {
            let watchers = self.watchers.get_or_insert_default();
            watchers[first.cell].push((first.digits, rule));
            watchers[second.cell].push((second.digits, rule));
        }
        rule
    }

    /// Narrows by row, column, sign and learned rule until nothing changes.
    pub fn propagate(&mut self) -> Result<(), SearchConflict> {
        // Whole rounds let changes pile up, so that each cell and line is visited less often.
        while !self.stale_cells.is_empty() {
            while !self.stale_cells.is_empty() {
                for cell in self.stale_cells {
                    self.stale_cells.remove(cell);
                    self.stale_lines |= cell;
                    self.work += STEPS_PER_CELL;
                    self.follow_cell(cell)?;
                    if self.watchers.is_some() {
                        self.follow_rules(cell)?;
                    }
                }
            }
            for line in std::mem::take(&mut self.stale_lines) {
                self.follow_line(line)?;
                // This pays only on grids that are hard enough to have taught a rule.
                if self.watchers.is_some() {
                    self.follow_crowds(line)?;
                }
            }
        }
        Ok(())
    }

    fn follow_cell(&mut self, cell: Cell) -> Result<(), SearchConflict> {
        let options = self.options[cell];
        for larger in self.puzzle.larger_neighbours(cell) {
            self.narrow(larger, options.above_lowest(), Cause::GreaterThan(cell))?;
        }
        for smaller in self.puzzle.smaller_neighbours(cell) {
            self.narrow(smaller, options.below_highest(), Cause::LessThan(cell))?;
        }
        if !options.has_several() {
            self.open.remove(cell);
            for peer in self.options.rivals(cell) {
                self.narrow(peer, Digits::ALL - options, Cause::Taken(cell))?;
            }
        }
        Ok(())
    }

    fn follow_line(&mut self, line: Line) -> Result<(), SearchConflict> {
        let size = self.puzzle.size();
        let (mut somewhere, mut settled) = (Digits::NONE, Digits::NONE);
        for options in self.options.along(line) {
            // A digit needs no attention if it has a second place or is placed already.
            settled |= if options.has_several() { somewhere & options } else { options };
            somewhere |= options;
        }
        if somewhere != size.digits() {
            return Err(SearchConflict::NoPlace(line, Digits::only((size.digits() - somewhere).lowest())));
        }
        for digit in (somewhere - settled).iter().map(Digits::only) {
            let place = line.cells(size).find(|&cell| self.options[cell].meets(digit));
            self.narrow(place.ok_or(SearchConflict::NoPlace(line, digit))?, digit, Cause::OnlyPlace(line, digit))?;
        }
        Ok(())
    }

    fn follow_crowds(&mut self, line: Line) -> Result<(), SearchConflict> {
        crowding::find(self.options.along(line), |crowd| {
            let mut outside = (self.puzzle.size().digits() - crowd.places).iter().map(|place| line.cell(place - 1));
            outside.try_for_each(|cell| self.narrow(cell, Digits::ALL - crowd.digits, Cause::Crowded(line, crowd)))
        })
    }

    fn follow_rules(&mut self, cell: Cell) -> Result<(), SearchConflict> {
        let Some(mut watchers) = self.watchers.take() else { return Ok(()) };
        let (mut index, mut outcome) = (0, Ok(()));
        self.work += watchers[cell].len() as u64;
        while let Some(&(digits, rule)) = watchers[cell].get(index).filter(|_| outcome.is_ok()) {
            index += 1;
            if self.options[cell].meets(digits) {
                continue;
            }
            let literals = &mut self.literals[rule.start as usize..rule.end as usize];
            if literals[0].cell == cell {
                literals.swap(0, 1);
            }
            let other = literals[0];
            if (self.options[other.cell] - other.digits).is_empty() {
                continue;
            }
            if let Some(open) = (2..literals.len())
                .find(|&literal| self.options[literals[literal].cell].meets(literals[literal].digits))
            {
                literals.swap(1, open);
                watchers[literals[1].cell].push((literals[1].digits, rule));
                index -= 1;
                watchers[cell].swap_remove(index);
            } else {
                outcome = self.narrow(other.cell, other.digits, Cause::Learned(rule));
            }
        }
        self.watchers = Some(watchers);
        outcome
    }

    #[inline(always)]
    fn narrow(&mut self, cell: Cell, keep: Digits, cause: Cause) -> Result<(), SearchConflict> {
        if (self.options[cell] - keep).is_empty() {
            return Ok(());
        }
        self.record(cell, keep, cause);
        if self.options[cell].is_empty() { Err(SearchConflict::NoDigit) } else { Ok(()) }
    }

    #[inline(always)]
    fn record(&mut self, cell: Cell, keep: Digits, cause: Cause) {
        if !self.guesses.is_empty() {
            self.changes.push(Change { cell, lost: self.options[cell] - keep, cause });
        }
        self.options[cell] &= keep;
        self.stale_cells.insert(cell);
    }
}
