//! Why a picture was not read.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The largest picture file worth decoding.
pub const MOST_BYTES: usize = 40_000_000;
/// The most pixels that a picture may have.
pub const MOST_PIXELS: u64 = 60_000_000;

/// Why a picture was not read. It displays as whole sentences that say what would help.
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

impl fmt::Display for ScanError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooManyBytes => "This picture is over 40 MB. Crop it to the puzzle, or save a smaller copy.",
            Self::TooManyPixels => "This picture is over 60 megapixels. Crop it to the puzzle, or save a smaller copy.",
            Self::Damaged => "This picture is damaged or incomplete. Save it or take it again.",
            Self::NoGrid => {
                "No futoshiki grid was found in this picture. Try again from closer, with the page flat and evenly lit."
            }
            Self::CutOff => "Part of the grid is cut off. Try again with all four of its corners in the picture.",
            Self::NotFutoshiki => {
                "The grid in this picture is not a futoshiki. Look for a square of boxes with signs between them."
            }
            Self::BadOutline => "Those corners do not go round a grid. Put one on each outer corner, without crossing.",
        })
    }
}

impl std::error::Error for ScanError {}
