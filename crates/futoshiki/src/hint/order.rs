//! The order in which inferences are easiest to follow.

use super::proof_table::Premises;
use crate::Size;
use crate::logic::Inference;
use crate::puzzle::Options;

/// The indexes of just the inferences that the goal needs, each straight after those that it rests on.
/// The inferences must come in some order in which they hold.
pub(super) fn reading_order(
    size: Size,
    start: &Options,
    inferences: &[&dyn Inference],
    goal: Premises<'_>,
) -> Vec<usize> {
    let mut order = Vec::new();
    add_support(size, start, inferences, goal, &mut order);
    let mut options = *start;
    for told in 1..order.len() {
        let last = inferences[order[told - 1]];
        last.apply(size, &mut options);
        if let Some(offset) =
            order[told..].iter().position(|&index| carries_on(size, start, &options, last, inferences[index]))
        {
            order[told..=told + offset].rotate_right(1);
        }
    }
    order
}

/// Whether the next inference needs just what is now known of the cell that the last was about.
fn carries_on(size: Size, start: &Options, options: &Options, last: &dyn Inference, next: &dyn Inference) -> bool {
    let mut subject = None;
    last.conclusions(size, &mut |cell, digits| _ = subject.get_or_insert((cell, digits & start[cell])));
    let Some((subject, lost)) = subject else { return false };
    let (mut uses_last, mut needs_more) = (false, false);
    next.premises(size, &mut |cell, digits| {
        uses_last |= cell == subject && lost.meets(digits);
        needs_more |= cell != subject || options[cell].meets(digits);
    });
    uses_last && !needs_more
}

fn add_support(size: Size, start: &Options, earlier: &[&dyn Inference], goal: Premises<'_>, order: &mut Vec<usize>) {
    let mut needed = Options::default();
    goal(&mut |cell, digits| needed[cell] |= digits & start[cell]);
    // Later inferences tend to say more, and so to spare earlier ones.
    let (told, untold): (Vec<usize>, Vec<usize>) = (0..earlier.len()).rev().partition(|index| order.contains(index));
    let mut support = Vec::new();
    for index in told.into_iter().chain(untold) {
        let before = needed;
        earlier[index].apply(size, &mut needed);
        if needed != before {
            support.push(index);
        }
    }
    // An inference that rests on others goes first, so that those others are told next to it.
    let rests_on_others = |index: &usize| {
        let mut rests = false;
        earlier[*index].premises(size, &mut |cell, digits| rests |= start[cell].meets(digits));
        rests
    };
    support.sort_by_key(|index| (!rests_on_others(index), *index));
    for &index in &support {
        if !order.contains(&index) {
            add_support(size, start, &earlier[..index], &|each| earlier[index].premises(size, each), order);
            order.push(index);
        }
    }
}
