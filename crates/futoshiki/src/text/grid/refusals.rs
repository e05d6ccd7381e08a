//! Recognises text that cannot say what it means, so that it is refused rather than misread.

use std::ops::RangeInclusive;

use crate::Puzzle;
use crate::text::draft::Draft;
use crate::text::paper::{Line, Mark, Sheet};
use crate::text::{TextError, TextFault};

/// Habits that make a text ambiguous, whatever else it holds.
pub fn anywhere(sheet: &Sheet<'_>) -> Result<(), TextError> {
    if let Some(line) = sheet.lines.iter().find(|line| has_minus_one(line)) {
        return Err(line.error(TextFault::SignsAsNumbers));
    }
    let filled: Vec<&Line<'_>> = sheet.lines.iter().filter(|line| !line.marks.is_empty()).collect();
    match filled.windows(3).find(|three| are_three_strings(three[0], three[1], three[2])) {
        Some(three) => Err(three[2].error(TextFault::SignOrderUnknown)),
        None => Ok(()),
    }
}

/// Passes the draft unless there may be clues outside its grid and these solutions.
pub fn outside(sheet: &Sheet<'_>, draft: Draft, solutions: &[RangeInclusive<usize>]) -> Result<Draft, TextError> {
    let has_signs = draft.puzzle.signs().next().is_some();
    let is_outside =
        |line: &&Line<'_>| !solutions.iter().chain([&draft.lines]).any(|lines| lines.contains(&line.number));
    for line in sheet.lines.iter().filter(is_outside).filter(|line| !is_comment(line)) {
        // Above a grid, two numbers are more likely its size.
        let fewest = if line.number > *draft.lines.end() { 2 } else { 4 };
        if compares_coordinates(line) || !has_signs && has_only_small_numbers(line) && numbers(line) >= fewest {
            return Err(line.error(TextFault::SignsAsCoordinates));
        }
        if let Some(sign) = line.marks.iter().find(|mark| mark.is_sign()).filter(|_| line.is_drawn()) {
            return Err(sign.error(TextFault::SignOutsideGrid));
        }
    }
    if !has_signs && is_matrix_of_ones(&draft.puzzle) {
        return Err(TextError::new(*draft.lines.start(), TextFault::SignsAsNumbers));
    }
    Ok(draft)
}

/// The habit, if any, that explains why no grid was found.
pub fn without_grid(sheet: &Sheet<'_>) -> Option<TextError> {
    let pencilled: Vec<&Line<'_>> = sheet.lines.iter().filter(|line| has_pencil_marks(line.text)).collect();
    if let [first, _, ..] = pencilled[..] {
        return Some(first.error(TextFault::PencilMarks));
    }
    let has_signs =
        sheet.lines.iter().any(|line| line.is_drawn() && line.has(Mark::is_sign) && !compares_coordinates(line));
    let is_pair = |line: &&Line<'_>| {
        compares_coordinates(line) || !has_signs && numbers(line) == 4 && has_only_small_numbers(line)
    };
    let is_long = sheet.lines.iter().filter(|line| numbers(line) >= 2).count() > 5;
    sheet.lines.iter().find(is_pair).filter(|_| is_long).map(|line| line.error(TextFault::SignsAsCoordinates))
}

fn has_minus_one(line: &Line<'_>) -> bool {
    let is_minus_one = |word: &[Mark]| matches!(word, [minus, one] if (minus.plain, one.plain) == (b'-', b'1'));
    line.words().count() >= 2
        && line.words().any(is_minus_one)
        && line.words().all(|word| is_minus_one(word) || word.len() == 1 && word[0].plain.is_ascii_digit())
}

/// All the digits on one line, all the signs across on the next, and all the signs down on a third.
fn are_three_strings(digits: &Line<'_>, across: &Line<'_>, down: &Line<'_>) -> bool {
    let lengths = [digits, across, down].map(|line| line.marks.len());
    (4..=9).any(|side| lengths == [side * side, side * (side - 1), side * (side - 1)])
        && !digits.has(Mark::is_sign)
        && !across.has(Mark::is_digit)
        && across.words().count() == 1
        && down.has(Mark::is_sign)
}

/// Such as `134` or `1,3,4`, among other cells.
fn has_pencil_marks(text: &str) -> bool {
    let words: Vec<&str> = text.split(|mark| " \t|<>[]{}()".contains(mark)).filter(|word| !word.is_empty()).collect();
    let is_list = |word: &&str| {
        let digits: Vec<u8> = word.bytes().filter(|&mark| mark != b',').collect();
        let is_rising = digits.iter().all(|digit| matches!(digit, b'1'..=b'9')) && digits.is_sorted_by(|a, b| a < b);
        digits.len() >= 2 && is_rising && !word.ends_with(',')
    };
    (words.len() >= 3 || text.contains('|'))
        && words.iter().any(is_list)
        && !text.contains(|mark: char| mark.is_ascii_alphabetic() && mark != 'x')
}

fn is_comment(line: &Line<'_>) -> bool {
    let text = line.text.trim();
    line.is_prose() && text.starts_with(['#', '/', '%'])
        || ["-- ", "; ", "> ", "-->"].iter().any(|prefix| text.starts_with(prefix))
        || text == ">"
}

fn numbers(line: &Line<'_>) -> usize {
    line.text.split(|mark: char| !mark.is_ascii_digit()).filter(|number| !number.is_empty()).count()
}

/// Such as `1 2 1 3` or `B2;B3`, with no word longer than a row's letter or an `r1c2`.
fn has_only_small_numbers(line: &Line<'_>) -> bool {
    let longest = |is_part: fn(char) -> bool| line.text.split(|mark| !is_part(mark)).map(str::len).max().unwrap_or(0);
    longest(|mark| mark.is_ascii_digit()) <= 2 && longest(|mark| mark.is_ascii_alphabetic() || !mark.is_ascii()) <= 1
}

/// Such as `1 1 < 1 2`, `(1,1) > (2,1)` or `A1<A2`.
fn compares_coordinates(line: &Line<'_>) -> bool {
    let is_named = line.is_prose() && numbers(line) >= 2;
    let is_bare =
        matches!(line.marks[..], [a, b, sign, c, d] if sign.is_sign() && [a, b, c, d].into_iter().all(Mark::is_digit));
    line.text.contains(['<', '>']) && has_only_small_numbers(line) && (is_named || is_bare)
}

/// A smaller puzzle with 1 for a sign and 0 for none, which happens to have no -1.
fn is_matrix_of_ones(puzzle: &Puzzle) -> bool {
    let gaps = puzzle.size().cells().filter(|cell| cell.row() % 2 == 1 || cell.column() % 2 == 1);
    let in_gaps: Vec<u8> = gaps.filter_map(|cell| puzzle.given(cell)).collect();
    [5, 7, 9].contains(&puzzle.size().get()) && in_gaps.len() >= 3 && in_gaps.iter().all(|&digit| digit == 1)
}
