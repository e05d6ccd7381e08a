//! Drawings in three blocks: the digits, then the signs within rows, then the signs between rows.

use super::unexplained;
use crate::Size;
use crate::text::align::{AlignedText, TextLine, Token};
use crate::text::candidate::Candidate;
use crate::text::{Attempt, TextError, TextFault};

pub fn read(aligned: &AlignedText<'_>) -> Attempt<Candidate> {
    let lines: Vec<&TextLine<'_>> = aligned.lines.iter().filter(|line| line.is_drawn()).collect();
    (0..lines.len()).find_map(|start| {
        let side = lines[start].tokens.len();
        let size = Size::new(side).ok()?;
        let (digits, rest) = lines[start..].split_at_checked(side)?;
        let (across, down) = rest.split_at_checked(side)?;
        if !is_block(digits, side, Token::may_be_cell) || !is_block(across, side - 1, Token::may_be_gap) {
            return None;
        }
        // A third block shaped like the second could list the signs by row or by column.
        if down.get(..side).is_some_and(|down| is_block(down, side - 1, Token::may_be_gap)) {
            return Some(Err(down[0].error(TextFault::SignOrderUnknown)));
        }
        let down = down.get(..side - 1).filter(|down| is_block(down, side, Token::may_be_gap))?;
        Some(fill(size, digits, across, down).and_then(|candidate| unexplained::check(aligned, candidate, &[])))
    })
}

/// Whether every line has exactly this many tokens, all of an allowed kind.
fn is_block(lines: &[&TextLine<'_>], width: usize, allows: fn(Token) -> bool) -> bool {
    lines.iter().all(|line| line.tokens.len() == width && line.is_all(allows))
}

fn fill(
    size: Size,
    digits: &[&TextLine<'_>],
    across: &[&TextLine<'_>],
    down: &[&TextLine<'_>],
) -> Result<Candidate, TextError> {
    if let Some(token) = across.iter().flat_map(|line| &line.tokens).find(|token| token.is_vertical_sign()) {
        return Err(token.error(TextFault::VerticalSignInHorizontalBlock));
    }
    let mut candidate = Candidate::new(size, digits[0].number..=down[down.len() - 1].number);
    for (block, top, left) in [(digits, 0, 0), (across, 0, 1), (down, 1, 0)] {
        for (row, line) in block.iter().enumerate() {
            for (column, &token) in line.tokens.iter().enumerate() {
                candidate.put(top + 2 * row, left + 2 * column, token)?;
            }
        }
    }
    Ok(candidate)
}
