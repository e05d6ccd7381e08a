//! Reads puzzles from a file or standard input, in bounded memory.

use std::error::Error;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;

use futoshiki::text::{self, MOST_BYTES, ReadError};
use futoshiki_scan::Scan;

use crate::args::Input;
use crate::reading::Reading;
use crate::{Out, picture, report, warn};

/// One byte more than is allowed shows that there is too much.
const READ_LIMIT: u64 = MOST_BYTES as u64 + 1;

/// False if some line of a batch could not be read.
pub fn for_each_puzzle(
    input: &Input,
    out: &mut Out,
    mut answer: impl FnMut(&mut Out, &Reading) -> io::Result<()>,
) -> Result<bool, Box<dyn Error>> {
    let mut source = Source::open(&input.file)?;
    let mut warn_and_answer = |out: &mut Out, reading: Reading| {
        warn(out, &reading.warnings)?;
        answer(out, &reading)
    };
    if input.lines && !picture::is_picture(source.peek()?) {
        return for_each_line(&mut source, out, warn_and_answer);
    }
    warn_and_answer(out, read_whole(&mut source)?)?;
    Ok(true)
}

pub fn read_picture(file: &Path) -> Result<Scan, Box<dyn Error>> {
    picture::scan(&Source::open(file)?.rest(picture::READ_LIMIT)?)
}

fn read_whole(source: &mut Source<'_>) -> Result<Reading, Box<dyn Error>> {
    let bytes = source.rest(READ_LIMIT)?;
    if picture::is_picture(&bytes) {
        return picture::reading(&[bytes, source.rest(picture::READ_LIMIT)?].concat());
    }
    let text = text::decode(&bytes)?;
    if text.trim_matches(|mark: char| mark.is_whitespace() || mark == '\u{feff}').is_empty() {
        return Err(format!("{} is empty, so there is no puzzle to read", source.name()).into());
    }
    Ok(text::read_with_warnings(&text)?.into())
}

fn for_each_line(
    source: &mut Source<'_>,
    out: &mut Out,
    mut answer: impl FnMut(&mut Out, Reading) -> io::Result<()>,
) -> Result<bool, Box<dyn Error>> {
    let is_utf16 = matches!(source.peek()?, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
    let (mut bytes, mut all_read, mut is_empty) = (Vec::new(), true, true);
    for number in 1.. {
        // A program that sends one puzzle and waits must get its answer.
        if source.would_wait() {
            out.flush()?;
        }
        if !source.next_line(&mut bytes)? {
            break;
        }
        let Some(outcome) = read_line(&mut bytes, is_utf16) else { continue };
        is_empty = false;
        match outcome {
            Ok(reading) => answer(out, reading)?,
            Err(mut error) => {
                (error.line, error.sample, all_read) = (number, None, false);
                out.flush()?;
                report(error);
            }
        }
    }
    if is_empty {
        report(format_args!("warning: {} is empty or all comments, so there are no puzzles to read", source.name()));
    }
    Ok(all_read)
}

/// None for an empty line or a comment. `#/` starts no comment, but the end of a link to the app.
fn read_line(bytes: &mut Vec<u8>, is_utf16: bool) -> Option<Result<Reading, ReadError>> {
    let is_too_long = bytes.len() > MOST_BYTES;
    // One-line layouts are ASCII, so UTF-16 needs only its padding and byte-order mark dropped.
    if is_utf16 {
        bytes.retain(|byte| (1..0x80).contains(byte));
    }
    let line = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii();
    if line.is_empty() || line.starts_with(b"#") && !line.starts_with(b"#/") {
        return None;
    }
    let text = if is_too_long { Err(ReadError::too_long()) } else { text::decode(bytes) };
    Some(text.and_then(|text| text::read_with_warnings(&text)).map(Reading::from))
}

/// A file or standard input, whose errors name it.
struct Source<'a> {
    path: &'a Path,
    reader: BufReader<Box<dyn Read>>,
}

impl<'a> Source<'a> {
    fn open(path: &'a Path) -> Result<Self, String> {
        let inner: Box<dyn Read> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path).map_err(unreadable(path))?)
        };
        Ok(Self { path, reader: BufReader::with_capacity(1 << 16, inner) })
    }

    fn name(&self) -> String {
        if self.path == Path::new("-") { "standard input".to_owned() } else { self.path.display().to_string() }
    }

    /// The next few bytes, which stay unread.
    fn peek(&mut self) -> Result<&[u8], String> {
        self.reader.fill_buf().map_err(unreadable(self.path))
    }

    fn would_wait(&self) -> bool {
        self.reader.buffer().is_empty()
    }

    fn rest(&mut self, limit: u64) -> Result<Vec<u8>, String> {
        let mut bytes = Vec::new();
        self.reader.by_ref().take(limit).read_to_end(&mut bytes).map_err(unreadable(self.path))?;
        Ok(bytes)
    }

    /// Keeps only the start of a line that is too long. False at the end.
    fn next_line(&mut self, bytes: &mut Vec<u8>) -> Result<bool, String> {
        bytes.clear();
        self.reader.by_ref().take(READ_LIMIT).read_until(b'\n', bytes).map_err(unreadable(self.path))?;
        if bytes.len() > MOST_BYTES && !bytes.ends_with(b"\n") {
            self.reader.skip_until(b'\n').map_err(unreadable(self.path))?;
        }
        Ok(!bytes.is_empty())
    }
}

fn unreadable(path: &Path) -> impl Fn(io::Error) -> String {
    move |error| format!("cannot read {}: {error}", path.display())
}
