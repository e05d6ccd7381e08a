//! Simulates pictures of puzzles, and trains and measures the picture reader on them.

pub mod bench;
mod dice;
mod fetch;
mod materials;
pub mod puzzles;
pub mod simulate;
mod skeleton;
pub mod train;
mod trial;

pub use dice::Dice;
pub use fetch::fetch;
pub use materials::{Materials, Purpose};
pub use trial::{Outcome, Trial};
