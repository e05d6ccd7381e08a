//! Works out which column each sign between two rows belongs to.

use crate::text::draft::{Draft, Fit};
use crate::text::paper::{Line, Mark};
use crate::text::{Ambiguity, TextError, TextFault};

/// A line of signs, and the cells around it.
pub struct SignLine<'a> {
    /// The row of cells above it.
    pub y: usize,
    pub line: &'a Line<'a>,
    pub above: &'a [Mark],
    pub below: &'a [Mark],
}

/// For each sign of a line, in order, its column of cells.
type Columns = Vec<usize>;

pub fn attach(lines: &[SignLine<'_>], draft: &mut Draft) -> Result<(), TextError> {
    let is_packed = take_as_packed(&placed(lines), draft);
    for line in lines {
        let columns = match line.by_counting().or_else(|| line.packed().filter(|_| is_packed)) {
            Some(columns) => columns,
            None => line.by_alignment().inspect(|columns| draft.fit = draft.fit.min(line.fit(columns)))?,
        };
        for (sign, column) in line.signs().zip(columns) {
            draft.put(2 * line.y + 1, 2 * column, sign)?;
        }
    }
    Ok(())
}

/// The lines in which only a sign's position can give its column.
pub fn placed<'a>(lines: &'a [SignLine<'a>]) -> Vec<&'a SignLine<'a>> {
    lines.iter().filter(|line| line.by_counting().is_none()).collect()
}

/// Whether to read the lines as one character a column, with spaces for no sign. A guess gives the draft a doubt.
fn take_as_packed(placed: &[&SignLine<'_>], draft: &mut Draft) -> bool {
    if placed.iter().any(|line| line.packed().is_none()) {
        return false;
    }
    if are_padded_to_packed(placed) {
        return true;
    }
    let Some(astray) = placed.iter().find(|line| placed.len() > 1 && line.by_alignment().is_err()) else {
        return false;
    };
    draft.fit = Fit::Loose;
    draft.warnings.push(astray.line.warning(Ambiguity::PackedSigns));
    true
}

pub fn are_padded_to_packed(lines: &[&SignLine<'_>]) -> bool {
    lines.iter().all(|signs| signs.line.end == signs.above[0].x + signs.above.len())
        && lines.iter().any(|signs| signs.line.is_padded())
}

impl SignLine<'_> {
    pub fn signs(&self) -> impl Iterator<Item = Mark> {
        self.line.marks.iter().copied().filter(|mark| mark.is_sign())
    }

    /// Where there is a mark for each column, or for each column and gap, position is no matter.
    fn by_counting(&self) -> Option<Columns> {
        let side = self.above.len();
        let marks: Vec<&Mark> = self.line.marks.iter().filter(|mark| !b"|+".contains(&mark.plain)).collect();
        let step = [1, 2].into_iter().find(|step| marks.len() == step * (side - 1) + 1)?;
        let places = (0..marks.len()).filter(|&place| marks[place].is_sign());
        let counted = places.map(|place| place.is_multiple_of(step).then_some(place / step)).collect::<Option<_>>()?;
        // Fillers that happen to add up, such as a short rule, do not outweigh signs set right under cells.
        let is_even =
            |step: fn(&Mark, &Mark) -> usize| marks.windows(3).all(|it| step(it[0], it[1]) == step(it[1], it[2]));
        if is_even(|mark, next| next.x - mark.x) || is_even(|mark, next| next.column - mark.column) {
            return Some(counted);
        }
        self.by_alignment().ok().or(Some(counted))
    }

    fn packed(&self) -> Option<Columns> {
        let column = |sign: Mark| sign.x.checked_sub(self.above[0].x).filter(|&column| column < self.above.len());
        self.signs().map(column).collect()
    }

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
        let is_in_line = |(sign, &column): (Mark, &usize)| {
            sign.lines_up_with(self.above[column]) || sign.lines_up_with(self.below[column])
        };
        if self.signs().zip(columns).all(is_in_line) { Fit::Exact } else { Fit::Loose }
    }
}

/// The cell that the sign is clearly closest to.
fn nearest(cells: &[Mark], sign: Mark) -> Option<usize> {
    let distance = |column: usize| cells[column].middle().abs_diff(sign.middle());
    let column = (0..cells.len()).min_by_key(|&column| distance(column))?;
    let is_right = sign.middle() > cells[column].middle();
    let neighbour = if is_right && column + 1 < cells.len() || column == 0 { column + 1 } else { column - 1 };
    (2 * distance(column) < cells[neighbour].middle().abs_diff(cells[column].middle())).then_some(column)
}
