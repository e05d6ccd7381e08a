//! An idea as formal steps, each with every placed number and struck note that it rests on.

use super::ProofStep;
use crate::grid::CellSet;
use crate::hint::{LastMove, Plan, removals};
use crate::logic::chain::Chain;
use crate::logic::{Grounds, Inference};
use crate::puzzle::Options;
use crate::scene::Narration;
use crate::techniques::Deduction;
use crate::{Cell, Digits, NoteRole, Position, RuledOutBy, Technique};

pub(super) fn proof_steps(plan: &Plan, narration: &Narration) -> Vec<ProofStep> {
    let (mut position, mut steps) = (plan.position.clone(), Vec::new());
    let (mut in_passing, mut last_scenes) = (Vec::new(), Vec::from_iter(0..narration.scenes.len()));
    for routine in &narration.routine {
        let places = routine.scenes.iter().any(|&scene| narration.scenes[scene].place.is_some());
        if places || !plan.leaves_notes {
            in_passing.extend(&routine.chains);
            continue;
        }
        last_scenes.retain(|scene| !routine.scenes.contains(scene));
        let mut step = StepBuilder::new(Deduction::from(routine.chains[0]).technique(), &position, &routine.chains);
        let chains: Vec<&dyn Inference> = routine.chains.iter().map(|chain| chain as &dyn Inference).collect();
        step.step.remove = removals(&position, &chains);
        let step = step.finish(routine.scenes.clone());
        step.remove.iter().for_each(|&(cell, digits)| position.rule_out(cell, digits));
        steps.push(step);
    }
    let mut last = StepBuilder::new(plan.technique(), &position, &in_passing);
    last.step.place = plan.place();
    match &plan.last {
        LastMove::Place(single) => single.premises(position.size(), &mut |cell, digits| last.need(cell, digits)),
        LastMove::RuleOut(deduction) => {
            last.rest_on(deduction.inference());
            last.step.remove = removals(&position, &[deduction.inference()]);
        }
        LastMove::Repeat(repeat) => last.need(repeat.cell, Digits::only(repeat.digit)),
        LastMove::Reveal(_) => {}
    }
    // A pattern has lines of its own. The others rest on the lines that the board lights while they conclude.
    let concluding = last_scenes.iter().map(|&scene| &narration.scenes[scene]).filter(|scene| match plan.technique() {
        Technique::WhatIf => !scene.supposed.is_empty(),
        _ => scene.place.is_some(),
    });
    for scene in concluding {
        last.add(Grounds { cells: Vec::new(), lines: scene.lines.clone(), signs: scene.signs.clone() });
        // A move may lean on a real cause where a supposed number would also have served.
        for notes in scene.notes.iter().filter(|_| !scene.supposed.is_empty()) {
            let real = notes.struck.iter().filter(|note| note.role != NoteRole::Earlier && !note.is_supposed);
            last.need(notes.cell, real.map(|note| note.digit).collect());
            // A supposed number strikes along a line that the scene may only show by a link.
            for note in &notes.struck {
                if let RuledOutBy::SupposedNumber(holder) = note.cause {
                    last.step.lines.push(notes.cell.line_with(holder));
                }
            }
        }
    }
    steps.push(last.finish(last_scenes));
    steps
}

/// A step whose causes are still being gathered.
struct StepBuilder<'a> {
    position: &'a Position,
    step: ProofStep,
    /// What the step needs to be out, and does not rule out itself.
    needed: Options,
    /// What the step's own chains rule out on the way.
    supplied: Options,
}

impl<'a> StepBuilder<'a> {
    fn new(technique: Technique, position: &'a Position, chains: &[Chain]) -> Self {
        let step = ProofStep {
            technique,
            place: None,
            remove: Vec::new(),
            lines: Vec::new(),
            signs: Vec::new(),
            because_of_digits: Vec::new(),
            because_of_removed: Vec::new(),
            scenes: Vec::new(),
        };
        let mut draft = Self { position, step, needed: Options::default(), supplied: Options::default() };
        for chain in chains {
            draft.rest_on(chain);
            draft.supplied[chain.path.to] |= chain.excluded();
        }
        draft
    }

    fn need(&mut self, cell: Cell, digits: Digits) {
        self.needed[cell] |= (digits & self.position.size().digits()) - self.supplied[cell];
    }

    fn rest_on(&mut self, inference: &dyn Inference) {
        inference.premises(self.position.size(), &mut |cell, digits| self.need(cell, digits));
        self.add(inference.grounds(self.position.puzzle()));
    }

    fn add(&mut self, grounds: Grounds) {
        self.step.lines.extend(grounds.lines);
        self.step.signs.extend(grounds.signs);
    }

    fn finish(self, scenes: Vec<usize>) -> ProofStep {
        let Self { position, mut step, needed, .. } = self;
        let size = position.size();
        step.lines.sort();
        step.lines.dedup();
        step.signs.sort();
        step.signs.dedup();
        let ends = step.signs.iter().flat_map(|sign| [sign.smaller, sign.larger]);
        let mut in_view: CellSet = step.lines.iter().flat_map(|line| line.cells(size)).chain(ends).collect();
        for cell in size.cells().filter(|&cell| !needed[cell].is_empty()) {
            let is_filled = position.digit(cell).is_some();
            let mut removed = Digits::NONE;
            for digit in needed[cell].iter() {
                let holders = cell.peers(size).filter(|&peer| position.digit(peer) == Some(digit));
                let cause = if is_filled { Some(cell) } else { holders.max_by_key(|&peer| in_view.contains(peer)) };
                match cause {
                    Some(holder) if in_view.contains(holder) => {}
                    Some(holder) => {
                        in_view.insert(holder);
                        step.because_of_digits.push(holder);
                    }
                    None => removed |= Digits::only(digit),
                }
            }
            step.because_of_removed.extend(Some((cell, removed)).filter(|_| !removed.is_empty()));
        }
        ProofStep { scenes, ..step }
    }
}
