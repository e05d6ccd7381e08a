//! The deductions that reach one number or rule out one option, with none to spare, and the first idea among them.

use super::Plan;
use super::order::reading_order;
use super::placement::{Placement, PlainChains};
use super::proof_table::{Premises, ProofTable};
use super::what_if::{WhatIfResult, WhatIfSearch};
use crate::logic::Effort;
use crate::logic::chain::Chain;
use crate::logic::single::Single;
use crate::puzzle::Options;
use crate::techniques::Deduction;
use crate::{Cell, Digits, Position};

/// An idea with more chains than this to follow has one of them told first, as an idea of its own. Single signs that
/// only rule out 1 or the largest number do not count.
const MOST_CHAINS: usize = 2;
/// An idea that takes more effort than this also has one of its chains told first.
const MOST_EFFORT_WITH_CHAINS: Effort = 120;

/// What a proof sets out to show.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    Place(Single),
    RuleOut(Cell, u8),
}

/// Deductions, in order, that reach an aim.
pub(super) struct Proof {
    pub aim: Aim,
    pub deductions: Vec<Deduction>,
    /// The last move, where the aim is to place a number.
    pub placement: Option<Placement>,
}

impl Proof {
    /// Keeps as few of the deductions as still reach the aim.
    pub fn new(position: &Position, plain: &PlainChains, deductions: Vec<Deduction>, aim: Aim) -> Self {
        let place = |options: &Options| match aim {
            Aim::Place(single) => Placement::new(single, position, options, plain),
            Aim::RuleOut(..) => None,
        };
        let goal: Premises<'_> = &|each| match aim {
            Aim::Place(single) => single.premises(position.size(), each),
            Aim::RuleOut(cell, digit) => each(cell, Digits::only(digit)),
        };
        let is_enough = |options: &Options| match aim {
            Aim::Place(_) => place(options).is_some(),
            Aim::RuleOut(cell, digit) => !options[cell].contains(digit),
        };
        let needed = prune(position, shorten_what_ifs(position, deductions), is_enough);
        // In its new place a deduction may have more to go on, and so make another spare.
        let deductions = prune(position, arrange(position, &link_chains(position, needed), goal), is_enough);
        let placement = replay(position, &deductions).and_then(|(_, options)| place(&options));
        Self { aim, deductions, placement }
    }

    /// What is left to argue in a later position, which must not have reached the aim.
    pub fn remainder(&self, position: &Position) -> Self {
        Self::new(position, &PlainChains::new(position), self.deductions.clone(), self.aim)
    }

    pub fn effort(&self, position: &Position) -> Effort {
        let last = self.placement.as_ref().map_or(0, |placement| placement.effort(position));
        last + self.deductions.iter().map(|deduction| deduction.effort(position)).sum::<Effort>()
    }

    /// The first move that is more than routine, with the chains that it needs. If those are too many, it is some of
    /// the chains alone.
    pub fn first_plan(&self, position: &Position) -> Plan {
        let chains: Vec<Chain> = self.deductions.iter().map_while(Deduction::as_chain).collect();
        let plan = match (self.deductions.get(chains.len()), &self.placement) {
            (Some(deduction), _) => Plan::with_needed_chains(position, &chains, deduction.clone()),
            (None, Some(placement)) => Plan::placing(position, chains.clone(), placement),
            (None, None) => {
                let (&last, earlier) = chains.split_last().expect("an argument against an option has a deduction");
                Plan::with_needed_chains(position, earlier, last.into())
            }
        };
        if !plan.is_heavy() || !plan.leaves_notes {
            return plan;
        }
        let parts = (0..plan.chains.len()).filter(|&index| is_worth_a_hint(plan.chains[index], position));
        let parts =
            parts.map(|index| Plan::with_needed_chains(position, &plan.chains[..index], plan.chains[index].into()));
        let usable = parts.filter(|part| !part.is_heavy() && !part.last_removals().is_empty());
        usable.max_by_key(|part| part.effort).unwrap_or(plan)
    }
}

impl Plan {
    /// The deduction, with just those of the chains that it needs.
    pub fn with_needed_chains(position: &Position, chains: &[Chain], deduction: Deduction) -> Self {
        let chains = chains.iter().map(|&chain| chain.into()).collect();
        let needed = prune(position, chains, |options| holds(&deduction, position, options));
        Self::ruling_out(position, needed.iter().filter_map(Deduction::as_chain).collect(), deduction)
    }

    fn is_heavy(&self) -> bool {
        let chains = self.chains.iter().filter(|chain| !chain.is_one_bare_sign()).count();
        chains > MOST_CHAINS || self.effort > MOST_EFFORT_WITH_CHAINS || self.has_detour_within_detour()
    }

    /// Whether a chain that only prepares the last move has to wait for another. The reader would lose the thread.
    fn has_detour_within_detour(&self) -> bool {
        let rests_on = |later: &Chain, earlier: &Chain| later.path.from == earlier.path.to && !later.is_bare;
        let mut earlier = self.chains.iter().filter(|&&chain| is_worth_a_hint(chain, &self.position));
        earlier.any(|earlier| self.chains.iter().any(|later| rests_on(later, earlier)))
    }
}

/// A lone sign that needs no notes is too slight to be a hint.
fn is_worth_a_hint(chain: Chain, position: &Position) -> bool {
    chain.path.steps > 1 || !chain.is_plain_to_see(position)
}

fn holds(deduction: &Deduction, position: &Position, options: &Options) -> bool {
    let mut holds = true;
    deduction.inference().premises(position.size(), &mut |cell, digits| holds &= !options[cell].meets(digits));
    holds
}

/// The deductions as they read when each is reached, and the options after them. None if one does not hold.
fn replay(position: &Position, deductions: &[Deduction]) -> Option<(Vec<Deduction>, Options)> {
    let (size, mut options, mut read) = (position.size(), position.all_options(), Vec::new());
    for deduction in deductions {
        let deduction = match deduction.as_chain() {
            // A person passes on the limit that they can see, not a looser one.
            Some(chain) if !chain.is_bare || position.digit(chain.path.from).is_some() => {
                Chain::within(chain.path, &options, size).into()
            }
            _ => holds(deduction, position, &options).then(|| deduction.clone())?,
        };
        deduction.inference().apply(size, &mut options);
        read.push(deduction);
    }
    Some((read, options))
}

/// The search charged each what-if for every deduction that it leans on. The argument makes many of those anyway, so
/// a shorter what-if may now be had for nothing.
fn shorten_what_ifs(position: &Position, mut deductions: Vec<Deduction>) -> Vec<Deduction> {
    let (size, mut options, mut what_ifs) = (position.size(), position.all_options(), None);
    for deduction in &mut deductions {
        let effort = deduction.effort(position);
        if let Deduction::WhatIf(what_if) = deduction
            && options[what_if.supposition.cell].meets(what_if.supposition.digits())
            && let WhatIfResult::Refuted(shorter) = what_ifs
                .get_or_insert_with(|| WhatIfSearch::new(position))
                .shortest(what_if.supposition, &mut ProofTable::new(size, options), &options, effort - 1)
            && shorter.effort_of_moves < what_if.effort_of_moves
        {
            *what_if = shorter;
        }
        deduction.inference().apply(size, &mut options);
    }
    deductions
}

/// Drops deductions for as long as those that are left are enough.
fn prune(position: &Position, deductions: Vec<Deduction>, is_enough: impl Fn(&Options) -> bool) -> Vec<Deduction> {
    let mut kept = replay(position, &deductions).map_or(deductions, |(read, _)| read);
    loop {
        let without = |index: usize| replay(position, &[&kept[..index], &kept[index + 1..]].concat());
        let shorter = (0..kept.len()).filter_map(without).filter(|(_, options)| is_enough(options));
        match shorter.min_by_key(|(rest, _)| rest.iter().map(|deduction| deduction.effort(position)).sum::<Effort>()) {
            Some((rest, _)) => kept = rest,
            None => return kept,
        }
    }
}

/// Going on from the end of an earlier chain is easier to follow than starting afresh.
fn link_chains(position: &Position, mut deductions: Vec<Deduction>) -> Vec<Deduction> {
    for index in 0..deductions.len() {
        let Some(chain) = deductions[index].as_chain().filter(|chain| chain.path.steps > 1) else { continue };
        let mut earlier = deductions[..index].iter().rev().filter_map(Deduction::as_chain);
        if let Some(onward) = earlier.find_map(|earlier| chain.onward_from(earlier, position.puzzle())) {
            deductions[index] = onward.into();
        }
    }
    deductions
}

fn arrange(position: &Position, deductions: &[Deduction], goal: Premises<'_>) -> Vec<Deduction> {
    let inferences: Vec<_> = deductions.iter().map(Deduction::inference).collect();
    let order = reading_order(position.size(), &position.all_options(), &inferences, goal);
    order.into_iter().map(|index| deductions[index].clone()).collect()
}
