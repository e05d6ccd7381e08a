//! A whole argument for one number, with nothing to spare.

use std::cmp::Reverse;

use super::ledger::{Ledger, Premises};
use super::order::reading_order;
use super::placement::{Glances, Placement};
use super::story::{Outcome, Stories};
use crate::logic::chain::Chain;
use crate::logic::single::Single;
use crate::logic::{Deduction, Effort};
use crate::puzzle::Options;
use crate::{Line, Position};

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
        let is_enough = |options: &Options| place(options).is_some();
        let needed = prune(position, shorten_what_ifs(position, deductions), is_enough);
        // In its new place a deduction may have more to go on, and so make another spare.
        let deductions = prune(position, arrange(position, &link_chains(position, needed), goal), is_enough);
        let placement = replay(position, &deductions).and_then(|(_, options)| place(&options));
        Self { deductions, placement }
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
            Some(chain) if !chain.is_bare || position.digit(chain.route.from).is_some() => {
                Chain::within(chain.route, &options, size).into()
            }
            _ => holds(deduction, position, &options).then(|| deduction.clone())?,
        };
        deduction.reason().apply(size, &mut options);
        read.push(deduction);
    }
    Some((read, options))
}

/// A what-if was found paying for all that it leans on. Among the other steps, much of that is free.
fn shorten_what_ifs(position: &Position, mut deductions: Vec<Deduction>) -> Vec<Deduction> {
    let (size, mut options, mut stories) = (position.size(), position.all_options(), None);
    for deduction in &mut deductions {
        let effort = deduction.effort();
        if let Deduction::WhatIf(what_if) = deduction
            && options[what_if.supposition.cell].meets(what_if.supposition.digits())
            && let Outcome::Refuted(shorter) = stories.get_or_insert_with(|| Stories::new(position.puzzle())).shortest(
                what_if.supposition,
                &mut Ledger::new(size, options),
                &options,
                effort - 1,
            )
        {
            *what_if = shorter;
        }
        deduction.reason().apply(size, &mut options);
    }
    deductions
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

/// Going on from the end of an earlier chain is quicker to say than starting afresh.
fn link_chains(position: &Position, mut deductions: Vec<Deduction>) -> Vec<Deduction> {
    for index in 0..deductions.len() {
        let Some(chain) = deductions[index].as_chain().filter(|chain| chain.route.steps > 1) else { continue };
        let mut earlier = deductions[..index].iter().rev().filter_map(Deduction::as_chain);
        if let Some(onward) = earlier.find_map(|earlier| chain.onward_from(earlier, position.puzzle())) {
            deductions[index] = onward.into();
        }
    }
    deductions
}

fn arrange(position: &Position, deductions: &[Deduction], goal: Premises<'_>) -> Vec<Deduction> {
    // Some chains rest on no other step, and side by side those of one shape can share their words.
    let start = position.all_options();
    let plain = |deduction: &Deduction| deduction.as_chain().filter(|_| holds(deduction, position, &start));
    let company = |chain: Chain, line: Line| {
        deductions
            .iter()
            .filter_map(plain)
            .filter(|other| other.shape() == chain.shape() && line.contains(other.route.to))
            .count()
    };
    let group = |chain: Chain| {
        let line = chain.route.to.lines().into_iter().max_by_key(|&line| company(chain, line));
        (chain.is_plain_to_see(position), chain.shape(), line.map(|line| (Reverse(company(chain, line)), line)))
    };
    let mut deductions = deductions.to_vec();
    deductions.sort_by_cached_key(|deduction| (plain(deduction).is_none(), plain(deduction).map(group)));
    let reasons: Vec<_> = deductions.iter().map(Deduction::reason).collect();
    let order = reading_order(position.size(), &start, &reasons, goal);
    order.into_iter().map(|index| deductions[index].clone()).collect()
}
