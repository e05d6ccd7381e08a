//! Works out which column each sign between two rows belongs to.
//!
//! There are three ways to tell: by counting, where every gap has a token; by packing, where each character stands for
//! a column; and by alignment with the cells above and below.

use crate::text::align::{TextLine, Token};
use crate::text::candidate::{Candidate, Fit};
use crate::text::{Ambiguity, TextError, TextFault};

/// A line of signs, and the rows of cells above and below it.
pub struct SignLine<'a> {
    /// The index in the grid of the row above it.
    pub row_above: usize,
    pub line: &'a TextLine<'a>,
    pub above: &'a [Token],
    pub below: &'a [Token],
}

/// The grid column of each sign in a line, from left to right.
type Columns = Vec<usize>;

/// Adds the signs to the candidate, and lowers its fit if they do not line up well.
pub fn attach(lines: &[SignLine<'_>], candidate: &mut Candidate) -> Result<(), TextError> {
    let is_packed = take_as_packed(&needing_alignment(lines), candidate);
    for line in lines {
        let columns = match line.by_counting().or_else(|| line.by_packing().filter(|_| is_packed)) {
            Some(columns) => columns,
            None => line.by_alignment().inspect(|columns| candidate.fit = candidate.fit.min(line.fit(columns)))?,
        };
        for (sign, column) in line.signs().zip(columns) {
            candidate.put(2 * line.row_above + 1, 2 * column, sign)?;
        }
    }
    Ok(())
}

/// The lines whose signs cannot be placed by counting, so that their spaces matter.
pub fn needing_alignment<'a>(lines: &'a [SignLine<'a>]) -> Vec<&'a SignLine<'a>> {
    lines.iter().filter(|line| line.by_counting().is_none()).collect()
}

/// Decides whether the lines have one character a column, with a space for no sign. If that is only a guess, the
/// candidate gets a warning.
fn take_as_packed(needing_alignment: &[&SignLine<'_>], candidate: &mut Candidate) -> bool {
    if needing_alignment.iter().any(|line| line.by_packing().is_none()) {
        return false;
    }
    if are_padded_to_packed(needing_alignment) {
        return true;
    }
    let Some(misaligned) =
        needing_alignment.iter().find(|line| needing_alignment.len() > 1 && line.by_alignment().is_err())
    else {
        return false;
    };
    candidate.fit = Fit::Loose;
    candidate.warnings.push(misaligned.line.warning(Ambiguity::PackedSigns));
    true
}

/// Whether trailing spaces make every line exactly one character a column long, which is good evidence of packing.
pub fn are_padded_to_packed(lines: &[&SignLine<'_>]) -> bool {
    lines.iter().all(|signs| signs.line.end == signs.above[0].x + signs.above.len())
        && lines.iter().any(|signs| signs.line.is_padded())
}

impl SignLine<'_> {
    pub fn signs(&self) -> impl Iterator<Item = Token> {
        self.line.tokens.iter().copied().filter(|token| token.is_sign())
    }

    /// The columns, if the line has a token for each column, or for each column and each corner between them.
    fn by_counting(&self) -> Option<Columns> {
        let side = self.above.len();
        let tokens: Vec<&Token> = self.line.tokens.iter().filter(|token| !b"|+".contains(&token.ascii)).collect();
        let step = [1, 2].into_iter().find(|step| tokens.len() == step * (side - 1) + 1)?;
        let places = (0..tokens.len()).filter(|&place| tokens[place].is_sign());
        let counted = places.map(|place| place.is_multiple_of(step).then_some(place / step)).collect::<Option<_>>()?;
        // Unevenly spaced fillers may add up to the right number by chance, so then alignment is tried first.
        let is_even =
            |step: fn(&Token, &Token) -> usize| tokens.windows(3).all(|it| step(it[0], it[1]) == step(it[1], it[2]));
        if is_even(|token, next| next.x - token.x) || is_even(|token, next| next.column - token.column) {
            return Some(counted);
        }
        self.by_alignment().ok().or(Some(counted))
    }

    /// The columns, if each character from the grid's left edge stands for one.
    fn by_packing(&self) -> Option<Columns> {
        let column = |sign: Token| sign.x.checked_sub(self.above[0].x).filter(|&column| column < self.above.len());
        self.signs().map(column).collect()
    }

    /// The columns, if each sign is nearest to the same column in the rows above and below.
    fn by_alignment(&self) -> Result<Columns, TextError> {
        let mut columns = Columns::new();
        for sign in self.signs() {
            match (nearest(self.above, sign), nearest(self.below, sign)) {
                (Some(above), Some(below)) if above == below && columns.last() != Some(&above) => columns.push(above),
                _ => return Err(sign.error(TextFault::SignNotAligned)),
            }
        }
        Ok(columns)
    }

    fn fit(&self, columns: &Columns) -> Fit {
        let is_in_line = |(sign, &column): (Token, &usize)| {
            sign.lines_up_with(self.above[column]) || sign.lines_up_with(self.below[column])
        };
        if self.signs().zip(columns).all(is_in_line) { Fit::Exact } else { Fit::Loose }
    }
}

/// The index of the cell nearest to the sign, unless the sign is half way or more toward the next one.
fn nearest(cells: &[Token], sign: Token) -> Option<usize> {
    let distance = |column: usize| cells[column].middle().abs_diff(sign.middle());
    let column = (0..cells.len()).min_by_key(|&column| distance(column))?;
    let is_right = sign.middle() > cells[column].middle();
    let neighbour = if is_right && column + 1 < cells.len() || column == 0 { column + 1 } else { column - 1 };
    (2 * distance(column) < cells[neighbour].middle().abs_diff(cells[column].middle())).then_some(column)
}
