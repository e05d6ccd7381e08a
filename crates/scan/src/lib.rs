//! Read a futoshiki puzzle from a photo or a screenshot.
//!
//! Pixels go in; the caller decodes the file. Like the engine, the crate knows nothing of browsers, clocks, files or
//! entropy, and gives the same answers on every platform.
//!
//! ```
//! use futoshiki_scan::{Picture, ScanError};
//!
//! let blank = Picture::from_luma(640, 480, &[255; 640 * 480])?;
//! let reading = futoshiki_scan::read_puzzle(&blank, |stage| println!("{stage:?}"));
//! assert_eq!(reading, Err(ScanError::NoGrid.into()));
//! # Ok::<(), ScanError>(())
//! ```

// A picture goes through the modules in this order: `picture` scales it, `find` locates the boxes of a grid, `patch`
// cuts out each cell and gap, `orient` finds which way is up, `classify` gives the chance of each thing that they may
// hold, and `choose` makes a puzzle of those chances. `read` runs them all. `notes`, `typeface` and `own_digits`
// compare a grid's digits with each other, to tell its clues from notes, handwriting and a player's typed digits.

#![warn(missing_docs)]

mod choose;
mod classify;
mod error;
mod find;
mod geometry;
mod glyph;
mod ground;
mod ink;
mod layout;
mod marks;
mod network;
mod notes;
mod orient;
mod own_digits;
mod patch;
mod picture;
mod read;
mod scan;
mod scanned_grid;
mod transparency;
mod typeface;

pub use error::{MOST_BYTES, MOST_PIXELS, Refusal, ScanError};
pub use layout::Outline;
pub use picture::{LONGEST_SIDE, Picture};
pub use read::{ReadingStage, read, read_puzzle, read_within};
pub use scan::{OtherGrid, Scan};

/// The name that earlier releases gave [`ReadingStage`].
#[deprecated = "use `ReadingStage`"]
pub type Stage = ReadingStage;

/// What the trainer shares with the reader. It may change in any release.
#[doc(hidden)]
pub mod training {
    pub use crate::geometry::Frame;
    pub use crate::layout::BoxLayout;
    pub use crate::network::{CELL_LAYERS, CellContent, GAP_LAYERS, GapContent, Layer, LayerShape, Network, softmax};
    pub use crate::patch::{GridPatches, ImagePatch};
}
