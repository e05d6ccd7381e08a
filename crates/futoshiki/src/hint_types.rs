//! A hint in English, as the earlier releases give it. These are plain data, so a game can take one and link no wording.

use serde::{Deserialize, Serialize};

use crate::{Cell, Digits, Line, Position, Sign, Technique};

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
    /// In order. The last one places the number, unless [`next_idea`](crate::next_idea) stops at an elimination.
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
