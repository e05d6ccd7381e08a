//! Every single and what-if of a position, where a hint wants only the easiest.

use super::placement::{Placement, PlainChains};
use super::proof_table::ProofTable;
use super::what_if::{WhatIfResult, WhatIfSearch};
use crate::Position;
use crate::logic::what_if::WhatIf;
use crate::logic::{Effort, single};
use crate::puzzle::Options;

/// The options that are left after the chains of signs that need no notes.
pub(crate) fn plain_options(position: &Position) -> Options {
    PlainChains::new(position).trim(position.size(), position.all_options())
}

/// Each way to place a digit in one step, the easiest first.
pub(crate) fn placements(position: &Position) -> Vec<Placement> {
    let (plain, options, mut found) = (PlainChains::new(position), position.all_options(), Vec::new());
    single::find(
        position.size(),
        &plain.trim(position.size(), options),
        |cell| position.digit(cell).is_none(),
        |single| found.extend(Placement::new(single, position, &options, &plain)),
    );
    found.sort_by_key(|placement| placement.effort(position));
    found
}

/// The shortest what-if against each option that has one.
pub(crate) fn what_ifs(position: &Position) -> Vec<WhatIf> {
    let (search, options) = (WhatIfSearch::new(position), position.all_options());
    let mut proofs = ProofTable::new(position.size(), options);
    let doomed = search.doomed(&options).into_iter().filter(|supposition| supposition.or_beyond.is_none());
    let refute = |supposition| match search.shortest(supposition, &mut proofs, &options, Effort::MAX) {
        WhatIfResult::Refuted(what_if) => Some(what_if),
        WhatIfResult::TooLong | WhatIfResult::Stands => None,
    };
    doomed.filter_map(refute).collect()
}
