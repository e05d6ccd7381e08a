//! No bytes may panic or hang the reader, and whatever it reads must survive being written out.

#![no_main]

use futoshiki::text::{Parsed, decode_bytes, draw, parse, parse_without_guessing};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match decode_bytes(bytes).and_then(|text| parse(&text)) {
        Ok(Parsed { puzzle, .. }) => {
            assert_eq!(parse_without_guessing(&puzzle.to_string()).as_ref(), Ok(&puzzle));
            let again = parse(&draw(&puzzle, |cell| puzzle.given(cell))).unwrap();
            assert_eq!((again.puzzle, again.warnings), (puzzle, Vec::new()));
        }
        Err(error) => assert!(error.line >= 1 && !error.cause_message().in_english().is_empty()),
    }
});
