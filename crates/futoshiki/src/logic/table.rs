//! The one table of techniques.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{
    Effort, Found, Reason, chain, fish, fork, locked, peak, squeeze, subset, trapped, what_if, wide_peak, wing,
};
use crate::puzzle::Options;
use crate::{Level, Puzzle};

/// Expands to plain matches, so that a program which only names techniques links no finder.
macro_rules! techniques {
    ($($(#[$doc:meta])* $name:ident $(($reason:ty))?: $id:literal, $level:ident, $thought:literal $(, $find:path)?;)*) => {
        /// A kind of reasoning that a step can use. The easier of two is the lesser.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[$doc])* $name,)*
        }

        impl Technique {
            /// Every technique.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// The name in JSON and in links, such as `what-if`.
            pub const fn id(self) -> &'static str {
                match self {
                    $(Self::$name => $id,)*
                }
            }

            /// The easiest puzzles whose hints may use it.
            pub(crate) fn level(self) -> Level {
                match self {
                    $(Self::$name => Level::$level,)*
                }
            }

            /// How many words a hint must save for this to be worth thinking about.
            pub(crate) fn thought(self) -> Effort {
                match self {
                    $(Self::$name => $thought,)*
                }
            }
        }

        /// A use of a technique that rules options out.
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Deduction {
            $($($name($reason),)?)*
        }

        impl Deduction {
            pub fn technique(&self) -> Technique {
                match self {
                    $($(Self::$name(reason) => {
                        let _: &$reason = reason;
                        Technique::$name
                    })?)*
                }
            }

            pub fn reason(&self) -> &dyn Reason {
                match self {
                    $($(Self::$name(reason) => reason as &$reason,)?)*
                }
            }
        }

        /// Every pattern that the hints of a puzzle of this level may use.
        pub(crate) fn find_all(level: Level, puzzle: &Puzzle, options: &Options, found: Found<'_>) {
            $($(if Technique::$name.level() <= level {
                $find(puzzle, options, found);
            })?)*
        }
    };
}

// Name(reason): id, level, thought, finder. New rows go last, as serde numbers them in this order.
techniques! {
    /// The only number left for a cell.
    OnlyNumber: "only-number", Easy, 0;
    /// The only place for a number in a row or column.
    OnlyPlace: "only-place", Easy, 0;
    /// A sign trims a cell by its neighbour's options.
    Sign(chain::Chain): "sign", Easy, 2;
    /// The same along several signs.
    Chain(chain::Chain): "chain", Easy, 2, chain::find;
    /// A cell above, or below, both of its neighbours in a line.
    Peak(peak::Peak): "peak", Hard, 4, peak::find;
    /// A digit locked in two cells that a sign joins.
    LockedDigit(locked::Locked): "locked-digit", Hard, 6, locked::find;
    /// Two to four cells that share as many digits.
    NakedSet(subset::Subset): "naked-set", Hard, 6, subset::find;
    /// Two to four digits that share as many cells.
    HiddenSet(subset::Subset): "hidden-set", Hard, 7;
    /// An X-wing or larger.
    Fish(fish::Fish): "fish", Expert, 10, fish::find;
    /// An assumption that ends in a contradiction.
    WhatIf(what_if::WhatIf): "what-if", Expert, 12;
    /// No reasoning: a digit taken from the solution.
    Reveal: "reveal", Beyond, 1000;
    /// A cell that chains of signs put above, or below, several cells of one line.
    WidePeak(wide_peak::WidePeak): "wide-peak", Hard, 8, wide_peak::find;
    /// A cell that signs put above, or below, every place that a line has for a digit.
    TrappedDigit(trapped::Trapped): "trapped-digit", Hard, 8, trapped::find;
    /// Two cells that signs join cannot take both options of a third in their line.
    Squeeze(squeeze::Squeeze): "squeeze", Hard, 9, squeeze::find;
    /// A digit with two places in a line, in one of which signs would force another digit.
    Fork(fork::Fork): "fork", Hard, 9, fork::find;
    /// A cell with two options, either of which puts the same digit in line with another cell.
    Wing(wing::Wing): "wing", Expert, 11, wing::find;
}

impl Ord for Technique {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.thought(), *self as u8).cmp(&(other.thought(), *other as u8))
    }
}

impl PartialOrd for Technique {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Technique {
    /// Whether it only trims a cell by the signs that lead to it.
    pub(crate) fn is_routine(self) -> bool {
        matches!(self, Self::Sign | Self::Chain)
    }
}

impl Deduction {
    pub fn effort(&self) -> Effort {
        self.technique().thought() + self.reason().length()
    }

    pub fn as_chain(&self) -> Option<chain::Chain> {
        match *self {
            Self::Sign(chain) | Self::Chain(chain) => Some(chain),
            _ => None,
        }
    }
}
