//! Finds the likeliest reason that a sheet holds no readable grid.

use std::collections::BTreeMap;

use super::style::Style;
use crate::Size;
use crate::text::paper::{Line, Mark, Sheet};
use crate::text::{TextError, TextFault};

/// The grid that a style sees, which is not square.
struct Shape {
    style: Style,
    width: usize,
    /// The indices of the lines that have that many cells.
    rows: Vec<usize>,
}

pub fn find(sheet: &Sheet<'_>) -> TextError {
    let shapes = Style::all(sheet).into_iter().flat_map(|style| shapes(sheet, style));
    // Both the rows and the width count, as a wrong style sees few cells in many rows.
    let score = |shape: &Shape| shape.width.min(shape.rows.len() + 2) * shape.rows.len().min(shape.width);
    match shapes.rev().max_by_key(score) {
        Some(shape) => in_grid(&sheet.lines, &shape),
        None => {
            let line = sheet.lines.iter().find(|line| !line.marks.is_empty()).map_or(1, |line| line.number);
            TextError::new(line, TextFault::NoGrid)
        }
    }
}

fn shapes(sheet: &Sheet<'_>, style: Style) -> impl DoubleEndedIterator<Item = Shape> {
    let mut by_width: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (index, line) in sheet.lines.iter().enumerate() {
        if let Ok(row) = style.row(line) {
            by_width.entry(row.cells.len()).or_default().push(index);
        }
    }
    by_width.into_iter().rev().filter(|(width, _)| (2..40).contains(width)).map(move |(width, rows)| Shape {
        style,
        width,
        rows,
    })
}

/// Names the first line that does not agree with the rest.
fn in_grid(lines: &[Line<'_>], shape: &Shape) -> TextError {
    let (width, count) = (shape.width, shape.rows.len());
    let (first, last) = (shape.rows[0], shape.rows[count - 1]);
    if let Some(error) = Size::new(width).err().filter(|_| count >= width) {
        return lines[first].error(error);
    }
    // If rows are missing, the faulty line may be the grid's first or last.
    let is_almost_a_row = |line: &&Line<'_>| {
        let has_one_slip = line.marks.len() >= 2 && line.marks.iter().filter(|mark| mark.is_prose()).count() <= 1;
        count < width && (has_one_slip || line.has(Mark::is_sign_across))
    };
    let next_door = lines[first.saturating_sub(2)..first].iter().chain(lines[last + 1..].iter().take(2));
    let mut suspects = lines[first..last].iter().chain(next_door.filter(is_almost_a_row));
    suspects
        .find_map(|line| in_line(line, shape))
        .unwrap_or_else(|| lines[last].error(TextFault::NotSquare { rows: count, columns: width }))
}

fn in_line(line: &Line<'_>, &Shape { style, width, .. }: &Shape) -> Option<TextError> {
    if let Some(mark) = line.marks.iter().find(|mark| mark.is_prose()) {
        let typed = if mark.typed.is_control() { char::REPLACEMENT_CHARACTER } else { mark.typed };
        return Some(mark.error(TextFault::UnknownCharacter(typed)));
    }
    match style.row(line) {
        Ok(row) => {
            let cell = row.cells.get(width).or(row.cells.last()).filter(|_| row.cells.len() != width)?;
            Some(cell.error(TextFault::UnevenRow { found: row.cells.len(), expected: width }))
        }
        Err(mark) => {
            let is_cells = line.has(Mark::is_digit) || line.has(Mark::is_sign_across) && line.marks.len() >= width;
            let mark = mark.filter(|_| is_cells)?;
            Some(mark.error(match mark.plain {
                b'<' | b'>' => TextFault::SignNotBetweenCells,
                b'^' | b'v' => TextFault::VerticalSignInRow,
                _ => TextFault::CellsTouch,
            }))
        }
    }
}
