//! The positions that a person passes through who keeps full notes, and always does the easiest thing.

use crate::generate::Random;
use crate::grade::short_what_ifs;
use crate::logic::single::{self, Single};
use crate::techniques::{self, Deduction};
use crate::{Digits, Level, Position, Puzzle, Technique};

/// A position, and the easiest technique that applies in it.
pub struct Waypoint {
    pub position: Position,
    pub next: Technique,
}

/// Every position of the solve, in order. Chance chooses among equally easy singles.
pub fn waypoints(puzzle: Puzzle, random: &mut Random) -> Vec<Waypoint> {
    let mut position = Position::new(puzzle);
    std::iter::from_fn(|| Some(Waypoint { position: position.clone(), next: advance(&mut position, random)? }))
        .collect()
}

/// Does the easiest thing, and says what that was.
fn advance(position: &mut Position, random: &mut Random) -> Option<Technique> {
    let mut singles = singles(position);
    random.shuffle(&mut singles);
    let difficulty = |single: &Single| (single.line_it_fills(position).is_none(), single.line.is_some());
    if let Some(single) = singles.into_iter().min_by_key(difficulty) {
        position.enter(single.cell, Some(single.digit));
        return Some(single.technique());
    }
    let mut found = deductions(position, Level::Easy);
    if found.is_empty() {
        found = deductions(position, Level::Expert);
    }
    if let Some(easiest) = found.iter().map(Deduction::technique).min() {
        found.iter().filter(|found| found.technique() == easiest).for_each(|found| apply(found, position));
        return Some(easiest);
    }
    let (cell, digit) = short_what_ifs(position.puzzle(), &position.all_options()).next()?;
    position.rule_out(cell, Digits::only(digit));
    Some(Technique::WhatIf)
}

/// The singles that the options show, with no look at the signs.
pub fn singles(position: &Position) -> Vec<Single> {
    let (is_empty, mut singles) = (|cell| position.digit(cell).is_none(), Vec::new());
    single::find(position.size(), &position.all_options(), is_empty, |single| singles.push(single));
    singles
}

/// Every deduction that hints may use at this level, but for what-ifs.
pub fn deductions(position: &Position, level: Level) -> Vec<Deduction> {
    let mut found = Vec::new();
    techniques::find_all(level, position.puzzle(), &position.all_options(), &mut |deduction| found.push(deduction));
    found
}

pub fn apply(deduction: &Deduction, position: &mut Position) {
    let size = position.size();
    deduction
        .inference()
        .conclusions(size, &mut |cell, digits| position.rule_out(cell, digits & position.options(cell)));
}
