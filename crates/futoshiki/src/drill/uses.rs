//! Every use of an idea in a position, however a person might come upon it.

use super::{Topic, walk};
use crate::hint::{Placement, placements, what_ifs};
use crate::logic::chain::{Chain, Route};
use crate::logic::subset::{LARGEST_GROUP, Subset};
use crate::logic::{Deduction, Slope};
use crate::{Cell, Digits, Position, Technique};

/// The most moves in a what-if that a learner can be expected to find.
const SHORT_WHAT_IF: usize = 4;

pub(crate) enum Use {
    Places(Placement),
    /// With the options that it takes away, which are never none.
    RulesOut(Deduction, Vec<(Cell, Digits)>),
}

impl Use {
    /// The digits that it places in the cell, or takes from it.
    pub fn digits(&self, cell: Cell) -> Digits {
        match self {
            Self::Places(placement) if placement.single.cell == cell => Digits::only(placement.single.digit),
            Self::Places(_) => Digits::NONE,
            Self::RulesOut(_, lost) => lost.iter().find(|(from, _)| *from == cell).map_or(Digits::NONE, |lost| lost.1),
        }
    }

    pub fn is_about(&self, cell: Cell) -> bool {
        !self.digits(cell).is_empty()
    }

    pub fn gives(&self, cell: Cell, digit: u8) -> bool {
        self.digits(cell).contains(digit)
    }

    pub fn first_answer(&self) -> Option<(Cell, u8)> {
        match self {
            Self::Places(placement) => Some((placement.single.cell, placement.single.digit)),
            Self::RulesOut(_, lost) => lost.first().map(|&(cell, digits)| (cell, digits.lowest())),
        }
    }

    pub fn technique(&self) -> Technique {
        match self {
            Self::Places(placement) => placement.single.technique(),
            Self::RulesOut(deduction, _) => deduction.technique(),
        }
    }

    /// Whether it is the idea as its lesson tells it.
    pub fn is_textbook(&self, topic: Topic) -> bool {
        match self {
            Self::Places(placement) => matches!(topic, Topic::End(_)) || placement.chains.is_empty(),
            Self::RulesOut(Deduction::WidePeak(peak), _) => peak.places.len() > 2,
            Self::RulesOut(Deduction::WhatIf(what_if), _) => what_if.moves.len() <= SHORT_WHAT_IF,
            Self::RulesOut(..) => true,
        }
    }
}

/// The topic's uses, the plainest first.
pub fn of(topic: Topic, position: &Position) -> Vec<Use> {
    let mut uses = match topic.technique() {
        Technique::OnlyNumber | Technique::OnlyPlace => placing(position),
        Technique::Sign => ruling_out(position, single_signs(position)),
        Technique::NakedSet => ruling_out(position, sets(position, false).map(Deduction::NakedSet).collect()),
        Technique::HiddenSet => ruling_out(position, sets(position, true).map(Deduction::HiddenSet).collect()),
        Technique::WhatIf => ruling_out(position, what_ifs(position).into_iter().map(Deduction::WhatIf).collect()),
        _ => ruling_out(position, walk::deductions(position, topic.technique().level())),
    };
    uses.retain(|found| match (topic, found) {
        (Topic::End(slope), Use::Places(Placement { single, chains, .. })) => {
            single.line.is_some() && single.digit == slope.first(position.size().digits()) && !chains.is_empty()
        }
        _ => found.technique() == topic.technique(),
    });
    uses.sort_by_key(|found| !found.is_textbook(topic));
    uses
}

pub fn placing(position: &Position) -> Vec<Use> {
    placements(position).into_iter().map(Use::Places).collect()
}

/// The deductions that change something, the quickest to say first.
pub fn ruling_out(position: &Position, mut deductions: Vec<Deduction>) -> Vec<Use> {
    deductions.sort_by_key(Deduction::effort);
    deductions.dedup();
    let with_losses = |deduction: Deduction| {
        let lost = crate::explain::removals(position, std::slice::from_ref(&deduction));
        (!lost.is_empty()).then_some(Use::RulesOut(deduction, lost))
    };
    deductions.into_iter().filter_map(with_losses).collect()
}

/// Each sign, read both ways. The finder passes over one whose cells a longer route also joins.
pub fn single_signs(position: &Position) -> Vec<Deduction> {
    let (size, options) = (position.size(), position.all_options());
    let routes = position.puzzle().signs().flat_map(|sign| {
        [(sign.smaller, sign.larger, Slope::Rising), (sign.larger, sign.smaller, Slope::Falling)]
            .map(|(from, to, slope)| Route { from, to, slope, steps: 1 })
    });
    routes.map(|route| Chain::within(route, &options, size).into()).collect()
}

/// Every set of one kind. The finder passes over one that has a smaller twin of the other kind.
fn sets(position: &Position, hidden: bool) -> impl Iterator<Item = Subset> {
    let (size, options) = (position.size(), position.all_options());
    size.lines().flat_map(move |line| {
        let open = line.cells(size).filter(|&cell| position.digit(cell).is_none()).map(|cell| line.place_of(cell));
        let keys = if hidden { size.digits() - position.held(line) } else { open.collect() };
        keys.subsets().filter(|keys| (2..=LARGEST_GROUP).contains(&keys.len())).filter_map(move |keys| {
            let (places, digits) = if hidden {
                (keys.iter().fold(Digits::NONE, |places, digit| places | options.places(line, digit)), keys)
            } else {
                (keys, line.cells_at(keys).fold(Digits::NONE, |digits, cell| digits | options[cell]))
            };
            (places.len() == digits.len()).then_some(Subset { line, places, digits, hidden })
        })
    })
}
