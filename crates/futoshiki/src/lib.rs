//! Read, solve, explain, diagnose and generate futoshiki puzzles.
//!
//! The crate knows nothing of browsers, clocks, files or entropy, and gives the same answers on
//! every platform.
//!
//! ```
//! use futoshiki::{Level, Position, Puzzle, Verdict};
//!
//! let puzzle: Puzzle = "
//!     .<.<.
//!     2 . .
//!     . . ."
//!     .parse()?;
//!
//! let Verdict::Unique(solution) = futoshiki::solve(&puzzle) else { panic!("not a proper puzzle") };
//! assert_eq!(solution.to_string(), "123231312");
//! assert_eq!(futoshiki::grade(&puzzle), Some(Level::Easy));
//!
//! for hint in futoshiki::walkthrough(&Position::new(puzzle)).hints {
//!     for step in hint.steps {
//!         println!("{}", step.text());
//!     }
//! }
//! # Ok::<(), futoshiki::text::ReadError>(())
//! ```

#![warn(missing_docs)]

mod daily;
mod date;
mod diagnose;
mod digits;
mod drill;
mod explain;
mod game;
mod generate;
mod grade;
mod grid;
mod hint;
mod logic;
mod pick;
mod position;
mod puzzle;
mod released;
mod search;
mod source;
#[cfg(test)]
mod testing;
pub mod text;

pub use daily::{daily, daily_kind};
pub use date::{Date, DateError};
#[allow(deprecated)]
pub use diagnose::diagnose_doubting;
pub use diagnose::{Diagnosis, Finding, Repair, Suspect, diagnose, diagnose_with_doubts};
pub use digits::Digits;
pub use drill::{Drill, drill, lesson_example, puzzle_needing};
pub use explain::{
    Ending, Hint, Hints, Lesson, Phrase, Scene, Step, Walkthrough, hint, lessons, next_idea, walkthrough,
};
pub use game::{Game, Mistakes, Move};
pub use generate::{GenerateError, generate};
pub use grade::{Level, grade};
pub use grid::{Cell, Gap, Line, Side, Size, Target};
pub use logic::Technique;
pub use pick::{hardest_technique, pick};
pub use position::{Conflicts, Position};
pub use puzzle::{Clue, Puzzle, PuzzleError, Sign};
pub use released::{describe_ending, describe_verdict, describe_wrong_entries};
pub use search::{Solution, SolutionCount, Verdict, solve};
pub use source::{ProperPuzzle, PuzzleKind, PuzzleSource, SourceError, fingerprint};
