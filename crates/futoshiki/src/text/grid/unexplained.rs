//! Holds a grid that was found against the rest of its text.
//!
//! Almost any table of numbers has a square in it, so a grid is trusted only if it has signs and leaves no clues over.

use std::ops::RangeInclusive;

use super::coordinates::{count_neighbours, has_bracketed_pair};
use crate::Puzzle;
use crate::text::align::{AlignedText, TextLine, Token, counts_up};
use crate::text::candidate::Candidate;
use crate::text::{Ambiguity, TextError, TextFault, TextWarning};

/// Refuses the candidate if it surely loses clues, and adds a warning if it may. `solutions` holds the lines of any
/// solved grids, which need no explaining.
pub fn check(
    aligned: &AlignedText<'_>,
    mut candidate: Candidate,
    solutions: &[RangeInclusive<usize>],
) -> Result<Candidate, TextError> {
    let (inside, mut outside): (Vec<&TextLine<'_>>, Vec<_>) =
        aligned.lines.iter().partition(|line| candidate.lines.contains(&line.number));
    outside.retain(|line| !is_comment(line) && !solutions.iter().any(|lines| lines.contains(&line.number)));
    let first = *candidate.lines.start();

    if is_list_of_pairs(&inside, &candidate.puzzle) {
        return Err(TextError::new(first, TextFault::SignsAsCoordinates));
    }
    for line in &outside {
        if count_neighbours(line.text) > 0 && lone_digits(line).len() >= 2 {
            return Err(line.error(TextFault::SignsAsCoordinates));
        }
        if let Some(sign) = line.tokens.iter().find(|token| token.is_sign()).filter(|_| line.is_drawn()) {
            return Err(sign.error(TextFault::SignOutsideGrid));
        }
    }

    let left_over = outside.iter().find(|line| may_hold_clues(line, &candidate.puzzle));
    let left_over = left_over.map(|line| line.warning(Ambiguity::CluesOutsideGrid));
    if candidate.puzzle.signs().next().is_some() {
        candidate.warnings.extend(left_over);
    } else if let Some(warning) = left_over {
        return Err(warning.into_error());
    } else if is_matrix_of_ones(&candidate.puzzle) {
        return Err(TextError::new(first, TextFault::SignsAsNumbers));
    } else if inside.iter().all(|line| !line.tokens.is_empty()) {
        // An empty line between two rows would show that the writer had a place for signs, and none to put there.
        candidate.warnings.push(TextWarning::new(first, Ambiguity::NoSigns));
    }
    Ok(candidate)
}

/// Whether the grid's rows are really signs as coordinates, which happen to be as many as their numbers.
fn is_list_of_pairs(lines: &[&TextLine<'_>], puzzle: &Puzzle) -> bool {
    let has_lines_for_signs = lines.len() + 1 >= 2 * usize::from(puzzle.size().get());
    let is_pairs_or_empty = |line: &&TextLine<'_>| line.tokens.is_empty() || count_neighbours(line.text) > 0;
    lines.iter().any(|line| has_bracketed_pair(line.text))
        || !has_lines_for_signs && lines.iter().all(is_pairs_or_empty)
}

/// Whether the line is a comment or a quotation, so that a `>` in it is not a sign.
fn is_comment(line: &TextLine<'_>) -> bool {
    let text = line.text.trim();
    line.is_prose() && text.starts_with(['#', '/', '%'])
        || ["-- ", "; ", "> ", "-->"].iter().any(|prefix| text.starts_with(prefix))
        || text == ">"
}

/// Whether the line has more digits or signs than a title would, or is shaped like a row. The grid's size and a run
/// such as `1, 2, 3` are usual in a title, and do not count.
fn may_hold_clues(line: &TextLine<'_>, puzzle: &Puzzle) -> bool {
    let digits = lone_digits(line);
    let numbers = digits.iter().filter(|&&digit| digit != usize::from(puzzle.size().get())).count();
    let (words, drawn): (Vec<&[Token]>, Vec<_>) = line.words().partition(|word| word.iter().any(|it| it.is_prose()));
    let signs = drawn.into_iter().flatten().filter(|token| token.is_sign()).count();
    let is_like_a_row = line.tokens.len() >= 3
        && line.words().all(|word| word.len() == 1)
        && line.has(Token::is_blank)
        && numbers + words.len() > 0;
    (numbers >= 2 || is_like_a_row) && !counts_up(&digits) || signs >= words.len().max(2)
}

/// The numbers that have one digit. Longer ones are dates, times and serial numbers.
fn lone_digits(line: &TextLine<'_>) -> Vec<usize> {
    let numbers = line.text.split(|character: char| !character.is_ascii_digit());
    numbers.filter(|number| number.len() == 1).filter_map(|number| number.parse().ok()).collect()
}

/// Whether the grid seems to be a smaller puzzle whose gaps were read as cells. That happens when signs are written as
/// 1 and -1, and there is no -1 to give it away.
fn is_matrix_of_ones(puzzle: &Puzzle) -> bool {
    let gaps = puzzle.size().cells().filter(|cell| cell.row() % 2 == 1 || cell.column() % 2 == 1);
    let in_gaps: Vec<u8> = gaps.filter_map(|cell| puzzle.given(cell)).collect();
    [5, 7, 9].contains(&puzzle.size().get()) && in_gaps.len() >= 3 && in_gaps.iter().all(|&digit| digit == 1)
}
