//! Why a picture was not read.

use std::fmt;

use futoshiki_messages::{Message, message};
use serde::{Deserialize, Serialize};

/// The largest picture file worth decoding.
pub const MOST_BYTES: usize = 40_000_000;
/// The most pixels that a picture may have.
pub const MOST_PIXELS: u64 = 60_000_000;

/// Why a picture was not read.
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
