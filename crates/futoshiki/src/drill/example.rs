//! The worked example of each lesson.

use crate::explain::tell;
use crate::hint::{Plan, Plans};
use crate::techniques::Deduction;
use crate::{Idea, Position, Topic};

/// A position, and an idea in it that uses what the lesson teaches.
pub fn example(topic: Topic) -> Option<(Position, Idea)> {
    let start = Position::new(topic.source()?.example.parse().ok()?);
    let plan = Plans::new(&start).find_map(|plan| use_of(topic, plan))?;
    Some((plan.position.clone(), tell(&plan)))
}

/// The plan if it uses the lesson's idea. Where the idea is one of its routine moves, it is that move alone.
pub(super) fn use_of(topic: Topic, plan: Plan) -> Option<Plan> {
    if plan.lesson() == Some(topic) || Topic::Technique(plan.technique()) == topic {
        return Some(plan);
    }
    let is_taught = |&chain: &_| Topic::Technique(Deduction::from(chain).technique()) == topic;
    let index = plan.chains.iter().rposition(is_taught).filter(|_| plan.leaves_notes)?;
    Some(Plan::with_needed_chains(&plan.position, &plan.chains[..index], plan.chains[index].into()))
}
