//! Turns a dead end into a rule: "one of these cells holds one of these lost digits".
//!
//! This is a SAT solver's clause learning with sets of digits for literals, so one short rule can
//! say "this cell is at least 6" as easily as "this cell is not 3".

use super::state::{Cause, Change, Literal, SearchConflict, State};
use crate::grid::CellSet;
use crate::puzzle::Options;
use crate::{Cell, Digits};

/// Lost options that cannot all be lost.
#[derive(Default)]
pub(super) struct Blame {
    lost: Options,
    /// Cells with a blamed loss since the last guess.
    recent: CellSet,
    /// Every cell that was blamed at some point.
    pub involved: CellSet,
}

impl Blame {
    /// Replaces recent losses by their causes until the last guess's part rests on one cell.
    /// None if no guess is to blame, so that there is no solution.
    pub fn for_dead_end(state: &mut State<'_>, dead_end: SearchConflict) -> Option<Self> {
        if state.guesses.is_empty() {
            return None;
        }
        let mut blame = Self::default();
        match dead_end {
            SearchConflict::NoPlace(line, digit) => {
                line.cells(state.puzzle.size()).for_each(|cell| blame.add(state, cell, digit))
            }
            SearchConflict::NoDigit => {
                let last = state.changes.pop()?;
                blame.add(state, last.cell, Digits::ALL);
                blame.trace_back(state, &last);
            }
        }
        // A crowd may be noticed some guesses after it formed.
        while blame.recent.is_empty() {
            state.undo_guesses_from(state.guesses.len().checked_sub(1)?);
            blame.recent = blame.involved.filter(|&cell| blame.is_recent(state, cell)).collect();
        }
        for change in state.changes.iter().rev() {
            if blame.lost[change.cell].meets(change.lost) {
                if !blame.recent.has_several() {
                    break;
                }
                blame.trace_back(state, change);
            }
        }
        Some(blame)
    }

    /// Blames the guesses that led to a solution.
    pub fn for_guesses(state: &State<'_>) -> Self {
        let mut blame = Self::default();
        state.guesses.iter().for_each(|guess| blame.add(state, guess.cell, Digits::ALL - state.options[guess.cell]));
        blame
    }

    /// Takes back every guess that the rule does not depend on, and applies it there.
    pub fn learn(&self, state: &mut State<'_>) {
        let literal = |cell: Cell| Literal { cell, digits: self.lost[cell] };
        let earlier = self.involved.filter(|&cell| !self.lost[cell].is_empty() && !self.is_recent(state, cell));
        let mut literals: Vec<Literal> = self.recent.chain(earlier).map(literal).collect();
        let mut keep = state.guesses.len() - 1;
        while keep > 0 {
            let before = &state.guesses[keep - 1].options_before;
            // The literal that closed last is the first to reopen, so it is the second one watched.
            if let Some(latest) =
                (1..literals.len()).find(|&index| before[literals[index].cell].meets(literals[index].digits))
            {
                literals.swap(1, latest);
                break;
            }
            keep -= 1;
        }
        state.undo_guesses_from(keep);
        state.adopt(&literals);
    }

    fn trace_back(&mut self, state: &State<'_>, change: &Change) {
        let (cell, blamed) = (change.cell, self.lost[change.cell] & change.lost);
        let unexplained = match change.cause {
            Cause::Guess => Digits::ALL,
            Cause::Taken(holder) => {
                self.add(state, holder, Digits::ALL - blamed);
                Digits::ALL - blamed
            }
            Cause::OnlyPlace(line, digit) => {
                let others = line.cells(state.puzzle.size()).filter(|&other| other != cell);
                others.for_each(|other| self.add(state, other, digit));
                digit
            }
            Cause::GreaterThan(smaller) => {
                self.add(state, smaller, blamed.below_highest());
                Digits::at_least(blamed.highest() + 1)
            }
            Cause::LessThan(larger) => {
                self.add(state, larger, blamed.above_lowest());
                Digits::up_to(blamed.lowest() - 1)
            }
            Cause::Crowded(line, crowd) => {
                crowd.places.iter().for_each(|place| self.add(state, line.cell(place - 1), Digits::ALL - crowd.digits));
                Digits::ALL - crowd.digits
            }
            Cause::Learned(rule) => {
                let mut taken = Digits::ALL;
                for literal in state.literals(rule) {
                    if literal.cell == cell {
                        taken = literal.digits;
                    } else {
                        self.add(state, literal.cell, literal.digits);
                    }
                }
                taken
            }
        };
        self.lost[cell] &= unexplained;
        if !self.is_recent(state, cell) {
            self.recent.remove(cell);
        }
    }

    #[inline]
    fn add(&mut self, state: &State<'_>, cell: Cell, digits: Digits) {
        // What was lost before any guess is lost for good, and needs no mention.
        let digits = digits & state.guesses[0].options_before[cell];
        if !digits.is_empty() {
            self.lost[cell] |= digits;
            self.involved.insert(cell);
            if self.is_recent(state, cell) {
                self.recent.insert(cell);
            }
        }
    }

    #[inline]
    fn is_recent(&self, state: &State<'_>, cell: Cell) -> bool {
        state.guesses.last().is_some_and(|guess| guess.options_before[cell].meets(self.lost[cell]))
    }
}
