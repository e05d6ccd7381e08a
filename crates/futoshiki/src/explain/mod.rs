//! Hints and diagnoses as scenes: what to read, and what the board shows meanwhile.
//!
//! The files here decide what is said, and in what order. Every word comes from the catalogue.

mod english;
mod hints;
mod pattern;
pub(crate) mod practice;
mod signs;
mod single;
mod tell;
mod text;
mod what_if;

use futoshiki_messages::{Message, message};
use serde::{Deserialize, Serialize};

use self::english as catalogue;
pub use self::hints::{Hints, hint, next_idea, walkthrough};
pub(crate) use self::tell::removals;
use crate::{Cell, Digits, Level, Line, Position, Sign, Technique};

/// A sentence or two, and what the board should show meanwhile.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Scene {
    /// What to read. It stands alone, for those who cannot see the board.
    pub text: String,
    /// The cells that it concludes something about.
    pub targets: Vec<Cell>,
    /// The other cells that it rests on.
    pub cells: Vec<Cell>,
    /// The rows and columns that it rests on.
    pub lines: Vec<Line>,
    /// The signs that it rests on.
    pub signs: Vec<Sign>,
    /// Inside a what-if, the options that cells would have by now.
    pub supposed: Vec<(Cell, Digits)>,
    /// The same sentences for reading beside the board, where cells go by their [names](Hint::names).
    #[serde(default)]
    pub phrases: Vec<Phrase>,
    /// The digits to draw struck out. Inside a what-if, those that this move would take away.
    #[serde(default)]
    pub ruled_out: Vec<(Cell, Digits)>,
}

/// Part of a sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phrase {
    /// Plain words, with their own spaces and punctuation.
    Words(String),
    /// A cell, to be shown by its [name](Hint::names).
    Cell(Cell),
}

/// One deduction.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// The kind of reasoning.
    pub technique: Technique,
    /// The digit that it places, which also leaves the rest of its row and column.
    pub place: Option<(Cell, u8)>,
    /// The options that it rules out.
    pub remove: Vec<(Cell, Digits)>,
    /// One scene for each move.
    pub scenes: Vec<Scene>,
}

impl Step {
    /// The whole reason.
    pub fn text(&self) -> String {
        self.scenes.iter().map(|scene| scene.text.as_str()).collect::<Vec<_>>().join(" ")
    }

    /// How many words its [text](Self::text) has.
    pub(crate) fn words(&self) -> usize {
        self.scenes.iter().map(|scene| scene.text.split(' ').count()).sum()
    }

    /// Whether it is a plain trim by a sign or a chain of them.
    pub fn is_routine(&self) -> bool {
        self.technique.is_routine()
    }

    /// Adds the step's conclusion to a position.
    pub fn apply(&self, position: &mut Position) {
        for &(cell, digits) in &self.remove {
            position.rule_out(cell, digits);
        }
        if let Some((cell, digit)) = self.place {
            position.enter(cell, Some(digit));
        }
    }
}

/// One number, and just the deductions that it needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hint {
    /// Where to look for the key idea, with nothing given away.
    pub nudge: Scene,
    /// In order. The last one places the number, unless [`next_idea`] stops at an elimination.
    pub steps: Vec<Step>,
    /// The key idea in one sentence. It names the number only if that takes no other step.
    #[serde(default)]
    pub idea: Scene,
    /// The index of the key step: the hardest, or the last if all before it are routine.
    #[serde(default)]
    pub key: usize,
    /// The letter of each cell that the phrases mention, in order of first mention. I is skipped,
    /// and any cell after Z is spelled out in words.
    #[serde(default)]
    pub names: Vec<(Cell, char)>,
}

/// Why there is no further hint.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// The grid is full and right.
    Solved,
    /// There are several solutions, and logic has nothing more to add.
    Open,
    /// The clues contradict each other.
    NoSolution,
    /// These entered digits are wrong.
    Mistake(Vec<Cell>),
}

impl Ending {
    /// Why the hints stop. It does not say which digits are wrong.
    pub fn message(&self) -> Message {
        match self {
            Self::Solved => message!("ending-solved"),
            Self::Open => message!("ending-open"),
            Self::NoSolution => message!("verdict-none"),
            Self::Mistake(cells) => message!("mistake-digits", count = cells.len()),
        }
    }
}

impl Hint {
    /// The number that it places, in a sentence to follow its [idea](Self::idea).
    pub fn outcome(&self) -> Option<Scene> {
        let (cell, digit) = self.steps.last()?.place?;
        Some(Scene::saying(catalogue::outcome(cell, digit)).about([cell]))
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

/// A page of the strategy guide. The first hint of its example shows the idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// The anchor. For a technique that hints name, its [id](Technique::id).
    pub id: &'static str,
    /// The heading.
    pub title: &'static str,
    /// The idea, in a paragraph.
    pub text: &'static str,
    /// A game id.
    pub example: &'static str,
    /// The row and column, from 0, of the cell that the example's first hint fills.
    pub asked: (u8, u8),
    /// Whether the idea needs each cell's options on show.
    pub uses_notes: bool,
}

/// The strategy guide, easiest first.
pub fn lessons() -> impl Iterator<Item = Lesson> + Clone {
    catalogue::LESSONS.iter().copied()
}

impl std::fmt::Display for Technique {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(catalogue::technique(*self))
    }
}
