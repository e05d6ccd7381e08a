//! The kinds of reasoning, by name.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A kind of reasoning that a step can use, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Technique {
    /// The only number left for a cell.
    OnlyNumber,
    /// The only place for a number in a row or column.
    OnlyPlace,
    /// A sign trims a cell by its neighbour's options.
    Sign,
    /// The same along several signs.
    Chain,
    /// A cell above, or below, both of its neighbours in a line.
    Peak,
    /// A digit locked in two cells that a sign joins.
    LockedDigit,
    /// Two to four cells that share as many digits.
    NakedSet,
    /// Two to four digits that share as many cells.
    HiddenSet,
    /// An X-wing or larger.
    Fish,
    /// An assumption that ends in a contradiction.
    WhatIf,
    /// No reasoning: a digit taken from the solution.
    Reveal,
}

impl Technique {
    /// The name in JSON and in links, such as `what-if`.
    pub fn id(self) -> &'static str {
        self.names().0
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::OnlyNumber => ("only-number", "Only number"),
            Self::OnlyPlace => ("only-place", "Only place"),
            Self::Sign => ("sign", "Sign"),
            Self::Chain => ("chain", "Chain of signs"),
            Self::Peak => ("peak", "Peak or valley"),
            Self::LockedDigit => ("locked-digit", "Locked number"),
            Self::NakedSet => ("naked-set", "Naked set"),
            Self::HiddenSet => ("hidden-set", "Hidden set"),
            Self::Fish => ("fish", "Fish"),
            Self::WhatIf => ("what-if", "What if"),
            Self::Reveal => ("reveal", "Reveal"),
        }
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.names().1)
    }
}
