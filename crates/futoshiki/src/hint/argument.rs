//! Cuts everything that could be deduced down to what one digit needs.

use crate::grid::Grid;
use crate::logic::Deduction;
use crate::logic::chain::Chain;
use crate::logic::single::Single;
use crate::puzzle::Options;
use crate::{Cell, Digits, Line, Position};

/// The most signs that the reason for a single cites itself. With more, each gets its own step.
const MOST_SIGNS_IN_PASSING: usize = 10;
/// How many of the shortest arguments are pruned before one is chosen.
const FINALISTS: usize = 4;

/// Deductions, in order, that end in a digit.
pub(crate) struct Argument {
    pub deductions: Vec<Deduction>,
    pub single: Single,
    /// Chains of signs that the single cites in passing, each with the digit that it excludes.
    pub chains: Vec<(Chain, u8)>,
}

/// Why a single's rival is out.
pub(crate) enum Exclusion<'a> {
    Taken(Line),
    Chain(&'a Chain),
    Noted,
}

impl Argument {
    /// Why this empty cell cannot hold the digit, when the single is reached.
    pub fn exclusion(&self, position: &Position, cell: Cell, digit: u8) -> Exclusion<'_> {
        let taken = cell.lines().into_iter().find(|&line| position.held(line).contains(digit)).map(Exclusion::Taken);
        taken.or_else(|| self.chain_against(cell, digit).map(Exclusion::Chain)).unwrap_or(Exclusion::Noted)
    }

    fn chain_against(&self, cell: Cell, digit: u8) -> Option<&Chain> {
        self.chains
            .iter()
            .find(|(chain, excluded)| chain.cells[0] == cell && *excluded == digit)
            .map(|(chain, _)| chain)
    }

    fn effort(&self, position: &Position) -> usize {
        let signs: usize = self.chains.iter().map(|(chain, _)| chain.signs().count()).sum();
        let empty = |line: Line| line.cells(position.size()).filter(|&cell| position.digit(cell).is_none()).count();
        let looking = self.single.line.map_or(0, |line| 1 + empty(line) / 3);
        self.deductions.iter().map(effort).sum::<usize>() + 5 * signs + looking
    }

    /// Whether the single follows when the deduction at `skipped` is left out.
    fn holds_without(&self, start: &Options, position: &Position, skipped: usize) -> bool {
        let (size, mut options, mut holds) = (position.size(), *start, true);
        for (_, deduction) in self.deductions.iter().enumerate().filter(|&(index, _)| index != skipped) {
            if let Deduction::Sign(bound) = deduction {
                Deduction::Sign(bound.renewed(&options)).apply(size, &mut options);
            } else {
                deduction.premises(size, &mut |cell, digits| holds &= !options[cell].meets(digits));
                deduction.apply(size, &mut options);
            }
        }
        self.single.premises(size, &mut |cell, digits| {
            holds &= (options[cell] & digits).iter().all(|digit| self.chain_against(cell, digit).is_some());
        });
        holds
    }

    fn prune(&mut self, position: &Position) {
        let start = position.all_options();
        let mut index = self.deductions.len();
        while let Some(next) = index.checked_sub(1) {
            index = next;
            if self.holds_without(&start, position, index) {
                self.deductions.remove(index);
                // What fed it may be spare now, and so may what only repeated it.
                index = self.deductions.len();
            }
        }
    }
}

/// Roughly how much reading and thought a deduction takes.
pub(super) fn effort(deduction: &Deduction) -> usize {
    match deduction {
        Deduction::Sign(_) => 12,
        Deduction::Peak(_) => 20,
        Deduction::Locked(_) => 26,
        Deduction::Subset(subset) => 12 * subset.digits.len() + 2 * usize::from(subset.hidden),
        Deduction::Fish(fish) => 20 * fish.confined.len(),
        Deduction::WhatIf(what_if) => 36 + 14 * what_if.moves.len(),
    }
}

pub(super) fn simplest(position: &Position, mut arguments: Vec<Argument>) -> Option<Argument> {
    let mut finalists = Vec::new();
    while finalists.len() < FINALISTS {
        let Some(best) = (0..arguments.len()).min_by_key(|&index| arguments[index].effort(position)) else { break };
        let mut argument = arguments.remove(best);
        argument.prune(position);
        finalists.push(argument);
    }
    finalists.into_iter().min_by_key(|argument| argument.effort(position))
}

/// Every deduction made from a position, and which one ruled each option out.
pub(super) struct Log<'a> {
    position: &'a Position,
    pub options: Options,
    deductions: Vec<Deduction>,
    credit: Grid<[Option<u16>; 9]>,
}

impl<'a> Log<'a> {
    pub fn new(position: &'a Position) -> Self {
        Self { position, options: position.all_options(), deductions: Vec::new(), credit: Grid::filled([None; 9]) }
    }

    /// Applies the deduction, and keeps it if that changed anything.
    pub fn push(&mut self, deduction: Deduction) {
        let (index, mut useful) = (self.deductions.len() as u16, false);
        deduction.conclusions(self.position.size(), &mut |cell, digits| {
            for digit in (self.options[cell] & digits).iter() {
                self.credit[cell][usize::from(digit - 1)] = Some(index);
                useful = true;
            }
            self.options[cell] -= digits;
        });
        if useful {
            self.deductions.push(deduction);
        }
    }

    pub fn argument_for(&self, single: Single) -> Argument {
        let (position, mut chains) = (self.position, Vec::new());
        single.premises(position.size(), &mut |cell, digits| {
            if position.digit(cell).is_none() {
                for digit in (digits & position.unused(cell)).iter() {
                    // Notes that already say so beat a long chain.
                    let worth_citing =
                        |chain: &Chain| chain.cells.len() == 2 || !position.ruled_out(cell).contains(digit);
                    chains.extend(
                        Chain::excluding(position, cell, digit).filter(worth_citing).map(|chain| (chain, digit)),
                    );
                }
            }
        });
        if single.line.is_none() {
            keep_tightest_chains(&mut chains);
        }
        let mut signs: Vec<_> = Vec::new();
        for sign in chains.iter().flat_map(|(chain, _)| chain.signs()) {
            if !signs.contains(&sign) {
                signs.push(sign);
            }
        }
        if signs.len() > MOST_SIGNS_IN_PASSING {
            chains.clear();
        }
        let mut argument = Argument { deductions: Vec::new(), single, chains };
        let mut needed = Vec::new();
        single.premises(position.size(), &mut |cell, digits| {
            let uncited = digits.iter().filter(|&digit| argument.chain_against(cell, digit).is_none());
            self.require(cell, uncited.collect(), &mut needed);
        });
        argument.deductions = needed.into_iter().map(|index| self.deductions[usize::from(index)].clone()).collect();
        argument
    }

    /// Lists the deductions behind these losses, each straight after those that it rests on.
    fn require(&self, cell: Cell, digits: Digits, needed: &mut Vec<u16>) {
        for index in digits.iter().filter_map(|digit| self.credit[cell][usize::from(digit - 1)]) {
            if !needed.contains(&index) {
                let deduction = &self.deductions[usize::from(index)];
                deduction.premises(self.position.size(), &mut |cell, digits| self.require(cell, digits, needed));
                needed.push(index);
            }
        }
    }
}

/// Among chains from one cell, the tightest in each direction excludes all that the others do.
fn keep_tightest_chains(chains: &mut [(Chain, u8)]) {
    for index in 0..chains.len() {
        let slope = chains[index].0.slope;
        let same_way = chains.iter().map(|(chain, _)| chain).filter(|chain| chain.slope == slope);
        if let Some(tightest) = same_way.min_by_key(|chain| slope.through(chain.limit).len()).cloned() {
            chains[index].0 = tightest;
        }
    }
}
