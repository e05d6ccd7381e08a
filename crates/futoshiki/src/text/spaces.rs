//! Drawn grids whose empty cells are spaces, so that only position tells a cell from a gap.

use std::ops::RangeInclusive;

use super::sheet::{Row, Sheet, is_digit, is_sign};
use super::{Attempt, ReadError, ambiguous};
use crate::{Cell, Puzzle, Size};

const WIDEST_PITCH: usize = 16;
const MOST_MARKS: usize = 17 * 17;

/// Where a grid lies on the sheet.
#[derive(Clone, Copy)]
struct Lattice {
    size: Size,
    top: usize,
    left: usize,
    pitch: usize,
}

pub fn read(sheet: &Sheet) -> Attempt {
    let is_drawing = |row: &Row| row.tokens().all(|(_, mark)| is_digit(mark) || is_sign(mark) || mark == b'|');
    // Position is all that there is to go on, so a second guess at the columns would be just a guess.
    let anchor = sheet.rows.iter().position(|row| is_drawing(row) && row.has_sign()).filter(|_| !sheet.is_widened)?;
    let start = (0..anchor).rfind(|&index| !is_drawing(&sheet.rows[index])).map_or(0, |index| index + 1);
    let end = (anchor..sheet.rows.len()).find(|&index| !is_drawing(&sheet.rows[index])).unwrap_or(sheet.rows.len());
    // Lines of marked cells next door mean that this is a piece of another kind of drawing.
    let is_marked_row = |row: &Row| {
        !row.is_prose() && row.tokens().count() >= 3 && row.marks.trim_ascii().iter().any(|mark| b" <>".contains(mark))
    };
    if [start.wrapping_sub(1), end].iter().any(|&index| sheet.rows.get(index).is_some_and(is_marked_row)) {
        return None;
    }
    // A lone digit on top is the size, if the rest fits that.
    let first = (start..end).find(|&index| sheet.rows[index].tokens().next().is_some())?;
    let stated = sheet.rows[first].text.trim_end().parse().ok().and_then(|side| Size::new(side).ok());
    let below_size =
        stated.map(|size| lattices(&sheet.rows, first + 1, end, Some(size))).filter(|found| !found.is_empty());
    let found = below_size.unwrap_or_else(|| lattices(&sheet.rows, start, end, None));
    let (&lattice, rivals) = found.split_first()?;
    Some(fill(&sheet.rows[..end], lattice).and_then(|puzzle| {
        if rivals.iter().any(|&rival| fill(&sheet.rows[..end], rival).is_ok_and(|other| other != puzzle)) {
            let cause = "the empty cells are spaces, and nothing shows where the grid's edges are";
            return Err(sheet.rows[first].error(cause).with_sample());
        }
        ambiguous::refuse_leftovers(sheet, &[start..=end - 1], &puzzle).map(|()| puzzle)
    }))
}

/// Every lattice that holds the marks of these lines, and whose size something vouches for.
fn lattices(rows: &[Row], start: usize, end: usize, stated: Option<Size>) -> Vec<Lattice> {
    // A spreadsheet may add an empty row or column, and then the padding shows nothing.
    let padded = Padding::of(rows, start, end).map(|padding| lattices_within(rows, start, end, stated, Some(padding)));
    padded.filter(|found| !found.is_empty()).unwrap_or_else(|| lattices_within(rows, start, end, stated, None))
}

fn lattices_within(
    rows: &[Row],
    start: usize,
    end: usize,
    stated: Option<Size>,
    padding: Option<Padding>,
) -> Vec<Lattice> {
    let marks = |y: usize| rows[y].tokens().filter(|&(_, mark)| mark != b'|').map(move |(x, mark)| (y, x, mark));
    let marks: Vec<(usize, usize, u8)> = (start..end).flat_map(marks).take(MOST_MARKS + 1).collect();
    let (Some(&(first_y, ..)), Some(&(last_y, ..))) = (marks.first(), marks.last()) else { return Vec::new() };
    let (least_x, most_x) = marks.iter().fold((usize::MAX, 0), |(least, most), &(_, x, _)| (least.min(x), most.max(x)));
    let mut found = Vec::new();
    for size in Size::all().filter(|&size| stated.is_none_or(|stated| stated == size)) {
        let span = usize::from(size.get()) - 1;
        for top in last_y.saturating_sub(2 * span).max(start)..=first_y {
            for pitch in 2..=WIDEST_PITCH {
                for left in most_x.saturating_sub(span * pitch)..=least_x {
                    let (lattice, bottom, right) =
                        (Lattice { size, top, left, pitch }, top + 2 * span, left + span * pitch);
                    let spans_down = first_y <= top + 1 && last_y + 1 >= bottom;
                    let spans_across = least_x < left + pitch && most_x + pitch > right;
                    let is_vouched_for = match &padding {
                        Some(padding) => padding.lines == (top..=bottom) && padding.last_cell.contains(&right),
                        None => spans_down || spans_across || stated.is_some(),
                    };
                    if is_vouched_for && marks.iter().all(|&mark| lattice.holds(mark)) {
                        found.push((spans_down && spans_across, lattice));
                    }
                }
            }
        }
    }
    // Marks on all four edges settle the size, though not always the pitch.
    let snug = found.iter().find(|&&(is_snug, _)| is_snug).map(|(_, lattice)| lattice.size);
    found
        .into_iter()
        .map(|(_, lattice)| lattice)
        .filter(|lattice| snug.is_none_or(|size| size == lattice.size))
        .collect()
}

/// Lines that are padded or framed to one width show the grid's whole extent.
struct Padding {
    lines: RangeInclusive<usize>,
    /// Where the last column of cells can be.
    last_cell: RangeInclusive<usize>,
}

impl Padding {
    fn of(rows: &[Row], start: usize, end: usize) -> Option<Self> {
        let is_inked = |&y: &usize| !rows[y].marks.is_empty();
        let lines = (start..end).find(is_inked)?..=(start..end).rfind(is_inked)?;
        let rows = &rows[lines.clone()];
        let width = rows.iter().map(|row| row.marks.len()).min()?;
        let is_padded = rows.iter().all(|row| row.marks.len() <= width + 1)
            && rows.iter().any(|row| matches!(row.marks.last(), Some(b' ' | b'|')));
        let frame = usize::from(rows[0].marks.ends_with(b"|"));
        (is_padded && lines.clone().count() % 2 == 1)
            .then(|| Self { lines, last_cell: width.saturating_sub(2 + frame)..=width.saturating_sub(1 + frame) })
    }
}

impl Lattice {
    fn holds(self, (y, x, mark): (usize, usize, u8)) -> bool {
        let offset = (x - self.left) % self.pitch;
        match ((y - self.top).is_multiple_of(2), mark) {
            (true, b'<' | b'>') => (2 * offset).abs_diff(self.pitch) <= 1,
            (true, _) => offset == 0 && is_digit(mark),
            (false, _) => offset == 0 && is_sign(mark),
        }
    }
}

fn fill(rows: &[Row], Lattice { size, top, left, pitch }: Lattice) -> Result<Puzzle, ReadError> {
    let (mut puzzle, right) = (Puzzle::empty(size), left + usize::from(size.get() - 1) * pitch);
    for (y, row) in (0..2 * size.get() - 1).zip(rows.get(top..).unwrap_or_default()) {
        for (x, mark) in row.tokens().filter(|&(x, mark)| mark != b'|' && (left..=right).contains(&x)) {
            let cell = Cell::at(y / 2, ((x - left) / pitch) as u8);
            match (y % 2, is_sign(mark)) {
                (0, false) => row.put_digit(x, &mut puzzle, cell)?,
                (0, true) => row.put_sign(x, &mut puzzle, cell, Cell::at(cell.row(), cell.column() + 1))?,
                _ => row.put_sign(x, &mut puzzle, cell, Cell::at(cell.row() + 1, cell.column()))?,
            }
        }
    }
    Ok(puzzle)
}
