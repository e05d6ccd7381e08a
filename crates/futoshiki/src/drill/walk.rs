//! The positions that a person passes through who keeps full notes, and always does the easiest thing.

use crate::generate::Random;
use crate::grade::short_what_ifs;
use crate::logic::single::{self, Single};
use crate::logic::{self, Deduction};
use crate::{Cell, Digits, Level, Position, Puzzle, Technique};

/// A position, and the easiest technique that applies in it.
pub struct Stage {
    pub position: Position,
    pub next: Technique,
}

/// In order, from the first. Chance chooses among equally easy singles.
pub fn stages(puzzle: Puzzle, random: &mut Random) -> Vec<Stage> {
    let mut position = Position::new(puzzle);
    std::iter::from_fn(|| Some(Stage { position: position.clone(), next: advance(&mut position, random)? })).collect()
}

/// Does the easiest thing, and says what that was.
fn advance(position: &mut Position, random: &mut Random) -> Option<Technique> {
    let mut singles = singles(position);
    random.shuffle(&mut singles);
    let difficulty = |single: &Single| (!ends_line(position, single.cell), single.line.is_some());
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

/// Those that the options show, with no look at the signs.
pub fn singles(position: &Position) -> Vec<Single> {
    let (is_empty, mut singles) = (|cell| position.digit(cell).is_none(), Vec::new());
    single::find(position.size(), &position.all_options(), is_empty, |single| singles.push(single));
    singles
}

/// Whether this empty cell is the last of its row or column.
pub fn ends_line(position: &Position, cell: Cell) -> bool {
    cell.lines().into_iter().any(|line| position.held(line).len() + 1 == position.size().digits().len())
}

/// Every deduction that hints may use at this level, but for what-ifs.
pub fn deductions(position: &Position, level: Level) -> Vec<Deduction> {
    let mut found = Vec::new();
    logic::find_all(level, position.puzzle(), &position.all_options(), &mut |deduction| found.push(deduction));
    found
}

pub fn apply(deduction: &Deduction, position: &mut Position) {
    let size = position.size();
    deduction.reason().conclusions(size, &mut |cell, digits| position.rule_out(cell, digits & position.options(cell)));
}
