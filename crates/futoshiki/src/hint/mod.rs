//! What to say next about a position: a mistake, or the argument for a number that takes least effort.

mod agenda;
mod argument;
mod ledger;
mod mistake;
mod order;
mod placement;
mod search;
#[cfg(test)]
mod soundness;
mod story;
mod survey;

pub(crate) use self::argument::Argument;
pub(crate) use self::mistake::wrong_entries;
pub(crate) use self::placement::Placement;
pub(crate) use self::search::easiest_arguments;
pub(crate) use self::survey::{at_a_glance, placements, what_ifs};
