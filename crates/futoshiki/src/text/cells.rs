//! Finds the cells in one line of a drawing.
//!
//! A dot, dash or zero may be an empty cell or fill a gap, so a line is read under a [`Style`].

use super::sheet::{BLANKS, FILLERS, Row, Sheet, is_digit};

/// One guess at a drawing's habits.
#[derive(Clone, Copy)]
pub struct Style {
    blanks: &'static [u8],
    spacing: Spacing,
}

#[derive(Clone, Copy, PartialEq)]
enum Spacing {
    /// Something, if only a space, lies between any two cells.
    Apart,
    /// Apart, and a run of blanks such as `__` is one cell.
    WideBlanks,
    /// Cells and gaps take turns, as every gap is filled.
    Alternating,
    /// Cells may touch.
    Touching,
}

/// The columns of a line's cells, and of the sign after each.
pub struct Cells {
    pub xs: Vec<usize>,
    pub signs: Vec<Option<usize>>,
}

impl Style {
    /// The styles worth trying, likeliest first.
    pub fn all(sheet: &Sheet) -> Vec<Self> {
        let is_used = |blank: &&[u8]| sheet.rows.iter().any(|row| !row.is_prose() && row.marks.contains(&blank[0]));
        let blanks: Vec<&'static [u8]> = BLANKS.chunks(1).filter(is_used).chain([BLANKS, b"._0x*?o"]).collect();
        let spacings = [Spacing::Apart, Spacing::WideBlanks, Spacing::Alternating, Spacing::Touching];
        spacings.into_iter().flat_map(|spacing| blanks.iter().map(move |&blanks| Self { blanks, spacing })).collect()
    }

    pub fn lets_cells_touch(self) -> bool {
        self.spacing == Spacing::Touching
    }

    /// None unless the line is cells with at most one sign between each two.
    pub fn cells(self, row: &Row) -> Option<Cells> {
        let mut cells = Cells { xs: Vec::new(), signs: Vec::new() };
        let (mut sign, mut gap_marks, mut run_start) = (None, 0, 0);
        for (x, mark) in row.tokens() {
            let is_gap_turn = self.spacing == Spacing::Alternating && !cells.xs.is_empty() && gap_marks == 0;
            if (is_digit(mark) || self.blanks.contains(&mark)) && !is_gap_turn {
                let touches = !cells.xs.is_empty() && sign.is_none() && gap_marks == 0 && row.marks[x - 1] != b' ';
                if touches && self.spacing == Spacing::WideBlanks && row.marks[x - 1] == mark && b"_.".contains(&mark) {
                    *cells.xs.last_mut()? = x.midpoint(run_start);
                    continue;
                }
                if touches && self.spacing != Spacing::Touching {
                    return None;
                }
                if !cells.xs.is_empty() {
                    cells.signs.push(sign.take());
                }
                cells.xs.push(x);
                (gap_marks, run_start) = (0, x);
                continue;
            }
            let is_sign = matches!(mark, b'<' | b'>');
            if is_sign && (cells.xs.is_empty() || sign.replace(x).is_some()) || !is_sign && !FILLERS.contains(&mark) {
                return None;
            }
            gap_marks += 1;
        }
        let ends_in_gap =
            self.spacing == Spacing::Alternating && gap_marks > 0 && row.marks.trim_ascii_end().last() != Some(&b'|');
        (sign.is_none() && !ends_in_gap && !cells.xs.is_empty()).then_some(cells)
    }
}
