//! A puzzle as it came in, from text or from a picture.

use futoshiki::{Cell, Diagnosis, Puzzle, text};

pub struct Reading {
    pub puzzle: Puzzle,
    /// Reasons to check it against its source, as whole sentences.
    pub warnings: Vec<String>,
    /// The cells and gaps of a picture that may have been misread.
    pub doubts: Vec<[Cell; 2]>,
}

impl Reading {
    pub fn diagnose(&self) -> Diagnosis {
        futoshiki::diagnose_doubting(&self.puzzle, &self.doubts, |_| {})
    }
}

impl From<text::Reading> for Reading {
    fn from(text::Reading { puzzle, warnings, .. }: text::Reading) -> Self {
        Self { puzzle, warnings, doubts: Vec::new() }
    }
}
