//! Writes a puzzle as a game id or as a drawing.

use std::fmt::{self, Write};

use crate::{Cell, Puzzle, Side};

impl fmt::Display for Puzzle {
    /// The game id, as Simon Tatham's Unequal writes it.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:", self.size().get())?;
        for cell in self.size().cells() {
            write!(f, "{}", self.given(cell).unwrap_or(0))?;
            for (side, letter) in Side::ALL.into_iter().zip("URDL".chars()) {
                if self.sign(cell, side).is_some_and(|sign| sign.larger == cell) {
                    f.write_char(letter)?;
                }
            }
            f.write_char(',')?;
        }
        Ok(())
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Draws the puzzle's signs around the digits that `digit` gives, in a layout that [`parse`](super::parse) reads back.
pub fn draw(puzzle: &Puzzle, digit: impl Fn(Cell) -> Option<u8>) -> String {
    let sign_at = |cell: Cell, side: Side, [smaller, larger]: [char; 2]| match puzzle.sign(cell, side) {
        Some(sign) if sign.smaller == cell => smaller,
        Some(_) => larger,
        None => ' ',
    };
    // If no line of signs is indented, the reader warns that indents may have been lost. Padding the lines to the
    // grid's width shows it that they were not.
    let is_indented = |row: u8| {
        let has_sign = |column: u8| puzzle.sign(Cell::at(row, column), Side::Down).is_some();
        !has_sign(0) && (1..puzzle.size().get()).any(has_sign)
    };
    let pads = !(0..puzzle.size().get()).any(is_indented);
    let (mut text, mut cells, mut signs) = (String::new(), String::new(), String::new());
    for cell in puzzle.size().cells() {
        let shown = digit(cell).and_then(|digit| char::from_digit(digit.into(), 10)).unwrap_or('.');
        cells.extend([shown, ' ', sign_at(cell, Side::Right, ['<', '>']), ' ']);
        signs.extend([sign_at(cell, Side::Down, ['^', 'v']), ' ', ' ', ' ']);
        if cell.column() + 1 == puzzle.size().get() {
            text.extend([cells.trim_end(), "\n"]);
            let is_padded = pads && !signs.starts_with(' ');
            text.extend([if is_padded { &signs[..signs.len() - 3] } else { signs.trim_end() }, "\n"]);
            cells.clear();
            signs.clear();
        }
    }
    text.pop();
    text
}
