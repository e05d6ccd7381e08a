//! Simulates pictures of puzzles, and trains and measures the picture reader on them.

pub mod bench;
mod fetch;
mod materials;
pub mod puzzles;
mod rng;
pub mod simulate;
mod skeleton;
pub mod train;
mod trial;

pub use fetch::fetch;
pub use materials::{DataSplit, Materials};
pub use rng::SeededRng;
pub use trial::{Trial, TrialOutcome};
