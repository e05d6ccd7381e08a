//! Recognises lines that give signs by naming their two cells.

/// How many pairs of neighbouring cells the line lists, as in `1 1 1 2`, `(1,1) > (2,1)`, `A1<A2` or `r1c2 r1c3`. It is
/// zero if the line has any other number.
///
/// In any notation, the names of two neighbours differ in just one character, and by one.
pub fn count_neighbours(line: &str) -> usize {
    let (bytes, is_digit) = (line.as_bytes(), u8::is_ascii_digit);
    let is_in_name = |&at: &usize| {
        is_digit(&bytes[at]) || bytes[at].is_ascii_alphabetic() && bytes.get(at + 1).is_some_and(is_digit)
    };
    let names: Vec<u8> = (0..bytes.len()).filter(is_in_name).map(|at| bytes[at]).collect();
    let are_neighbours = |pair: &[u8]| {
        let (first, second) = pair.split_at(pair.len() / 2);
        first.iter().zip(second).map(|(&a, &b)| usize::from(a.abs_diff(b))).sum::<usize>() == 1
    };
    let is_list = |&length: &usize| names.len().is_multiple_of(length) && names.chunks(length).all(are_neighbours);
    // A pair takes four characters, or eight if each number has a letter before it.
    [4, 8].into_iter().find(is_list).map_or(0, |length| names.len() / length)
}

/// Whether brackets hold just two numbers, as in `(1, 2)`. That is too many for a cell, and too few for a row.
pub fn has_bracketed_pair(line: &str) -> bool {
    let bytes: Vec<u8> = line.bytes().filter(|&byte| byte != b' ').collect();
    bytes.windows(5).any(|five| matches!(five, [b'(' | b'[', b'0'..=b'9', b',' | b';', b'0'..=b'9', b')' | b']']))
}
