//! A table of the inferences found so far, and what it costs to prove something from them.

use std::cmp::Reverse;

use crate::grid::CellMap;
use crate::logic::{Effort, Exclusions, Inference};
use crate::puzzle::Options;
use crate::{Cell, Size};

/// An inference's number. An inference rests only on those with lower numbers.
pub(super) type Id = usize;

/// Lists the options that must be out for something to hold.
pub(super) type Premises<'a> = &'a dyn Fn(Exclusions<'_>);

/// One option of one cell.
#[derive(Clone, Copy)]
struct Fact {
    cell: Cell,
    digit: u8,
}

struct ProvedInference {
    effort: Effort,
    /// Every inference in its proof, itself included.
    proof: Vec<Id>,
    /// The effort of its whole proof.
    total: Effort,
    rules_out: Vec<Fact>,
    /// The number of the last call of [`ProofTable::price`] that used it.
    taken_in: u64,
}

pub(super) struct ProofTable {
    size: Size,
    /// The options before any inference. What they lack costs nothing to prove.
    pub start: Options,
    entries: Vec<ProvedInference>,
    /// For each cell and digit, the inferences that rule it out, earliest first.
    against: CellMap<[Vec<Id>; 9]>,
    pricings: u64,
    /// What the last pricing had to prove. It is kept only to save allocating it again.
    needed: Vec<Fact>,
    /// The inferences that the last pricing used.
    taken: Vec<Id>,
}

impl ProofTable {
    pub fn new(size: Size, start: Options) -> Self {
        let (entries, against) = (Vec::new(), CellMap::default());
        Self { size, start, entries, against, pricings: 0, needed: Vec::new(), taken: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn effort(&self, id: Id) -> Effort {
        self.entries[id].effort
    }

    /// The effort of proving the premises, each of which some recorded inference must rule out. A
    /// inference that serves twice counts once.
    pub fn price(&mut self, premises: Premises<'_>) -> Effort {
        let mut needed = std::mem::take(&mut self.needed);
        needed.clear();
        premises(&mut |cell, digits| {
            needed.extend((digits & self.start[cell]).iter().map(|digit| Fact { cell, digit }))
        });
        // The hardest goes first, as its proof often settles the others on the way.
        needed.sort_by_key(|&fact| Reverse(self.entries[self.against(fact)[0]].total));
        self.pricings += 1;
        self.taken.clear();
        for (index, &fact) in needed.iter().enumerate() {
            if !self.has_proved(fact.cell, fact.digit) {
                self.take(self.cheapest_against(fact, &needed[index..]));
            }
        }
        self.needed = needed;
        self.taken.iter().map(|&id| self.entries[id].effort).sum()
    }

    /// The inferences that the last pricing took, in an order in which they hold.
    pub fn proof(&self) -> Vec<Id> {
        let mut proof = self.taken.clone();
        proof.sort_unstable();
        proof
    }

    /// Whether those inferences rule the option out.
    pub fn has_proved(&self, cell: Cell, digit: u8) -> bool {
        self.against(Fact { cell, digit }).iter().any(|&id| self.is_taken(id))
    }

    /// Adds an inference whose premises are all proved.
    pub fn record(&mut self, inference: &dyn Inference, effort: Effort) {
        let (id, size) = (self.entries.len(), self.size);
        let total = effort + self.price(&|each| inference.premises(size, each));
        let mut rules_out = Vec::new();
        inference.conclusions(size, &mut |cell, digits| {
            for digit in (digits & self.start[cell]).iter() {
                self.against[cell][usize::from(digit - 1)].push(id);
                rules_out.push(Fact { cell, digit });
            }
        });
        let proof = [&self.taken[..], &[id]].concat();
        self.entries.push(ProvedInference { effort, proof, total, rules_out, taken_in: 0 });
    }

    /// Forgets all but the first inferences.
    pub fn truncate(&mut self, len: usize) {
        for fact in self.entries.drain(len..).flat_map(|entry| entry.rules_out) {
            self.against[fact.cell][usize::from(fact.digit - 1)].pop();
        }
    }

    fn against(&self, fact: Fact) -> &[Id] {
        &self.against[fact.cell][usize::from(fact.digit - 1)]
    }

    fn is_taken(&self, id: Id) -> bool {
        self.entries[id].taken_in == self.pricings
    }

    /// The inference against this option that adds least effort for each needed option that it rules out.
    fn cheapest_against(&self, fact: Fact, needed: &[Fact]) -> Id {
        let rate = |&id: &Id| {
            let added = self.entries[id].proof.iter().filter(|&&part| !self.is_taken(part));
            let effort: Effort = added.map(|&part| self.entries[part].effort).sum();
            let settled = needed.iter().filter(|&&other| self.against(other).contains(&id));
            effort * 16 / settled.filter(|other| !self.has_proved(other.cell, other.digit)).count() as Effort
        };
        match self.against(fact) {
            &[only] => only,
            several => several.iter().copied().min_by_key(rate).expect("premises are proved before they are priced"),
        }
    }

    fn take(&mut self, id: Id) {
        for index in 0..self.entries[id].proof.len() {
            let part = self.entries[id].proof[index];
            if !self.is_taken(part) {
                self.entries[part].taken_in = self.pricings;
                self.taken.push(part);
            }
        }
    }
}
