//! Our own JSON, alone or inside a code fence.

use super::error::SECOND_PUZZLE;
use super::{Attempt, ReadError};
use crate::Puzzle;

pub fn read(text: &str) -> Attempt<Puzzle> {
    let start =
        text.find('{').filter(|&start| ["\"givens\"", "\"size\""].iter().any(|key| text[start..].contains(key)))?;
    let line_at = |offset: usize| text[..offset].matches('\n').count() + 1;
    let mut objects = serde_json::Deserializer::from_str(&text[start..]).into_iter();
    Some(match objects.next()? {
        Err(error) => {
            let message = error.to_string();
            let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
            Err(ReadError::new(
                line_at(start) + error.line().saturating_sub(1),
                format!("this JSON is not a puzzle: {cause}"),
            ))
        }
        Ok(puzzle) => {
            let end = start + objects.byte_offset();
            match text[end..].find("\"givens\"") {
                Some(second) => Err(ReadError::new(line_at(end + second), SECOND_PUZZLE)),
                None => Ok(puzzle),
            }
        }
    })
}
