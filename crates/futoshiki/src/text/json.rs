//! The JSON that a [`Puzzle`] serializes as, alone or inside other text such as a code fence.

use super::{Attempt, TextError, TextFault};
use crate::puzzle::PuzzleFields;
use crate::{Puzzle, PuzzleError};

pub fn read(text: &str) -> Attempt<Puzzle> {
    let start =
        text.find('{').filter(|&start| ["\"givens\"", "\"size\""].iter().any(|key| text[start..].contains(key)))?;
    let line_at = |offset: usize| text[..offset].matches('\n').count() + 1;
    // Deserializing a `Puzzle` would check the fields too, but serde would turn the `PuzzleError` into English.
    let mut objects = serde_json::Deserializer::from_str(&text[start..]).into_iter::<PuzzleFields>();
    let fields = match objects.next()? {
        Ok(fields) => fields,
        Err(error) => {
            let line = line_at(start) + error.line().saturating_sub(1);
            return Some(Err(TextError::new(line, TextFault::JsonSyntax(without_position(&error)))));
        }
    };
    let end = start + objects.byte_offset();
    Some(match (Puzzle::try_from(fields), text[end..].find("\"givens\"")) {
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
