//! Every single and what-if of a position, where a hint wants only the easiest.

use super::ledger::Ledger;
use super::placement::{Glances, Placement};
use super::story::{Outcome, Stories};
use crate::Position;
use crate::logic::what_if::WhatIf;
use crate::logic::{Effort, single};
use crate::puzzle::Options;

/// The options that are left after a glance at the signs.
pub(crate) fn at_a_glance(position: &Position) -> Options {
    Glances::new(position).trim(position.size(), position.all_options())
}

/// Each way to place a digit in one step, the quickest to say first.
pub(crate) fn placements(position: &Position) -> Vec<Placement> {
    let (glances, options, mut found) = (Glances::new(position), position.all_options(), Vec::new());
    single::find(
        position.size(),
        &glances.trim(position.size(), options),
        |cell| position.digit(cell).is_none(),
        |single| found.extend(Placement::new(single, position, &options, &glances)),
    );
    found.sort_by_key(|placement| placement.effort(position));
    found
}

/// The shortest what-if against each option that has one.
pub(crate) fn what_ifs(position: &Position) -> Vec<WhatIf> {
    let (stories, options) = (Stories::new(position.puzzle()), position.all_options());
    let mut ledger = Ledger::new(position.size(), options);
    let doomed = stories.doomed(&options).into_iter().filter(|supposition| supposition.or_beyond.is_none());
    let refute = |supposition| match stories.shortest(supposition, &mut ledger, &options, Effort::MAX) {
        Outcome::Refuted(what_if) => Some(what_if),
        Outcome::TooLong | Outcome::Stands => None,
    };
    doomed.filter_map(refute).collect()
}
