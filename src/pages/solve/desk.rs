//! The Solve page's state, and everything that can be done to it.

use std::cell::RefCell;

use futoshiki::{Cell, Clue, Diagnosis, Ending, Position, Puzzle, Side, Sign, Solution, Verdict, Walkthrough};
use leptos::prelude::*;

use super::history::History;
use crate::browser::location;
use crate::reactive::{Derived, State};
use crate::route::Page;
use crate::storage;
use crate::worker::{Reply, Request, Task};

/// What the board and panel show.
#[derive(Clone)]
pub enum Showing {
    Editor,
    Failure(String),
    Solution(Solution),
    /// No solution, or several.
    Broken(Box<Diagnosis>),
    Mistake(Vec<Cell>),
    Steps(Walkthrough),
}

thread_local! {
    /// How the page was left, so that Back from a lesson finds the same step.
    static LEFT: RefCell<Option<(Position, Showing, usize)>> = const { RefCell::new(None) };
}

#[derive(Clone, Copy)]
pub struct Desk {
    pub history: State<History>,
    pub position: Derived<Position>,
    pub cursor: State<Cell>,
    /// Whether digits go in as the person's own rather than as clues.
    pub entering_own: State<bool>,
    pub showing: State<Showing>,
    /// Which hint is on show. One past the last is the ending.
    pub step: State<usize>,
    /// Which scene of a hint, or which repair, is on the board.
    pub detail: State<Option<usize>>,
    /// Whether the second solution, or the wrong digits, are on the board.
    pub turned: State<bool>,
    /// How many solutions the clues have, up to two, once that is known.
    pub solutions: State<Option<usize>>,
    pub task: Task,
    counting: Task,
}

impl Desk {
    pub fn new(history: History) -> Self {
        let history = State::new(history);
        let desk = Self {
            history,
            position: Derived::new(move || history.with(|history| history.present.clone())),
            cursor: State::new(Default::default()),
            entering_own: State::new(false),
            showing: State::new(Showing::Editor),
            step: State::new(0),
            detail: State::new(None),
            turned: State::new(false),
            solutions: State::new(None),
            task: Task::new(),
            counting: Task::new(),
        };
        desk.count_solutions();
        if let Some((_, steps @ Showing::Steps(_), step)) =
            LEFT.take().filter(|left| left.0 == desk.position.get_untracked())
        {
            desk.showing.set(steps);
            desk.step.set(step);
        }
        on_cleanup(move || {
            LEFT.set(Some((history.get_untracked().present, desk.showing.get_untracked(), desk.step.get_untracked())))
        });
        desk
    }

    pub fn puzzle(self) -> Puzzle {
        self.history.with_untracked(|history| history.present.puzzle().clone())
    }

    pub fn show(self, showing: Showing) {
        self.detail.set(None);
        self.turned.set(false);
        self.showing.set(showing);
    }

    pub fn back_to_editor(self) {
        self.task.cancel();
        if !self.showing.with_untracked(|showing| matches!(showing, Showing::Editor)) {
            self.show(Showing::Editor);
        }
    }

    /// Every change goes through here: it drops a stale answer, and is saved at once.
    pub fn change(self, change: &dyn Fn(&mut History)) {
        self.back_to_editor();
        self.history.update(change);
        self.step.set(0);
        self.save();
        let puzzle = self.puzzle();
        if !puzzle.size().contains(self.cursor.get_untracked()) {
            self.cursor.set(Cell::default());
        }
        location::replace(Page::Solve.link_to(&puzzle));
        self.count_solutions();
    }

    pub fn save(self) {
        self.history.update(|history| storage::save(&storage::DRAFT, &history.draft(storage::load(&storage::DRAFT))));
    }

    pub fn replace(self, puzzle: &Puzzle) {
        self.entering_own.set(false);
        self.change(&|history| history.push(Position::new(puzzle.clone())));
    }

    /// Changes the clues, and keeps the person's own digits.
    pub fn set_clues(self, puzzle: &Puzzle) {
        self.change(&|history| history.push(history.present.with_puzzle(puzzle.clone())));
    }

    /// None erases.
    pub fn enter(self, digit: Option<u8>) {
        let (cell, mut position, mut puzzle) =
            (self.cursor.get_untracked(), self.position.get_untracked(), self.puzzle());
        if digit.is_some_and(|digit| !puzzle.size().digits().contains(digit)) {
            return;
        }
        if self.entering_own.get_untracked() {
            position.enter(cell, digit);
        } else {
            position.enter(cell, None);
            match digit {
                Some(digit) => _ = puzzle.set(Clue::Digit(cell, digit)),
                None => puzzle.remove(Clue::Digit(cell, 0)),
            }
        }
        self.change(&|history| history.push(position.with_puzzle(puzzle.clone())));
    }

    /// Whether the cell is the smaller, if there is a sign on that side.
    pub fn sign(self, cell: Cell, side: Side) -> Option<bool> {
        self.position.with(|position| Some(position.puzzle().sign(cell, side)?.smaller == cell))
    }

    /// None, then smaller, then bigger.
    pub fn cycle_sign(self, cell: Cell, side: Side) {
        self.set_sign(
            cell,
            side,
            untrack(|| self.sign(cell, side)).map_or(Some(true), |is_less| is_less.then_some(false)),
        );
    }

    /// Sets a sign beside the selected cell, or clears it if it is there already.
    pub fn toggle_sign(self, side: Side, is_less: bool) {
        let cell = self.cursor.get_untracked();
        self.set_sign(cell, side, (untrack(|| self.sign(cell, side)) != Some(is_less)).then_some(is_less));
    }

    fn set_sign(self, cell: Cell, side: Side, is_less: Option<bool>) {
        let mut puzzle = self.puzzle();
        let Some(other) = cell.neighbour(side, puzzle.size()) else { return };
        let sign = Sign { smaller: cell, larger: other };
        match is_less {
            Some(is_less) => _ = puzzle.set(Clue::Sign(if is_less { sign } else { sign.reversed() })),
            None => puzzle.remove(Clue::Sign(sign)),
        }
        self.set_clues(&puzzle);
    }

    fn count_solutions(self) {
        self.counting.start(Request::Solve(self.puzzle()), move |reply| {
            self.solutions.set(if let Reply::Verdict(verdict) = reply {
                Some(verdict.solutions().len())
            } else {
                None
            });
        });
    }

    pub fn solve(self) {
        self.detail.set(None);
        self.task.start(Request::Diagnose(self.puzzle()), move |reply| match reply {
            Reply::DiagnosisSoFar(Diagnosis { verdict: Verdict::Unique(_), .. }) => {}
            Reply::Diagnosis(Diagnosis { verdict: Verdict::Unique(solution), .. }) => {
                self.show(Showing::Solution(solution))
            }
            Reply::DiagnosisSoFar(diagnosis) | Reply::Diagnosis(diagnosis) => {
                self.showing.set(Showing::Broken(diagnosis.into()))
            }
            Reply::Failed(cause) => self.show(Showing::Failure(cause)),
            _ => {}
        });
    }

    pub fn next_step(self) {
        if self.showing.with_untracked(|showing| matches!(showing, Showing::Steps(_))) {
            return self.go_to_step(self.step.get_untracked() + 1);
        }
        self.task.start(Request::Walkthrough(self.position.get_untracked()), move |reply| match reply {
            Reply::Walkthrough(Walkthrough { ending: Ending::NoSolution, .. }) => self.solve(),
            Reply::Walkthrough(Walkthrough { ending: Ending::Mistake(cells), .. }) => {
                self.show(Showing::Mistake(cells))
            }
            Reply::Walkthrough(walkthrough) => {
                // A stray tap closes the steps, so they reopen where they were.
                self.step.update(|step| *step %= walkthrough.hints.len().max(1));
                self.show(Showing::Steps(walkthrough));
            }
            Reply::Failed(cause) => self.show(Showing::Failure(cause)),
            _ => {}
        });
    }

    /// How many hints the steps on show have.
    pub fn step_count(self) -> usize {
        self.showing.with(|showing| if let Showing::Steps(walkthrough) = showing { walkthrough.hints.len() } else { 0 })
    }

    pub fn go_to_step(self, step: usize) {
        self.detail.set(None);
        self.step.set(step.min(untrack(|| self.step_count())));
    }
}
