//! Game ids, as Simon Tatham's Unequal writes them: `4:0R,0,0,0D,…`.
//!
//! After the size, each cell is its digit or 0, then U, R, D or L for each neighbour that it is greater than. In a
//! shorter form, `a` stands for one empty cell with no letters, `b` for two and so on: `4:0R,b0D,…`.

use percent_encoding::percent_decode_str;

use super::{Attempt, TextError, TextFault};
use crate::{Clue, Puzzle, Side, Sign, Size};

/// This many bytes are enough to hold an id's first two cells.
const LOOKAHEAD: usize = 24;
/// The length of the shortest list of cells, which is a 3×3 with no signs and no last comma.
const SHORTEST: usize = 17;

/// A fault in an id's list of cells.
struct CellsError {
    /// The place in the list, in bytes.
    offset: usize,
    cause: TextFault,
}

/// A place in a text where a game id seems to be.
struct IdStart {
    /// Where the first cell is, in bytes.
    start: usize,
    size: Result<Size, TextFault>,
}

/// The puzzle, if the whole text is one valid id that states its size.
pub fn read_bare(text: &str) -> Option<Puzzle> {
    let &[side @ b'3'..=b'9', b':', ..] = text.as_bytes() else { return None };
    let (puzzle, end) = read_cells(Size::new(usize::from(side - b'0')).ok()?, &text.as_bytes()[2..]).ok()?;
    (end + 2 == text.len()).then_some(puzzle)
}

/// Reads an id from anywhere in the text, such as from a link. The same id may appear more than once.
pub fn find(text: &str) -> Attempt<Puzzle> {
    let text = unescape(text);
    let mut found: Option<Puzzle> = None;
    let sized: Vec<_> = with_size(&text).collect();
    let sized_starts =
        sized.iter().map(|&IdStart { start, .. }| text.len() - text[start..].trim_start().len()).collect();
    for IdStart { start, size } in sized.into_iter().chain(without_size(&text, sized_starts)) {
        match read_at(&text, start, size) {
            Err(error) => return Some(Err(error)),
            Ok(puzzle) if found.as_ref().is_some_and(|first| *first != puzzle) => {
                return Some(Err(locate(&text, start, TextFault::SecondPuzzle)));
            }
            Ok(puzzle) => found = Some(puzzle),
        }
    }
    found.map(Ok)
}

/// Reads the puzzle in a file from Unequal's Save command, without the player's moves.
///
/// Each line of such a file is a name, a length and a value, parted by colons. Two of them are the halves of the id.
pub fn read_save(text: &str) -> Attempt<Puzzle> {
    let value = |name: &str| {
        text.lines().rev().find_map(|line| {
            let (key, rest) = line.split_once(':')?;
            Some(rest.split_once(':').filter(|_| key.trim_end().ends_with(name))?.1.trim())
        })
    };
    // This finds `CPARAMS`, which is the saved game's. It follows `PARAMS`, which is for the player's next game.
    let (stated, cells) = (value("PARAMS")?, value("DESC")?);
    if let Some(other) = value("GAME").filter(|&game| game != "Unequal") {
        return Some(Err(locate(text, offset_in(text, other), TextFault::SaveOfOtherGame)));
    }
    let (side, options) = parameters(stated)?;
    Some(read_at(text, offset_in(text, cells), size_of(side, options)))
}

/// The error for a link such as `5de#123`, which gives a seed for Unequal's generator in place of the clues.
pub fn find_seed(text: &str) -> Option<TextError> {
    let text = unescape(text);
    let is_seed = |&hash: &usize| {
        parameters(&text[..hash]).is_some()
            && text[hash + 1..].starts_with(|character: char| character.is_ascii_alphanumeric())
    };
    let hash = text.match_indices('#').map(|(hash, _)| hash).find(is_seed)?;
    Some(locate(&text, hash, TextFault::UnequalSeed))
}

/// Undoes percent-encoding twice, because mail programs wrap a link inside another.
fn unescape(text: &str) -> String {
    percent_decode_str(&percent_decode_str(text).decode_utf8_lossy()).decode_utf8_lossy().into_owned()
}

/// Reads the list of cells that starts at this byte of the text.
fn read_at(text: &str, start: usize, size: Result<Size, TextFault>) -> Result<Puzzle, TextError> {
    let size = size.map_err(|cause| locate(text, start, cause))?;
    match read_cells(size, &text.as_bytes()[start..]) {
        Ok((puzzle, _)) => Ok(puzzle),
        Err(CellsError { offset, cause }) => Err(locate(text, start + offset, cause)),
    }
}

/// Where a slice of the text starts, in bytes.
fn offset_in(text: &str, slice: &str) -> usize {
    slice.as_ptr().addr() - text.as_ptr().addr()
}

/// An error at the line and column of a byte offset.
fn locate(text: &str, offset: usize, cause: TextFault) -> TextError {
    let before = text.get(..offset).unwrap_or_default();
    let column = before.chars().rev().take_while(|&character| character != '\n').count() + 1;
    TextError::new(before.matches('\n').count() + 1, cause).at(column)
}

/// If the text ends with Unequal's parameters, such as `5` or `5dx`, gives the size and the letters after it.
fn parameters(text: &str) -> Option<(usize, &str)> {
    let (rest, options) = text.split_at(text.trim_end_matches(|character: char| character.is_ascii_lowercase()).len());
    let side = rest[rest.trim_end_matches(|character: char| character.is_ascii_digit()).len()..].parse().ok()?;
    (options.len() <= 3).then_some((side, options))
}

/// The size that Unequal's parameters give, if they are those of a futoshiki.
fn size_of(side: usize, options: &str) -> Result<Size, TextFault> {
    if options.contains('a') { Err(TextFault::UnequalAdjacentMode) } else { Ok(Size::new(side)?) }
}

/// Finds the ids that state their size, as in `5:` or `5dx:`.
fn with_size(text: &str) -> impl Iterator<Item = IdStart> {
    text.match_indices(':').filter_map(|(colon, _)| {
        let (side, options) = parameters(&text[..colon])?;
        // A time of day, or a title such as "No. 5: 1, 2", has a colon too. Only an id goes on with at least two short
        // cells.
        let after = &text.as_bytes()[colon + 1..];
        let mut words = after[..after.len().min(LOOKAHEAD)].split(|&byte| byte == b',').map(<[u8]>::trim_ascii_start);
        let is_cell = |word: &[u8]| {
            let has_o_for_zero = matches!(word, [b'o' | b'O'] | [b'o' | b'O', b'U' | b'R' | b'D' | b'L', ..]);
            (has_o_for_zero
                || matches!(word, [b'0'..=b'9', ..] | [b'a'..=b'z', b'0'..=b'9', ..] | [b'z', b'a'..=b'z', ..]))
                && word.len() <= 8
                && !word.contains(&b' ')
        };
        let is_id =
            !after.starts_with(b"\n") && (0..2).all(|_| words.next().is_some_and(is_cell)) && words.next().is_some();
        is_id.then_some(IdStart { start: colon + 1, size: size_of(side, options) })
    })
}

/// Finds the ids that state no size. `sized_starts` holds where the other ids' cells start, so that those are skipped.
fn without_size(text: &str, sized_starts: Vec<usize>) -> impl Iterator<Item = IdStart> {
    let is_part = |character: char| character.is_ascii_digit() || "URDL,".contains(character);
    text.split(move |character| !is_part(character)).filter(|word| word.len() >= SHORTEST).filter_map(move |word| {
        let start = offset_in(text, word);
        let mut cells = word.strip_suffix(',').unwrap_or(word).split(',');
        let count = cells.clone().count();
        let has_signs = word.contains(['U', 'R', 'D', 'L']);
        let is_id = count >= 9 && cells.all(|cell| cell.starts_with(|character: char| character.is_ascii_digit()));
        // With no letters, a list of digits could be one row of a drawing, unless it is the whole text.
        let stands_alone = has_signs || text.trim() == word;
        let is_sized = sized_starts.binary_search(&start).is_ok();
        // After a comma, this is the rest of an id that was wrapped onto a new line.
        let continues = text[..start].trim_end().ends_with(',');
        let size = match count.isqrt() {
            side if side * side == count => Size::new(side).map_err(TextFault::Puzzle),
            _ => Err(TextFault::IdNotSquare(count)),
        };
        (is_id && stands_alone && !continues && !is_sized).then_some(IdStart { start, size })
    })
}

/// Reads an id's list of cells, and gives the puzzle with the number of bytes that it took.
fn read_cells(size: Size, bytes: &[u8]) -> Result<(Puzzle, usize), CellsError> {
    let (mut puzzle, mut at, mut index) = (Puzzle::empty(size), 0, 0);
    let error_at = |offset: usize, cause: TextFault| CellsError { offset, cause };
    while let Some(cell) = size.nth_cell(index) {
        // Mail programs wrap long ids, so white space is skipped. A letter after it stands for empty cells only if a
        // digit follows, as it may be the first word after an id that was cut short.
        let start = at;
        at += bytes[at..].iter().take_while(|byte| byte.is_ascii_whitespace()).count();
        let is_run = at == start || bytes.get(at + 1).is_some_and(u8::is_ascii_digit);
        match bytes[at..] {
            [b'0', ..] => {}
            [digit @ b'1'..=b'9', ..] => {
                puzzle.set(Clue::Digit(cell, digit - b'0')).map_err(|error| error_at(at, error.into()))?
            }
            // What goes on as a cell would is a mistyped digit, such as an `o` for a zero, and no run of empty cells.
            [_, b'U' | b'R' | b'D' | b'L', ..] | [_, b',', b'0'..=b'9' | b'a'..=b'z', ..] => {
                return Err(error_at(at, TextFault::IdMalformedCell));
            }
            [letter @ b'a'..=b'z', ..] if is_run => {
                (at, index) = (at + 1, index + usize::from(letter - b'a') + 1);
                continue;
            }
            _ => return Err(error_at(at, TextFault::IdTooShort { size, found: index })),
        }
        (at, index) = (at + 1, index + 1);
        while let Some(side) = b"URDL".iter().position(|letter| Some(letter) == bytes.get(at)) {
            let smaller = cell.neighbour(Side::ALL[side], size).ok_or(error_at(at, TextFault::IdSignOffGrid(cell)))?;
            puzzle.add_sign(Sign { smaller, larger: cell }).map_err(|error| error_at(at, error.into()))?;
            at += 1;
        }
        match bytes.get(at) {
            Some(b',') => at += 1,
            Some(other) if other.is_ascii_alphanumeric() => {
                return Err(error_at(at, TextFault::IdMalformedCell));
            }
            _ if index < size.area() => return Err(error_at(at, TextFault::IdTooShort { size, found: index })),
            _ => {}
        }
    }
    if index > size.area() || has_more_cells(&bytes[at..]) {
        return Err(error_at(at, TextFault::IdTooLong(size)));
    }
    Ok((puzzle, at))
}

/// Whether what follows an id's last cell is more of the same list. A solution there is not, as it has neither zeros
/// nor signs.
fn has_more_cells(rest: &[u8]) -> bool {
    let is_cell = |field: &[u8]| matches!(field, b"0," | [b'0'..=b'9', b'U' | b'R' | b'D' | b'L', ..]);
    // White space, a second id or the next part of a link ends the list.
    let word = rest
        .trim_ascii_start()
        .split(|byte| !byte.is_ascii_graphic() || b":&#".contains(byte))
        .next()
        .unwrap_or_default();
    matches!(rest, [b'0'..=b'9', ..] | [b'a'..=b'z', b'0'..=b'9', ..])
        || word.split_inclusive(|&byte| byte == b',').any(is_cell)
}
