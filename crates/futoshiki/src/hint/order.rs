//! The order in which reasons are easiest to follow.

use super::ledger::Premises;
use crate::Size;
use crate::logic::Reason;
use crate::puzzle::Options;

/// The indexes of just the reasons that the goal needs, each straight after those that it rests on.
/// The reasons must come in some order in which they hold.
pub(super) fn reading_order(size: Size, start: &Options, reasons: &[&dyn Reason], goal: Premises<'_>) -> Vec<usize> {
    let mut order = Vec::new();
    add_support(size, start, reasons, goal, &mut order);
    order
}

fn add_support(size: Size, start: &Options, earlier: &[&dyn Reason], goal: Premises<'_>, order: &mut Vec<usize>) {
    let mut needed = Options::default();
    goal(&mut |cell, digits| needed[cell] |= digits & start[cell]);
    // Later reasons tend to say more, and so to spare earlier ones.
    let (told, untold): (Vec<usize>, Vec<usize>) = (0..earlier.len()).rev().partition(|index| order.contains(index));
    let mut support = Vec::new();
    for index in told.into_iter().chain(untold) {
        let before = needed;
        earlier[index].apply(size, &mut needed);
        if needed != before {
            support.push(index);
        }
    }
    support.sort_unstable();
    for index in support {
        if !order.contains(&index) {
            add_support(size, start, &earlier[..index], &|each| earlier[index].premises(size, each), order);
            order.push(index);
        }
    }
}
