//! Practice for each lesson: drills from real positions, its example, and a puzzle that needs it.

mod example;
mod exercise;
mod miss;
mod sample;
mod uses;
mod view;
mod walk;

pub use self::example::example;
pub(crate) use self::exercise::released_exercise;
pub use self::exercise::{Exercise, exercise};
pub use self::sample::puzzle_needing;
