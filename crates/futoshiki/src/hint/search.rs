//! Finds the easiest whole argument, over all techniques at once.
//!
//! It is Dijkstra's search with proofs for paths: deductions are made in order of the effort of
//! their whole proofs, until none that is left could lead to an easier argument than one in hand.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, DefaultHasher};

use super::placement::{Placement, PlainChains};
use super::proof::{Aim, Proof};
use super::proof_table::{Id, ProofTable};
use super::queue::EffortQueue;
use super::what_if::{WhatIfResult, WhatIfSearch};
use crate::logic::Effort;
use crate::logic::chain::{Chain, SignPath};
use crate::logic::single::{self, Single};
use crate::puzzle::Options;
use crate::techniques::{self, Deduction};
use crate::{Cell, Digits, Level, Position, Technique};

/// No deduction takes less, so those this close in effort cannot rest on each other and are made together.
const LEAST_DEDUCTION: Effort = 8;
/// About the least that a move which places a number takes.
const LEAST_PLACEMENT: Effort = 12;
/// About the least that a what-if takes, and the least by which the search for them looks further each time.
const LEAST_WHAT_IF: Effort = 50;
/// How many of the easiest proofs are pruned before one is chosen.
const FINALISTS: usize = 24;

/// The few arguments for a number that look easiest. The position must lead to a solution, and the
/// level says which techniques may be used.
pub(super) fn easiest_proofs(position: &Position, level: Level) -> Vec<Proof> {
    let mut search = ArgumentSearch::new(position, level, None, Effort::MAX);
    search.offer_goals();
    // Easy puzzles promise that no notes are needed.
    if level > Level::Easy || search.goals.is_empty() {
        search.run();
    }
    search.finalists()
}

/// The easiest argument that the cell does not hold this option, if one takes no more than `most`.
pub(super) fn easiest_against(position: &Position, cell: Cell, digit: u8, most: Effort) -> Option<Proof> {
    let mut search = ArgumentSearch::new(position, Level::Beyond, Some((cell, digit)), most);
    search.offer_goals();
    search.run();
    let finalists = search.finalists().into_iter().filter(|proof| proof.effort(position) <= most);
    // An argument that speaks of the option itself is a more direct answer than one that places another number.
    finalists.min_by_key(|proof| proof.effort(position) + proof.placement.as_ref().map_or(0, |_| LEAST_PLACEMENT))
}

/// Something that the search can show, and a proof of it.
#[derive(PartialEq)]
struct Goal {
    aim: Aim,
    proof: Vec<Id>,
    effort: Effort,
}

struct ArgumentSearch<'a> {
    position: &'a Position,
    level: Level,
    /// The option to argue against. With none, any number will do.
    against: Option<(Cell, u8)>,
    /// No argument that takes more is wanted.
    most: Effort,
    plain: PlainChains,
    proofs: ProofTable,
    /// The deductions in the table of proofs, by id.
    made: Vec<Deduction>,
    /// The options that those deductions leave.
    options: Options,
    queue: EffortQueue<Deduction>,
    offered: HashSet<Deduction, BuildHasherDefault<DefaultHasher>>,
    goals: Vec<Goal>,
}

impl<'a> ArgumentSearch<'a> {
    fn new(position: &'a Position, level: Level, against: Option<(Cell, u8)>, most: Effort) -> Self {
        let options = position.all_options();
        Self {
            position,
            level,
            against,
            most,
            plain: PlainChains::new(position),
            proofs: ProofTable::new(position.size(), options),
            made: Vec::new(),
            options,
            queue: EffortQueue::new(),
            offered: HashSet::default(),
            goals: Vec::new(),
        }
    }

    fn least_effort(&self) -> Effort {
        self.goals.iter().map(|goal| goal.effort).min().unwrap_or(Effort::MAX)
    }

    /// The most that a deduction's proof can take and still lead to an easier argument, with a sixth to spare.
    fn budget(&self) -> Effort {
        let least = self.least_effort();
        let last_move = if self.against.is_some() { 0 } else { LEAST_PLACEMENT };
        least.saturating_add(least / 6).saturating_sub(last_move).min(self.most)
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
        let mut what_ifs = None;
        while horizon < self.budget() {
            horizon = (horizon + LEAST_WHAT_IF.max(horizon / 4)).min(self.budget());
            let what_ifs = what_ifs.get_or_insert_with(|| WhatIfSearch::new(self.position));
            let (made, mut more_beyond) = (self.made.len(), false);
            for supposition in what_ifs.doomed(&self.options) {
                match what_ifs.shortest(supposition, &mut self.proofs, &self.options, horizon) {
                    WhatIfResult::Refuted(what_if) => self.offer(Deduction::WhatIf(what_if)),
                    WhatIfResult::TooLong => more_beyond = true,
                    WhatIfResult::Stands => {}
                }
            }
            self.deduce_up_to(horizon);
            if self.made.len() == made && self.queue.least_effort().is_none() && !more_beyond {
                return;
            }
        }
    }

    fn deduce_up_to(&mut self, horizon: Effort) {
        while let Some(least) = self.queue.least_effort().filter(|&least| least <= horizon.min(self.budget())) {
            let before = self.options;
            while let Some(deduction) = self.queue.next_within(horizon.min(least + LEAST_DEDUCTION / 2)) {
                self.proofs.record(deduction.inference(), self.effort(&deduction));
                deduction.inference().apply(self.position.size(), &mut self.options);
                let chain = deduction.as_chain();
                self.made.push(deduction);
                if let Some(chain) = chain {
                    self.offer_to_carry_on(chain);
                }
            }
            self.offer_goals();
            if self.options != before {
                self.offer_patterns();
            }
        }
    }

    /// A chain that starts where an earlier one ends has its limit for nothing.
    fn effort(&self, deduction: &Deduction) -> Effort {
        let effort = deduction.effort(self.position);
        let Some(chain) = deduction.as_chain().filter(|chain| !chain.is_plain_to_see(self.position)) else {
            return effort;
        };
        let SignPath { from, direction, .. } = chain.path;
        let leads_here =
            |earlier: Chain| earlier.path.to == from && earlier.excluded() == direction.before(chain.limit);
        let carries_on = self.made.iter().filter_map(Deduction::as_chain).any(leads_here);
        if carries_on { effort - Chain::FINDING_THE_LIMIT } else { effort }
    }

    fn offer_patterns(&mut self) {
        let options = self.options;
        techniques::find_all(self.level, self.position.puzzle(), &options, &mut |deduction| self.offer(deduction));
    }

    /// Going on from a chain's end is easy to follow, so it is worth having even where it shows nothing new.
    fn offer_to_carry_on(&mut self, chain: Chain) {
        for path in SignPath::all_from(self.position.puzzle(), chain.path.to, chain.path.direction) {
            let onward = Chain::new(path, chain.reached(), self.position.size());
            if self.proofs.start[path.to].meets(onward.excluded()) {
                self.offer(onward.into());
            }
        }
    }

    fn offer(&mut self, deduction: Deduction) {
        if self.offered.insert(deduction.clone()) {
            let premises = self.proofs.price(&|each| deduction.inference().premises(self.position.size(), each));
            self.queue.add(premises + self.effort(&deduction), deduction);
        }
    }

    fn offer_goals(&mut self) {
        let position = self.position;
        if let Some((cell, digit)) = self.against.filter(|&(cell, digit)| !self.options[cell].contains(digit)) {
            let effort = self.proofs.price(&|each| each(cell, Digits::only(digit)));
            self.add_goal(Goal { aim: Aim::RuleOut(cell, digit), proof: self.proofs.proof(), effort });
        }
        single::find(
            position.size(),
            &self.plain.trim(position.size(), self.options),
            |cell| position.digit(cell).is_none(),
            |single| {
                // Citing signs in passing is easier, unless there are too many for one step.
                if self.is_wanted(single)
                    && let Some(goal) = self.prove(single, true).or_else(|| self.prove(single, false))
                {
                    self.add_goal(goal);
                }
            },
        );
    }

    /// Against an option, a number is wanted only if it takes that cell, or is the same digit in line with it.
    fn is_wanted(&self, single: Single) -> bool {
        self.against.is_none_or(|(cell, digit)| {
            let is_in_line = cell.lines().into_iter().any(|line| line.contains(single.cell));
            single.cell == cell || is_in_line && single.digit == digit
        })
    }

    fn add_goal(&mut self, goal: Goal) {
        if !self.goals.contains(&goal) {
            self.goals.push(goal);
        }
    }

    fn prove(&mut self, single: Single, in_passing: bool) -> Option<Goal> {
        let size = self.position.size();
        let steps = self.proofs.price(&|each| {
            single.premises(size, &mut |cell, digits| {
                each(cell, digits - if in_passing { self.plain.excluded(cell) } else { self.options[cell] });
            });
        });
        let (proof, mut options) = (self.proofs.proof(), self.proofs.start);
        for &id in &proof {
            self.made[id].inference().apply(size, &mut options);
        }
        let placement = Placement::new(single, self.position, &options, &self.plain)?;
        Some(Goal { aim: Aim::Place(single), proof, effort: steps + placement.effort(self.position) })
    }

    fn finalists(mut self) -> Vec<Proof> {
        self.goals.sort_by_key(|goal| goal.effort);
        let most = with_margin(self.least_effort());
        let close = self.goals.iter().take(FINALISTS).filter(|goal| goal.effort <= most);
        let argue = |goal: &Goal| {
            let deductions = goal.proof.iter().map(|&id| self.made[id].clone()).collect();
            Proof::new(self.position, &self.plain, deductions, goal.aim)
        };
        close.map(argue).collect()
    }
}

/// Efforts are estimates, and pruning lowers them, so a proof this close behind may yet win.
fn with_margin(effort: Effort) -> Effort {
    effort.saturating_add(effort / 3)
}
