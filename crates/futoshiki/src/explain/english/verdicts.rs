//! Sentences for verdicts, mistakes and diagnoses.

use super::grammar::*;
use crate::explain::text::{Text, text};
use crate::{Cell, Clue, Ending, Repair, Side, Sign, Verdict};

pub const STOPPED_WITHOUT_A_SUSPECT: &str = "The search for a slip stopped before it found one.";
pub const STOPPED_EARLY: &str = "The search stopped early, so there may be more to check.";
pub const NO_ONE_SLIP: &str = "No single change leaves just one solution, so check the whole copy.";
pub const STRUCK_NOTE: &str = "You have struck a right number out of your notes.";
pub const CHECK_NOTES: &str = "Check the notes in the marked cells.";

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

pub fn outcome(cell: Cell, digit: u8) -> Text {
    text!("That leads to {digit} in {cell}.", digit = a(digit), cell)
}

pub fn needs_more_clues() -> Text {
    text!("It needs more clues.")
}

pub fn missed_sign(gaps: &[[Cell; 2]]) -> Text {
    match *gaps {
        [[smaller, larger]] => text!("Does your paper have a sign {gap}?", gap = gap(Sign { smaller, larger })),
        _ => text!("Does your paper have a sign in any of these {count} gaps?", count = gaps.len().to_string()),
    }
}

pub fn missed_digit(cells: &[Cell]) -> Text {
    match *cells {
        [cell] => text!("Does your paper have a number in {cell}?", cell),
        _ => text!("Does your paper have a number in any of these {count} cells?", count = cells.len().to_string()),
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
        (Clue::Sign(old), _) => text!("Does your paper really have a sign {gap}?", gap = gap(old)),
        (Clue::Digit(cell, old), Some(Clue::Digit(same, new))) if cell == same => {
            text!("Does your paper have {new} in {cell}, and not {old}?", old = a(old), cell, new = a(new))
        }
        (Clue::Digit(cell, old), Some(Clue::Digit(other, _))) => {
            text!("On your paper, is the {old} in {cell} really in {other}?", old, cell, other)
        }
        (Clue::Digit(cell, old), _) => text!("Does your paper really have {old} in {cell}?", old = a(old), cell),
    }
}

fn moved_sign(old: Sign, new: Sign) -> Text {
    let slide = old.smaller.side_of(new.smaller).filter(|&side| old.larger.side_of(new.larger) == Some(side));
    let here = gap(old);
    match slide {
        _ if new == old.reversed() => text!("On your paper, does the sign {here} point the other way?", here),
        Some(Side::Up) => text!("On your paper, is the sign {here} one row up?", here),
        Some(Side::Down) => text!("On your paper, is the sign {here} one row down?", here),
        Some(Side::Left) => text!("On your paper, is the sign {here} one column to the left?", here),
        Some(Side::Right) => text!("On your paper, is the sign {here} one column to the right?", here),
        None => text!(
            "On your paper, is the sign {here} really {there}, pointing at {cell}?",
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
