//! Strikes out the numbers that a cell's row or column has already, whether they are placed or only supposed.

use futoshiki_messages::{Message, message};

use super::names::{a_digit_each, this_cell};
use super::{Narrator, RuledOutBy};
use crate::{Cell, Digits, Line};

/// How a sentence brings up the numbers that a line has.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mention {
    /// They are all on the board.
    Already,
    /// Some of them are only supposed.
    Now,
    /// They are an objection to the sentence before.
    But,
}

impl Mention {
    pub fn id(self) -> &'static str {
        match self {
            Self::Already => "already",
            Self::Now => "now",
            Self::But => "but",
        }
    }
}

/// The numbers that a cell's row, its column, or both keep out of it.
pub(super) struct HeldNumbers {
    pub mention: Mention,
    first: (Line, Digits),
    second: Option<(Line, Digits)>,
}

impl HeldNumbers {
    /// Says which line has which numbers.
    pub fn stated(&self) -> Message {
        let (mention, line, numbers) = (self.mention.id(), self.first.0.name(), a_digit_each(self.first.1));
        match self.second {
            None => message!("fact-line-has-only", mention, line, numbers),
            Some((other, digits)) => {
                let (other, in_other) = (other.name(), a_digit_each(digits));
                message!("fact-lines-have-only", mention, line, numbers, other, in_other)
            }
        }
    }

    /// Says which line has which numbers, and what follows.
    pub fn leading_to(&self, result: Message) -> Message {
        let (mention, line, numbers) = (self.mention.id(), self.first.0.name(), a_digit_each(self.first.1));
        match self.second {
            None => message!("fact-line-has", mention, line, numbers, result),
            Some((other, digits)) => {
                let (other, in_other) = (other.name(), a_digit_each(digits));
                message!("fact-lines-have", mention, line, numbers, other, in_other, result)
            }
        }
    }
}

impl Narrator<'_> {
    /// The numbers that are placed or supposed elsewhere in the cell's row and column.
    pub(super) fn held_around(&self, cell: Cell) -> Digits {
        cell.peers(self.position.size()).filter_map(|peer| self.digit(peer)).collect()
    }

    /// Strikes out numbers that are [held around](Self::held_around) the cell, and lights the lines that have them.
    pub(super) fn strike_held(&mut self, cell: Cell, digits: Digits) -> HeldNumbers {
        let [line, other] = self.easiest_line_first(cell, digits);
        let in_line = digits & self.held_in(line, cell);
        let (first, second) = match (in_line, digits - in_line) {
            (Digits::NONE, _) => ((other, digits), None),
            (_, Digits::NONE) => ((line, digits), None),
            (_, in_other) => ((line, in_line), Some((other, in_other))),
        };
        for (line, digits) in [first].into_iter().chain(second) {
            self.light_line(line);
            self.strike_held_in(line, cell, digits);
        }
        // "Now" goes with the line that is named first, so that must be one with a supposed number.
        let mention_in = |(line, digits): (Line, Digits)| self.mention_of([line], digits);
        let (first, second) = match second {
            Some(second) if mention_in(second) == Mention::Now => (second, Some(first)),
            _ => (first, second),
        };
        let mention = mention_in(first);
        HeldNumbers { mention, first, second }
    }

    /// Strikes out those of the numbers that the line has in its other cells, for a sentence that says so.
    pub fn strike_held_in(&mut self, line: Line, cell: Cell, digits: Digits) {
        for holder in line.cells(self.position.size()).filter(|&holder| holder != cell) {
            let Some(digit) = self.digit(holder).filter(|&digit| (digits & self.left(cell)).contains(digit)) else {
                continue;
            };
            let (line, name) = (line.name(), this_cell(cell));
            let (cause, sentence) = match self.position.digit(holder) {
                Some(_) => (RuledOutBy::Number(holder), message!("note-number", line, digit, cell = name)),
                None => {
                    (RuledOutBy::SupposedNumber(holder), message!("note-supposed-number", line, digit, cell = name))
                }
            };
            self.strike(cell, digit, cause, Some(holder), sentence);
        }
    }

    /// How to say that each of the lines has these numbers.
    pub(super) fn mention_of(&self, lines: impl IntoIterator<Item = Line>, digits: Digits) -> Mention {
        let has_placed_all = |line: Line| (digits - self.position.held(line)).is_empty();
        if lines.into_iter().all(has_placed_all) { Mention::Already } else { Mention::Now }
    }

    /// The numbers that are placed or supposed in the line, but for that of one cell.
    pub(super) fn held_in(&self, line: Line, but_for: Cell) -> Digits {
        line.cells(self.position.size()).filter(|&cell| cell != but_for).filter_map(|cell| self.digit(cell)).collect()
    }

    /// One line is easier to check than two, and easiest if it is in view already.
    fn easiest_line_first(&self, cell: Cell, digits: Digits) -> [Line; 2] {
        let merit = |line: Line| {
            let held = self.held_in(line, cell);
            let mut signs = self.narration.scenes.iter().flat_map(|scene| &scene.signs);
            let is_in_view = signs.any(|sign| line.contains(sign.smaller) && line.contains(sign.larger));
            ((digits - held).is_empty(), self.subject == Some(line), is_in_view, held.len())
        };
        let [row, column] = cell.lines();
        if merit(column) > merit(row) { [column, row] } else { [row, column] }
    }
}
