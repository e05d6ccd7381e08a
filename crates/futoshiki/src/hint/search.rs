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
use crate::logic::chain::{Chain, Route};
use crate::logic::single::{self, Single};
use crate::logic::{self, Deduction, Effort, Technique};
use crate::puzzle::Options;
use crate::{Level, Position};

/// No deduction takes less, so those this close in effort cannot rest on each other and are made together.
const LEAST_DEDUCTION: Effort = 12;
/// About the least that a last step takes.
const LEAST_PLACEMENT: Effort = 14;
/// About the least that a what-if takes, and the least by which their horizon moves on.
const LEAST_WHAT_IF: Effort = 40;
/// The words saved by a chain that starts where the one before it ends.
const CARRYING_ON: Effort = 8;
/// The words that it takes to say which placed digits give a cell its limit.
const CITING_DIGITS: Effort = 7;
/// How many of the easiest proofs are pruned before one is chosen.
const FINALISTS: usize = 24;

/// The few arguments that look easiest, best first. The position must lead to a solution, and the
/// level says which techniques may be used.
pub(crate) fn easiest_arguments(position: &Position, level: Level) -> Vec<Argument> {
    let mut search = Search::new(position, level);
    search.offer_singles();
    // Easy puzzles promise that no notes are needed.
    if level > Level::Easy || search.goals.is_empty() {
        search.run();
    }
    search.finalists()
}

/// A number that can be placed, and a proof of it.
#[derive(PartialEq)]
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

    fn least_effort(&self) -> Effort {
        self.goals.iter().map(|goal| goal.effort).min().unwrap_or(Effort::MAX)
    }

    /// The most that a deduction's proof can take and still lead to an easier number, with a sixth to spare.
    fn budget(&self) -> Effort {
        let least = self.least_effort();
        least.saturating_add(least / 6).saturating_sub(LEAST_PLACEMENT)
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
                self.ledger.record(deduction.reason(), self.effort(&deduction));
                deduction.reason().apply(self.position.size(), &mut self.options);
                let chain = deduction.as_chain();
                self.made.push(deduction);
                if let Some(chain) = chain {
                    self.offer_to_carry_on(chain);
                }
            }
            self.offer_singles();
            if self.options != before {
                self.offer_patterns();
            }
        }
    }

    /// A chain takes more or fewer words, by where its limit comes from.
    fn effort(&self, deduction: &Deduction) -> Effort {
        let Some(chain) = deduction.as_chain().filter(|chain| !chain.is_bare) else { return deduction.effort() };
        let Route { from, slope, .. } = chain.route;
        let gone = slope.before(chain.limit) & self.position.size().digits();
        let is_held = !self.position.unused(from).contains(slope.reversed().first(gone));
        let leads_here = |earlier: Chain| earlier.route.to == from && earlier.excluded() == slope.before(chain.limit);
        if self.made.iter().filter_map(Deduction::as_chain).any(leads_here) {
            deduction.effort() - CARRYING_ON
        } else if is_held && gone.has_several() && self.position.digit(from).is_none() {
            deduction.effort() + CITING_DIGITS
        } else {
            deduction.effort()
        }
    }

    fn offer_patterns(&mut self) {
        let options = self.options;
        logic::find_all(self.level, self.position.puzzle(), &options, &mut |deduction| self.offer(deduction));
    }

    /// Going on from a chain's end is quick to say, so it is worth having even where it shows nothing new.
    fn offer_to_carry_on(&mut self, chain: Chain) {
        for route in Route::all_from(self.position.puzzle(), chain.route.to, chain.route.slope) {
            let onward = Chain::new(route, chain.reached(), self.position.size());
            if self.ledger.start[route.to].meets(onward.excluded()) {
                self.offer(onward.into());
            }
        }
    }

    fn offer(&mut self, deduction: Deduction) {
        if self.offered.insert(deduction.clone()) {
            let premises = self.ledger.price(&|each| deduction.reason().premises(self.position.size(), each));
            self.agenda.add(premises + self.effort(&deduction), deduction);
        }
    }

    fn offer_singles(&mut self) {
        let position = self.position;
        single::find(
            position.size(),
            &self.glances.trim(position.size(), self.options),
            |cell| position.digit(cell).is_none(),
            |single| {
                // Citing signs in passing is shorter, unless there are too many for one step.
                let Some(goal) = self.prove(single, true).or_else(|| self.prove(single, false)) else { return };
                if !self.goals.contains(&goal) {
                    self.goals.push(goal);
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

    fn finalists(mut self) -> Vec<Argument> {
        self.goals.sort_by_key(|goal| goal.effort);
        let most = with_margin(self.least_effort());
        let close = self.goals.iter().take(FINALISTS).filter(|goal| goal.effort <= most);
        let argue = |goal: &Goal| {
            let deductions = goal.proof.iter().map(|&id| self.made[id].clone()).collect();
            Argument::new(self.position, &self.glances, deductions, goal.single)
        };
        close.map(argue).collect()
    }
}

/// Efforts are estimates, and pruning lowers them, so a proof this close behind may yet win.
fn with_margin(effort: Effort) -> Effort {
    effort.saturating_add(effort / 3)
}
