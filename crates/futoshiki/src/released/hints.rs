//! The released ways to ask for a hint, which run several ideas together.

use std::fmt;

use futoshiki_messages::message;
use serde::{Deserialize, Serialize};

use super::english::{hint_of, scene_about};
use crate::{Ending, Hint, Ideas, Level, Position, Scene, Technique};

/// The next number and the reasons for it. It depends on the position alone.
pub fn hint(position: &Position) -> Result<Hint, Ending> {
    Hints::new(position).next_hint()
}

/// Like [`hint`], but where the proof takes more than routine trims, it stops at the first
/// elimination that does. Its last step then places nothing.
pub fn next_idea(position: &Position) -> Result<Hint, Ending> {
    let mut source = Ideas::new(position);
    let mut ideas = vec![source.next_idea()?];
    while ideas.last().is_some_and(|idea| idea.technique.is_routine()) {
        ideas.push(source.next_idea()?);
    }
    Ok(hint_of(&ideas))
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

/// Every hint from a position on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Walkthrough {
    /// The puzzle's level, if it has exactly one solution.
    pub level: Option<Level>,
    /// One for each number, in order.
    pub hints: Vec<Hint>,
    /// How things stand after them.
    pub ending: Ending,
}

/// The hints of a [`walkthrough`], each worked out when it is asked for.
#[derive(Clone, Debug)]
pub struct Hints(Ideas);

impl Hints {
    /// Starts from this position. Notes that shut every solution out are set aside.
    pub fn new(position: &Position) -> Self {
        Self(Ideas::new(position))
    }

    /// The puzzle's level, if it has exactly one solution.
    pub fn level(&self) -> Option<Level> {
        self.0.level()
    }

    /// The next number and the reasons for it, or from then on why there is none.
    pub fn next_hint(&mut self) -> Result<Hint, Ending> {
        self.0.next_number().map(|ideas| hint_of(&ideas))
    }
}

impl Hint {
    /// The number that it places, in a sentence to follow its [idea](Self::idea).
    pub fn outcome(&self) -> Option<Scene> {
        let (cell, digit) = self.steps.last()?.place?;
        Some(scene_about(cell, |cell| message!("why-leads-to", cell, digit)))
    }
}

impl fmt::Display for Technique {
    /// Its [name](Self::name) in English.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name().in_english())
    }
}
