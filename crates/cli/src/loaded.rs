//! A puzzle as it came in, from text or from a picture.

use futoshiki::text::{Parsed, TextWarning};
use futoshiki::{Diagnosis, Position, Puzzle, Target};
use futoshiki_messages::Message;

pub struct LoadedPuzzle {
    pub puzzle: Puzzle,
    /// Reasons to check the puzzle against the text or picture that it came from.
    pub warnings: Vec<Message>,
    /// The cells and gaps of a picture that may have been misread.
    pub doubted: Vec<Target>,
}

impl LoadedPuzzle {
    /// Looks for a slip, first in the places that may have been misread.
    pub fn diagnose(&self) -> Diagnosis {
        futoshiki::diagnose_copy(&Position::new(self.puzzle.clone()), &self.doubted, |_| {})
    }
}

impl From<Parsed> for LoadedPuzzle {
    fn from(Parsed { puzzle, warnings }: Parsed) -> Self {
        Self { puzzle, warnings: warnings.iter().map(TextWarning::message).collect(), doubted: Vec::new() }
    }
}
