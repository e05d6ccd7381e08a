//! Text to puzzle and back.
//!
//! [`read`] takes whatever a person could read without being told the convention, and refuses,
//! with the reason, whatever they would have to guess at.

mod ambiguous;
mod blocks;
mod cells;
mod columns;
mod drawn;
mod error;
mod fault;
mod game_id;
mod json;
mod one_line;
mod sheet;
mod spaces;
mod write;

use std::borrow::Cow;
use std::str::FromStr;

pub use self::error::ReadError;
pub use self::write::draw;

use self::sheet::Sheet;
use crate::Puzzle;

/// The most text that one puzzle may take, in bytes.
pub const MOST_BYTES: usize = 64 * 1024;

/// Other line ends, the byte-order mark, and what is left of HTML.
const RESPELLINGS: [(&str, &str); 9] = [
    ("\r\n", "\n"),
    ("\r", "\n"),
    ("\u{85}", "\n"),
    ("\u{2028}", "\n"),
    ("\u{2029}", "\n"),
    ("\u{feff}", ""),
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&nbsp;", " "),
];

/// None if the text is not in the reader's layout at all.
type Attempt = Option<Result<Puzzle, ReadError>>;

/// Reads one puzzle in any known layout.
pub fn read(text: &str) -> Result<Puzzle, ReadError> {
    if text.len() > MOST_BYTES {
        return Err(ReadError::too_long());
    }
    // A bare game id, the form that batches come in, needs none of the searching below.
    if let Some(puzzle) = read_game_id(text) {
        return Ok(puzzle);
    }
    let text = RESPELLINGS.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
    if let Some(outcome) = json::read(&text).or_else(|| game_id::find(&text)) {
        return outcome;
    }
    let mut first_error = None;
    for sheet in Sheet::readings(&text) {
        match read_sheet(&sheet) {
            Ok(puzzle) => return Ok(puzzle),
            Err(error) => _ = first_error.get_or_insert(error),
        }
    }
    Err(first_error.unwrap_or_else(ReadError::empty))
}

/// The puzzle, if the text is just a game id as [`Puzzle`] displays it. It needs none of the other readers.
pub fn read_game_id(text: &str) -> Option<Puzzle> {
    game_id::read_bare(text.trim())
}

/// [`read`] for a file's bytes: UTF-8, or UTF-16 in either byte order.
pub fn read_bytes(bytes: &[u8]) -> Result<Puzzle, ReadError> {
    read(&decode(bytes)?)
}

/// A file's bytes as text: UTF-8, or UTF-16 in either byte order.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if bytes.len() > MOST_BYTES {
        return Err(ReadError::too_long());
    }
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => u16::from_be_bytes,
        _ => {
            return str::from_utf8(bytes).map(Cow::Borrowed).map_err(|error| {
                let line = bytes[..error.valid_up_to()].iter().filter(|&&byte| byte == b'\n').count() + 1;
                ReadError::new(line, "this is not UTF-8 or UTF-16 text")
            });
        }
    };
    let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
    Ok(char::decode_utf16(units).map(|mark| mark.unwrap_or(char::REPLACEMENT_CHARACTER)).collect())
}

fn read_sheet(sheet: &Sheet) -> Result<Puzzle, ReadError> {
    ambiguous::refuse(sheet)?;
    let attempt = one_line::read(sheet)
        .or_else(|| blocks::read(sheet))
        .or_else(|| drawn::read(sheet))
        .or_else(|| spaces::read(sheet));
    attempt.unwrap_or_else(|| Err(fault::find(sheet)))
}

impl FromStr for Puzzle {
    type Err = ReadError;
    fn from_str(text: &str) -> Result<Self, ReadError> {
        read(text)
    }
}
