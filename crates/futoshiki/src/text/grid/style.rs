//! Finds the cells in one line of a drawing.
//!
//! A dot, dash or zero may be an empty cell or fill a gap, so a line is read under a [`Style`].

use crate::text::paper::{BLANKS, Line, Mark, Sheet};

/// The blanks that a drawing may mix, while dashes fill its gaps.
const BLANKS_BUT_DASH: &[u8] = b"._0x*?o";

/// One guess at a drawing's habits.
#[derive(Clone, Copy)]
pub struct Style {
    blanks: &'static [u8],
    pub spacing: Spacing,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Spacing {
    /// Something, if only a space, lies between any two cells.
    Apart,
    /// Apart, and a run of blanks such as `__` is one cell.
    WideBlanks,
    /// Cells and gaps take turns, as every gap is filled.
    Alternating,
    /// Cells may touch.
    Touching,
}

/// A row of a grid.
#[derive(Default)]
pub struct Row {
    pub cells: Vec<Mark>,
    /// Each sign, with the number of cells before it.
    pub signs: Vec<(usize, Mark)>,
}

impl Style {
    /// The styles worth trying, likeliest first.
    pub fn all(sheet: &Sheet<'_>) -> Vec<Self> {
        let is_used =
            |blank: &&[u8]| sheet.lines.iter().any(|line| line.is_drawn() && line.has(|mark| mark.plain == blank[0]));
        let blanks: Vec<&'static [u8]> = BLANKS.chunks(1).filter(is_used).chain([BLANKS, BLANKS_BUT_DASH]).collect();
        let spacings = [Spacing::Apart, Spacing::WideBlanks, Spacing::Alternating, Spacing::Touching];
        spacings.into_iter().flat_map(|spacing| blanks.iter().map(move |&blanks| Self { blanks, spacing })).collect()
    }

    /// The line as cells with at most one sign between each two, or else the mark that spoils that, if there is one.
    pub fn row(self, line: &Line<'_>) -> Result<Row, Option<Mark>> {
        let mut row = Row::default();
        // The mark before this one, if that was a cell.
        let mut last_cell: Option<Mark> = None;
        for &mark in &line.marks {
            let is_gap_turn = self.spacing == Spacing::Alternating && last_cell.is_some();
            let is_cell = !is_gap_turn && (mark.is_digit() || self.blanks.contains(&mark.plain));
            let touched = last_cell.filter(|last| last.touches(mark) && self.spacing != Spacing::Touching);
            match touched {
                Some(last) if is_cell && self.is_wide_blank(last, mark) => {
                    row.cells.last_mut().ok_or(None)?.width += mark.width
                }
                Some(_) if is_cell => return Err(Some(mark)),
                _ if is_cell => row.cells.push(mark),
                _ if mark.is_sign_across() && row.ends_in_cell() => row.signs.push((row.cells.len(), mark)),
                _ if mark.is_filler() => {}
                _ => return Err(Some(mark)),
            }
            last_cell = is_cell.then_some(mark);
        }
        let ends_in_gap = last_cell.is_none() && !line.marks.last().is_some_and(|mark| mark.is_bar());
        if !row.ends_in_cell() || ends_in_gap && self.spacing == Spacing::Alternating {
            return Err(line.marks.last().copied());
        }
        Ok(row)
    }

    fn is_wide_blank(self, last: Mark, mark: Mark) -> bool {
        self.spacing == Spacing::WideBlanks && last.plain == mark.plain && b"_.".contains(&mark.plain)
    }
}

impl Row {
    fn ends_in_cell(&self) -> bool {
        self.signs.last().map_or(0, |&(cells, _)| cells) < self.cells.len()
    }
}
