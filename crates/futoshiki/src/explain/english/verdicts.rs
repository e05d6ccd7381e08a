//! Sentences for verdicts, mistakes and diagnoses.

use super::grammar::*;
use crate::explain::text::{Text, text};
use crate::{Cell, Clue, Ending, Repair, Side, Sign, Verdict};

pub fn verdict(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::None => "This puzzle has no solution.",
        Verdict::Unique(_) => "Solved. This is the only solution.",
        Verdict::Multiple(_) => "This puzzle has more than one solution.",
    }
}

pub fn ending(ending: &Ending) -> &'static str {
    match ending {
        Ending::Solved => "That completes the puzzle.",
        Ending::Open => {
            "That is as far as our reasoning goes. The rest is open: this puzzle has more than one solution."
        }
        Ending::NoSolution => verdict(&Verdict::None),
        Ending::Mistake(cells) if cells.len() == 1 => "One of your numbers is wrong.",
        Ending::Mistake(_) => "Some of your numbers are wrong.",
    }
}

pub fn wrong_entries(cells: &[Cell]) -> Text {
    match *cells {
        [cell] => text!("Your number in {cell} is wrong.", cell),
        [first, second] => text!("Check your numbers in {first} and {second}.", first, second),
        [first, second, third] => text!("Check your numbers in {first}; {second}; and {third}.", first, second, third),
        _ => text!("Check the {count} marked numbers.", count = cells.len().to_string()),
    }
}

pub fn open_cells(count: usize) -> Text {
    text!("{count} cells are left open. Was a sign or a number missed near them?", count = count.to_string())
}

pub fn large_clash(clues: usize) -> Text {
    text!("It takes {clues} clues together to show that, so the slip is not in plain sight.", clues = clues.to_string())
}

/// The digits come before the signs.
pub fn clash(clues: &[Clue]) -> Text {
    let named = clues.iter().filter_map(|&clue| match clue {
        Clue::Digit(cell, digit) => Some(text!("the {digit} in {cell}", digit, cell)),
        Clue::Sign(_) => None,
    });
    let mut parts: Vec<Text> = named.collect();
    match (clues, clues.len() - parts.len()) {
        (&[Clue::Digit(one, digit), Clue::Digit(other, same)], _) if digit == same => {
            return text!("{line} has two {digit}s.", line = one.line_with(other), digit);
        }
        (&[.., Clue::Sign(sign)], 1) => parts.insert(0, text!("the sign {gap}", gap = gap(sign))),
        (_, 0) => {}
        (_, signs) => parts.insert(0, text!("{count} signs", count = count(signs))),
    }
    text!("These clues can't all be right: {clues}.", clues = list(parts, "and"))
}

pub fn repair(repair: Repair) -> Text {
    match (repair.remove, repair.add) {
        (Clue::Sign(old), Some(Clue::Sign(new))) => moved_sign(old, new),
        (Clue::Sign(old), _) => text!("Is there really a sign {gap}?", gap = gap(old)),
        (Clue::Digit(cell, old), Some(Clue::Digit(same, new))) if cell == same => {
            text!("Should the {old} in {cell} be {new}?", old, cell, new = a(new))
        }
        (Clue::Digit(cell, old), Some(Clue::Digit(other, _))) => {
            text!("Does the {old} in {cell} belong in {other}?", old, cell, other)
        }
        (Clue::Digit(cell, old), _) => text!("Is there really {old} in {cell}?", old = a(old), cell),
    }
}

fn moved_sign(old: Sign, new: Sign) -> Text {
    let slide = old.smaller.side_of(new.smaller).filter(|&side| old.larger.side_of(new.larger) == Some(side));
    let here = gap(old);
    match slide {
        _ if new == old.reversed() => text!("Does the sign {here} point the other way?", here),
        Some(Side::Up) => text!("Does the sign {here} belong one row up?", here),
        Some(Side::Down) => text!("Does the sign {here} belong one row down?", here),
        Some(Side::Left) => text!("Does the sign {here} belong one column to the left?", here),
        Some(Side::Right) => text!("Does the sign {here} belong one column to the right?", here),
        None => text!(
            "Does the sign {here} belong {there}, pointing at {cell}?",
            here,
            there = gap(new),
            cell = new.smaller
        ),
    }
}

/// "in row 2 between columns 3 and 4".
fn gap(sign: Sign) -> Text {
    let line = sign.smaller.line_with(sign.larger);
    text!("in {line} between {ends}", line, ends = crossing(line, [sign.smaller, sign.larger], "and"))
}
