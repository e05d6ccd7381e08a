//! Drawings in which an empty cell has a character, such as a dot. This finds the rows of cells, and the lines of signs
//! between them.

use super::columns::{self, SignLine};
use super::row_syntax::{CellRow, RowSign, RowSyntax, Spacing};
use super::{refusals, spacing, unexplained};
use crate::text::align::{AlignedText, TextLine, Token};
use crate::text::candidate::{Candidate, Fit};
use crate::text::{Ambiguity, Attempt, TextError, TextFault, TextWarning};
use crate::{Position, Puzzle, Size};

/// A row of cells, and where it was found.
#[derive(Clone, Copy)]
struct NumberedRow<'a> {
    /// The index of its line in the text.
    index: usize,
    row: &'a CellRow,
}

/// How likely one way of reading the text is. The fields are compared in order, so the first matters most.
#[derive(PartialEq, PartialOrd)]
struct Plausibility {
    is_fully_drawn: bool,
    /// Larger is better, as a wrong syntax can find a small grid inside a large one, but hardly the other way round.
    size: Size,
    /// Whether it gave a puzzle and not an error.
    is_read: bool,
    is_exact: bool,
}

/// Tries every row syntax at every size, and keeps the most plausible outcome.
pub fn read(aligned: &AlignedText<'_>) -> Attempt<Candidate> {
    let mut best: Option<(Plausibility, Result<Candidate, TextError>)> = None;
    for syntax in RowSyntax::all(aligned) {
        // Almost any line can be read as touching cells, so that is the last resort.
        if syntax.spacing == Spacing::Touching && matches!(best, Some((_, Ok(_)))) {
            break;
        }
        let rows: Vec<Option<CellRow>> = aligned.lines.iter().map(|line| syntax.row(line).ok()).collect();
        for size in Size::all() {
            let Some(outcome) = read_grids(aligned, &find_grids(aligned, &rows, size), size) else { continue };
            let is_fully_drawn = outcome.as_ref().is_ok_and(|candidate| is_fully_drawn(aligned, &candidate.puzzle));
            let is_exact = outcome.as_ref().is_ok_and(|candidate| candidate.fit == Fit::Exact);
            let plausibility = Plausibility { is_fully_drawn, size, is_read: outcome.is_ok(), is_exact };
            if best.as_ref().is_none_or(|(known, _)| plausibility > *known) {
                best = Some((plausibility, outcome));
            }
        }
    }
    best.map(|(_, outcome)| outcome)
}

/// Whether the text has a token for every cell, gap and corner of this puzzle. That does not happen by chance.
fn is_fully_drawn(aligned: &AlignedText<'_>, puzzle: &Puzzle) -> bool {
    let width = 2 * usize::from(puzzle.size().get()) - 1;
    let is_full =
        |line: &TextLine<'_>| line.is_drawn() && line.tokens.iter().filter(|token| !token.is_bar()).count() == width;
    puzzle.signs().next().is_some() && aligned.lines.split(|line| !is_full(line)).any(|run| run.len() == width)
}

/// Finds each run of rows that makes a grid of this size, with only signs and fillers between them.
fn find_grids<'a>(aligned: &AlignedText<'_>, rows: &'a [Option<CellRow>], size: Size) -> Vec<Vec<NumberedRow<'a>>> {
    let side = usize::from(size.get());
    let as_row =
        |index: usize| Some(NumberedRow { index, row: rows[index].as_ref().filter(|row| row.cells.len() == side)? });
    let is_between = |index: usize| aligned.lines[index].is_all(Token::may_be_gap);
    let found: Vec<NumberedRow<'a>> = (0..rows.len()).filter_map(as_row).collect();
    let mut grids = Vec::new();
    for run in found.chunk_by(|above, below| (above.index + 1..below.index).all(is_between)) {
        let (first, last) = (run[0].index, run[run.len() - 1].index);
        if run.len() != side && last - first == 2 * side - 2 {
            // A line of gaps with no signs looks like a row of empty cells, so only every other line is taken.
            let takes_turns = (first + 1..last).step_by(2).all(is_between);
            grids.extend((first..=last).step_by(2).map(as_row).collect::<Option<Vec<_>>>().filter(|_| takes_turns));
        } else if run.len().is_multiple_of(side) {
            grids.extend(run.chunks(side).map(<[_]>::to_vec));
        }
    }
    grids
}

/// Reads the first grid as the puzzle. Any later one must be its solution, or the text has two puzzles.
fn read_grids(aligned: &AlignedText<'_>, grids: &[Vec<NumberedRow<'_>>], size: Size) -> Attempt<Candidate> {
    let (grid, others) = grids.split_first()?;
    Some(fill(aligned, grid, size).and_then(|candidate| {
        let mut solutions = Vec::new();
        for other in others {
            match fill(aligned, other, size) {
                Ok(full) if is_solution_of(&full.puzzle, &candidate.puzzle) => solutions.push(full.lines),
                _ => {
                    let second = aligned.lines[other[0].index].error(TextFault::SecondPuzzle);
                    return Err(refusals::explain_missing_grid(aligned).unwrap_or(second));
                }
            }
        }
        unexplained::check(aligned, candidate, &solutions)
    }))
}

fn is_solution_of(full: &Puzzle, puzzle: &Puzzle) -> bool {
    let mut position = Position::new(puzzle.clone());
    for cell in puzzle.size().cells() {
        position.enter(cell, full.given(cell));
    }
    position.is_solved() && Position::new(full.clone()).is_solved()
}

fn fill(aligned: &AlignedText<'_>, grid: &[NumberedRow<'_>], size: Size) -> Result<Candidate, TextError> {
    let lines = &aligned.lines[grid[0].index..=grid[grid.len() - 1].index];
    let mut candidate = Candidate::new(size, lines[0].number..=lines[lines.len() - 1].number);
    for (y, NumberedRow { row, .. }) in grid.iter().enumerate() {
        for (column, &cell) in row.cells.iter().enumerate() {
            candidate.put(2 * y, 2 * column, cell)?;
        }
        for &RowSign { cells_before, sign } in &row.signs {
            candidate.put(2 * y, 2 * cells_before - 1, sign)?;
        }
        let is_in_line = |(&cell, &top): (&Token, &Token)| cell.lines_up_with(top) || top.lines_up_with(cell);
        if !row.cells.iter().zip(&grid[0].row.cells).all(is_in_line) {
            candidate.fit = Fit::Ragged;
        }
    }
    let mut sign_lines = Vec::new();
    for (row_above, (above, below)) in grid.iter().zip(&grid[1..]).enumerate() {
        let mut with_signs = aligned.lines[above.index + 1..below.index].iter().filter(|line| line.has(Token::is_sign));
        sign_lines.extend(with_signs.next().map(|line| SignLine {
            row_above,
            line,
            above: &above.row.cells,
            below: &below.row.cells,
        }));
        if let Some(second) = with_signs.next() {
            return Err(second.error(TextFault::SecondLineOfSigns));
        }
    }
    candidate.warnings.extend(warn_of_gaps_read_as_row(lines, &sign_lines));
    spacing::check_signs(aligned, lines, &sign_lines, &mut candidate)?;
    columns::attach(&sign_lines, &mut candidate)?;
    Ok(candidate)
}

/// If a typing slip spoils the first or last row, the line of empty gaps next to it can pass for that row. It gives
/// itself away by using the same filler as the lines of signs, and by leaving the grid a line short.
fn warn_of_gaps_read_as_row(lines: &[TextLine<'_>], sign_lines: &[SignLine<'_>]) -> Option<TextWarning> {
    let is_filler = |token: Token| sign_lines.iter().any(|signs| signs.line.has(|other| other.ascii == token.ascii));
    let is_fillers = |line: &TextLine<'_>| line.is_all(|token| token.is_filler() && is_filler(token));
    let mut ends = [&lines[0], &lines[lines.len() - 1]].into_iter();
    let has_even_line_count = lines.iter().filter(|line| !line.tokens.is_empty()).count().is_multiple_of(2);
    let end = ends.find(|line| has_even_line_count && is_fillers(line))?;
    Some(end.warning(Ambiguity::EmptyRowOrGaps))
}
