//! The notes that a drill shows, and whether its position really calls for the lesson's idea.

use super::uses::single_signs;
use super::walk::{self, Waypoint};
use crate::hint::plain_options;
use crate::techniques::Deduction;
use crate::{Level, Position, Technique, Topic};

/// Whether the idea is more than a single or a trim by signs.
pub fn is_pattern(topic: Topic) -> bool {
    topic.technique() > Technique::Chain
}

/// The position with just the notes that a person makes before turning to this idea. It is None if something far
/// plainer is still to be had there.
pub fn of(topic: Topic, waypoint: &Waypoint) -> Option<Position> {
    if is_pattern(topic) {
        let plainest = if topic.technique() == Technique::WhatIf { Technique::WhatIf } else { Technique::Peak };
        return (waypoint.next >= plainest).then(|| waypoint.position.clone());
    }
    let mut view = waypoint.position.without_notes();
    match topic.technique() {
        Technique::Sign => {
            let left = plain_options(&view);
            view.size().cells().for_each(|cell| view.rule_out(cell, view.options(cell) - left[cell]));
        }
        Technique::Chain => single_signs(&view).iter().for_each(|sign| walk::apply(sign, &mut view)),
        _ => {}
    }
    is_called_for(topic, &view).then_some(view)
}

fn is_called_for(topic: Topic, view: &Position) -> bool {
    let singles = walk::singles(view);
    match topic {
        Topic::Technique(Technique::OnlyNumber) => singles.iter().all(|single| single.line_it_fills(view).is_none()),
        Topic::Technique(Technique::OnlyPlace) => singles.iter().all(|single| single.line.is_some()),
        Topic::Technique(Technique::Chain) => singles.is_empty() && chains_cover_signs(view),
        _ => singles.is_empty(),
    }
}

/// Whether chains rule out all that single signs do. If not, a person could follow a chain sign by sign, and be told
/// that this was another idea.
fn chains_cover_signs(view: &Position) -> bool {
    let mut after = view.clone();
    for chain in walk::deductions(view, Level::Easy).iter().filter(|found| found.technique() == Technique::Chain) {
        walk::apply(chain, &mut after);
    }
    let signs = single_signs(view);
    signs.iter().filter_map(Deduction::as_chain).all(|sign| !after.options(sign.path.to).meets(sign.excluded()))
}
