//! One hint as data: its rungs, and what it does to the position.

use serde::{Deserialize, Serialize};

use crate::{Cell, Digits, HintScene, Line, Position, Sign, Technique, Topic};

/// One hint: a number to place or one technique's elimination, with the routine sign moves that it needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Idea {
    /// The kind of reasoning that its last move uses.
    pub technique: Technique,
    /// The lesson that teaches it. A reveal has none.
    pub lesson: Option<Topic>,
    /// The first rung: where to look and what to think about. It lights only rows and columns.
    pub where_to_look: HintScene,
    /// The second rung: the conclusion, with no reason.
    pub what: HintScene,
    /// The third rung: the argument, one move a scene. It is never empty.
    pub why: Vec<HintScene>,
    /// What the second rung says, as data. A person who has done this has made the move.
    pub conclusion: Conclusion,
    /// Every letter that the idea uses, in order of first mention. There are at most [`Self::MOST_LETTERS`].
    pub letters: Vec<(Cell, char)>,
    /// Present where the way to the next number is long, however it is told.
    pub shortcut: Option<Shortcut>,
    /// How much a person must hold in their head. Filling the last cell of a row is about 10.
    pub effort: u32,
    /// The same argument as formal steps, for programs. The last one is the conclusion.
    pub steps: Vec<ProofStep>,
}

/// What an idea shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Conclusion {
    /// The cell holds this number.
    Place(Cell, u8),
    /// These cells hold none of these numbers.
    RuleOut(Vec<(Cell, Digits)>),
}

/// The number that a long argument leads to, to offer in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shortcut {
    /// An empty cell.
    pub cell: Cell,
    /// Its number.
    pub digit: u8,
}

/// One deduction, with all that it rests on. It follows from these on an otherwise empty board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ProofStep {
    /// The kind of reasoning.
    pub technique: Technique,
    /// The number that it places, which also leaves the rest of its row and column.
    pub place: Option<(Cell, u8)>,
    /// The options that it rules out.
    pub remove: Vec<(Cell, Digits)>,
    /// The rows and columns that it rests on, with the numbers in them.
    pub lines: Vec<Line>,
    /// The signs that it rests on, with the numbers at their ends.
    pub signs: Vec<Sign>,
    /// The other cells whose placed numbers it uses.
    pub because_of_digits: Vec<Cell>,
    /// The options that it needs earlier steps to have ruled out.
    pub because_of_removed: Vec<(Cell, Digits)>,
    /// The indexes of the scenes of [`Idea::why`] that tell it.
    pub scenes: Vec<usize>,
}

impl Idea {
    /// Any further cell goes by its row and column.
    pub const MOST_LETTERS: usize = 8;

    /// The number that it places.
    pub fn place(&self) -> Option<(Cell, u8)> {
        match self.conclusion {
            Conclusion::Place(cell, digit) => Some((cell, digit)),
            Conclusion::RuleOut(_) => None,
        }
    }

    /// Every option that it rules out, by its routine moves as well as its conclusion. A cell may come up twice.
    pub fn removals(&self) -> impl Iterator<Item = (Cell, Digits)> {
        self.steps.iter().flat_map(|step| step.remove.iter().copied())
    }

    /// Strikes out its [removals](Self::removals) and places its number.
    pub fn apply(&self, position: &mut Position) {
        self.removals().for_each(|(cell, digits)| position.rule_out(cell, digits));
        if let Some((cell, digit)) = self.place() {
            position.enter(cell, Some(digit));
        }
    }
}
