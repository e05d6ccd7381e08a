//! A lesson's drills and example, in words and scenes.

use super::tell::{self, Lead};
use super::text::Text;
use super::{Hint, Scene, Step, catalogue, signs};
use crate::drill::{CellMiss, DigitMiss, OtherIdea, Topic, Use};
use crate::hint::Argument;
use crate::logic::Grounds;
use crate::{Position, Size};

/// None for a topic that cannot be practised.
pub fn cell_question(topic: Topic) -> Option<String> {
    catalogue::cell_question(topic).map(str::to_owned)
}

pub fn digit_question(topic: Topic) -> String {
    catalogue::digit_question(topic).to_owned()
}

pub fn off_board(size: Size) -> String {
    catalogue::off_board(size).alone
}

pub fn cell_miss(topic: Topic, miss: CellMiss, other: Option<OtherIdea>) -> String {
    let aside = other.map(|other| catalogue::other_idea(topic, other));
    Text::join([catalogue::cell_miss(topic, miss)].into_iter().chain(aside), " ").alone
}

pub fn digit_miss(topic: Topic, digit: u8, miss: DigitMiss) -> String {
    catalogue::digit_miss(topic, digit, miss).alone
}

/// A hint of just this step.
pub fn hint(position: &Position, found: &Use) -> Hint {
    let (deductions, placement) = match found {
        Use::RulesOut(deduction, _) if deduction.technique().is_routine() => {
            let (step, _) = signs::tell(position, &[], std::slice::from_ref(deduction));
            return led_by(trim_lead(&step), vec![step]);
        }
        Use::RulesOut(deduction, _) => (vec![deduction.clone()], None),
        Use::Places(placement) => (Vec::new(), Some(placement.clone())),
    };
    tell::argument(position, &Argument { deductions, placement })
}

/// The hint from this step on, which is its key already or else a routine trim.
pub fn starting_at(mut hint: Hint, first: usize) -> Hint {
    let steps = hint.steps.split_off(first);
    let lead = if steps[0].is_routine() { trim_lead(&steps[0]) } else { Lead { nudge: hint.nudge, idea: hint.idea } };
    led_by(lead, steps)
}

fn led_by(Lead { nudge, idea }: Lead, steps: Vec<Step>) -> Hint {
    tell::with_names(Hint { nudge, idea, steps, key: 0, names: Vec::new() })
}

/// In a hint a trim only serves what follows, so it has no lead of its own.
fn trim_lead(step: &Step) -> Lead {
    let grounds = |scene: &Scene| Grounds { cells: scene.cells.clone(), lines: Vec::new(), signs: scene.signs.clone() };
    let seen = |text: Text| step.scenes.iter().map(grounds).fold(Scene::saying(text), Scene::on);
    let idea = seen(catalogue::trim_idea(step.technique, &step.remove));
    Lead {
        nudge: seen(catalogue::trim_nudge(step.technique)),
        idea: idea.about(step.remove.iter().map(|&(cell, _)| cell)).striking(step.remove.clone()),
    }
}
