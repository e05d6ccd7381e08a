//! Why there is no further hint.

use futoshiki_messages::{Message, message};
use serde::{Deserialize, Serialize};

use crate::Cell;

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
