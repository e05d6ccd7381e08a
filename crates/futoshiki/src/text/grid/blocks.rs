//! Three blocks: the digits, then the signs across, then the signs down.

use super::refusals;
use crate::Size;
use crate::text::draft::Draft;
use crate::text::paper::{Line, Mark, Sheet};
use crate::text::{Attempt, TextError, TextFault};

pub fn read(sheet: &Sheet<'_>) -> Attempt<Draft> {
    let lines: Vec<&Line<'_>> = sheet.lines.iter().filter(|line| line.is_drawn()).collect();
    (0..lines.len()).find_map(|start| {
        let side = lines[start].marks.len();
        let size = Size::new(side).ok()?;
        let (digits, rest) = lines[start..].split_at_checked(side)?;
        let (across, down) = rest.split_at_checked(side)?;
        if !is_block(digits, side, Mark::may_be_cell) || !is_block(across, side - 1, Mark::may_be_gap) {
            return None;
        }
        if down.get(..side).is_some_and(|down| is_block(down, side - 1, Mark::may_be_gap)) {
            return Some(Err(down[0].error(TextFault::SignOrderUnknown)));
        }
        let down = down.get(..side - 1).filter(|down| is_block(down, side, Mark::may_be_gap))?;
        Some(fill(size, digits, across, down).and_then(|draft| refusals::outside(sheet, draft, &[])))
    })
}

fn is_block(lines: &[&Line<'_>], width: usize, allows: fn(Mark) -> bool) -> bool {
    lines.iter().all(|line| line.marks.len() == width && line.is_all(allows))
}

fn fill(size: Size, digits: &[&Line<'_>], across: &[&Line<'_>], down: &[&Line<'_>]) -> Result<Draft, TextError> {
    if let Some(mark) = across.iter().flat_map(|line| &line.marks).find(|mark| mark.is_sign_down()) {
        return Err(mark.error(TextFault::VerticalSignInHorizontalBlock));
    }
    let mut draft = Draft::new(size, digits[0].number..=down[down.len() - 1].number);
    for (block, top, left) in [(digits, 0, 0), (across, 0, 1), (down, 1, 0)] {
        for (row, line) in block.iter().enumerate() {
            for (column, &mark) in line.marks.iter().enumerate() {
                draft.put(top + 2 * row, left + 2 * column, mark)?;
            }
        }
    }
    Ok(draft)
}
