//! The ways to ask for hints.

use super::{Ending, Hint, Step, Walkthrough, tell};
use crate::hint::{Argument, easiest_arguments, wrong_entries};
use crate::{Level, Position, Solution, Verdict};

/// The next number and the reasons for it. It depends on the position alone.
pub fn hint(position: &Position) -> Result<Hint, Ending> {
    Hints::new(position).next_hint()
}

/// Like [`hint`], but where the proof takes more than routine trims, it stops at the first
/// elimination that does. Its last step then places nothing.
pub fn next_idea(position: &Position) -> Result<Hint, Ending> {
    Hints::new(position).advance(Argument::up_to_first_idea)
}

/// Hint after hint, as far as they go.
pub fn walkthrough(position: &Position) -> Walkthrough {
    let (mut source, mut hints) = (Hints::new(position), Vec::new());
    loop {
        match source.next_hint() {
            Ok(hint) => hints.push(hint),
            Err(ending) => return Walkthrough { level: source.level(), hints, ending },
        }
    }
}

/// The hints of a [`walkthrough`], each worked out when it is asked for.
#[derive(Clone, Debug)]
pub struct Hints {
    /// Where the hints so far have led, or why none can be given.
    position: Result<Position, Ending>,
    /// The solution and level of a proper puzzle.
    answer: Option<(Solution, Level)>,
}

impl Hints {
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

    /// The next number and the reasons for it, or from then on why there is none.
    pub fn next_hint(&mut self) -> Result<Hint, Ending> {
        self.advance(|argument, _| argument)
    }

    fn advance(&mut self, shorten: fn(Argument, &Position) -> Argument) -> Result<Hint, Ending> {
        let level = self.level().unwrap_or(Level::Beyond);
        let position = self.position.as_mut().map_err(|ending| ending.clone())?;
        if position.is_full() {
            return Err(Ending::Solved);
        }
        let hint = match (easiest_to_read(position, level), &self.answer) {
            (Some(argument), _) => tell::argument(position, &shorten(argument, position)),
            (None, Some((solution, _))) => tell::reveal(position, solution).ok_or(Ending::Solved)?,
            (None, None) => return Err(Ending::Open),
        };
        for step in &hint.steps {
            step.apply(position);
        }
        Ok(hint)
    }
}

/// The search goes by estimates. Its finalists are put into words, and the words decide.
fn easiest_to_read(position: &Position, level: Level) -> Option<Argument> {
    let effort = |step: &Step| step.words() + step.technique.thought() as usize;
    let arguments = easiest_arguments(position, level).into_iter();
    arguments.min_by_key(|argument| tell::argument(position, argument).steps.iter().map(effort).sum::<usize>())
}

/// The position, without its notes if they shut every solution out, or else its wrong entries.
fn checked(position: &Position) -> Result<Position, Ending> {
    if crate::search::has_solution(position.puzzle(), position.all_options()) {
        return Ok(position.clone());
    }
    let wrong = wrong_entries(position);
    if wrong.is_empty() { Ok(position.without_notes()) } else { Err(Ending::Mistake(wrong)) }
}
