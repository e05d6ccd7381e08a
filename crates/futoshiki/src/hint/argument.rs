//! A whole argument for one number, with nothing to spare.

use super::ledger::Premises;
use super::order::reading_order;
use super::placement::{Glances, Placement};
use crate::Position;
use crate::logic::chain::Chain;
use crate::logic::single::Single;
use crate::logic::{Deduction, Effort};
use crate::puzzle::Options;

/// Deductions, in order, and the digit that they lead to.
pub(crate) struct Argument {
    pub deductions: Vec<Deduction>,
    /// None if it stops at an elimination.
    pub placement: Option<Placement>,
}

impl Argument {
    /// Keeps as few of the deductions as still lead to the single.
    pub(super) fn new(position: &Position, glances: &Glances, deductions: Vec<Deduction>, single: Single) -> Self {
        let place = |options: &Options| Placement::new(single, position, options, glances);
        let goal: Premises<'_> = &|each| single.premises(position.size(), each);
        let needed = prune(position, deductions, |options| place(options).is_some());
        // In its new place a deduction may have more to go on, and so make another spare.
        let deductions = prune(position, arrange(position, &needed, goal), |options| place(options).is_some());
        let placement = replay(position, &deductions).and_then(|(_, options)| place(&options));
        Self { deductions, placement }
    }

    pub(super) fn effort(&self, position: &Position) -> Effort {
        let last = self.placement.as_ref().map_or(0, |placement| placement.effort(position));
        last + self.deductions.iter().map(Deduction::effort).sum::<Effort>()
    }

    /// Just the first deduction that is more than routine, and what it needs. The whole argument if there is none.
    pub fn up_to_first_idea(self, position: &Position) -> Self {
        let Some(index) = self.deductions.iter().position(|deduction| !deduction.technique().is_routine()) else {
            return self;
        };
        let idea = &self.deductions[index];
        let mut deductions =
            prune(position, self.deductions[..index].to_vec(), |options| holds(idea, position, options));
        deductions.push(idea.clone());
        Self { deductions, placement: None }
    }
}

fn holds(deduction: &Deduction, position: &Position, options: &Options) -> bool {
    let mut holds = true;
    deduction.reason().premises(position.size(), &mut |cell, digits| holds &= !options[cell].meets(digits));
    holds
}

/// The deductions as they read when each is reached, and the options after them. None if one does not hold.
fn replay(position: &Position, deductions: &[Deduction]) -> Option<(Vec<Deduction>, Options)> {
    let (size, mut options, mut read) = (position.size(), position.all_options(), Vec::new());
    for deduction in deductions {
        let deduction = match deduction.as_chain() {
            // A person passes on the limit that they can see, not a looser one.
            Some(chain) if !chain.is_bare => Chain::within(chain.route, &options, size).into(),
            _ => holds(deduction, position, &options).then(|| deduction.clone())?,
        };
        deduction.reason().apply(size, &mut options);
        read.push(deduction);
    }
    Some((read, options))
}

/// Drops deductions for as long as those that are left are enough.
fn prune(position: &Position, deductions: Vec<Deduction>, is_enough: impl Fn(&Options) -> bool) -> Vec<Deduction> {
    let mut kept = replay(position, &deductions).map_or(deductions, |(read, _)| read);
    loop {
        let without = |index: usize| replay(position, &[&kept[..index], &kept[index + 1..]].concat());
        let shorter = (0..kept.len()).filter_map(without).filter(|(_, options)| is_enough(options));
        match shorter.min_by_key(|(rest, _)| rest.iter().map(Deduction::effort).sum::<Effort>()) {
            Some((rest, _)) => kept = rest,
            None => return kept,
        }
    }
}

fn arrange(position: &Position, deductions: &[Deduction], goal: Premises<'_>) -> Vec<Deduction> {
    // Bare signs need nothing, and side by side those of one slope can share a sentence.
    let mut deductions = deductions.to_vec();
    deductions.sort_by_key(|deduction| {
        let bare = deduction.as_chain().filter(|chain| chain.is_one_bare_sign());
        (bare.is_none(), bare.map(|chain| chain.route.slope))
    });
    let reasons: Vec<_> = deductions.iter().map(Deduction::reason).collect();
    let order = reading_order(position.size(), &position.all_options(), &reasons, goal);
    order.into_iter().map(|index| deductions[index].clone()).collect()
}
