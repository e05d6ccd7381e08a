//! Finds the puzzle on one sheet.

mod blocks;
mod columns;
mod fault;
mod marked;
mod refusals;
mod spacing;
mod style;
mod unmarked;

use super::TextError;
use super::draft::Draft;
use super::paper::Sheet;

pub fn read(sheet: &Sheet<'_>) -> Result<Draft, TextError> {
    refusals::anywhere(sheet)?;
    if let Some(outcome) = blocks::read(sheet) {
        return outcome;
    }
    match (marked::read(sheet), unmarked::read(sheet)) {
        // Among many digits and spaces, a few rows may pass for a smaller grid.
        (Some(Ok(marked)), Some(Ok(unmarked))) if unmarked.puzzle.size() > marked.puzzle.size() => Ok(unmarked),
        (Some(Ok(draft)), _) | (_, Some(Ok(draft))) => Ok(draft),
        (Some(Err(error)), _) | (_, Some(Err(error))) => Err(error),
        (None, None) => Err(refusals::without_grid(sheet).unwrap_or_else(|| fault::find(sheet))),
    }
}
