//! Next step: the hints for a grid, worked out just ahead of the reader.

use std::sync::Arc;

use futoshiki::{Ending, Hint, Level, Position};
use futoshiki_worker::EngineRequest;
use futoshiki_worker::engine::Explanation;
use serde::{Deserialize, Serialize};

use crate::board::{BoardLook, Ink};
use crate::walk::{Reason, Walk, WalkAction};

/// The most hints in one job, so that a long list fills in as it is worked out.
const BATCH: usize = 8;

/// Only the reader's place is saved. The hints follow from the grid.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Steps {
    /// The hint on show. One past the last is the ending.
    pub step: usize,
    walk: Walk,
    pub shows_which_are_wrong: bool,
    #[serde(skip)]
    hints: Vec<Arc<Hint>>,
    #[serde(skip)]
    level: Option<Level>,
    #[serde(skip)]
    ending: Option<Ending>,
}

/// What the panel says while steps are read.
#[derive(Clone, Debug, PartialEq)]
pub enum StepsReport {
    Working,
    Step {
        /// From 1.
        number: usize,
        /// Known for a puzzle with one solution.
        of: Option<usize>,
        level: Option<Level>,
        reason: Reason,
    },
    Ended {
        ending: Ending,
        level: Option<Level>,
        shows_which_are_wrong: bool,
    },
}

impl Steps {
    pub(super) fn from_step(step: usize) -> Self {
        Self { step, ..Self::default() }
    }

    /// The hints that are known so far.
    pub fn hints(&self) -> &[Arc<Hint>] {
        &self.hints
    }

    /// Known once all the hints are.
    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    pub fn is_at_the_end(&self) -> bool {
        self.ending.is_some() && self.step >= self.hints.len()
    }

    pub fn report(&self, start: &Position) -> StepsReport {
        let level = self.level;
        match (self.hints.get(self.step), &self.ending) {
            (Some(hint), _) => {
                let empty_cells = start.size().cells().filter(|&cell| start.digit(cell).is_none()).count();
                let (number, of) = (self.step + 1, level.map(|_| empty_cells));
                StepsReport::Step { number, of, level, reason: self.walk.reason(hint) }
            }
            (None, Some(ending)) => {
                StepsReport::Ended { ending: ending.clone(), level, shows_which_are_wrong: self.shows_which_are_wrong }
            }
            (None, None) => StepsReport::Working,
        }
    }

    pub(super) fn go_to(&mut self, step: usize) {
        // Presses that come before the first hint is there would skip it unread.
        let last = if self.hints.is_empty() { self.step } else { self.hints.len() };
        if step.min(last) != self.step {
            (self.step, self.walk) = (step.min(last), Walk::default());
        }
    }

    pub(super) fn walk(&mut self, action: WalkAction) {
        if let Some(hint) = self.hints.get(self.step) {
            self.walk.apply(hint, action);
        }
    }

    pub(super) fn wanted(&self, start: &Position, wants_all: bool) -> Option<EngineRequest> {
        let missing = if wants_all { BATCH } else { (self.step + 2).saturating_sub(self.hints.len()) };
        // The first hint comes alone, so that it waits for no other.
        let most = if self.hints.is_empty() { self.step + 1 } else { missing }.min(BATCH);
        let from = || self.position_before(self.hints.len(), start);
        (self.ending.is_none() && most > 0).then(|| EngineRequest::Explain { from: from(), most })
    }

    pub(super) fn receive(&mut self, Explanation { level, hints, ending }: Explanation) {
        self.hints.extend(hints.into_iter().map(Arc::new));
        (self.level, self.ending) = (level, ending);
        if self.ending.is_some() {
            self.step = self.step.min(self.hints.len());
        }
    }

    pub(super) fn board(&self, start: &Position) -> BoardLook {
        let draw = |position: &Position| {
            let mut board = BoardLook::of(position);
            for (cell, _) in position.entries().filter(|&(cell, _)| start.digit(cell).is_none()) {
                board.change(cell, |look| look.ink = Ink::Found);
            }
            board
        };
        let position = self.position_before(self.step, start);
        if let Some(hint) = self.hints.get(self.step) {
            return self.walk.board(hint, &position, Ink::Found, &draw);
        }
        let mut board = draw(&position);
        if let Some(Ending::Mistake(cells)) = &self.ending
            && self.shows_which_are_wrong
        {
            board.mark_wrong(cells);
            board.has_rulers = true;
        }
        board
    }

    fn position_before(&self, step: usize, start: &Position) -> Position {
        let mut position = start.clone();
        for step in self.hints.iter().take(step).flat_map(|hint| &hint.steps) {
            step.apply(&mut position);
        }
        position
    }
}
