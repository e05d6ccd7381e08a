//! The small phrases that sentences are made of.

use std::fmt::Display;

use crate::logic::Slope;
use crate::{Cell, Digits, Line, Side};

/// "a, b and c", with the given last conjunction.
pub fn list(items: Vec<String>, conjunction: &str) -> String {
    match &items[..] {
        [] => String::new(),
        [only] => only.clone(),
        [rest @ .., last] => format!("{} {conjunction} {last}", rest.join(", ")),
    }
}

pub fn digits(digits: Digits, conjunction: &str) -> String {
    list(digits.iter().map(|digit| digit.to_string()).collect(), conjunction)
}

/// "a 3" or "an 8".
pub fn a(digit: u8) -> String {
    format!("{} {digit}", if digit == 8 { "an" } else { "a" })
}

/// "a 3", or "1, 2 and 3".
pub fn some(set: Digits) -> String {
    set.single().map_or_else(|| digits(set, "and"), a)
}

pub fn count(number: usize) -> &'static str {
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"].get(number).unwrap_or(&"many")
}

pub fn capital(text: &dyn Display) -> String {
    let mut text = text.to_string();
    text.get_mut(..1).map(str::make_ascii_uppercase);
    text
}

pub fn noun(line: Line) -> &'static str {
    if matches!(line, Line::Row(_)) { "row" } else { "column" }
}

/// Parallel lines: "columns 1 and 3", or "column 1 or 3".
pub fn lines(lines: &[Line], conjunction: &str) -> String {
    let plural = if lines.len() > 1 && conjunction == "and" { "s" } else { "" };
    let numbers = lines.iter().map(|line| line.index() + 1).collect();
    format!("{}{plural} {}", lines.first().map_or("", |&line| noun(line)), digits(numbers, conjunction))
}

/// Cells of one line, named by the lines that cross there.
pub fn places(line: Line, cells: &[Cell], conjunction: &str) -> String {
    lines(&cells.iter().map(|&cell| line.crossing(cell)).collect::<Vec<_>>(), conjunction)
}

/// Any cells. Their names hold commas, so semicolons part them.
pub fn cells(cells: &[Cell], conjunction: &str) -> String {
    match cells {
        [first, second] => format!("{first} {conjunction} {second}"),
        [rest @ .., last] if !rest.is_empty() => {
            format!("{}; {conjunction} {last}", rest.iter().map(Cell::to_string).collect::<Vec<_>>().join("; "))
        }
        _ => cells.iter().map(Cell::to_string).collect(),
    }
}

/// Where `other` lies, seen from `cell`: "to its left".
pub fn beside(cell: Cell, other: Cell) -> &'static str {
    match cell.side_of(other) {
        Some(Side::Up) => "above it",
        Some(Side::Right) => "to its right",
        Some(Side::Down) => "below it",
        _ => "to its left",
    }
}

/// "the 3 to its left", or "the cell to its left".
pub fn neighbour(cell: Cell, other: Cell, digit: Option<u8>) -> String {
    format!("the {} {}", digit.map_or("cell".to_owned(), |digit| digit.to_string()), beside(cell, other))
}

/// What the later cell is, going this way.
pub fn comparative(slope: Slope) -> &'static str {
    if slope == Slope::Rising { "greater" } else { "smaller" }
}

/// How the later cell is bounded, going this way.
pub fn at_least(slope: Slope) -> &'static str {
    if slope == Slope::Rising { "at least" } else { "at most" }
}
