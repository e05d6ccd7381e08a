//! Recognises layouts that leave out something the reader needs, so that they are refused and not misread.

use super::coordinates::count_neighbours;
use crate::text::align::{AlignedText, TextLine, Token};
use crate::text::{TextError, TextFault};

/// Refuses the layouts that are ambiguous even if a grid can be found in them.
pub fn check_whole_text(aligned: &AlignedText<'_>) -> Result<(), TextError> {
    if let Some(line) = aligned.lines.iter().find(|line| has_negative_number(line)) {
        return Err(line.error(TextFault::SignsAsNumbers));
    }
    let filled: Vec<&TextLine<'_>> = aligned.lines.iter().filter(|line| !line.tokens.is_empty()).collect();
    match filled.windows(3).find(|three| are_blocks_on_three_lines(three[0], three[1], three[2])) {
        Some(three) => Err(three[2].error(TextFault::SignOrderUnknown)),
        None => Ok(()),
    }
}

/// If no grid was found because the text has pencil marks or coordinates, gives the error that says so.
pub fn explain_missing_grid(aligned: &AlignedText<'_>) -> Option<TextError> {
    // A row such as `0 0 0 1` names two neighbours by chance, so it takes several.
    if aligned.lines.iter().map(|line| count_neighbours(line.text)).sum::<usize>() >= 3 {
        let first = aligned.lines.iter().find(|line| count_neighbours(line.text) > 0)?;
        return Some(first.error(TextFault::SignsAsCoordinates));
    }
    let mut pencilled = aligned.lines.iter().filter(|line| has_pencil_marks(line.text));
    let (first, _) = (pencilled.next()?, pencilled.next()?);
    Some(first.error(TextFault::PencilMarks))
}

/// Whether the line is a row with a number such as -1 in it. No cell holds that, so it is a code for a sign.
fn has_negative_number(line: &TextLine<'_>) -> bool {
    let is_negative = |word: &[Token]| match word {
        [minus, digit, rest @ ..] => {
            minus.ascii == b'-' && digit.is_digit() && rest.iter().all(|token| b".0".contains(&token.ascii))
        }
        _ => false,
    };
    line.is_drawn() && line.words().count() >= 2 && line.words().any(is_negative)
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
