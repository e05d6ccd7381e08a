//! Drawn grids whose empty cells have a mark: finds the rows of cells, and the signs between them.

use std::ops::RangeInclusive;

use super::cells::{Cells, Style};
use super::columns::{self, SignRow};
use super::sheet::{BLANKS, FILLERS, Row, Sheet, is_sign};
use super::{Attempt, ReadError, ambiguous};
use crate::{Cell, Position, Puzzle, Size};

/// A row of cells, by its index in the sheet.
type Found<'a> = (usize, &'a Cells);

pub fn read(sheet: &Sheet) -> Attempt {
    let mut best: Option<(Rank, Result<Puzzle, ReadError>)> = None;
    for style in Style::all(sheet) {
        if style.lets_cells_touch() && matches!(best, Some((_, Ok(_)))) {
            break;
        }
        let cells: Vec<Option<Cells>> = sheet.rows.iter().map(|row| style.cells(row)).collect();
        for (size, outcome) in Size::all().filter_map(|size| Some((size, read_size(sheet, &cells, size)?))) {
            let is_solid = outcome.as_ref().is_ok_and(|puzzle| is_solid(sheet, puzzle));
            let rank = Rank { is_solid, size, is_read: outcome.is_ok() };
            if best.as_ref().is_none_or(|(known, _)| rank > *known) {
                best = Some((rank, outcome));
            }
        }
    }
    best.map(|(_, outcome)| outcome)
}

/// How good a reading is, by what matters most first.
#[derive(PartialEq, PartialOrd)]
struct Rank {
    is_solid: bool,
    /// A wrong style can find a small grid inside a large one, but hardly the other way round.
    size: Size,
    is_read: bool,
}

/// Whether the text has a mark for every cell, gap and corner of this puzzle, which is no coincidence.
fn is_solid(sheet: &Sheet, puzzle: &Puzzle) -> bool {
    let width = 2 * usize::from(puzzle.size().get()) - 1;
    let is_full = |row: &Row| !row.is_prose() && row.tokens().filter(|&(_, mark)| mark != b'|').count() == width;
    puzzle.signs().next().is_some() && sheet.rows.split(|row| !is_full(row)).any(|run| run.len() == width)
}

/// Whether the line could lie between two rows of cells.
fn is_between_rows(row: &Row) -> bool {
    row.tokens().all(|(_, mark)| is_sign(mark) || FILLERS.contains(&mark) || BLANKS.contains(&mark))
}

fn read_size(sheet: &Sheet, cells: &[Option<Cells>], size: Size) -> Attempt {
    let side = usize::from(size.get());
    let as_row = |index: usize| Some((index, cells[index].as_ref().filter(|cells| cells.xs.len() == side)?));
    let indices: Vec<usize> = (0..cells.len()).collect();
    let belongs = |index: usize| as_row(index).is_some() || is_between_rows(&sheet.rows[index]);
    let mut grids: Vec<Vec<Found<'_>>> = Vec::new();
    for run in indices.split(|&index| !belongs(index)) {
        let rows: Vec<Found<'_>> = run.iter().filter_map(|&index| as_row(index)).collect();
        let (Some(&(first, _)), Some(&(last, _))) = (rows.first(), rows.last()) else { continue };
        if rows.len() != side && last - first == 2 * side - 2 {
            // Sign rows that are all fillers look like empty rows of cells.
            let takes_turns = (first + 1..last).step_by(2).all(|index| is_between_rows(&sheet.rows[index]));
            grids.extend((first..=last).step_by(2).map(as_row).collect::<Option<Vec<_>>>().filter(|_| takes_turns));
        } else if rows.len().is_multiple_of(side) {
            grids.extend(rows.chunks(side).map(<[_]>::to_vec));
        }
    }
    let (grid, others) = grids.split_first()?;
    Some(assemble(sheet, grid, size).and_then(|puzzle| {
        for other in others {
            if !assemble(sheet, other, size).is_ok_and(|other| is_solution_of(&other, &puzzle)) {
                return Err(ambiguous::second_grid(sheet, &sheet.rows[other[0].0]));
            }
        }
        let span = |grid: &Vec<Found<'_>>| -> RangeInclusive<usize> { grid[0].0..=grid[side - 1].0 };
        ambiguous::refuse_leftovers(sheet, &grids.iter().map(span).collect::<Vec<_>>(), &puzzle).map(|()| puzzle)
    }))
}

fn is_solution_of(full: &Puzzle, puzzle: &Puzzle) -> bool {
    let mut position = Position::new(puzzle.clone());
    puzzle.size().cells().for_each(|cell| position.enter(cell, full.given(cell)));
    position.is_solved() && Position::new(full.clone()).is_solved()
}

fn assemble(sheet: &Sheet, grid: &[Found<'_>], size: Size) -> Result<Puzzle, ReadError> {
    let mut puzzle = Puzzle::empty(size);
    for (y, &(index, cells)) in (0..).zip(grid) {
        let row = &sheet.rows[index];
        for (column, &x) in (0..).zip(&cells.xs) {
            row.put_digit(x, &mut puzzle, Cell::at(y, column))?;
        }
        for (column, x) in (0..).zip(&cells.signs).filter_map(|(column, &x)| Some((column, x?))) {
            row.put_sign(x, &mut puzzle, Cell::at(y, column), Cell::at(y, column + 1))?;
        }
    }
    let mut sign_rows = Vec::new();
    for (y, pair) in (0..).zip(grid.windows(2)) {
        let [(top, above), (bottom, below)] = [pair[0], pair[1]];
        let mut with_signs = sheet.rows[top + 1..bottom].iter().filter(|row| row.has_sign());
        sign_rows.extend(with_signs.next().map(|row| SignRow { y, row, above: &above.xs, below: &below.xs }));
        if let Some(second) = with_signs.next() {
            return Err(second.error("this is a second line of signs between the same two rows"));
        }
    }
    let cell_rows: Vec<&Row> = grid.iter().map(|&(index, _)| &sheet.rows[index]).collect();
    columns::attach(&sign_rows, &cell_rows, &mut puzzle)?;
    Ok(puzzle)
}
