//! Recognises text that cannot say what it means, so that it is refused rather than misread.

use std::ops::RangeInclusive;

use super::ReadError;
use super::sheet::{Row, Sheet, is_digit, is_sign};
use crate::Puzzle;

pub const SECOND_PUZZLE: &str = "a second puzzle starts here, and only one can be read at a time";
pub const BY_COLUMN: &str = "these signs may be listed by column or by row, and the text does not say which";
const COORDINATES: &str = "signs given as pairs of coordinates do not say whether the row or the column comes first, nor, if bare, which cell is the smaller";
const NUMBERED_SIGNS: &str = "signs written as 1 and -1 do not say which way they point";
const PENCIL_MARKS: &str =
    "cells with several digits are pencil marks, and the text does not say which digits are the clues";

/// Habits that make a text ambiguous wherever they appear.
pub fn refuse(sheet: &Sheet) -> Result<(), ReadError> {
    let refusal = |row: &Row, cause: &str| Err(row.error(cause).with_sample());
    if let Some(row) = sheet.rows.iter().find(|row| has_minus_one(row)) {
        return refusal(row, NUMBERED_SIGNS);
    }
    let filled: Vec<&Row> = sheet.rows.iter().filter(|row| row.tokens().next().is_some()).collect();
    for three in filled.windows(3) {
        let [digits, across, down] = [0, 1, 2].map(|index| three[index].tokens().count());
        if (3..=9).any(|side| digits == side * side && across == digits - side && down == across)
            && !three[0].has_sign()
            && three[2].has_sign()
            && !three[1].has_digit()
            && digits > 9
            && !three[1].marks.trim_ascii().contains(&b' ')
        {
            return refusal(three[2], BY_COLUMN);
        }
    }
    Ok(())
}

fn has_minus_one(row: &Row) -> bool {
    let mut words = row.marks.split(|&mark| mark == b' ').filter(|word| !word.is_empty());
    words.clone().count() >= 2
        && words.clone().any(|word| word == b"-1")
        && words.all(|word| matches!(word, b"-1" | [b'0'..=b'9']))
}

/// Lines outside the grid that may be clues mean that reading just the grid would be a misreading.
pub fn refuse_leftovers(sheet: &Sheet, grids: &[RangeInclusive<usize>], puzzle: &Puzzle) -> Result<(), ReadError> {
    let has_signs = puzzle.signs().next().is_some();
    let outside =
        sheet.rows.iter().filter(|row| !grids.iter().any(|span| span.contains(&(row.number - 1))) && !is_comment(row));
    for row in outside {
        let is_below = grids.first().is_some_and(|span| row.number > *span.end());
        if compares_coordinates(row) || !has_signs && is_coordinates(row, is_below) {
            return Err(row.error(COORDINATES).with_sample());
        }
        if let Some((x, _)) = row.tokens().find(|&(_, mark)| is_sign(mark)).filter(|_| !row.is_prose()) {
            return Err(row.error_at(x, "this sign is outside the grid"));
        }
    }
    if !has_signs && is_matrix_of_ones(puzzle) {
        return Err(ReadError::new(grids.first().map_or(1, |span| span.start() + 1), NUMBERED_SIGNS).with_sample());
    }
    Ok(())
}

/// Why a second grid that is not the first one's solution is refused.
pub fn second_grid(sheet: &Sheet, row: &Row) -> ReadError {
    in_unread_text(sheet).unwrap_or_else(|| row.error(SECOND_PUZZLE))
}

/// The ambiguous habit, if any, in a text that has no readable grid.
pub fn in_unread_text(sheet: &Sheet) -> Option<ReadError> {
    let has_pencil_marks = |row: &&Row| {
        let words: Vec<&str> = row
            .text
            .split([' ', '\t', '|', '<', '>', '[', ']', '{', '}', '(', ')'])
            .filter(|word| !word.is_empty())
            .collect();
        let is_list = |word: &&str| {
            let digits: Vec<u8> = word.bytes().filter(|&mark| mark != b',').collect();
            digits.len() >= 2
                && digits.iter().copied().all(is_digit)
                && digits.is_sorted_by(|a, b| a < b)
                && !word.ends_with(',')
        };
        (words.len() >= 3 || row.text.contains('|'))
            && words.iter().any(is_list)
            && !row.text.contains(|mark: char| mark.is_ascii_alphabetic() && mark != 'x')
    };
    let mut pencilled = sheet.rows.iter().filter(has_pencil_marks);
    if let Some(row) = pencilled.next().filter(|_| pencilled.next().is_some()) {
        return Some(row.error(PENCIL_MARKS).with_sample());
    }
    let no_drawn_signs = !sheet.rows.iter().any(|row| !row.is_prose() && row.has_sign() && !compares_coordinates(row));
    let is_pair =
        |row: &&Row| compares_coordinates(row) || no_drawn_signs && numbers(row) == 4 && is_coordinates(row, false);
    let has_other_rows = sheet.rows.iter().filter(|row| numbers(row) >= 2).count() > 5;
    sheet.rows.iter().find(is_pair).filter(|_| has_other_rows).map(|row| row.error(COORDINATES).with_sample())
}

fn is_comment(row: &Row) -> bool {
    let text = row.text.trim();
    row.is_prose() && text.starts_with(['#', '/', '%'])
        || ["-- ", "; ", "> ", "-->"].iter().any(|prefix| text.starts_with(prefix))
        || text == ">"
}

fn numbers(row: &Row) -> usize {
    row.text.split(|mark: char| !mark.is_ascii_digit()).filter(|number| !number.is_empty()).count()
}

/// Small numbers, with no word longer than a row's letter or an `r1c2`.
fn has_only_small_numbers(row: &Row) -> bool {
    let longest = |is_part: fn(char) -> bool| row.text.split(|mark| !is_part(mark)).map(str::len).max().unwrap_or(0);
    longest(|mark| mark.is_ascii_digit()) <= 2 && longest(|mark| mark.is_ascii_alphabetic() || !mark.is_ascii()) <= 1
}

/// Such as `1 2 1 3` or `B2;B3`. Above a grid, two numbers are more likely its size.
fn is_coordinates(row: &Row, is_below: bool) -> bool {
    has_only_small_numbers(row) && numbers(row) >= if is_below { 2 } else { 4 }
}

/// Such as `1 1 < 1 2`, `(1,1) > (2,1)` or `A1<A2`.
fn compares_coordinates(row: &Row) -> bool {
    let is_named = row.is_prose() && numbers(row) >= 2;
    let is_bare = numbers(row) == 4
        && row.tokens().count() == 5
        && row.tokens().nth(2).is_some_and(|(_, mark)| is_sign(mark))
        && !row.marks.contains(&b'0');
    has_only_small_numbers(row) && row.text.contains(['<', '>']) && (is_named || is_bare)
}

/// A smaller puzzle with 1 for a sign and 0 for none, which happens to have no -1.
fn is_matrix_of_ones(puzzle: &Puzzle) -> bool {
    let mut in_gaps = puzzle
        .size()
        .cells()
        .filter(|cell| cell.row() % 2 == 1 || cell.column() % 2 == 1)
        .filter_map(|cell| puzzle.given(cell));
    puzzle.size().get() % 2 == 1
        && puzzle.size().get() >= 5
        && in_gaps.clone().count() >= 3
        && in_gaps.all(|digit| digit == 1)
}
