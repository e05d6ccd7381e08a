//! No bytes may panic or hang the reader, and whatever it reads must survive being written out.

#![no_main]

use futoshiki::text::{decode, draw, read, read_with_warnings};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match decode(bytes).and_then(|text| read_with_warnings(&text)) {
        Ok(reading) => {
            let puzzle = reading.puzzle;
            assert_eq!(read(&puzzle.to_string()).as_ref(), Ok(&puzzle));
            let again = read_with_warnings(&draw(&puzzle, |cell| puzzle.given(cell))).unwrap();
            assert_eq!((again.puzzle, again.warnings), (puzzle, Vec::new()));
        }
        Err(error) => assert!(error.line >= 1 && !error.cause.is_empty()),
    }
});
