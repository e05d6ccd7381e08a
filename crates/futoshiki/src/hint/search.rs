//! Finds the easiest whole argument for any number, over all techniques at once.
//!
//! It is Dijkstra's search with proofs for paths: deductions are made in order of the effort of
//! their whole proofs, until none that is left could lead to an easier number than one in hand.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, DefaultHasher};

use super::agenda::Agenda;
use super::argument::Argument;
use super::ledger::{Id, Ledger};
use super::placement::{Glances, Placement};
use super::story::{Outcome, Stories};
use crate::logic::single::{self, Single};
use crate::logic::{self, Deduction, Effort, Technique};
use crate::puzzle::Options;
use crate::{Level, Position};

/// No deduction takes less, so those this close in effort cannot rest on each other and are made together.
const LEAST_DEDUCTION: Effort = 12;
/// No last step takes less.
const LEAST_PLACEMENT: Effort = 14;
/// No what-if takes less.
const LEAST_WHAT_IF: Effort = 40;
/// How many of the easiest proofs are pruned before one is chosen.
const FINALISTS: usize = 6;

/// The position must lead to a solution. The level says which techniques may be used.
pub(crate) fn easiest_argument(position: &Position, level: Level) -> Option<Argument> {
    let mut search = Search::new(position, level);
    search.offer_singles();
    // Easy puzzles promise that no notes are needed.
    if level > Level::Easy || search.goals.is_empty() {
        search.run();
    }
    search.best_argument()
}

/// A number that can be placed, and the easiest proof of it so far.
struct Goal {
    single: Single,
    proof: Vec<Id>,
    effort: Effort,
}

struct Search<'a> {
    position: &'a Position,
    level: Level,
    glances: Glances,
    ledger: Ledger,
    /// The deductions in the ledger, by id.
    made: Vec<Deduction>,
    /// What they leave.
    options: Options,
    agenda: Agenda<Deduction>,
    offered: HashSet<Deduction, BuildHasherDefault<DefaultHasher>>,
    goals: Vec<Goal>,
}

impl<'a> Search<'a> {
    fn new(position: &'a Position, level: Level) -> Self {
        let options = position.all_options();
        Self {
            position,
            level,
            glances: Glances::new(position),
            ledger: Ledger::new(position.size(), options),
            made: Vec::new(),
            options,
            agenda: Agenda::new(),
            offered: HashSet::default(),
            goals: Vec::new(),
        }
    }

    /// The most that a deduction's proof can take and still lead to an easier number.
    fn budget(&self) -> Effort {
        self.goals.iter().map(|goal| goal.effort).min().unwrap_or(Effort::MAX).saturating_sub(LEAST_PLACEMENT)
    }

    fn run(&mut self) {
        if self.budget() < LEAST_DEDUCTION {
            return;
        }
        self.offer_patterns();
        // What-ifs are slow to find, so they are sought only now and then, and only up to a horizon.
        let mut horizon = LEAST_WHAT_IF;
        self.deduce_up_to(horizon);
        if self.level < Technique::WhatIf.level() {
            return self.deduce_up_to(Effort::MAX);
        }
        let mut stories = None;
        while horizon < self.budget() {
            horizon = (horizon + LEAST_WHAT_IF.max(horizon / 4)).min(self.budget());
            let stories = stories.get_or_insert_with(|| Stories::new(self.position.puzzle()));
            let (made, mut more_beyond) = (self.made.len(), false);
            for supposition in stories.doomed(&self.options) {
                match stories.shortest(supposition, &mut self.ledger, &self.options, horizon) {
                    Outcome::Refuted(what_if) => self.offer(Deduction::WhatIf(what_if)),
                    Outcome::TooLong => more_beyond = true,
                    Outcome::Stands => {}
                }
            }
            self.deduce_up_to(horizon);
            if self.made.len() == made && self.agenda.least_effort().is_none() && !more_beyond {
                return;
            }
        }
    }

    fn deduce_up_to(&mut self, horizon: Effort) {
        while let Some(least) = self.agenda.least_effort().filter(|&least| least <= horizon.min(self.budget())) {
            let before = self.options;
            while let Some(deduction) = self.agenda.next_within(horizon.min(least + LEAST_DEDUCTION / 2)) {
                self.ledger.record(deduction.reason(), deduction.effort());
                deduction.reason().apply(self.position.size(), &mut self.options);
                self.made.push(deduction);
            }
            self.offer_singles();
            if self.options != before {
                self.offer_patterns();
            }
        }
    }

    fn offer_patterns(&mut self) {
        let options = self.options;
        logic::find_all(self.level, self.position.puzzle(), &options, &mut |deduction| self.offer(deduction));
    }

    fn offer(&mut self, deduction: Deduction) {
        if self.offered.insert(deduction.clone()) {
            let premises = self.ledger.price(&|each| deduction.reason().premises(self.position.size(), each));
            self.agenda.add(premises + deduction.effort(), deduction);
        }
    }

    fn offer_singles(&mut self) {
        let (position, mut at_a_glance) = (self.position, self.options);
        for cell in position.size().cells() {
            at_a_glance[cell] -= self.glances.excluded(cell);
        }
        single::find(
            position.size(),
            &at_a_glance,
            |cell| position.digit(cell).is_none(),
            |single| {
                // Citing signs in passing is shorter, unless there are too many for one step.
                let Some(goal) = self.prove(single, true).or_else(|| self.prove(single, false)) else { return };
                match self.goals.iter_mut().find(|known| known.single == single) {
                    Some(known) if goal.effort < known.effort => *known = goal,
                    Some(_) => {}
                    None => self.goals.push(goal),
                }
            },
        );
    }

    fn prove(&mut self, single: Single, in_passing: bool) -> Option<Goal> {
        let size = self.position.size();
        let steps = self.ledger.price(&|each| {
            single.premises(size, &mut |cell, digits| {
                each(cell, digits - if in_passing { self.glances.excluded(cell) } else { self.options[cell] });
            });
        });
        let (proof, mut options) = (self.ledger.proof(), self.ledger.start);
        for &id in &proof {
            self.made[id].reason().apply(size, &mut options);
        }
        let placement = Placement::new(single, self.position, &options, &self.glances)?;
        Some(Goal { single, proof, effort: steps + placement.effort(self.position) })
    }

    fn best_argument(mut self) -> Option<Argument> {
        self.goals.sort_by_key(|goal| goal.effort);
        let finalists = self.goals.iter().take(FINALISTS).map(|goal| {
            let deductions = goal.proof.iter().map(|&id| self.made[id].clone()).collect();
            Argument::new(self.position, &self.glances, deductions, goal.single)
        });
        finalists.min_by_key(|argument| argument.effort(self.position))
    }
}
