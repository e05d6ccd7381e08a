//! Finds the likeliest reason that a text holds no readable grid.

use super::cells::Style;
use super::sheet::{OTHER, Row, Sheet};
use super::{ReadError, ambiguous};
use crate::Size;

pub fn find(sheet: &Sheet) -> ReadError {
    ambiguous::in_unread_text(sheet).or_else(|| in_grid(sheet)).unwrap_or_else(|| {
        let first = sheet.rows.iter().find(|row| !row.text.trim().is_empty()).map_or(1, |row| row.number);
        ReadError::new(first, "there is no grid or game id in this text").with_sample()
    })
}

/// Takes the style and width that most lines agree on, and names the first line that does not.
fn in_grid(sheet: &Sheet) -> Option<ReadError> {
    let mut best: Option<((usize, usize), Style)> = None;
    for style in Style::all(sheet) {
        let mut lines_by_width = [0; 40];
        for cells in sheet.rows.iter().filter_map(|row| style.cells(row)) {
            lines_by_width.get_mut(cells.xs.len()).into_iter().for_each(|lines| *lines += 1);
        }
        // Both the rows and the width count, as a wrong style sees few cells in many rows.
        let score = |&(width, lines): &(usize, usize)| width.min(lines + 2) * lines.min(width);
        let likeliest =
            lines_by_width.into_iter().enumerate().skip(2).filter(|&(_, lines)| lines > 0).max_by_key(score);
        if likeliest.as_ref().map(score) > best.as_ref().map(|(shape, _)| score(shape)) {
            best = likeliest.map(|shape| (shape, style));
        }
    }
    let ((width, count), style) = best?;
    let fits = |row: &Row| style.cells(row).is_some_and(|cells| cells.xs.len() == width);
    let (first, last) = (sheet.rows.iter().position(fits)?, sheet.rows.iter().rposition(fits)?);
    if let (Err(error), true) = (Size::new(width), count >= width) {
        return Some(sheet.rows[first].error(error));
    }
    // The faulty line may be the grid's first or last.
    let nearby = sheet.rows[first.saturating_sub(2)..sheet.rows.len().min(last + 3)].iter();
    let is_inside = |row: &&Row| (first..=last).contains(&(row.number - 1));
    let (inside, outside): (Vec<&Row>, Vec<&Row>) = nearby.filter(|row| !fits(row)).partition(is_inside);
    let is_almost_a_row = |row: &&Row| {
        count < width && row.tokens().count() >= 2 && row.marks.iter().filter(|&&mark| mark == OTHER).count() <= 1
    };
    let fault =
        inside.into_iter().chain(outside.into_iter().filter(is_almost_a_row)).find_map(|row| in_row(row, style, width));
    let plural = if count == 1 { "" } else { "s" };
    Some(fault.unwrap_or_else(|| {
        sheet.rows[last].error(format!("the grid has {count} row{plural} of {width} cells, but it must be square"))
    }))
}

fn in_row(row: &Row, style: Style, width: usize) -> Option<ReadError> {
    if let Some((x, _)) = row.tokens().find(|&(_, mark)| mark == OTHER) {
        let error = row.error_at(x, "");
        let typed = row.text.chars().nth(error.column? - 1)?;
        return Some(ReadError {
            cause: format!(
                "\"{}\" is not a digit, a blank or a sign",
                if typed.is_control() { char::REPLACEMENT_CHARACTER } else { typed }
            ),
            ..error
        });
    }
    if let Some(cells) = style.cells(row) {
        let x = cells.xs.get(width).or(cells.xs.last())?;
        return Some(row.error_at(*x, format!("this row has {} cells, but the others have {width}", cells.xs.len())));
    }
    let is_cell_row =
        row.has_digit() || row.marks.iter().any(|mark| b"<>".contains(mark)) && row.tokens().count() >= width;
    // The first mark that the line cannot be read up to, even with a cell after it.
    let breaks = |&(x, _): &(usize, u8)| style.cells(&Row::of_marks(0, [&row.marks[..=x], b" 1"].concat())).is_none();
    let (x, mark) = row.tokens().take(100).find(breaks).or(row.tokens().next_back()).filter(|_| is_cell_row)?;
    let cause = match mark {
        b'<' | b'>' => "this sign is not between two cells",
        b'^' | b'v' => "a sign between two rows belongs on a line of its own",
        _ => "a cell holds one digit, with a space or a sign before the next",
    };
    Some(row.error_at(x, cause))
}
