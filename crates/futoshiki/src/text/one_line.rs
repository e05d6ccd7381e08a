//! A drawing whose lines are run together into one word, as futoshiki.org writes it.

use super::align::Token;
use super::candidate::Candidate;
use super::{Attempt, TextError, TextFault};
use crate::{Puzzle, Size};

/// What a row of signs has a character for.
#[derive(Clone, Copy)]
enum SignRows {
    /// Each gap, and each corner between two gaps, so that it is as wide as a row of cells.
    GapsAndCorners,
    GapsOnly,
}

/// Reads the first line that is such a drawing. Any later one must be a full grid, which is taken for the solution.
pub fn read(text: &str) -> Attempt<Puzzle> {
    let mut found = (1..).zip(text.lines()).filter_map(|(number, line)| Some((number, read_line(number, line)?)));
    let (_, first) = found.next()?;
    let is_full = |puzzle: &Puzzle| puzzle.size().cells().all(|cell| puzzle.given(cell).is_some());
    Some(match found.find(|(_, other)| !other.as_ref().is_ok_and(is_full)) {
        Some((number, _)) => Err(TextError::new(number, TextFault::SecondPuzzle)),
        None => first,
    })
}

fn read_line(number: usize, line: &str) -> Attempt<Puzzle> {
    let inner = line.split_once("<game>").map_or(line, |(_, rest)| rest.split("</game>").next().unwrap_or(rest));
    let word = inner.split([' ', '\t', '"', '\'', '`']).max_by_key(|word| word.len())?;
    // At least one sign is needed, or a row of dashes under a title would be read as an empty puzzle.
    if !word.is_ascii() || !word.contains(['<', '>', '(', ')', '^', 'v', 'V']) {
        return None;
    }
    let indent = line[..line.find(word)?].chars().count();
    // futoshiki.org writes its signs as brackets.
    let as_token = |(column, typed)| match typed {
        '(' => Token::new('<', number, column),
        ')' => Token::new('>', number, column),
        _ => Token::new(typed, number, column),
    };
    let tokens: Vec<Token> = (indent + 1..).zip(word.chars()).map(as_token).collect();
    Size::all().find_map(|size| {
        read_as(&tokens, size, SignRows::GapsAndCorners).or_else(|| read_as(&tokens, size, SignRows::GapsOnly))
    })
}

/// Reads the tokens as a grid of this size, if they are as many as it needs and each suits its place.
fn read_as(tokens: &[Token], size: Size, sign_rows: SignRows) -> Attempt<Puzzle> {
    let stride = match sign_rows {
        SignRows::GapsAndCorners => 1,
        SignRows::GapsOnly => 2,
    };
    let width = 2 * usize::from(size.get()) - 1;
    let columns = |row: usize| (0..width).step_by(if row.is_multiple_of(2) { 1 } else { stride });
    let length: usize = (0..width).map(|row| columns(row).len()).sum();
    // A word of twice the length has the solution after the puzzle.
    if tokens.len() != length && tokens.len() != 2 * length {
        return None;
    }
    let places = (0..width).flat_map(|row| columns(row).map(move |column| (row, column))).zip(tokens);
    let fits = places.clone().all(|((row, column), token)| match (row % 2, column % 2) {
        (0, 0) => token.may_be_cell(),
        (0, _) => token.is_filler() || token.is_horizontal_sign(),
        (_, 0) => token.is_filler() || token.is_sign(),
        _ => token.is_filler(),
    });
    let mut second_half = places.clone().zip(&tokens[length..]);
    let is_unsolved = second_half.any(|(((row, column), _), token)| row % 2 + column % 2 == 0 && !token.is_digit());
    fits.then(|| {
        if is_unsolved {
            return Err(tokens[length].error(TextFault::SecondPuzzle));
        }
        let mut candidate = Candidate::new(size, tokens[0].line..=tokens[0].line);
        for ((row, column), &token) in places {
            candidate.put(row, column, token)?;
        }
        Ok(candidate.puzzle)
    })
}
