//! The positions that a person passes through who keeps full notes, and always does the easiest thing.

use crate::generate::Random;
use crate::grade::short_what_ifs;
use crate::logic::single::{self, Single};
use crate::logic::{self, Deduction};
use crate::{Cell, Digits, Level, Position, Puzzle};

/// In order, from the first. Chance chooses among equally easy singles.
pub fn positions(puzzle: Puzzle, random: &mut Random) -> Vec<Position> {
    std::iter::successors(Some(Position::new(puzzle)), |position| next(position.clone(), random)).collect()
}

fn next(mut position: Position, random: &mut Random) -> Option<Position> {
    let mut singles = singles(&position);
    random.shuffle(&mut singles);
    if let Some(single) =
        singles.iter().min_by_key(|single| (!ends_line(&position, single.cell), single.line.is_some()))
    {
        position.enter(single.cell, Some(single.digit));
        return Some(position);
    }
    let deductions = easiest_deductions(&position);
    if deductions.is_empty() {
        let (cell, digit) = short_what_ifs(position.puzzle(), &position.all_options()).next()?;
        position.rule_out(cell, Digits::only(digit));
    }
    for deduction in &deductions {
        apply(deduction, &mut position);
    }
    Some(position)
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

/// Those of the easiest technique that has any.
pub fn easiest_deductions(position: &Position) -> Vec<Deduction> {
    let mut found = deductions(position, Level::Easy);
    if found.is_empty() {
        found = deductions(position, Level::Expert);
    }
    let easiest = found.iter().map(Deduction::technique).min();
    found.retain(|deduction| Some(deduction.technique()) == easiest);
    found
}

pub fn apply(deduction: &Deduction, position: &mut Position) {
    let size = position.size();
    deduction.reason().conclusions(size, &mut |cell, digits| position.rule_out(cell, digits & position.options(cell)));
}
