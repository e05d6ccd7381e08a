//! The ways to ask for a hint.

use super::{Idea, WhyNot, tell};
use crate::hint::{self, Plans, Refutation};
use crate::{Cell, Ending, Level, Position};

/// The next idea. It depends on the position alone, so applying it and asking again gives what [`Ideas`] gives.
pub fn idea(position: &Position) -> Result<Idea, Ending> {
    Ideas::new(position).next_idea()
}

/// The easiest argument that the number cannot go in the cell, or why there is none.
///
/// It may use a short what-if at any level. For an option that the position has struck out already, it leans only on
/// notes that can be proved without that one.
pub fn why_not(position: &Position, cell: Cell, digit: u8) -> Result<WhyNot, Ending> {
    if !position.size().contains(cell) || !position.size().digits().contains(digit) {
        return Ok(WhyNot::OffBoard);
    }
    if let Some(digit) = position.digit(cell) {
        return Ok(WhyNot::Filled(digit));
    }
    Ok(match hint::refute(position, cell, digit)? {
        Refutation::Plans(plans) => WhyNot::Because(plans.iter().map(tell).collect()),
        Refutation::Right => WhyNot::Right,
        Refutation::Possible => WhyNot::Possible,
        Refutation::TooLong => WhyNot::NoShortReason,
    })
}

/// Idea after idea, each worked out when it is asked for. The puzzle is solved and graded only once.
#[derive(Clone, Debug)]
pub struct Ideas(Plans);

impl Ideas {
    /// Starts from this position. Notes that shut every solution out are set aside.
    pub fn new(position: &Position) -> Self {
        Self(Plans::new(position))
    }

    /// The puzzle's level, if it has exactly one solution.
    pub fn level(&self) -> Option<Level> {
        self.0.level()
    }

    /// The next idea, or from then on why there is none.
    pub fn next_idea(&mut self) -> Result<Idea, Ending> {
        self.0.next_plan().map(|plan| tell(&plan))
    }

    /// The ideas up to and including the next that places a number.
    pub fn next_number(&mut self) -> Result<Vec<Idea>, Ending> {
        let mut ideas = vec![self.next_idea()?];
        while ideas.last().is_some_and(|idea| idea.place().is_none()) {
            ideas.push(self.next_idea()?);
        }
        Ok(ideas)
    }
}

impl Iterator for Ideas {
    type Item = Idea;

    fn next(&mut self) -> Option<Idea> {
        self.next_idea().ok()
    }
}
