//! Reads puzzles from a file or standard input, in constant memory.

use std::error::Error;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};

use futoshiki::Puzzle;
use futoshiki::text::{self, MOST_BYTES, ReadError};

use crate::args::Input;

/// One byte more than is allowed shows that there is too much.
const READ_LIMIT: u64 = MOST_BYTES as u64 + 1;

/// False if some line of a batch could not be read.
pub fn for_each_puzzle<W: Write>(
    input: &Input,
    out: &mut W,
    mut answer: impl FnMut(&mut W, &Puzzle) -> io::Result<()>,
) -> Result<bool, Box<dyn Error>> {
    let unreadable = |error: io::Error| format!("cannot read {}: {error}", input.file.display());
    let source: Box<dyn Read> = if input.file.as_os_str() == "-" {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(&input.file).map_err(unreadable)?)
    };
    let (mut reader, mut bytes) = (BufReader::with_capacity(1 << 16, source), Vec::new());
    if !input.lines {
        reader.take(READ_LIMIT).read_to_end(&mut bytes).map_err(unreadable)?;
        answer(out, &text::read_bytes(&bytes)?)?;
        return Ok(true);
    }
    let is_utf16 = matches!(reader.fill_buf().map_err(unreadable)?, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
    let mut all_read = true;
    for number in 1.. {
        // A program that sends one puzzle and waits must get its answer.
        if reader.buffer().is_empty() {
            out.flush()?;
        }
        bytes.clear();
        if reader.by_ref().take(READ_LIMIT).read_until(b'\n', &mut bytes).map_err(unreadable)? == 0 {
            break;
        }
        let is_too_long = bytes.len() > MOST_BYTES;
        if is_too_long && !bytes.ends_with(b"\n") {
            reader.skip_until(b'\n').map_err(unreadable)?;
        }
        // One-line layouts are ASCII, so UTF-16 needs only its padding and byte-order mark dropped.
        if is_utf16 {
            bytes.retain(|byte| (1..0x80).contains(byte));
        }
        let line = bytes.trim_ascii();
        if line.is_empty() || line.starts_with(b"#") && !line.starts_with(b"#/") {
            continue;
        }
        match if is_too_long { Err(ReadError::too_long()) } else { text::read_bytes(&bytes) } {
            Ok(puzzle) => answer(out, &puzzle)?,
            Err(mut error) => {
                (error.line, error.sample, all_read) = (number, None, false);
                out.flush()?;
                eprintln!("futoshiki: {error}");
            }
        }
    }
    Ok(all_read)
}
