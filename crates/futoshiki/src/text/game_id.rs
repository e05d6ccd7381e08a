//! Game ids, as Simon Tatham's Unequal writes them: `4:0R,0,0,0D,…`. It also reads `a` for
//! one empty cell with no letters, `b` for two, and so on, so that is `4:0R,b0D,…` too.

use percent_encoding::percent_decode_str;

use super::{Attempt, TextError, TextFault};
use crate::{Clue, Puzzle, Side, Sign, Size};

/// Enough bytes to hold an id's first two cells.
const LOOKAHEAD: usize = 24;
/// A 3×3 with no signs and no last comma.
const SHORTEST: usize = 17;

/// Where in the cells' text a fault is, and what it is.
type Fault = (usize, TextFault);

/// A text that is just a sound id with its size.
pub fn read_bare(text: &str) -> Option<Puzzle> {
    let &[side @ b'3'..=b'9', b':', ..] = text.as_bytes() else { return None };
    let (puzzle, end) = read_cells(Size::new(usize::from(side - b'0')).ok()?, &text.as_bytes()[2..]).ok()?;
    (end + 2 == text.len()).then_some(puzzle)
}

/// An id anywhere in the text, such as in a link.
pub fn find(text: &str) -> Attempt<Puzzle> {
    let text = unescape(text);
    let mut found: Option<Puzzle> = None;
    let sized: Vec<_> = with_size(&text).collect();
    let sized_starts = sized.iter().map(|&(start, _)| text.len() - text[start..].trim_start().len()).collect();
    for (start, size) in sized.into_iter().chain(without_size(&text, sized_starts)) {
        match size.map_err(|cause| (0, cause)).and_then(|size| read_cells(size, &text.as_bytes()[start..])) {
            Err((offset, cause)) => return Some(Err(locate(&text, start + offset, cause))),
            Ok((puzzle, _)) if found.as_ref().is_some_and(|first| *first != puzzle) => {
                return Some(Err(locate(&text, start, TextFault::SecondPuzzle)));
            }
            Ok((puzzle, _)) => found = Some(puzzle),
        }
    }
    found.map(Ok)
}

/// The refusal of Unequal's other kind of link, such as `5de#123`, if the text holds one.
pub fn find_seed(text: &str) -> Option<TextError> {
    let text = unescape(text);
    let is_seed = |&hash: &usize| {
        parameters(&text[..hash]).is_some() && text[hash + 1..].starts_with(|mark: char| mark.is_ascii_alphanumeric())
    };
    let hash = text.match_indices('#').map(|(hash, _)| hash).find(is_seed)?;
    Some(locate(&text, hash, TextFault::UnequalSeed))
}

/// Twice, because links get wrapped in other links.
fn unescape(text: &str) -> String {
    percent_decode_str(&percent_decode_str(text).decode_utf8_lossy()).decode_utf8_lossy().into_owned()
}

fn locate(text: &str, offset: usize, cause: TextFault) -> TextError {
    let before = text.get(..offset).unwrap_or_default();
    let column = before.chars().rev().take_while(|&mark| mark != '\n').count() + 1;
    TextError::new(before.matches('\n').count() + 1, cause).at(column)
}

/// The size and the options in the `5` or `5dx` that the text ends with.
fn parameters(text: &str) -> Option<(usize, &str)> {
    let (rest, options) = text.split_at(text.trim_end_matches(|mark: char| mark.is_ascii_lowercase()).len());
    let side = rest[rest.trim_end_matches(|mark: char| mark.is_ascii_digit()).len()..].parse().ok()?;
    (options.len() <= 3).then_some((side, options))
}

/// Where the cells start after each `5:` or `5dx:`.
fn with_size(text: &str) -> impl Iterator<Item = (usize, Result<Size, TextFault>)> {
    text.match_indices(':').filter_map(|(colon, _)| {
        let (side, options) = parameters(&text[..colon])?;
        // A time of day or a title's "No. 5: 1, 2" is no id: that has a run of short cells.
        let after = &text.as_bytes()[colon + 1..];
        let mut words = after[..after.len().min(LOOKAHEAD)].split(|&mark| mark == b',').map(<[u8]>::trim_ascii_start);
        let is_cell = |word: &[u8]| {
            matches!(word, [b'0'..=b'9', ..] | [b'a'..=b'z', b'0'..=b'9', ..] | [b'z', b'a'..=b'z', ..])
                && word.len() <= 8
                && !word.contains(&b' ')
        };
        let is_id =
            !after.starts_with(b"\n") && (0..2).all(|_| words.next().is_some_and(is_cell)) && words.next().is_some();
        let size = if options.contains('a') {
            Err(TextFault::UnequalAdjacentMode)
        } else {
            Size::new(side).map_err(TextFault::Puzzle)
        };
        is_id.then_some((colon + 1, size))
    })
}

/// Each word that is a square number of cells, and is not merely one row of a drawn grid.
fn without_size(text: &str, sized_starts: Vec<usize>) -> impl Iterator<Item = (usize, Result<Size, TextFault>)> {
    let is_part = |mark: char| mark.is_ascii_digit() || "URDL,".contains(mark);
    text.split(move |mark| !is_part(mark)).filter(|word| word.len() >= SHORTEST).filter_map(move |word| {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        let mut cells = word.strip_suffix(',').unwrap_or(word).split(',');
        let count = cells.clone().count();
        let has_signs = word.contains(['U', 'R', 'D', 'L']);
        let is_id = count >= 9 && cells.all(|cell| cell.starts_with(|mark: char| mark.is_ascii_digit()));
        let stands_alone = has_signs || text.trim() == word;
        let is_sized = sized_starts.binary_search(&start).is_ok();
        let continues = text[..start].trim_end().ends_with(',');
        let size = match count.isqrt() {
            side if side * side == count => Size::new(side).map_err(TextFault::Puzzle),
            _ => Err(TextFault::IdNotSquare(count)),
        };
        (is_id && stands_alone && !continues && !is_sized).then_some((start, size))
    })
}

/// The puzzle, and how many bytes it took.
fn read_cells(size: Size, bytes: &[u8]) -> Result<(Puzzle, usize), Fault> {
    let (mut puzzle, mut at, mut index) = (Puzzle::empty(size), 0, 0);
    while let Some(cell) = size.nth_cell(index) {
        // Mail programs wrap long ids, but a word after one that was cut short is no run of empty cells.
        let start = at;
        at += bytes[at..].iter().take_while(|mark| mark.is_ascii_whitespace()).count();
        let is_run = at == start || bytes.get(at + 1).is_some_and(u8::is_ascii_digit);
        match bytes.get(at) {
            Some(letter @ b'a'..=b'z') if is_run => {
                (at, index) = (at + 1, index + usize::from(letter - b'a') + 1);
                continue;
            }
            Some(b'0') => {}
            Some(digit @ b'1'..=b'9') => {
                puzzle.set(Clue::Digit(cell, digit - b'0')).map_err(|error| (at, error.into()))?
            }
            _ => return Err((at, TextFault::IdTooShort { size, found: index })),
        }
        (at, index) = (at + 1, index + 1);
        while let Some(side) = b"URDL".iter().position(|letter| Some(letter) == bytes.get(at)) {
            let smaller = cell.neighbour(Side::ALL[side], size).ok_or((at, TextFault::IdSignOffGrid(cell)))?;
            puzzle.add_sign(Sign { smaller, larger: cell }).map_err(|error| (at, error.into()))?;
            at += 1;
        }
        match bytes.get(at) {
            Some(b',') => at += 1,
            Some(other) if other.is_ascii_alphanumeric() => {
                return Err((at, TextFault::IdMalformedCell));
            }
            _ if index < size.area() => return Err((at, TextFault::IdTooShort { size, found: index })),
            _ => {}
        }
    }
    let goes_on = matches!(bytes[at..], [b'0'..=b'9', ..] | [b'a'..=b'z', b'0'..=b'9', ..]);
    if index > size.area() || goes_on { Err((at, TextFault::IdTooLong(size))) } else { Ok((puzzle, at)) }
}
