//! What a row of the table of techniques turns into, and what a technique's file must supply.

use std::cmp::Ordering;

use futoshiki_messages::{Message, message};

use super::{Deduction, Technique};
use crate::logic::chain::Chain;
use crate::logic::{Effort, SignDirection};
use crate::scene::{Names, Narrator};
use crate::{Cell, Digits, HintScene, Level, Line, Position};

/// A callback that is given each deduction that a technique finds. Only those that change something are reported.
pub(crate) type Found<'a> = &'a mut dyn FnMut(Deduction);

/// How a technique is told. It is apart from `Inference`, so that a program which only reasons links no wording.
pub(crate) trait Explained {
    /// Where to look, with nothing given away. `why` is the argument as it is told.
    fn nudge(&self, position: &Position, why: &[HintScene]) -> Nudge;

    /// The conclusion, where there is a better way to put it than cell by cell.
    fn what(&self, _: &Names<'_>, _losses: &[(Cell, Digits)]) -> Option<Message> {
        None
    }

    /// The limit that it sets on a cell, where that is how its argument ends.
    fn limit_on(&self, _: Cell) -> Option<(SignDirection, u8)> {
        None
    }

    /// Tells the argument, from showing why each premise holds to striking out the conclusions.
    fn why(&self, narrator: &mut Narrator<'_>);
}

/// The first rung of a hint. It lights no cell, as that would give the conclusion away.
pub(crate) struct Nudge {
    pub sentence: Message,
    pub lines: Vec<Line>,
}

impl Nudge {
    pub fn along(line: Line, sentence: Message) -> Self {
        Self { sentence, lines: vec![line] }
    }
}

/// Where a lesson's example and drills come from.
#[derive(Clone, Copy)]
pub(crate) struct LessonSource {
    /// The side of the smallest puzzles whose hints use the technique often enough to look for.
    pub side: usize,
    /// The level of those puzzles.
    pub level: Level,
    /// A game id whose hints use the technique on the way to its first number.
    pub example: &'static str,
    /// The row and column, from 0, of that number.
    pub asked: (u8, u8),
}

/// Expands to plain matches, so that a program which only names techniques links no finder.
macro_rules! techniques {
    ($(
        $(#[$doc:meta])*
        $name:ident $(($inference:ty))? {
            id: $id:literal, level: $level:ident, rank: $rank:literal, effort: $effort:literal, $(finder: $find:path,)?
            $(lesson: ($side:literal, $lesson_level:ident, $example:literal, $asked:expr),)?
        }
    )*) => {
        /// A kind of reasoning that a step can use. The easier of two is the lesser.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[$doc])* $name,)*
        }

        impl Technique {
            /// Every technique.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// The name in JSON and in links, such as `what-if`. It is the same in every language and release.
            pub const fn id(self) -> &'static str {
                match self {
                    $(Self::$name => $id,)*
                }
            }

            /// The easiest puzzles whose hints may use it.
            pub(crate) fn level(self) -> $crate::Level {
                match self {
                    $(Self::$name => $crate::Level::$level,)*
                }
            }

            /// Its place in the order from easiest to hardest.
            fn rank(self) -> u8 {
                match self {
                    $(Self::$name => $rank,)*
                }
            }

            /// The effort that it adds to each use, because a newspaper solver may not have met it.
            pub(crate) fn unfamiliarity(self) -> $crate::logic::Effort {
                match self {
                    $(Self::$name => $effort,)*
                }
            }

            /// Its lesson's example, and where its drills come from.
            pub(crate) fn source(self) -> Option<LessonSource> {
                match self {
                    $($(Self::$name => {
                        Some(LessonSource { side: $side, level: $crate::Level::$lesson_level, example: $example, asked: $asked })
                    })?)*
                    _ => None,
                }
            }
        }

        /// A use of a technique that rules options out.
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Deduction {
            $($($name($inference),)?)*
        }

        impl Deduction {
            pub fn technique(&self) -> Technique {
                match self {
                    $($(Self::$name(inference) => {
                        let _: &$inference = inference;
                        Technique::$name
                    })?)*
                }
            }

            pub fn inference(&self) -> &dyn $crate::logic::Inference {
                match self {
                    $($(Self::$name(inference) => inference as &$inference,)?)*
                }
            }

            pub fn explained(&self) -> &dyn Explained {
                match self {
                    $($(Self::$name(inference) => inference as &$inference,)?)*
                }
            }
        }

        /// Finds every pattern that the hints of a puzzle of this level may use.
        pub(crate) fn find_all(
            level: $crate::Level,
            puzzle: &$crate::Puzzle,
            options: &$crate::puzzle::Options,
            found: Found<'_>,
        ) {
            $($(if Technique::$name.level() <= level {
                $find(puzzle, options, found);
            })?)*
        }
    };
}
pub(super) use techniques;

impl Ord for Technique {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Technique {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Technique {
    /// The name that a person reads, such as "Peak or valley".
    pub fn name(self) -> Message {
        message!("technique-name", technique = self.id())
    }

    /// Whether it only trims a cell by the signs that lead to it.
    pub(crate) fn is_routine(self) -> bool {
        matches!(self, Self::Sign | Self::Chain)
    }
}

impl Deduction {
    pub fn effort(&self, position: &Position) -> Effort {
        self.technique().unfamiliarity() + self.inference().effort(position)
    }

    pub fn as_chain(&self) -> Option<Chain> {
        match *self {
            Self::Sign(chain) | Self::Chain(chain) => Some(chain),
            _ => None,
        }
    }
}
