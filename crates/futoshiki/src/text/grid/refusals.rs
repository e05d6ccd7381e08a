//! Recognises layouts that leave out something the reader needs, so that they are refused and not misread.

use std::ops::RangeInclusive;

use crate::Puzzle;
use crate::text::align::{AlignedText, TextLine, Token};
use crate::text::candidate::Candidate;
use crate::text::{TextError, TextFault};

/// Refuses the layouts that are ambiguous even if a grid can be found in them.
pub fn check_whole_text(aligned: &AlignedText<'_>) -> Result<(), TextError> {
    if let Some(line) = aligned.lines.iter().find(|line| has_minus_one(line)) {
        return Err(line.error(TextFault::SignsAsNumbers));
    }
    let filled: Vec<&TextLine<'_>> = aligned.lines.iter().filter(|line| !line.tokens.is_empty()).collect();
    match filled.windows(3).find(|three| are_blocks_on_three_lines(three[0], three[1], three[2])) {
        Some(three) => Err(three[2].error(TextFault::SignOrderUnknown)),
        None => Ok(()),
    }
}

/// Gives the candidate back, unless there seem to be clues outside its grid that it would lose. `solutions` holds the
/// lines of any solved grids, which are ignored.
pub fn check_outside_grid(
    aligned: &AlignedText<'_>,
    candidate: Candidate,
    solutions: &[RangeInclusive<usize>],
) -> Result<Candidate, TextError> {
    let has_signs = candidate.puzzle.signs().next().is_some();
    let is_outside =
        |line: &&TextLine<'_>| !solutions.iter().chain([&candidate.lines]).any(|lines| lines.contains(&line.number));
    for line in aligned.lines.iter().filter(is_outside).filter(|line| !is_comment(line)) {
        // Above a grid, two numbers are more likely its size.
        let fewest = if line.number > *candidate.lines.end() { 2 } else { 4 };
        if compares_coordinates(line) || !has_signs && has_only_small_numbers(line) && count_numbers(line) >= fewest {
            return Err(line.error(TextFault::SignsAsCoordinates));
        }
        if let Some(sign) = line.tokens.iter().find(|token| token.is_sign()).filter(|_| line.is_drawn()) {
            return Err(sign.error(TextFault::SignOutsideGrid));
        }
    }
    if !has_signs && is_matrix_of_ones(&candidate.puzzle) {
        return Err(TextError::new(*candidate.lines.start(), TextFault::SignsAsNumbers));
    }
    Ok(candidate)
}

/// If no grid was found because the text has pencil marks or coordinates, gives the error that says so.
pub fn explain_missing_grid(aligned: &AlignedText<'_>) -> Option<TextError> {
    let pencilled: Vec<&TextLine<'_>> = aligned.lines.iter().filter(|line| has_pencil_marks(line.text)).collect();
    if let [first, _, ..] = pencilled[..] {
        return Some(first.error(TextFault::PencilMarks));
    }
    let has_signs =
        aligned.lines.iter().any(|line| line.is_drawn() && line.has(Token::is_sign) && !compares_coordinates(line));
    let is_pair = |line: &&TextLine<'_>| {
        compares_coordinates(line) || !has_signs && count_numbers(line) == 4 && has_only_small_numbers(line)
    };
    let is_long = aligned.lines.iter().filter(|line| count_numbers(line) >= 2).count() > 5;
    aligned.lines.iter().find(is_pair).filter(|_| is_long).map(|line| line.error(TextFault::SignsAsCoordinates))
}

/// Whether the line is a row of single digits with a -1 among them.
fn has_minus_one(line: &TextLine<'_>) -> bool {
    let is_minus_one = |word: &[Token]| matches!(word, [minus, one] if (minus.ascii, one.ascii) == (b'-', b'1'));
    line.words().count() >= 2
        && line.words().any(is_minus_one)
        && line.words().all(|word| is_minus_one(word) || word.len() == 1 && word[0].ascii.is_ascii_digit())
}

/// Whether these lines hold all the cells, all the signs within rows, and all the signs between rows.
fn are_blocks_on_three_lines(digits: &TextLine<'_>, across: &TextLine<'_>, down: &TextLine<'_>) -> bool {
    let lengths = [digits, across, down].map(|line| line.tokens.len());
    (4..=9).any(|side| lengths == [side * side, side * (side - 1), side * (side - 1)])
        && !digits.has(Token::is_sign)
        && !across.has(Token::is_digit)
        && across.words().count() == 1
        && down.has(Token::is_sign)
}

/// Whether the line has a cell with several rising digits, such as `134` or `1,3,4`, among other cells.
fn has_pencil_marks(text: &str) -> bool {
    let words: Vec<&str> =
        text.split(|character| " \t|<>[]{}()".contains(character)).filter(|word| !word.is_empty()).collect();
    let is_list = |word: &&str| {
        let digits: Vec<u8> = word.bytes().filter(|&byte| byte != b',').collect();
        let is_rising = digits.iter().all(|digit| matches!(digit, b'1'..=b'9')) && digits.is_sorted_by(|a, b| a < b);
        digits.len() >= 2 && is_rising && !word.ends_with(',')
    };
    (words.len() >= 3 || text.contains('|'))
        && words.iter().any(is_list)
        && !text.contains(|character: char| character.is_ascii_alphabetic() && character != 'x')
}

/// Whether the line is a comment or a quotation, so that a `>` in it is not a sign.
fn is_comment(line: &TextLine<'_>) -> bool {
    let text = line.text.trim();
    line.is_prose() && text.starts_with(['#', '/', '%'])
        || ["-- ", "; ", "> ", "-->"].iter().any(|prefix| text.starts_with(prefix))
        || text == ">"
}

fn count_numbers(line: &TextLine<'_>) -> usize {
    line.text.split(|character: char| !character.is_ascii_digit()).filter(|number| !number.is_empty()).count()
}

/// Whether the line could be coordinates, such as `1 2 1 3`, `B2;B3` or `r1c2`: no number in it has over two digits,
/// and no word over one letter.
fn has_only_small_numbers(line: &TextLine<'_>) -> bool {
    let longest =
        |is_part: fn(char) -> bool| line.text.split(|character| !is_part(character)).map(str::len).max().unwrap_or(0);
    longest(|character| character.is_ascii_digit()) <= 2
        && longest(|character| character.is_ascii_alphabetic() || !character.is_ascii()) <= 1
}

/// Whether the line is a sign between two coordinates, such as `1 1 < 1 2`, `(1,1) > (2,1)` or `A1<A2`.
fn compares_coordinates(line: &TextLine<'_>) -> bool {
    let is_named = line.is_prose() && count_numbers(line) >= 2;
    let is_bare = matches!(line.tokens[..], [a, b, sign, c, d] if sign.is_sign() && [a, b, c, d].into_iter().all(Token::is_digit));
    line.text.contains(['<', '>']) && has_only_small_numbers(line) && (is_named || is_bare)
}

/// Whether the grid seems to be a smaller puzzle whose gaps were read as cells. That happens when signs are written as
/// 1 and -1, and there is no -1 to give it away.
fn is_matrix_of_ones(puzzle: &Puzzle) -> bool {
    let gaps = puzzle.size().cells().filter(|cell| cell.row() % 2 == 1 || cell.column() % 2 == 1);
    let in_gaps: Vec<u8> = gaps.filter_map(|cell| puzzle.given(cell)).collect();
    [5, 7, 9].contains(&puzzle.size().get()) && in_gaps.len() >= 3 && in_gaps.iter().all(|&digit| digit == 1)
}
