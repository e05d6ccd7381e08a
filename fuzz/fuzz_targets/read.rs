//! No bytes may panic or hang the reader, and whatever it reads must survive being written out.

#![no_main]

use futoshiki::text::{draw, read, read_bytes};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match read_bytes(bytes) {
        Ok(puzzle) => {
            assert_eq!(read(&puzzle.to_string()).as_ref(), Ok(&puzzle));
            assert_eq!(read(&draw(&puzzle, |cell| puzzle.given(cell))).as_ref(), Ok(&puzzle));
        }
        Err(error) => assert!(error.line >= 1 && !error.cause.is_empty()),
    }
});
