//! Sentences for the step that places a number.

use super::grammar::*;
use crate::explain::text::{Text, text};
use crate::logic::Slope;
use crate::logic::chain::Chain;
use crate::logic::single::Single;
use crate::{Cell, Digits, Line};

pub fn single_nudge(Single { cell, line, .. }: Single, after_trims: bool) -> Text {
    match (line, after_trims) {
        (Some(line), false) => text!("Look at {line}. One number has only one place to go.", line),
        (Some(line), true) => text!("Look at {line}. Follow the signs, and one number has only one place to go.", line),
        (None, false) => text!("Look at {cell}. Only one number fits.", cell),
        (None, true) => text!("Look at {cell}. Follow the signs, and only one number fits.", cell),
    }
}

pub fn single_idea(Single { cell, digit, line }: Single) -> Text {
    match line {
        Some(line) => {
            text!(
                "The only place for {digit} in {line} is {place}.",
                digit = a(digit),
                line,
                place = places(line, [cell], "or")
            )
        }
        None => text!("The only number that fits in {cell} is {digit}.", cell, digit),
    }
}

pub fn trimmed_single_idea(Single { cell, line, .. }: Single) -> Text {
    match line {
        Some(line) => text!("The signs limit enough of {line} to leave one of its numbers just one place.", line),
        None => text!("The signs limit {cell} so tightly that just one number is left.", cell),
    }
}

pub fn last_in_line(line: Line, cell: Cell, digit: u8) -> Text {
    text!("{line} has every number except {digit}, so {cell} is {digit}.", line, digit, cell)
}

/// `held` is what the cell sees in its row, and in its column.
pub fn left_by_notes(cell: Cell, digit: u8, noted: Digits, held: [Digits; 2]) -> Text {
    let noted = all_of(noted);
    match held.map(Digits::is_empty) {
        [true, true] => text!("With {noted} ruled out, {cell} must be {digit}.", noted, cell, digit),
        [false, true] => {
            text!("With {noted} ruled out, {cell} must be {digit}, as its row has the rest.", noted, cell, digit)
        }
        [true, false] => {
            text!("With {noted} ruled out, {cell} must be {digit}, as its column has the rest.", noted, cell, digit)
        }
        [false, false] => {
            text!(
                "With {noted} ruled out, {cell} must be {digit}, as its row and column have the rest.",
                noted,
                cell,
                digit
            )
        }
    }
}

/// `opens` if the cell has yet to be named.
pub fn sees_digits(cell: Cell, held: [Digits; 2], opens: bool) -> Text {
    let held = its_lines_have(held);
    if opens { text!("Look at {cell}: {held}.", cell, held) } else { text!("{held}.", held) }
}

/// `opens` if the cell has yet to be named.
pub fn cell_is_limited(chain: Chain, opens: bool) -> Text {
    let (cell, beyond) = (subject(chain.route.to, !opens), beyond(chain));
    if chain.is_one_bare_sign() {
        return text!("{cell} is {beyond}, so it can't be {end}.", cell, beyond, end = chain.limit);
    }
    let (least, reached) = (least(chain.route.slope), chain.reached());
    text!("{cell} is {beyond}, so it is {least} {reached}.", cell, beyond, least, reached)
}

/// The chain alone leaves its cell one digit.
pub fn cell_is_forced(chain: Chain) -> Text {
    text!(
        "{cell} is {beyond}, so it must be {digit}.",
        cell = chain.route.to,
        beyond = beyond(chain),
        digit = chain.reached()
    )
}

pub fn number_left(digit: u8, noted: Digits) -> Text {
    if noted.is_empty() {
        text!("That leaves only {digit}.", digit)
    } else {
        text!("With {noted} ruled out, that leaves {digit}.", noted = all_of(noted), digit)
    }
}

pub fn crossing_lines_have_it(line: Line, digit: u8, cells: &[Cell]) -> Text {
    let lines = crossing(line, cells.to_vec(), "or");
    match cells {
        [_] => text!("{line}'s {digit} can't go in {lines}, which already has one.", line, digit, lines),
        _ => text!("{line}'s {digit} can't go in {lines}: each already has one.", line, digit, lines),
    }
}

/// Cells of the line, each at the end of a chain like this one. `opens` if the digit has yet to be named.
pub fn chains_shut_it_out(line: Line, digit: u8, cells: &[Cell], chain: Chain, opens: bool) -> Text {
    let route = chain.route;
    let it = if opens { text!("{line}'s {digit}", line, digit) } else { "it".into() };
    let small = if route.slope == Slope::Rising { "small" } else { "big" };
    let beyond = beyond_in_common(chain);
    let places = places(line, cells.to_vec(), "and");
    match (cells, route.steps) {
        ([_], 1) => text!("{it} can't go in {places}, which is {beyond}.", it, places, beyond),
        ([_], _) => text!("{it} is too {small} for {places}, {beyond}.", it, small, places, beyond),
        _ => text!("{it} is too {small} for {places}, each {beyond}.", it, small, places, beyond),
    }
}

pub fn place_left(line: Line, cell: Cell, noted: &[Cell]) -> Text {
    let place = places(line, [cell], "or");
    if noted.is_empty() {
        text!("So it goes in {place}.", place)
    } else {
        text!("With {noted} ruled out, that leaves {place}.", noted = places(line, noted.to_vec(), "and"), place)
    }
}

/// The line's other empty cells are all among the noted.
pub fn placed_by_notes(line: Line, cell: Cell, digit: u8, noted: &[Cell]) -> Text {
    let (noted, place) = (places(line, noted.to_vec(), "and"), places(line, [cell], "or"));
    text!("With {noted} ruled out, {line}'s {digit} must go in {place}.", noted, line, digit, place)
}

pub fn reveal_nudge() -> Text {
    text!(
        "None of our techniques finds a next number here, not even a long what-if. We can show you one from the solution."
    )
}

pub fn reveal_idea(cell: Cell) -> Text {
    text!("Our reasoning is stuck, so {cell} is taken from the solution.", cell)
}

pub fn reveal(cell: Cell, digit: u8) -> Text {
    text!(
        "None of our techniques finds a next number here, not even a long what-if. This one is simply taken from the solution: {cell} is {digit}.",
        cell,
        digit,
    )
}

pub fn outcome(cell: Cell, digit: u8) -> Text {
    text!("That leads to {digit} in {cell}.", digit = a(digit), cell)
}
