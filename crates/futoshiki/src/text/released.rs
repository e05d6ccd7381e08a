//! The reader as earlier releases gave it to programs, with its errors and warnings in English.
//!
//! A program that uses nothing from this file has no English compiled into it by the reader.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use super::error::{add_sample, locate};
use super::{Parsed, TextError, decode_bytes, parse, parse_without_guessing};
use crate::Puzzle;

/// A [`TextError`] in English.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadError {
    /// The line, counted from 1.
    pub line: usize,
    /// The column, counted from 1, if one character is at fault.
    pub column: Option<usize>,
    /// The cause, as a clause.
    pub cause: String,
    /// A layout to copy, if the trouble is the text's whole layout and not a slip in it.
    pub sample: Option<&'static str>,
}

impl ReadError {
    /// [`TextError::too_long`] in English.
    pub fn too_long() -> Self {
        TextError::too_long().into()
    }
}

impl From<TextError> for ReadError {
    fn from(error: TextError) -> Self {
        let cause = error.cause_message().in_english();
        Self { line: error.line, column: error.column, cause, sample: error.sample() }
    }
}

impl fmt::Display for ReadError {
    /// The sample, if any, follows on further lines.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&add_sample(locate(self.line, self.column, self.cause.as_str()), self.sample).in_english())
    }
}

impl std::error::Error for ReadError {}

/// A [`Parsed`] puzzle with its warnings in English.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The likeliest meaning of the text.
    pub puzzle: Puzzle,
    /// Whole sentences, for whoever gave the text. There are none unless it may have been misread.
    pub warnings: Vec<String>,
}

/// [`parse`] in English.
///
/// ```
/// let reading = futoshiki::text::read_with_warnings(". . .\nv\n. . .\n. . 2")?;
/// assert!(reading.warnings[0].starts_with("Line 2: spaces may have been lost"));
/// # Ok::<(), futoshiki::text::ReadError>(())
/// ```
pub fn read_with_warnings(text: &str) -> Result<Reading, ReadError> {
    let Parsed { puzzle, warnings } = parse(text)?;
    Ok(Reading { puzzle, warnings: warnings.iter().map(|warning| warning.message().in_english()).collect() })
}

/// [`parse_without_guessing`] in English.
pub fn read(text: &str) -> Result<Puzzle, ReadError> {
    Ok(parse_without_guessing(text)?)
}

/// [`read`] for a file's bytes: UTF-8, or UTF-16 in either byte order.
pub fn read_bytes(bytes: &[u8]) -> Result<Puzzle, ReadError> {
    read(&decode(bytes)?)
}

/// [`decode_bytes`] in English.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    Ok(decode_bytes(bytes)?)
}

impl FromStr for Puzzle {
    type Err = ReadError;

    /// The same as [`read`].
    fn from_str(text: &str) -> Result<Self, ReadError> {
        read(text)
    }
}
