//! Three blocks: the digits, then the signs across, then the signs down.

use super::sheet::{BLANKS, FILLERS, Row, Sheet, is_digit, is_sign};
use super::{Attempt, ReadError, ambiguous};
use crate::{Cell, Puzzle, Size};

pub fn read(sheet: &Sheet) -> Attempt {
    let rows: Vec<&Row> = sheet.rows.iter().filter(|row| !row.is_prose() && row.tokens().next().is_some()).collect();
    (0..rows.len()).find_map(|start| {
        let size = Size::new(rows[start].tokens().count()).ok()?;
        let side = usize::from(size.get());
        let (digits, rest) = rows[start..].split_at_checked(side)?;
        let (across, down) = rest.split_at_checked(side)?;
        let is_gap = |mark: u8| is_sign(mark) || FILLERS.contains(&mark) || BLANKS.contains(&mark);
        if !is_block(digits, side, |mark| is_digit(mark) || BLANKS.contains(&mark))
            || !is_block(across, side - 1, is_gap)
        {
            return None;
        }
        if down.get(..side).is_some_and(|down| is_block(down, side - 1, is_gap)) {
            return Some(Err(down[0].error(ambiguous::BY_COLUMN).with_sample()));
        }
        let down = down.get(..side - 1).filter(|down| is_block(down, side, is_gap))?;
        let span = digits[0].number - 1..=down[side - 2].number - 1;
        Some(
            fill(size, digits, across, down)
                .and_then(|puzzle| ambiguous::refuse_leftovers(sheet, &[span], &puzzle).map(|()| puzzle)),
        )
    })
}

fn is_block(rows: &[&Row], width: usize, allows: impl Fn(u8) -> bool) -> bool {
    rows.iter().all(|row| row.tokens().count() == width && row.tokens().all(|(_, mark)| allows(mark)))
}

fn fill(size: Size, digits: &[&Row], across: &[&Row], down: &[&Row]) -> Result<Puzzle, ReadError> {
    let mut puzzle = Puzzle::empty(size);
    for (block, rows) in [digits, across, down].into_iter().enumerate() {
        for (y, row) in (0..).zip(rows) {
            for (column, (x, mark)) in (0..).zip(row.tokens()) {
                let cell = Cell::at(y, column);
                match block {
                    0 => row.put_digit(x, &mut puzzle, cell)?,
                    1 if b"^v".contains(&mark) => {
                        return Err(
                            row.error_at(x, "the second block holds the signs across, so this should be < or >")
                        );
                    }
                    1 => row.put_sign(x, &mut puzzle, cell, Cell::at(y, column + 1))?,
                    _ => row.put_sign(x, &mut puzzle, cell, Cell::at(y + 1, column))?,
                }
            }
        }
    }
    Ok(puzzle)
}
