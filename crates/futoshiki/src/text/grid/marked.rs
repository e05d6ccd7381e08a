//! Drawings whose empty cells have a mark: finds the rows of cells, and the lines of signs between them.

use super::columns::{self, SignLine};
use super::style::{Row, Spacing, Style};
use super::{refusals, spacing};
use crate::text::draft::{Draft, Fit};
use crate::text::paper::{Line, Mark, Sheet};
use crate::text::{Ambiguity, Attempt, TextError, TextFault, TextWarning};
use crate::{Position, Puzzle, Size};

/// A row of cells, and the index of its line in the sheet.
type Found<'a> = (usize, &'a Row);

/// How good a reading is, by what matters most first.
#[derive(PartialEq, PartialOrd)]
struct Rank {
    is_solid: bool,
    /// A wrong style can find a small grid inside a large one, but hardly the other way round.
    size: Size,
    is_read: bool,
    is_exact: bool,
}

pub fn read(sheet: &Sheet<'_>) -> Attempt<Draft> {
    let mut best: Option<(Rank, Result<Draft, TextError>)> = None;
    for style in Style::all(sheet) {
        if style.spacing == Spacing::Touching && matches!(best, Some((_, Ok(_)))) {
            break;
        }
        let rows: Vec<Option<Row>> = sheet.lines.iter().map(|line| style.row(line).ok()).collect();
        for size in Size::all() {
            let Some(outcome) = read_grids(sheet, &find_grids(sheet, &rows, size), size) else { continue };
            let is_solid = outcome.as_ref().is_ok_and(|draft| is_solid(sheet, &draft.puzzle));
            let is_exact = outcome.as_ref().is_ok_and(|draft| draft.fit == Fit::Exact);
            let rank = Rank { is_solid, size, is_read: outcome.is_ok(), is_exact };
            if best.as_ref().is_none_or(|(known, _)| rank > *known) {
                best = Some((rank, outcome));
            }
        }
    }
    best.map(|(_, outcome)| outcome)
}

/// Whether the text has a mark for every cell, gap and corner of this puzzle, which is no coincidence.
fn is_solid(sheet: &Sheet<'_>, puzzle: &Puzzle) -> bool {
    let width = 2 * usize::from(puzzle.size().get()) - 1;
    let is_full = |line: &Line<'_>| line.is_drawn() && line.marks.iter().filter(|mark| !mark.is_bar()).count() == width;
    puzzle.signs().next().is_some() && sheet.lines.split(|line| !is_full(line)).any(|run| run.len() == width)
}

/// Each run of rows that makes a grid of this size, with nothing but gaps between them.
fn find_grids<'a>(sheet: &Sheet<'_>, rows: &'a [Option<Row>], size: Size) -> Vec<Vec<Found<'a>>> {
    let side = usize::from(size.get());
    let as_row = |index: usize| Some((index, rows[index].as_ref().filter(|row| row.cells.len() == side)?));
    let is_between = |index: usize| sheet.lines[index].is_all(Mark::may_be_gap);
    let found: Vec<Found<'a>> = (0..rows.len()).filter_map(as_row).collect();
    let mut grids = Vec::new();
    for run in found.chunk_by(|above, below| (above.0 + 1..below.0).all(is_between)) {
        let (first, last) = (run[0].0, run[run.len() - 1].0);
        if run.len() != side && last - first == 2 * side - 2 {
            // Lines of signs that are all fillers look like empty rows of cells.
            let takes_turns = (first + 1..last).step_by(2).all(is_between);
            grids.extend((first..=last).step_by(2).map(as_row).collect::<Option<Vec<_>>>().filter(|_| takes_turns));
        } else if run.len().is_multiple_of(side) {
            grids.extend(run.chunks(side).map(<[_]>::to_vec));
        }
    }
    grids
}

/// The first grid is the puzzle, and any other must be its solution.
fn read_grids(sheet: &Sheet<'_>, grids: &[Vec<Found<'_>>], size: Size) -> Attempt<Draft> {
    let (grid, others) = grids.split_first()?;
    Some(fill(sheet, grid, size).and_then(|draft| {
        let mut solutions = Vec::new();
        for other in others {
            match fill(sheet, other, size) {
                Ok(full) if is_solution_of(&full.puzzle, &draft.puzzle) => solutions.push(full.lines),
                _ => {
                    let second = sheet.lines[other[0].0].error(TextFault::SecondPuzzle);
                    return Err(refusals::without_grid(sheet).unwrap_or(second));
                }
            }
        }
        refusals::outside(sheet, draft, &solutions)
    }))
}

fn is_solution_of(full: &Puzzle, puzzle: &Puzzle) -> bool {
    let mut position = Position::new(puzzle.clone());
    for cell in puzzle.size().cells() {
        position.enter(cell, full.given(cell));
    }
    position.is_solved() && Position::new(full.clone()).is_solved()
}

fn fill(sheet: &Sheet<'_>, grid: &[Found<'_>], size: Size) -> Result<Draft, TextError> {
    let lines = &sheet.lines[grid[0].0..=grid[grid.len() - 1].0];
    let mut draft = Draft::new(size, lines[0].number..=lines[lines.len() - 1].number);
    for (y, (_, row)) in grid.iter().enumerate() {
        for (column, &cell) in row.cells.iter().enumerate() {
            draft.put(2 * y, 2 * column, cell)?;
        }
        for &(cells_before, sign) in &row.signs {
            draft.put(2 * y, 2 * cells_before - 1, sign)?;
        }
        let is_in_line = |(&cell, &top): (&Mark, &Mark)| cell.lines_up_with(top) || top.lines_up_with(cell);
        if !row.cells.iter().zip(&grid[0].1.cells).all(is_in_line) {
            draft.fit = Fit::Ragged;
        }
    }
    let mut sign_lines = Vec::new();
    for (y, (&(top, above), &(bottom, below))) in grid.iter().zip(&grid[1..]).enumerate() {
        let mut with_signs = sheet.lines[top + 1..bottom].iter().filter(|line| line.has(Mark::is_sign));
        sign_lines.extend(with_signs.next().map(|line| SignLine { y, line, above: &above.cells, below: &below.cells }));
        if let Some(second) = with_signs.next() {
            return Err(second.error(TextFault::SecondLineOfSigns));
        }
    }
    draft.warnings.extend(filler_as_row(lines, &sign_lines));
    spacing::check_signs(sheet, lines, &sign_lines, &mut draft)?;
    columns::attach(&sign_lines, &mut draft)?;
    Ok(draft)
}

/// If a slip spoils the first or last row, the line of fillers next to it can pass for that row.
fn filler_as_row(lines: &[Line<'_>], sign_lines: &[SignLine<'_>]) -> Option<TextWarning> {
    let is_filler = |mark: Mark| sign_lines.iter().any(|signs| signs.line.has(|other| other.plain == mark.plain));
    let is_fillers = |line: &Line<'_>| line.is_all(|mark| mark.is_filler() && is_filler(mark));
    let mut ends = [&lines[0], &lines[lines.len() - 1]].into_iter();
    let is_out_of_step = lines.iter().filter(|line| !line.marks.is_empty()).count().is_multiple_of(2);
    let end = ends.find(|line| is_out_of_step && is_fillers(line))?;
    Some(end.warning(Ambiguity::EmptyRowOrGaps))
}
