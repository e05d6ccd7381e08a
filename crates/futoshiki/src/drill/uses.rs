//! Every use of an idea in a position, however a person might come upon it.

use super::walk;
use crate::explain::tell;
use crate::hint::{Placement, Plan, placements, removals, what_ifs};
use crate::logic::SignDirection;
use crate::logic::chain::{Chain, SignPath};
use crate::techniques::Deduction;
use crate::techniques::subset::{LARGEST_GROUP, Subset};
use crate::{Cell, Digits, Idea, Position, Technique, Topic};

/// The most moves in a what-if that a learner can be expected to find.
const SHORT_WHAT_IF: usize = 4;

/// One use of an idea.
pub(crate) enum Use {
    Places(Placement),
    /// A deduction, and the options that it takes away. There is at least one.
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

    pub fn idea(&self, position: &Position) -> Idea {
        let plan = match self {
            Self::Places(placement) => Plan::placing(position, Vec::new(), placement),
            Self::RulesOut(deduction, _) => Plan::ruling_out(position, Vec::new(), deduction.clone()),
        };
        tell(&plan)
    }

    /// Whether it is the idea as its lesson tells it.
    pub fn is_textbook(&self, topic: Topic) -> bool {
        match self {
            Self::Places(placement) => matches!(topic, Topic::SmallEnd | Topic::BigEnd) || placement.chains.is_empty(),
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
    uses.retain(|found| match (topic.digit(position.size()), found) {
        (Some(digit), Use::Places(Placement { single, chains })) => {
            single.line.is_some() && single.digit == digit && !chains.is_empty()
        }
        // Nearly every wrong number fails if it is followed far enough, so only a short what-if is an answer.
        (_, Use::RulesOut(Deduction::WhatIf(_), _)) => found.is_textbook(topic),
        _ => found.technique() == topic.technique(),
    });
    uses.sort_by_key(|found| !found.is_textbook(topic));
    uses
}

pub fn placing(position: &Position) -> Vec<Use> {
    placements(position).into_iter().map(Use::Places).collect()
}

/// The deductions that change something, the easiest first.
pub fn ruling_out(position: &Position, mut deductions: Vec<Deduction>) -> Vec<Use> {
    deductions.sort_by_key(|deduction| deduction.effort(position));
    deductions.dedup();
    let with_losses = |deduction: Deduction| {
        let lost = removals(position, &[deduction.inference()]);
        (!lost.is_empty()).then_some(Use::RulesOut(deduction, lost))
    };
    deductions.into_iter().filter_map(with_losses).collect()
}

/// Each sign, read both ways. The finder passes over one whose cells a longer path also joins.
pub fn single_signs(position: &Position) -> Vec<Deduction> {
    let (size, options) = (position.size(), position.all_options());
    let paths = position.puzzle().signs().flat_map(|sign| {
        [(sign.smaller, sign.larger, SignDirection::Rising), (sign.larger, sign.smaller, SignDirection::Falling)]
            .map(|(from, to, direction)| SignPath { from, to, direction, steps: 1 })
    });
    paths.map(|path| Chain::within(path, &options, size).into()).collect()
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
