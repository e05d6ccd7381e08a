//! A drawing whose lines are run together. Its sign rows are as wide as its cell rows
//! (futoshiki.org, which may append the solution), or have one mark a column.

use super::draft::Draft;
use super::paper::Mark;
use super::{Attempt, TextError, TextFault};
use crate::{Puzzle, Size};

pub fn read(text: &str) -> Attempt<Puzzle> {
    let mut found = (1..).zip(text.lines()).filter_map(|(number, line)| Some((number, read_line(number, line)?)));
    let (_, first) = found.next()?;
    let is_full = |puzzle: &Puzzle| puzzle.size().cells().all(|cell| puzzle.given(cell).is_some());
    Some(match found.find(|(_, other)| !other.as_ref().is_ok_and(is_full)) {
        Some((number, _)) => Err(TextError::new(number, TextFault::SecondPuzzle)),
        None => first,
    })
}

fn read_line(number: usize, line: &str) -> Attempt<Puzzle> {
    let inner = line.split_once("<game>").map_or(line, |(_, rest)| rest.split("</game>").next().unwrap_or(rest));
    let word = inner.split([' ', '\t', '"', '\'', '`']).max_by_key(|word| word.len())?;
    // A rule under a title is not an empty puzzle.
    if !word.is_ascii() || !word.contains(['<', '>', '(', ')', '^', 'v', 'V']) {
        return None;
    }
    let indent = line[..line.find(word)?].chars().count();
    let as_mark = |(column, typed)| match typed {
        '(' => Mark::new('<', number, column),
        ')' => Mark::new('>', number, column),
        _ => Mark::new(typed, number, column),
    };
    let marks: Vec<Mark> = (indent + 1..).zip(word.chars()).map(as_mark).collect();
    Size::all().find_map(|size| read_as(&marks, size, 1).or_else(|| read_as(&marks, size, 2)))
}

/// `stride` is 1 if a sign row has marks for the corners between its signs, and 2 if not.
fn read_as(marks: &[Mark], size: Size, stride: usize) -> Attempt<Puzzle> {
    let width = 2 * usize::from(size.get()) - 1;
    let columns = |row: usize| (0..width).step_by(if row.is_multiple_of(2) { 1 } else { stride });
    let length: usize = (0..width).map(|row| columns(row).len()).sum();
    if marks.len() != length && marks.len() != 2 * length {
        return None;
    }
    let places = (0..width).flat_map(|row| columns(row).map(move |column| (row, column))).zip(marks);
    let fits = places.clone().all(|((row, column), mark)| match (row % 2, column % 2) {
        (0, 0) => mark.may_be_cell(),
        (0, _) => mark.is_filler() || mark.is_sign_across(),
        (_, 0) => mark.is_filler() || mark.is_sign(),
        _ => mark.is_filler(),
    });
    fits.then(|| {
        let mut draft = Draft::new(size, marks[0].line..=marks[0].line);
        for ((row, column), &mark) in places {
            draft.put(row, column, mark)?;
        }
        Ok(draft.puzzle)
    })
}
