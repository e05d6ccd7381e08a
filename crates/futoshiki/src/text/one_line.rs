//! A drawing whose lines are run together. Its sign rows are as wide as its cell rows
//! (futoshiki.org, which may append the solution), or have one mark a column.

use super::sheet::{BLANKS, FILLERS, Row, Sheet, is_digit, is_sign};
use super::{Attempt, ReadError};
use crate::{Puzzle, Size};

/// A 3×3 with one mark a column between its rows.
const SHORTEST: usize = 21;

pub fn read(sheet: &Sheet) -> Attempt {
    let mut found =
        sheet.rows.iter().filter(|row| row.text.len() >= SHORTEST).filter_map(|row| Some((row, read_row(row)?)));
    let (_, first) = found.next()?;
    let is_full = |puzzle: &Puzzle| puzzle.size().cells().all(|cell| puzzle.given(cell).is_some());
    Some(match found.find(|(_, other)| !other.as_ref().is_ok_and(is_full)) {
        Some((row, _)) => Err(row.error(super::ambiguous::SECOND_PUZZLE)),
        None => first,
    })
}

fn read_row(row: &Row) -> Attempt {
    let inner =
        row.text.split_once("<game>").map_or(&*row.text, |(_, rest)| rest.split("</game>").next().unwrap_or(rest));
    let word = inner.split([' ', '\t', '"', '\'', '`']).max_by_key(|word| word.len())?;
    // A rule under a title is not an empty puzzle.
    if !word.is_ascii() || !word.contains(['<', '>', '(', ')', '^', 'v', 'V']) {
        return None;
    }
    let indent = row.text.find(word).map_or(0, |start| row.text[..start].chars().count());
    let plain = word.bytes().map(|mark| match mark {
        b'(' => b'<',
        b')' => b'>',
        other => other.to_ascii_lowercase(),
    });
    let line = Row::of_marks(row.number, std::iter::repeat_n(b' ', indent).chain(plain).collect());
    let layouts = Size::all().flat_map(|size| [(size, 2), (size, 1)]);
    layouts.filter_map(|(size, step)| read_as(&line, indent, size, step)).next()
}

/// `step` is how far apart the signs of a sign row are.
fn read_as(line: &Row, start: usize, size: Size, step: usize) -> Attempt {
    let side = usize::from(size.get());
    let (cells_width, signs_width) = (2 * side - 1, step * (side - 1) + 1);
    let length = side * cells_width + (side - 1) * signs_width;
    if ![length, 2 * length].contains(&(line.marks.len() - start)) {
        return None;
    }
    let is_filler = |mark: u8| FILLERS.contains(&mark);
    let mut marks = line.marks[start..start + length].iter().enumerate();
    let fits = marks.all(|(x, &mark)| match x % (cells_width + signs_width) {
        x if x < cells_width && x % 2 == 0 => is_digit(mark) || BLANKS.contains(&mark),
        x if x < cells_width => is_filler(mark) || b"<>".contains(&mark),
        x => is_filler(mark) || is_sign(mark) && (x - cells_width) % step == 0,
    });
    let fill = || -> Result<Puzzle, ReadError> {
        let mut puzzle = Puzzle::empty(size);
        for cell in size.cells() {
            let (row, column) = (cell.row(), cell.column());
            let row_start = start + usize::from(row) * (cells_width + signs_width);
            line.put_digit(row_start + 2 * usize::from(column), &mut puzzle, cell)?;
            if let Some(right) = size.cell(row, column + 1) {
                line.put_sign(row_start + 2 * usize::from(column) + 1, &mut puzzle, cell, right)?;
            }
            if let Some(below) = size.cell(row + 1, column) {
                line.put_sign(row_start + cells_width + step * usize::from(column), &mut puzzle, cell, below)?;
            }
        }
        Ok(puzzle)
    };
    fits.then(fill)
}
