//! Why a text could not be read.

use std::fmt;

use futoshiki_messages::{Argument, Message, message};
use serde::{Deserialize, Serialize};

use super::{Ambiguity, SAMPLE};
use crate::{Cell, PuzzleError, Size};

/// Where reading stopped, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TextError {
    /// The line, counted from 1.
    pub line: usize,
    /// The column, counted from 1, if one character is at fault.
    pub column: Option<usize>,
    /// What is wrong there.
    pub cause: TextFault,
}

impl TextError {
    pub(super) fn new(line: usize, cause: impl Into<TextFault>) -> Self {
        Self { line, column: None, cause: cause.into() }
    }

    pub(super) fn at(self, column: usize) -> Self {
        Self { column: Some(column), ..self }
    }

    /// The error for a text over [`MOST_BYTES`](super::MOST_BYTES), for callers that stop reading there.
    pub fn too_long() -> Self {
        Self::new(1, TextFault::TooLong)
    }

    /// The place and the cause as one sentence, such as "Line 2, column 3: this sign is outside the grid."
    pub fn message(&self) -> Message {
        match self.cause {
            // These are about a whole file, such as a PDF, whose lines mean nothing to a person.
            TextFault::TooLong | TextFault::UnknownEncoding if self.line == 1 => {
                message!("text-error-in-whole", cause = self.cause_message())
            }
            _ => locate(self.line, self.column, self.cause_message()),
        }
    }

    /// The cause alone, as a clause that another message can take.
    pub fn cause_message(&self) -> Message {
        self.cause.message()
    }

    /// A layout to copy, if the trouble is the text's whole layout and not a slip in it.
    pub fn sample(&self) -> Option<&'static str> {
        self.cause.is_about_layout().then_some(SAMPLE)
    }

    /// [`Self::message`], followed on further lines by the [sample](Self::sample) if there is one.
    pub fn message_with_sample(&self) -> Message {
        add_sample(self.message(), self.sample())
    }
}

pub(super) fn locate(line: usize, column: Option<usize>, cause: impl Into<Argument>) -> Message {
    match column {
        Some(column) => message!("text-error-at-column", line, column, cause),
        None => message!("text-error-on-line", line, cause),
    }
}

pub(super) fn add_sample(error: Message, sample: Option<&str>) -> Message {
    match sample {
        Some(sample) => message!("text-error-with-sample", error, sample),
        None => error,
    }
}

impl fmt::Display for TextError {
    /// [`Self::message_with_sample`] in English.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message_with_sample().in_english())
    }
}

impl std::error::Error for TextError {}

/// The cause of a [`TextError`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum TextFault {
    /// The text is over [`MOST_BYTES`](super::MOST_BYTES).
    TooLong,
    /// The file is not plain text in UTF-8 or UTF-16.
    UnknownEncoding,
    /// The text holds nothing but white space.
    Empty,
    /// Nothing in the text looks like a puzzle.
    NoGrid,
    /// The text holds two different puzzles.
    SecondPuzzle,
    /// The layout was understood, but its clues do not make a puzzle.
    Puzzle(PuzzleError),
    /// The text can be read only by guessing, which the caller ruled out.
    Ambiguous(Ambiguity),

    /// The JSON is malformed or has the wrong fields. This holds the JSON parser's own description.
    JsonSyntax(String),
    /// The JSON has the right fields, but their values do not make a puzzle.
    JsonPuzzle(PuzzleError),

    /// The link names a puzzle by the seed of Unequal's generator, and so holds no clues.
    UnequalSeed,
    /// The game id is for Unequal's Adjacent mode, which is another kind of puzzle.
    UnequalAdjacentMode,
    /// The file was saved by another of Simon Tatham's puzzles than Unequal.
    SaveOfOtherGame,
    /// A game id that states no size has this many cells, which is not a square number.
    IdNotSquare(usize),
    /// A game id ends before its last cell.
    IdTooShort {
        /// The size that the id states.
        size: Size,
        /// How many cells it has.
        found: usize,
    },
    /// A game id of this size goes on after its last cell.
    IdTooLong(Size),
    /// A cell of a game id has something other than a digit and the letters of its signs.
    IdMalformedCell,
    /// A game id gives this cell a sign on a side where it has no neighbour.
    IdSignOffGrid(Cell),

    /// This character has no meaning in a drawing.
    UnknownCharacter(char),
    /// A drawing has more or fewer rows than columns.
    NotSquare {
        /// How many rows it has.
        rows: usize,
        /// How many cells each row has.
        columns: usize,
    },
    /// One row of a drawing is longer or shorter than the others.
    UnevenRow {
        /// How many cells it has.
        found: usize,
        /// How many the others have.
        expected: usize,
    },
    /// Two cells touch, in a drawing whose other cells do not.
    CellsTouch,
    /// A `<` or `>` lacks a cell on one side.
    SignNotBetweenCells,
    /// A `^` or `v` stands in a row of cells.
    VerticalSignInRow,
    /// A `^` or `v` stands in the block that lists the signs within rows.
    VerticalSignInHorizontalBlock,
    /// A sign between two rows is not clearly in one column.
    SignNotAligned,
    /// A sign lies above or below the grid.
    SignOutsideGrid,
    /// Two lines of signs lie between the same two rows.
    SecondLineOfSigns,

    /// Runs of spaces were collapsed, so the signs have lost their columns.
    SpacesCollapsed,
    /// Empty cells are spaces, and grids of several sizes or positions would fit.
    NoEdges,
    /// A list of the signs between rows could run by row or by column.
    SignOrderUnknown,
    /// Signs are given as coordinates, whose order is a convention that the text does not state.
    SignsAsCoordinates,
    /// Signs are given as numbers such as 1 and -1, whose meaning is a convention that the text does not state.
    SignsAsNumbers,
    /// Cells hold several digits, so clues cannot be told from notes.
    PencilMarks,
}

impl TextFault {
    fn message(&self) -> Message {
        match *self {
            Self::TooLong => message!("text-too-long"),
            Self::UnknownEncoding => message!("text-unknown-encoding"),
            Self::Empty => message!("text-empty"),
            Self::NoGrid => message!("text-no-grid"),
            Self::SecondPuzzle => message!("text-second-puzzle"),
            Self::Puzzle(error) => error.message(),
            Self::Ambiguous(ref ambiguity) => ambiguity.message(),
            Self::JsonSyntax(ref detail) => message!("text-json", detail = detail.as_str()),
            Self::JsonPuzzle(error) => message!("text-json", detail = error.message()),
            Self::UnequalSeed => message!("text-unequal-seed"),
            Self::UnequalAdjacentMode => message!("text-unequal-adjacent-mode"),
            Self::SaveOfOtherGame => message!("text-save-of-other-game"),
            Self::IdNotSquare(found) => message!("text-id-not-square", found),
            Self::IdTooShort { size, found } => {
                message!("text-id-too-short", side = size.get(), expected = size.area(), found)
            }
            Self::IdTooLong(size) => message!("text-id-too-long", side = size.get(), expected = size.area()),
            Self::IdMalformedCell => message!("text-id-malformed-cell"),
            Self::IdSignOffGrid(cell) => message!("text-id-sign-off-grid", cell = cell.name()),
            Self::UnknownCharacter(character) => message!("text-unknown-character", character),
            Self::NotSquare { rows, columns } => message!("text-not-square", rows, columns),
            Self::UnevenRow { found, expected } => message!("text-uneven-row", found, expected),
            Self::CellsTouch => message!("text-cells-touch"),
            Self::SignNotBetweenCells => message!("text-sign-not-between-cells"),
            Self::VerticalSignInRow => message!("text-vertical-sign-in-row"),
            Self::VerticalSignInHorizontalBlock => message!("text-vertical-sign-in-horizontal-block"),
            Self::SignNotAligned => message!("text-sign-not-aligned"),
            Self::SignOutsideGrid => message!("text-sign-outside-grid"),
            Self::SecondLineOfSigns => message!("text-second-line-of-signs"),
            Self::SpacesCollapsed => message!("text-spaces-collapsed"),
            Self::NoEdges => message!("text-no-edges"),
            Self::SignOrderUnknown => message!("text-sign-order-unknown"),
            Self::SignsAsCoordinates => message!("text-signs-as-coordinates"),
            Self::SignsAsNumbers => message!("text-signs-as-numbers"),
            Self::PencilMarks => message!("text-pencil-marks"),
        }
    }

    /// Whether the cure is to write the puzzle another way, so that a sample would help.
    fn is_about_layout(&self) -> bool {
        matches!(
            self,
            Self::NoGrid
                | Self::Ambiguous(_)
                | Self::SignNotAligned
                | Self::SpacesCollapsed
                | Self::NoEdges
                | Self::SignOrderUnknown
                | Self::SignsAsCoordinates
                | Self::SignsAsNumbers
                | Self::PencilMarks
        )
    }
}

impl From<PuzzleError> for TextFault {
    fn from(error: PuzzleError) -> Self {
        Self::Puzzle(error)
    }
}
