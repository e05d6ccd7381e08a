//! Hints as data: the next idea of a position, and why a number cannot go in a cell.
//!
//! `hint` chooses the argument, with no words. This module has it told, as scenes.

mod ask;
mod idea;
mod mistakes;
mod steps;
mod tell;
#[cfg(test)]
mod tests;
mod why_not;

pub use self::ask::{Ideas, idea, why_not};
pub use self::idea::{Conclusion, Idea, ProofStep, Shortcut};
pub(crate) use self::tell::tell;
pub use self::why_not::WhyNot;
