//! What fills the slots of English sentences: names, lists and words that must agree.

use crate::explain::text::{Text, text};
use crate::logic::Slope;
use crate::logic::chain::{Chain, Route};
use crate::{Cell, Digits, Line, Side, Size};

impl From<Cell> for Text {
    fn from(cell: Cell) -> Self {
        Self::cell(cell, text!("row {row}, column {column}", row = cell.row() + 1, column = cell.column() + 1))
    }
}

impl From<Line> for Text {
    fn from(line: Line) -> Self {
        text!("{noun} {number}", noun = noun(line), number = line.index() + 1)
    }
}

/// "a, b and c", with the given last conjunction.
pub fn list(items: impl IntoIterator<Item = impl Into<Text>>, conjunction: &str) -> Text {
    let mut items: Vec<Text> = items.into_iter().map(Into::into).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        last
    } else {
        text!("{rest} {conjunction} {last}", rest = Text::join(items, ", "), conjunction, last)
    }
}

pub fn and(digits: Digits) -> Text {
    list(digits.iter(), "and")
}

pub fn or(digits: Digits) -> Text {
    list(digits.iter(), "or")
}

/// "a 3" or "an 8".
pub fn a(digit: u8) -> Text {
    if digit == 8 { text!("an {digit}", digit) } else { text!("a {digit}", digit) }
}

/// "3", "1 and 3", or "5 to 9".
pub fn all_of(digits: Digits) -> Text {
    if digits.len() > 2 && digits == Digits::at_least(digits.lowest()) & Digits::up_to(digits.highest()) {
        text!("{lowest} to {highest}", lowest = digits.lowest(), highest = digits.highest())
    } else {
        and(digits)
    }
}

/// "a 3", "1 and 3", or "5 to 9".
pub fn some(digits: Digits) -> Text {
    digits.single().map_or_else(|| all_of(digits), a)
}

pub fn count(number: usize) -> &'static str {
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"].get(number).unwrap_or(&"many")
}

pub fn noun(line: Line) -> &'static str {
    if matches!(line, Line::Row(_)) { "row" } else { "column" }
}

/// Parallel lines: "columns 1 and 3", or "column 1 or 3".
pub fn lines(lines: impl IntoIterator<Item = Line>, conjunction: &str) -> Text {
    let lines: Vec<Line> = lines.into_iter().collect();
    let plural = if lines.len() > 1 && conjunction == "and" { "s" } else { "" };
    let numbers: Digits = lines.iter().map(|line| line.index() + 1).collect();
    let noun = lines.first().map_or("", |&line| noun(line));
    text!("{noun}{plural} {numbers}", noun, plural, numbers = list(numbers.iter(), conjunction))
}

/// The lines that cross a line at these cells.
pub fn crossing(line: Line, cells: impl IntoIterator<Item = Cell>, conjunction: &str) -> Text {
    lines(cells.into_iter().map(|cell| line.crossing(cell)), conjunction)
}

/// Where in a line something goes: "column 1 or 3", or "A or B".
pub fn places(line: Line, cells: impl IntoIterator<Item = Cell>, conjunction: &str) -> Text {
    let mut cells: Vec<Cell> = cells.into_iter().collect();
    cells.sort();
    Text::either(crossing(line, cells.clone(), conjunction), list(cells, conjunction))
}

/// Cells of a line that has been named: "the cells in columns 1 and 3", or "A and B".
pub fn cells_in(line: Line, cells: impl IntoIterator<Item = Cell>) -> Text {
    let cells: Vec<Cell> = cells.into_iter().collect();
    let (noun, places) = (if cells.len() > 1 { "cells" } else { "cell" }, places(line, cells, "and"));
    Text::either(text!("the {noun} in {places}", noun, places), places)
}

/// "it", or "A".
pub fn it(cell: Cell) -> Text {
    Text::cell(cell, "it")
}

/// "it" for the cell that is being spoken of, or else its name.
pub fn subject(cell: Cell, is_subject: bool) -> Text {
    if is_subject { it(cell) } else { cell.into() }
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

/// The end of a route, once its start has been named: "the smaller cell to its left", or
/// "row 2, column 4, two signs down the chain,".
pub fn onward(route: Route) -> Text {
    let (to, greater) = (route.to, greater(route.slope));
    if route.steps == 1 {
        text!("the {greater} cell {to}", greater, to = Text::cell(to, beside(route.from, to).trim_end_matches(" it")))
    } else {
        text!("{to}, {along},", to, along = along(route))
    }
}

/// "two signs down the chain".
pub fn along(route: Route) -> Text {
    let up = if route.slope == Slope::Rising { "up" } else { "down" };
    text!("{steps} signs {up} the chain", steps = count(route.steps.into()), up)
}

/// How a route's end stands to a digit at its start: "smaller than the 3 to its left".
pub fn beyond_digit(route: Route, digit: u8) -> Text {
    if route.steps == 1 {
        let (greater, beside) = (greater(route.slope), beside(route.to, route.from));
        text!("{greater} than the {digit} {beside}", greater, digit, beside)
    } else {
        text!("{along} from {digit}", along = along(route), digit = a(digit))
    }
}

/// How a chain's end stands to its start, which is a placed digit or could be anything.
pub fn beyond(chain: Chain) -> Text {
    if chain.is_bare { beyond_anything(chain.route) } else { beyond_digit(chain.route, chain.limit) }
}

/// The same, in words that fit every chain of its shape.
pub fn beyond_in_common(chain: Chain) -> Text {
    if chain.is_bare || chain.route.steps > 1 {
        return beyond(chain);
    }
    text!("{greater} than {digit}", greater = greater(chain.route.slope), digit = a(chain.limit))
}

/// How a route's end stands to cells that could be anything: "smaller than a neighbour".
fn beyond_anything(route: Route) -> Text {
    if route.steps == 1 {
        text!("{greater} than a neighbour", greater = greater(route.slope))
    } else {
        let top = if route.slope == Slope::Rising { "top" } else { "bottom" };
        text!("the {top} of a chain of {cells}", top, cells = count(usize::from(route.steps) + 1))
    }
}

/// What the later cell is, going this way.
pub fn greater(slope: Slope) -> &'static str {
    if slope == Slope::Rising { "greater" } else { "smaller" }
}

/// How the later cell is bounded, going this way.
pub fn least(slope: Slope) -> &'static str {
    if slope == Slope::Rising { "at least" } else { "at most" }
}

/// "at least 3", or just the digit where the range ends there.
pub fn at_least(slope: Slope, limit: u8, size: Size) -> Text {
    if limit == slope.reversed().first(size.digits()) {
        limit.into()
    } else {
        text!("{least} {limit}", least = least(slope), limit)
    }
}

/// "its row has a 3", from the digits that a cell sees in its row and in its column.
pub fn its_lines_have([row, column]: [Digits; 2]) -> Text {
    match (row.is_empty(), column.is_empty()) {
        (false, true) => text!("its row has {digits}", digits = some(row)),
        (true, false) => text!("its column has {digits}", digits = some(column)),
        _ => text!("its row and column have {digits}", digits = some(row | column)),
    }
}

pub fn capitalise(words: &mut str) {
    if let Some(first) = words.get_mut(..1) {
        first.make_ascii_uppercase();
    }
}
