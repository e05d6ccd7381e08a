//! Works out which column each sign between two rows belongs to.

use super::ReadError;
use super::sheet::{Row, is_sign};
use crate::{Cell, Puzzle};

/// A line of signs, and the columns of the cells around it.
pub struct SignRow<'a> {
    /// The row of cells above it.
    pub y: u8,
    pub row: &'a Row,
    pub above: &'a [usize],
    pub below: &'a [usize],
}

/// For each sign of a line, in order, its column of cells.
type Columns = Vec<usize>;

pub fn attach(sign_rows: &[SignRow<'_>], cell_rows: &[&Row], puzzle: &mut Puzzle) -> Result<(), ReadError> {
    let spaced: Vec<&SignRow<'_>> = sign_rows.iter().filter(|line| line.by_counting().is_none()).collect();
    let has_run = |row: &Row| row.marks.windows(2).any(|pair| pair == b"  ");
    let kept_spaces = cell_rows.iter().copied().chain(sign_rows.iter().map(|line| line.row)).any(has_run);
    if let Some(first) = spaced.first().filter(|_| !kept_spaces && look_collapsed(&spaced, cell_rows)) {
        let cause = "the spaces in these lines of signs seem to have been squeezed out, so they no longer say which column each sign is in";
        return Err(first.row.error(cause).with_sample());
    }
    // One character a column, with spaces for no sign.
    let fits_packed = spaced.iter().all(|line| line.packed().is_some());
    let padded_to_packed = spaced.iter().all(|line| line.row.marks.len() == line.above[0] + line.above.len())
        && spaced.iter().any(|line| line.row.marks.ends_with(b" "));
    let packed =
        fits_packed && (padded_to_packed || spaced.iter().any(|line| line.by_alignment().is_err()) && spaced.len() > 1);
    for line in sign_rows {
        let columns = match line.by_counting().or_else(|| line.packed().filter(|_| packed)) {
            Some(columns) => columns,
            None => line.by_alignment()?,
        };
        for (x, column) in line.signs().zip(columns) {
            line.row.put_sign(x, puzzle, Cell::at(line.y, column as u8), Cell::at(line.y + 1, column as u8))?;
        }
    }
    Ok(())
}

/// Web pages and chat apps turn each run of spaces into one, which drags every sign to the left.
fn look_collapsed(lines: &[&SignRow<'_>], cell_rows: &[&Row]) -> bool {
    let only_signs = |line: &&SignRow<'_>| line.row.tokens().all(|(_, mark)| is_sign(mark) || mark == b'|');
    if !lines.iter().all(only_signs) {
        return false;
    }
    let is_uneven = lines.iter().any(|line| line.above != line.below)
        || cell_rows.iter().any(|row| row.marks.windows(2).any(|pair| pair == b" <" || pair == b" >"));
    // A sign or two at the left edge is common enough by chance.
    is_uneven || lines.iter().flat_map(|line| line.signs()).count() >= 3
}

impl SignRow<'_> {
    fn signs(&self) -> impl Iterator<Item = usize> {
        self.row.tokens().filter(|&(_, mark)| is_sign(mark)).map(|(x, _)| x)
    }

    /// Where there is a mark for each column, or for each column and gap, position is no matter.
    fn by_counting(&self) -> Option<Columns> {
        let side = self.above.len();
        let marks: Vec<u8> =
            self.row.tokens().map(|(_, mark)| mark).filter(|&mark| mark != b'|' && mark != b'+').collect();
        let step = [1, 2].into_iter().find(|step| marks.len() == step * (side - 1) + 1)?;
        let places = (0..marks.len()).filter(|&place| is_sign(marks[place]));
        let counted: Columns =
            places.map(|place| place.is_multiple_of(step).then_some(place / step)).collect::<Option<_>>()?;
        // Fillers that happen to add up, such as a short rule, do not outweigh signs set right under cells.
        let is_solid =
            self.row.marks.trim_ascii().len() == marks.len() || marks.len() == side && self.is_evenly_spaced();
        if is_solid { Some(counted) } else { self.by_alignment().ok().or(Some(counted)) }
    }

    fn is_evenly_spaced(&self) -> bool {
        let xs: Vec<usize> = self.row.tokens().map(|(x, _)| x).collect();
        xs.windows(3).all(|three| three[1] - three[0] == three[2] - three[1])
    }

    fn packed(&self) -> Option<Columns> {
        self.signs().map(|x| x.checked_sub(self.above[0]).filter(|&column| column < self.above.len())).collect()
    }

    fn by_alignment(&self) -> Result<Columns, ReadError> {
        let mut columns = Columns::new();
        for x in self.signs() {
            match (nearest(self.above, x), nearest(self.below, x)) {
                (Some(above), Some(below)) if above == below && columns.last() != Some(&above) => columns.push(above),
                _ => {
                    return Err(self
                        .row
                        .error_at(x, "this sign does not line up with one column of cells")
                        .with_sample());
                }
            }
        }
        Ok(columns)
    }
}

/// The cell that `x` is clearly closest to.
fn nearest(xs: &[usize], x: usize) -> Option<usize> {
    let (column, distance) =
        xs.iter().map(|cell| cell.abs_diff(x)).enumerate().min_by_key(|&(_, distance)| distance)?;
    let toward = if x > xs[column] && column + 1 < xs.len() || column == 0 { column + 1 } else { column - 1 };
    (2 * distance < xs[toward].abs_diff(xs[column])).then_some(column)
}
