//! Finds the puzzle in a text whose characters have been given columns.
//!
//! Each kind of drawing has a module: `blocks`, `marked` and `unmarked`. Whatever they find has to pass `unexplained`.
//! If none reads the text, `refusals` and `fault` say why.

mod blocks;
mod columns;
mod coordinates;
mod fault;
mod marked;
mod refusals;
mod row_syntax;
mod spacing;
mod unexplained;
mod unmarked;

use super::TextError;
use super::align::AlignedText;
use super::candidate::Candidate;

pub fn read(aligned: &AlignedText<'_>) -> Result<Candidate, TextError> {
    refusals::check_whole_text(aligned)?;
    if let Some(outcome) = blocks::read(aligned) {
        return outcome;
    }
    match (marked::read(aligned), unmarked::read(aligned)) {
        // Where empty cells are spaces, a few rows with many digits may pass for a smaller grid of the other kind.
        (Some(Ok(marked)), Some(Ok(unmarked))) if unmarked.puzzle.size() > marked.puzzle.size() => Ok(unmarked),
        (Some(Ok(candidate)), _) | (_, Some(Ok(candidate))) => Ok(candidate),
        (Some(Err(error)), _) | (_, Some(Err(error))) => Err(error),
        (None, None) => Err(refusals::explain_missing_grid(aligned).unwrap_or_else(|| fault::find(aligned))),
    }
}
