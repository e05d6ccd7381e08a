//! Finds the cells in one line of a drawing.
//!
//! A dot, dash or zero may be an empty cell or may fill a gap, so a line is always read under one [`RowSyntax`].

use crate::text::align::{AlignedText, BLANKS, TextLine, Token};

/// The characters that may be empty cells in a drawing whose gaps are filled with dashes.
const BLANKS_BUT_DASH: &[u8] = b"._0x*?o";

/// One guess at how a drawing writes its rows.
#[derive(Clone, Copy)]
pub struct RowSyntax {
    /// The characters that stand for an empty cell.
    blanks: &'static [u8],
    pub spacing: Spacing,
}

/// What separates one cell from the next.
#[derive(Clone, Copy, PartialEq)]
pub enum Spacing {
    /// Something, if only a space, lies between any two cells.
    Apart,
    /// Cells are apart, and a run of blanks such as `__` is one cell.
    WideBlanks,
    /// Every gap has a character, so cells and gaps take turns.
    Alternating,
    /// Cells may touch.
    Touching,
}

/// A row of a grid.
#[derive(Default)]
pub struct CellRow {
    pub cells: Vec<Token>,
    pub signs: Vec<RowSign>,
}

/// A `<` or `>` between two cells of a row.
pub struct RowSign {
    pub cells_before: usize,
    pub sign: Token,
}

/// Why a line is not a row of cells.
pub struct NotARow {
    /// The first token that does not belong, or None if the line is empty.
    pub culprit: Option<Token>,
}

impl RowSyntax {
    /// The syntaxes worth trying on this text, likeliest first.
    pub fn all(aligned: &AlignedText<'_>) -> Vec<Self> {
        let is_used = |blank: &&[u8]| {
            aligned.lines.iter().any(|line| line.is_drawn() && line.has(|token| token.ascii == blank[0]))
        };
        let blanks: Vec<&'static [u8]> = BLANKS.chunks(1).filter(is_used).chain([BLANKS, BLANKS_BUT_DASH]).collect();
        let spacings = [Spacing::Apart, Spacing::WideBlanks, Spacing::Alternating, Spacing::Touching];
        spacings.into_iter().flat_map(|spacing| blanks.iter().map(move |&blanks| Self { blanks, spacing })).collect()
    }

    /// Reads the line as cells, with at most one sign between each two.
    pub fn row(self, line: &TextLine<'_>) -> Result<CellRow, NotARow> {
        let mut row = CellRow::default();
        // This holds the previous token, if that was a cell.
        let mut last_cell: Option<Token> = None;
        for &token in &line.tokens {
            let is_gap_turn = self.spacing == Spacing::Alternating && last_cell.is_some();
            let is_cell = !is_gap_turn && (token.is_digit() || self.blanks.contains(&token.ascii));
            let touched = last_cell.filter(|last| last.touches(token) && self.spacing != Spacing::Touching);
            match touched {
                Some(last) if is_cell && self.is_wide_blank(last, token) => {
                    row.cells.last_mut().ok_or(NotARow { culprit: None })?.width += token.width
                }
                Some(_) if is_cell => return Err(NotARow { culprit: Some(token) }),
                _ if is_cell => row.cells.push(token),
                _ if token.is_horizontal_sign() && row.ends_in_cell() => {
                    row.signs.push(RowSign { cells_before: row.cells.len(), sign: token })
                }
                _ if token.is_filler() => {}
                _ => return Err(NotARow { culprit: Some(token) }),
            }
            last_cell = is_cell.then_some(token);
        }
        let ends_in_gap = last_cell.is_none() && !line.tokens.last().is_some_and(|token| token.is_bar());
        if !row.ends_in_cell() || ends_in_gap && self.spacing == Spacing::Alternating {
            return Err(NotARow { culprit: line.tokens.last().copied() });
        }
        Ok(row)
    }

    /// Whether the token only continues the blank before it, as the second character of `__` does.
    fn is_wide_blank(self, last: Token, token: Token) -> bool {
        self.spacing == Spacing::WideBlanks && last.ascii == token.ascii && b"_.".contains(&token.ascii)
    }
}

impl CellRow {
    fn ends_in_cell(&self) -> bool {
        self.signs.last().map_or(0, |sign| sign.cells_before) < self.cells.len()
    }
}
