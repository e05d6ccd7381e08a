//! Why a text that was read may have been misread.

use futoshiki_messages::{Message, message};
use serde::{Deserialize, Serialize};

use super::{TextError, TextFault};
use crate::Size;

/// A reason to check a puzzle against the text that it was read from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TextWarning {
    /// The line, counted from 1.
    pub line: usize,
    /// What the reader had to guess there.
    pub cause: Ambiguity,
}

impl TextWarning {
    pub(super) fn new(line: usize, cause: Ambiguity) -> Self {
        Self { line, cause }
    }

    /// The place, the cause and what to do, as whole sentences.
    pub fn message(&self) -> Message {
        message!("text-warning", line = self.line, cause = self.cause.message())
    }

    pub(super) fn into_error(self) -> TextError {
        TextError::new(self.line, TextFault::Ambiguous(self.cause))
    }
}

/// Something in a drawing that can be understood in more than one way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Ambiguity {
    /// Spaces may have been removed from the line, which would have moved its clues to the left.
    LostSpaces,
    /// The signs between two rows are not under cells, so they were read as one character a column.
    PackedSigns,
    /// The first or last line could be a row of empty cells, or a line of gaps with no signs.
    EmptyRowOrGaps,
    /// Empty cells are spaces, so the grid could be larger or smaller than this size.
    UnmarkedEdges(Size),
    /// Numbers along an edge could be row or column labels, or clues.
    LabelsOrClues,
    /// Words that begin like this were taken for a comment, and left out.
    TrailingComment(String),
    /// The signs fall in different columns with different tab stops.
    TabWidth {
        /// The distance between tab stops that was used.
        assumed: usize,
        /// Another that is possible.
        other: usize,
    },
    /// The signs fall in different columns if some characters are twice as wide as others.
    CharacterWidth,
    /// An empty line in a table could be a row, or only spacing.
    EmptyTableLine,
    /// Vertical bars could separate the fields of a table, or be part of a drawing.
    BarsAsDelimiters,
    /// A line outside the grid has digits or signs, which could be more clues.
    CluesOutsideGrid,
    /// The grid has no signs, so some of its numbers could be codes for them.
    NoSigns,
}

impl Ambiguity {
    pub(super) fn message(&self) -> Message {
        match *self {
            Self::LostSpaces => message!("text-lost-spaces"),
            Self::PackedSigns => message!("text-packed-signs"),
            Self::EmptyRowOrGaps => message!("text-empty-row-or-gaps"),
            Self::UnmarkedEdges(size) => message!("text-unmarked-edges", side = size.get()),
            Self::LabelsOrClues => message!("text-labels-or-clues"),
            Self::TrailingComment(ref comment) => message!("text-trailing-comment", comment = comment.as_str()),
            Self::TabWidth { assumed, other } => message!("text-tab-width", assumed, other),
            Self::CharacterWidth => message!("text-character-width"),
            Self::EmptyTableLine => message!("text-empty-table-line"),
            Self::BarsAsDelimiters => message!("text-bars-as-delimiters"),
            Self::CluesOutsideGrid => message!("text-clues-outside-grid"),
            Self::NoSigns => message!("text-no-signs"),
        }
    }
}
