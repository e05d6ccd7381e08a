//! Notices when spaces may have been lost from a text, which would have moved its clues to the left.
//!
//! Chat apps take the spaces from the start of each line, and web pages collapse each run of them into one.

use super::columns::{self, SignLine};
use crate::text::align::{AlignedText, TextLine, Token};
use crate::text::candidate::Candidate;
use crate::text::{Ambiguity, TextError, TextFault};

/// Checks a drawing whose empty cells have a character, in which only the lines of signs depend on spaces. It refuses
/// the drawing if spaces were surely lost, and warns if they may have been.
pub fn check_signs(
    aligned: &AlignedText<'_>,
    grid: &[TextLine<'_>],
    lines: &[SignLine<'_>],
    candidate: &mut Candidate,
) -> Result<(), TextError> {
    let needing_alignment = columns::needing_alignment(lines);
    let has_runs = has_runs_of_spaces(aligned, grid);
    if !has_runs && look_collapsed(&needing_alignment, grid) {
        return Err(needing_alignment[0].line.error(TextFault::SpacesCollapsed));
    }
    let is_packed = needing_alignment.len() > 1 && columns::are_padded_to_packed(&needing_alignment);
    let may_have_moved = |signs: &&&SignLine<'_>| {
        let last_cell = signs.above[signs.above.len() - 1].x.min(signs.below[signs.below.len() - 1].x);
        let has_spaces = signs.line.tokens[0].x > 0 || signs.line.words().nth(1).is_some();
        let is_short = signs.line.end <= last_cell;
        let lacks_padding =
            needing_alignment.iter().any(|other| other.line.is_padded() && other.line.end > signs.line.end + 3);
        is_short && !has_runs && has_spaces
            || (is_short || lacks_padding) && may_have_lost_indent(aligned, grid, signs.line)
    };
    candidate.warnings.extend(
        needing_alignment
            .iter()
            .find(may_have_moved)
            .filter(|_| !is_packed)
            .map(|signs| signs.line.warning(Ambiguity::LostSpaces)),
    );
    Ok(())
}

/// Checks a drawing whose empty cells are spaces, in which any line may have moved. `right` is the text column of the
/// grid's last cells.
pub fn check_lines(aligned: &AlignedText<'_>, grid: &[TextLine<'_>], right: usize, candidate: &mut Candidate) {
    let is_short = |line: &TextLine<'_>| line.end <= right;
    // Trimming a whole text takes the indent from its first line alone, and leaves that shorter than the rest.
    let is_trimmed = |line: &TextLine<'_>| {
        let middle = &grid[1..grid.len().max(2) - 1];
        line.number == grid[0].number
            && starts_at_edge(line)
            && !middle.iter().any(is_short)
            && middle.iter().any(TextLine::is_padded)
    };
    let has_runs = has_runs_of_spaces(aligned, grid);
    let may_have_moved = |line: &&TextLine<'_>| {
        is_short(line) && (!has_runs && line.end > 0 || may_have_lost_indent(aligned, grid, line) || is_trimmed(line))
    };
    candidate.warnings.extend(grid.iter().find(may_have_moved).map(|line| line.warning(Ambiguity::LostSpaces)));
}

fn starts_at_edge(line: &TextLine<'_>) -> bool {
    line.tokens.first().is_some_and(|token| token.x == 0 && !token.is_bar())
}

/// Whether every line of the grid starts at the left edge. One line that still has an indent shows that none was lost,
/// and so does a table with visible delimiters.
fn may_have_lost_indent(aligned: &AlignedText<'_>, grid: &[TextLine<'_>], line: &TextLine<'_>) -> bool {
    aligned.model.indents_with_spaces() && grid.iter().all(|line| starts_at_edge(line) || line.end == 0) && line.end > 0
}

/// Whether two spaces stand together anywhere in the grid, which shows that runs were not collapsed.
fn has_runs_of_spaces(aligned: &AlignedText<'_>, grid: &[TextLine<'_>]) -> bool {
    grid.iter().any(|line| {
        let ends = [aligned.left].into_iter().chain(line.tokens.iter().map(|token| token.end()));
        let starts = line.tokens.iter().map(|token| token.x).chain([line.end]);
        ends.zip(starts).any(|(end, start)| start >= end + 2)
    })
}

/// For a grid with no run of spaces, whether there is good reason to think that it once had some.
fn look_collapsed(lines: &[&SignLine<'_>], grid: &[TextLine<'_>]) -> bool {
    let has_no_fillers = |signs: &&SignLine<'_>| signs.line.is_all(|token| token.is_sign() || token.is_bar());
    let is_ragged =
        |signs: &&SignLine<'_>| signs.above.iter().zip(signs.below).any(|(above, below)| above.x != below.x);
    // If a sign within a row has spaces around it, then each gap with no sign must once have had three.
    let has_spaced_signs = |line: &TextLine<'_>| {
        line.has(Token::may_be_cell)
            && line.tokens.windows(2).any(|pair| pair[1].is_horizontal_sign() && !pair[0].touches(pair[1]))
    };
    // One or two signs may be at the left edge by chance, so they need other evidence.
    let count = lines.iter().flat_map(|signs| signs.signs()).count();
    count > 0
        && lines.iter().all(has_no_fillers)
        && (count >= 3 || lines.iter().any(is_ragged) || grid.iter().any(has_spaced_signs))
}
