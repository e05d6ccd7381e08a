//! Why a text could not be read.

use std::fmt::{self, Display};

use super::SAMPLE;

pub const SECOND_PUZZLE: &str = "a second puzzle starts here, and only one can be read at a time";

/// Where reading stopped, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadError {
    /// The line, from 1.
    pub line: usize,
    /// The column, from 1, where one character is at fault.
    pub column: Option<usize>,
    /// The cause, as a clause.
    pub cause: String,
    /// A layout that works, where the text's own layout is the trouble.
    pub sample: Option<&'static str>,
}

impl ReadError {
    pub(super) fn new(line: usize, cause: impl Display) -> Self {
        Self { line, column: None, cause: cause.to_string(), sample: None }
    }

    pub(super) fn at(self, column: usize) -> Self {
        Self { column: Some(column), ..self }
    }

    pub(super) fn with_sample(self) -> Self {
        Self { sample: Some(SAMPLE), ..self }
    }

    pub(super) fn no_grid(line: usize) -> Self {
        Self::new(line, "there is no grid or game id in this text").with_sample()
    }

    /// The refusal of a text over [`MOST_BYTES`](super::MOST_BYTES), for callers that stop reading there.
    pub fn too_long() -> Self {
        Self::new(1, "this is over 64 KiB, far more than one puzzle takes")
    }
}

impl Display for ReadError {
    /// The sample, if any, follows on further lines.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Line {}", self.line)?;
        if let Some(column) = self.column {
            write!(f, ", column {column}")?;
        }
        write!(f, ": {}.", self.cause)?;
        self.sample.map_or(Ok(()), |sample| write!(f, " This layout works:\n\n{sample}"))
    }
}

impl std::error::Error for ReadError {}
