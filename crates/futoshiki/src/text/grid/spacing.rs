//! Notices when spaces may have been lost on the way, which drags signs to the left.
//!
//! Chat apps take the spaces from the start of each line, and web pages turn each run of them into one.

use super::columns::{self, SignLine};
use crate::text::draft::Draft;
use crate::text::paper::{Line, Mark, Sheet};
use crate::text::{Ambiguity, TextError, TextFault};

/// For a drawing whose cells have marks, in which only the lines of signs can be dragged.
pub fn check_signs(
    sheet: &Sheet<'_>,
    grid: &[Line<'_>],
    lines: &[SignLine<'_>],
    draft: &mut Draft,
) -> Result<(), TextError> {
    let placed = columns::placed(lines);
    let has_runs = has_runs_of_spaces(sheet, grid);
    if !has_runs && look_squeezed(&placed, grid) {
        return Err(placed[0].line.error(TextFault::SpacesCollapsed));
    }
    let is_packed = placed.len() > 1 && columns::are_padded_to_packed(&placed);
    let is_dragged = |signs: &&&SignLine<'_>| {
        let last_cell = signs.above[signs.above.len() - 1].x.min(signs.below[signs.below.len() - 1].x);
        let has_spaces = signs.line.marks[0].x > 0 || signs.line.words().nth(1).is_some();
        let is_short = signs.line.end <= last_cell;
        let lacks_padding = placed.iter().any(|other| other.line.is_padded() && other.line.end > signs.line.end + 3);
        is_short && !has_runs && has_spaces
            || (is_short || lacks_padding) && may_have_lost_indent(sheet, grid, signs.line)
    };
    draft.warnings.extend(
        placed.iter().find(is_dragged).filter(|_| !is_packed).map(|signs| signs.line.warning(Ambiguity::LostSpaces)),
    );
    Ok(())
}

/// For a drawing whose empty cells are spaces, in which any line can be dragged. Its last cells are at `right`.
pub fn check_lines(sheet: &Sheet<'_>, grid: &[Line<'_>], right: usize, draft: &mut Draft) {
    let is_short = |line: &Line<'_>| line.end <= right;
    // Trimming a whole text takes the indent from its first line alone, and leaves that shorter than the rest.
    let is_trimmed = |line: &Line<'_>| {
        let middle = &grid[1..grid.len().max(2) - 1];
        line.number == grid[0].number
            && starts_at_edge(line)
            && !middle.iter().any(is_short)
            && middle.iter().any(Line::is_padded)
    };
    let has_runs = has_runs_of_spaces(sheet, grid);
    let is_dragged = |line: &&Line<'_>| {
        is_short(line) && (!has_runs && line.end > 0 || may_have_lost_indent(sheet, grid, line) || is_trimmed(line))
    };
    draft.warnings.extend(grid.iter().find(is_dragged).map(|line| line.warning(Ambiguity::LostSpaces)));
}

fn starts_at_edge(line: &Line<'_>) -> bool {
    line.marks.first().is_some_and(|mark| mark.x == 0 && !mark.is_bar())
}

/// One line that still has its indent shows that none was taken. Commas are never taken.
fn may_have_lost_indent(sheet: &Sheet<'_>, grid: &[Line<'_>], line: &Line<'_>) -> bool {
    sheet.ruler.indents_with_spaces() && grid.iter().all(|line| starts_at_edge(line) || line.end == 0) && line.end > 0
}

fn has_runs_of_spaces(sheet: &Sheet<'_>, grid: &[Line<'_>]) -> bool {
    grid.iter().any(|line| {
        let ends = [sheet.left].into_iter().chain(line.marks.iter().map(|mark| mark.end()));
        let starts = line.marks.iter().map(|mark| mark.x).chain([line.end]);
        ends.zip(starts).any(|(end, start)| start >= end + 2)
    })
}

/// With no run of spaces left, whether there is good reason to think that there were some.
fn look_squeezed(lines: &[&SignLine<'_>], grid: &[Line<'_>]) -> bool {
    let is_bare = |signs: &&SignLine<'_>| signs.line.is_all(|mark| mark.is_sign() || mark.is_bar());
    let is_ragged =
        |signs: &&SignLine<'_>| signs.above.iter().zip(signs.below).any(|(above, below)| above.x != below.x);
    // Where a sign across has spaces around it, a gap without one had three.
    let is_roomy = |line: &Line<'_>| {
        line.has(Mark::may_be_cell)
            && line.marks.windows(2).any(|pair| pair[1].is_sign_across() && !pair[0].touches(pair[1]))
    };
    // A sign or two at the left edge is common enough by chance.
    let count = lines.iter().flat_map(|signs| signs.signs()).count();
    count > 0 && lines.iter().all(is_bare) && (count >= 3 || lines.iter().any(is_ragged) || grid.iter().any(is_roomy))
}
