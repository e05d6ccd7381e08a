//! The JSON that a [`Puzzle`] serializes as, alone or inside other text such as a code fence.

use serde::Deserialize;

use super::{Attempt, TextError, TextFault};
use crate::{Clue, Puzzle, PuzzleError, Sign, Size};

/// A puzzle's fields before they are checked. Deserializing a [`Puzzle`] itself would check them too, but serde
/// would turn the [`PuzzleError`] into English.
#[derive(Deserialize)]
struct UncheckedPuzzle {
    size: usize,
    givens: String,
    less: Vec<[usize; 2]>,
}

pub fn read(text: &str) -> Attempt<Puzzle> {
    let start =
        text.find('{').filter(|&start| ["\"givens\"", "\"size\""].iter().any(|key| text[start..].contains(key)))?;
    let line_at = |offset: usize| text[..offset].matches('\n').count() + 1;
    let mut objects = serde_json::Deserializer::from_str(&text[start..]).into_iter::<UncheckedPuzzle>();
    let fields = match objects.next()? {
        Ok(fields) => fields,
        Err(error) => {
            let line = line_at(start) + error.line().saturating_sub(1);
            return Some(Err(TextError::new(line, TextFault::JsonSyntax(without_position(&error)))));
        }
    };
    let end = start + objects.byte_offset();
    Some(match (fields.check(), text[end..].find("\"givens\"")) {
        (Err(error @ PuzzleError::Size(_)), _) => {
            let key = start + text[start..].find("\"size\"").unwrap_or(0);
            Err(TextError::new(line_at(key), TextFault::JsonPuzzle(error)))
        }
        (Err(error), _) => Err(TextError::new(line_at(start), TextFault::JsonPuzzle(error))),
        (Ok(_), Some(second)) => Err(TextError::new(line_at(end + second), TextFault::SecondPuzzle)),
        (Ok(puzzle), None) => Ok(puzzle),
    })
}

/// The parser ends its description with a position counted from the opening brace, which would mislead.
fn without_position(error: &serde_json::Error) -> String {
    let position = format!(" at line {} column {}", error.line(), error.column());
    error.to_string().trim_end_matches(&position).to_owned()
}

impl UncheckedPuzzle {
    fn check(self) -> Result<Puzzle, PuzzleError> {
        let size = Size::new(self.size)?;
        if self.givens.len() != size.area() {
            return Err(PuzzleError::Givens(size));
        }
        let mut puzzle = Puzzle::empty(size);
        for (cell, given) in size.cells().zip(self.givens.bytes()) {
            match given {
                b'.' | b'0' => {}
                b'1'..=b'9' => puzzle.set(Clue::Digit(cell, given - b'0'))?,
                _ => return Err(PuzzleError::Givens(size)),
            }
        }
        for pair in self.less {
            let [smaller, larger] = pair.map(|index| size.nth_cell(index).ok_or(PuzzleError::OffBoard));
            puzzle.add_sign(Sign { smaller: smaller?, larger: larger? })?;
        }
        Ok(puzzle)
    }
}
