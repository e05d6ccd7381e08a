//! Why a picture was not read.

use std::fmt;

use futoshiki::Size;
use futoshiki_messages::{Message, message};
use serde::{Deserialize, Serialize};

/// The largest picture file worth decoding.
pub const MOST_BYTES: usize = 40_000_000;
/// The most pixels that a picture may have. A "64 megapixel" camera takes a little over 64 million.
pub const MOST_PIXELS: u64 = 70_000_000;

/// The reasons for not reading a picture that every release has had. Programs match on all of them, so a new reason
/// goes in [`Refusal`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ScanError {
    /// The file is over [`MOST_BYTES`].
    TooManyBytes,
    /// The picture is over [`MOST_PIXELS`].
    TooManyPixels,
    /// The file could not be decoded, or its pixels do not fill its width and height.
    Damaged,
    /// Nothing looks like a square of boxes.
    NoGrid,
    /// The grid runs off the picture.
    CutOff,
    /// There is a grid, but of another kind of puzzle.
    NotFutoshiki,
    /// The corners that were given do not go clockwise round a part of the picture.
    BadOutline,
}

impl ScanError {
    /// What went wrong and what would help, as whole sentences.
    pub fn message(self) -> Message {
        match self {
            Self::TooManyBytes => message!("scan-too-many-bytes", megabytes = MOST_BYTES / 1_000_000),
            Self::TooManyPixels => message!("scan-too-many-pixels", megapixels = (MOST_PIXELS / 1_000_000) as u32),
            Self::Damaged => message!("scan-damaged"),
            Self::NoGrid => message!("scan-no-grid"),
            Self::CutOff => message!("scan-cut-off"),
            Self::NotFutoshiki => message!("scan-not-futoshiki"),
            Self::BadOutline => message!("scan-bad-outline"),
        }
    }
}

impl fmt::Display for ScanError {
    /// Its [message](Self::message) in English.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message().in_english())
    }
}

impl std::error::Error for ScanError {}

/// Why a picture was not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Refusal {
    /// The picture, or the grid in it, could not be read.
    Unreadable(ScanError),
    /// The grid has more rows than [`Size::MAX`].
    GridTooLarge,
}

impl Refusal {
    /// What went wrong and what would help, as whole sentences.
    pub fn message(self) -> Message {
        match self {
            Self::Unreadable(error) => error.message(),
            Self::GridTooLarge => message!("scan-grid-too-large", side = Size::MAX.get()),
        }
    }

    /// The nearest reason that a [`ScanError`] can give.
    pub(crate) fn as_scan_error(self) -> ScanError {
        match self {
            Self::Unreadable(error) => error,
            Self::GridTooLarge => ScanError::NotFutoshiki,
        }
    }
}

impl From<ScanError> for Refusal {
    fn from(error: ScanError) -> Self {
        Self::Unreadable(error)
    }
}

impl fmt::Display for Refusal {
    /// Its [message](Self::message) in English.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message().in_english())
    }
}

impl std::error::Error for Refusal {}
