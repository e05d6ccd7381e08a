//! Chooses what to say next about a position: a mistake, or the idea that takes least effort. It uses no words.

mod ending;
mod every;
mod mistake;
mod order;
mod placement;
mod plan;
mod plans;
mod proof;
mod proof_table;
mod queue;
mod refute;
mod search;
#[cfg(test)]
pub(crate) mod soundness;
mod what_if;

pub use self::ending::Ending;
pub(crate) use self::every::{placements, plain_options, what_ifs};
pub(crate) use self::placement::Placement;
pub(crate) use self::plan::{LastMove, Plan, Repeat, Reveal, removals};
pub(crate) use self::plans::Plans;
pub(crate) use self::refute::{Refutation, refute};
