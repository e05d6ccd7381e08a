//! Finds the easiest argument that one number cannot go in one cell.

use super::plans::{Plans, checked};
use super::proof::{Aim, Proof};
use super::search::easiest_against;
use super::{Ending, LastMove, Plan, Repeat};
use crate::logic::{Effort, Load};
use crate::search::has_solution;
use crate::{Cell, Digits, Position};

/// The most effort that a short reason takes. It is about a what-if of six moves, or five patterns in a row.
const SHORT_REASON: Effort = 230;
/// The most effort worth searching for a note that a hint has struck out. Most of such a proof is not told again.
const STRUCK_NOTE: Effort = 1500;

pub(crate) enum Refutation {
    /// Each starts from the position that the one before it leaves.
    Plans(Vec<Plan>),
    Right,
    Possible,
    TooLong,
}

/// The cell must be empty.
pub(crate) fn refute(position: &Position, cell: Cell, digit: u8) -> Result<Refutation, Ending> {
    let (position, only) = (checked(position)?, Digits::only(digit));
    if !position.unused(cell).contains(digit) {
        return Ok(Refutation::Plans(vec![repeat(&position, cell, digit)]));
    }
    let can_hold = |digits: Digits| {
        let mut options = position.without_notes().all_options();
        options[cell] &= digits;
        !options[cell].is_empty() && has_solution(position.puzzle(), options)
    };
    if can_hold(only) {
        return Ok(if can_hold(Digits::ALL - only) { Refutation::Possible } else { Refutation::Right });
    }
    let found = if position.options(cell).contains(digit) {
        easiest_against(&position, cell, digit, SHORT_REASON).map(|proof| (position.clone(), proof))
    } else {
        argue_again(&position, cell, digit)
    };
    let plans = found.map(|(start, proof)| plans(start, proof, cell, digit));
    Ok(plans.or_else(|| next_hint_against(&position, cell, digit)).map_or(Refutation::TooLong, Refutation::Plans))
}

/// The next hint, however long, if it rules the number out. The person may be asking with that very hint open.
fn next_hint_against(position: &Position, cell: Cell, digit: u8) -> Option<Vec<Plan>> {
    let plan = Plans::new(position).next()?;
    let is_out = |position: &Position| position.ruled_out(cell).contains(digit);
    (!is_out(position) && is_out(&plan.outcome())).then(|| vec![plan])
}

/// Argues against a note that is struck out already, and gives the position that the argument starts from.
///
/// Other struck notes may rest on this one, so the search starts with none. Those that its proof passes through do not
/// rest on it. They are put back, so that they are not argued again.
fn argue_again(position: &Position, cell: Cell, digit: u8) -> Option<(Position, Proof)> {
    let mut start = position.without_notes();
    let whole = easiest_against(&start, cell, digit, STRUCK_NOTE)?;
    let before_last = whole.deductions.len().saturating_sub(usize::from(whole.placement.is_none()));
    for deduction in &whole.deductions[..before_last] {
        deduction.inference().conclusions(position.size(), &mut |other, digits| {
            let asked = if other == cell { Digits::only(digit) } else { Digits::NONE };
            start.rule_out(other, (digits & position.ruled_out(other)) - asked);
        });
    }
    let proof = whole.remainder(&start);
    Some((start, proof))
}

/// Splits the argument into ideas.
fn plans(mut position: Position, mut proof: Proof, cell: Cell, digit: u8) -> Vec<Plan> {
    let mut plans = Vec::new();
    loop {
        let plan = proof.first_plan(&position);
        position = plan.outcome();
        plans.push(plan);
        if !position.options(cell).contains(digit) {
            break;
        }
        proof = proof.remainder(&position);
    }
    if matches!(proof.aim, Aim::Place(single) if single.cell != cell) && !position.unused(cell).contains(digit) {
        plans.push(repeat(&position, cell, digit));
    }
    plans
}

fn repeat(position: &Position, cell: Cell, digit: u8) -> Plan {
    Plan::of(position, LastMove::Repeat(Repeat { cell, digit }), Load { moves: 1, cells: 1, lines: 1 }.effort())
}
