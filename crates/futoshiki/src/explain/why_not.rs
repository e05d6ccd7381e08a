//! Why one number cannot go in one cell, as data.

use futoshiki_messages::{Message, message};
use serde::{Deserialize, Serialize};

use crate::{Cell, Idea};

/// The answer to "why can't this number go here?".
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum WhyNot {
    /// These ideas show it. There is at least one, and each starts from what those before it leave.
    Because(Vec<Idea>),
    /// It can: it is the cell's number.
    Right,
    /// It can: the puzzle has several solutions, and one of them has it there.
    Possible,
    /// It is wrong, but no short argument shows that yet.
    NoShortReason,
    /// The cell already holds this number.
    Filled(u8),
    /// The board has no such cell or number.
    OffBoard,
}

impl WhyNot {
    /// The answer in a sentence or two, for the number that was asked about. Any ideas follow it.
    pub fn message(&self, cell: Cell, digit: u8) -> Message {
        let cell = crate::scene::this_cell(cell);
        match *self {
            Self::Because(ref ideas) => message!("why-not-because", cell, digit, ideas = ideas.len()),
            Self::Right => message!("why-not-right", cell, digit),
            Self::Possible => message!("why-not-possible", cell, digit),
            Self::NoShortReason => message!("why-not-no-short-reason", cell, digit),
            Self::Filled(digit) => message!("why-not-filled", cell, digit),
            Self::OffBoard => message!("why-not-off-board"),
        }
    }
}
