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
        Some(line) => text!("Limits passed along the signs leave one of {line}'s numbers with only one place.", line),
        None => text!("Limits passed along the signs leave only one number for {cell}.", cell),
    }
}

pub fn last_in_line(line: Line, cell: Cell, digit: u8) -> Text {
    text!("{line} has every number except {digit}, so {cell} is {digit}.", line, digit, cell)
}

/// `held` is what the cell sees in its row, and in its column.
pub fn left_by_notes(cell: Cell, digit: u8, noted: Digits, held: [Digits; 2]) -> Text {
    let noted = and(noted);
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

pub fn sees_digits(cell: Cell, held: [Digits; 2]) -> Text {
    text!("Look at {cell}: {held}.", cell, held = its_lines_have(held))
}

/// `opens` if the cell has yet to be named, and `is_anchored` if the chain starts at a placed digit.
pub fn cell_is_limited(chain: Chain, opens: bool, is_anchored: bool) -> Text {
    let (cell, beyond) = (subject(chain.route.to, !opens), beyond(chain, is_anchored));
    if chain.is_one_bare_sign() {
        return text!("{cell} is {beyond}, so it can't be {end}.", cell, beyond, end = chain.limit);
    }
    let (least, reached) = (least(chain.route.slope), chain.reached());
    text!("{cell} is {beyond}, so it is {least} {reached}.", cell, beyond, least, reached)
}

fn beyond(chain: Chain, is_anchored: bool) -> Text {
    if is_anchored { beyond_digit(chain.route, chain.limit) } else { beyond_anything(chain.route) }
}

pub fn number_left(digit: u8, noted: Digits) -> Text {
    if noted.is_empty() {
        text!("That leaves only {digit}.", digit)
    } else {
        text!("With {noted} ruled out too, that leaves only {digit}.", noted = and(noted), digit)
    }
}

pub fn line_needs(line: Line, digit: u8) -> Text {
    text!("{line} still needs {digit}.", line, digit = a(digit))
}

pub fn crossing_lines_have_it(line: Line, cells: &[Cell]) -> Text {
    let lines = crossing(line, cells.to_vec(), "and");
    if cells.len() > 1 { text!("{lines} already have one.", lines) } else { text!("{lines} already has one.", lines) }
}

pub fn bare_signs_shut_it_out(line: Line, cells: &[Cell], slope: Slope) -> Text {
    let (places, greater) = (places(line, cells.to_vec(), "or"), greater(slope));
    if cells.len() > 1 {
        text!("It can't go in {places}, as those cells are {greater} than a neighbour.", places, greater)
    } else {
        text!("It can't go in {places}, as that cell is {greater} than a neighbour.", places, greater)
    }
}

pub fn chain_shuts_it_out(line: Line, chain: Chain, is_anchored: bool) -> Text {
    let (cell, beyond) = (cells_in(line, [chain.route.to]), beyond(chain, is_anchored));
    let big = if chain.route.slope == Slope::Rising { "big" } else { "small" };
    text!("{cell} is too {big}, being {beyond}.", cell, big, beyond)
}

pub fn place_left(line: Line, cell: Cell, noted: &[Cell]) -> Text {
    let place = places(line, [cell], "or");
    if noted.is_empty() {
        text!("So it goes in {place}.", place)
    } else {
        text!("It is ruled out of {noted}, so it goes in {place}.", noted = places(line, noted.to_vec(), "and"), place)
    }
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
