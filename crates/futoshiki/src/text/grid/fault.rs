//! Finds the likeliest reason that a text holds no readable grid, so that the error can point at the line to correct.

use std::collections::BTreeMap;

use super::row_syntax::{NotARow, RowSyntax};
use crate::Size;
use crate::text::align::{AlignedText, TextLine, Token};
use crate::text::{TextError, TextFault};

/// The lines that have the same number of cells under one syntax. They are what the writer may have meant as a grid.
struct ApparentGrid {
    syntax: RowSyntax,
    width: usize,
    /// The indices of the lines that have that many cells.
    rows: Vec<usize>,
}

pub fn find(aligned: &AlignedText<'_>) -> TextError {
    let apparent_grids = RowSyntax::all(aligned).into_iter().flat_map(|syntax| apparent_grids(aligned, syntax));
    // A wrong syntax tends to see a few cells in each of many lines, so the score favours grids that are nearly square.
    let score = |grid: &ApparentGrid| grid.width.min(grid.rows.len() + 2) * grid.rows.len().min(grid.width);
    match apparent_grids.rev().max_by_key(score) {
        Some(grid) => fault_in_grid(&aligned.lines, &grid),
        None => {
            let line = aligned.lines.iter().find(|line| !line.tokens.is_empty()).map_or(1, |line| line.number);
            TextError::new(line, TextFault::NoGrid)
        }
    }
}

fn apparent_grids(aligned: &AlignedText<'_>, syntax: RowSyntax) -> impl DoubleEndedIterator<Item = ApparentGrid> {
    let mut by_width: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (index, line) in aligned.lines.iter().enumerate() {
        if let Ok(row) = syntax.row(line) {
            by_width.entry(row.cells.len()).or_default().push(index);
        }
    }
    by_width.into_iter().rev().filter(|(width, _)| (2..40).contains(width)).map(move |(width, rows)| ApparentGrid {
        syntax,
        width,
        rows,
    })
}

/// Names the first line that does not agree with the rest.
fn fault_in_grid(lines: &[TextLine<'_>], grid: &ApparentGrid) -> TextError {
    let (width, count) = (grid.width, grid.rows.len());
    let (first, last) = (grid.rows[0], grid.rows[count - 1]);
    if let Some(error) = Size::new(width).err().filter(|_| count >= width) {
        return lines[first].error(error);
    }
    // If there are too few rows, the faulty line may be just above or below those that were read.
    let is_almost_a_row = |line: &&TextLine<'_>| {
        let has_one_slip = line.tokens.len() >= 2 && line.tokens.iter().filter(|token| token.is_prose()).count() <= 1;
        count < width && (has_one_slip || line.has(Token::is_horizontal_sign))
    };
    let adjacent = lines[first.saturating_sub(2)..first].iter().chain(lines[last + 1..].iter().take(2));
    let mut suspects = lines[first..last].iter().chain(adjacent.filter(is_almost_a_row));
    suspects
        .find_map(|line| fault_in_line(line, grid))
        .unwrap_or_else(|| lines[last].error(TextFault::NotSquare { rows: count, columns: width }))
}

/// What stops this line from being a row of the grid, unless it is a line of signs.
fn fault_in_line(line: &TextLine<'_>, &ApparentGrid { syntax, width, .. }: &ApparentGrid) -> Option<TextError> {
    if let Some(token) = line.tokens.iter().find(|token| token.is_prose()) {
        let typed = if token.typed.is_control() { char::REPLACEMENT_CHARACTER } else { token.typed };
        return Some(token.error(TextFault::UnknownCharacter(typed)));
    }
    match syntax.row(line) {
        Ok(row) => {
            let cell = row.cells.get(width).or(row.cells.last()).filter(|_| row.cells.len() != width)?;
            Some(cell.error(TextFault::UnevenRow { found: row.cells.len(), expected: width }))
        }
        Err(NotARow { culprit }) => {
            let is_cells =
                line.has(Token::is_digit) || line.has(Token::is_horizontal_sign) && line.tokens.len() >= width;
            let token = culprit.filter(|_| is_cells)?;
            Some(token.error(match token.ascii {
                b'<' | b'>' => TextFault::SignNotBetweenCells,
                b'^' | b'v' => TextFault::VerticalSignInRow,
                _ => TextFault::CellsTouch,
            }))
        }
    }
}
