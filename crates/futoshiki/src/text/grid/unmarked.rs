//! Drawings and tables whose empty cells hold nothing, so that only position tells a cell from a gap.
//!
//! Every lattice that holds the clues is a candidate, and the one whose edges are best shown wins.

use super::{refusals, spacing};
use crate::Size;
use crate::text::draft::{Draft, Fit};
use crate::text::paper::{Line, Mark, Sheet};
use crate::text::{Ambiguity, Attempt, TextError, TextFault};

const WIDEST_PITCH: usize = 16;
const MOST_CLUES: usize = 17 * 17;

/// Where a grid lies in a run of lines.
#[derive(Clone, Copy)]
struct Lattice {
    size: Size,
    top: usize,
    left: usize,
    /// From one column of cells to the next.
    pitch: usize,
}

/// What shows that a lattice is the grid, by what matters most first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Evidence {
    /// Whether it lies in the lines' [`PaddedBox`].
    is_in_box: bool,
    /// How nearly it fills that box, from 0 to 3.
    fills: usize,
    /// In how many of the two directions it has clues on both edges.
    spans: usize,
    /// Whether a lone digit above it gives its size.
    is_stated: bool,
}

pub fn read(sheet: &Sheet<'_>) -> Attempt<Draft> {
    let lines = find_lines(sheet)?;
    let mut found = candidates(sheet, lines, 0, None);
    // A lone digit on top is either a clue or the size.
    let first = lines.iter().position(|line| !line.marks.is_empty())?;
    if let [digit] = lines[first].marks[..] {
        let stated = Size::new(usize::from(digit.plain.wrapping_sub(b'0'))).ok();
        found.extend(stated.into_iter().flat_map(|size| candidates(sheet, lines, first + 1, Some(size))));
    }
    let &(evidence, lattice) = found.iter().max_by_key(|(evidence, _)| *evidence)?;
    Some(fill(lines, lattice).and_then(|mut draft| {
        let differs = |rival: Lattice| fill(lines, rival).is_ok_and(|other| other.puzzle != draft.puzzle);
        let has_rival = |level: Evidence| found.iter().any(|&(other, rival)| other == level && differs(rival));
        if has_rival(evidence) {
            return Err(lines[first].error(TextFault::NoEdges));
        }
        // Empty rows may have been trimmed from either end, and spare fields may be empty columns.
        let has_spare =
            sheet.ruler.is_table() && evidence.is_in_box && lines[lattice.top].end > lattice.right() + lattice.pitch;
        if has_rival(Evidence { is_stated: false, ..evidence }) || lattice.bottom() >= lines.len() || has_spare {
            draft.warnings.push(lines[first].warning(Ambiguity::UnmarkedEdges(lattice.size)));
        }
        let overhangs = !evidence.is_in_box && PaddedBox::of(lines, first).is_some();
        if evidence.fills < 2 && evidence.spans < 2 || overhangs || sheet.ruler.is_far_fetched() {
            draft.fit = Fit::Loose;
        }
        spacing::check_lines(sheet, lattice.lines(lines), lattice.right(), &mut draft);
        refusals::outside(sheet, draft, &[])
    }))
}

/// The run of lines, around the first sign, that hold nothing but clues and a frame.
fn find_lines<'a>(sheet: &'a Sheet<'_>) -> Option<&'a [Line<'a>]> {
    let lines = &sheet.lines;
    let is_clues = |line: &Line<'_>| line.is_all(|mark| mark.is_digit() || mark.is_sign() || mark.is_bar());
    let anchor = lines.iter().position(|line| is_clues(line) && line.has(Mark::is_sign))?;
    let start = lines[..anchor].iter().rposition(|line| !is_clues(line)).map_or(0, |index| index + 1);
    let end = anchor + lines[anchor..].iter().take_while(|line| is_clues(line)).count();
    // A row of marked cells next door means that this is a piece of another kind of drawing.
    let is_marked_row = |line: &Line<'_>| {
        line.is_drawn() && line.marks.len() >= 3 && (line.words().count() > 1 || line.has(Mark::is_sign_across))
    };
    let is_piece = lines[..start].last().into_iter().chain(lines.get(end)).any(is_marked_row);
    (!is_piece).then(|| &lines[start..end])
}

/// Every lattice that holds the clues from line `start` on, and that has some evidence for it.
fn candidates(sheet: &Sheet<'_>, lines: &[Line<'_>], start: usize, stated: Option<Size>) -> Vec<(Evidence, Lattice)> {
    let clues: Vec<(usize, Mark)> = clues(lines, start).take(MOST_CLUES + 1).collect();
    let (Some(&(first_y, _)), Some(&(last_y, _))) = (clues.first(), clues.last()) else { return Vec::new() };
    let (least_x, most_x) =
        clues.iter().fold((usize::MAX, 0), |(least, most), (_, clue)| (least.min(clue.x), most.max(clue.x)));
    let padded = PaddedBox::of(lines, start);
    let mut found = Vec::new();
    for size in Size::all().filter(|&size| stated.is_none_or(|stated| stated == size)) {
        let gaps = usize::from(size.get()) - 1;
        for top in last_y.saturating_sub(2 * gaps).max(start)..=first_y {
            for pitch in 2..=WIDEST_PITCH {
                for left in most_x.saturating_sub(gaps * pitch).max(sheet.left)..=least_x {
                    let lattice = Lattice { size, top, left, pitch };
                    if !clues.iter().all(|&(y, clue)| lattice.place(y, clue).is_some()) {
                        continue;
                    }
                    let spans_down = first_y <= top + 1 && last_y + 1 >= lattice.bottom();
                    let spans_across = least_x < left + pitch && most_x + pitch > lattice.right();
                    let evidence = Evidence {
                        spans: usize::from(spans_down) + usize::from(spans_across),
                        is_stated: stated.is_some(),
                        ..padded
                            .as_ref()
                            .map_or_else(Evidence::default, |padded| padded.evidence_for(lattice, sheet.left))
                    };
                    if evidence.fills + evidence.spans > 0 || evidence.is_stated {
                        found.push((evidence, lattice));
                    }
                }
            }
        }
    }
    found
}

fn clues(lines: &[Line<'_>], start: usize) -> impl Iterator<Item = (usize, Mark)> {
    (start..lines.len()).flat_map(|y| lines[y].marks.iter().filter(|mark| !mark.is_bar()).map(move |&mark| (y, mark)))
}

fn fill(lines: &[Line<'_>], lattice: Lattice) -> Result<Draft, TextError> {
    let grid = lattice.lines(lines);
    let mut draft = Draft::new(lattice.size, grid[0].number..=grid[grid.len() - 1].number);
    for (y, clue) in clues(lines, lattice.top) {
        if let Some((row, column)) = lattice.place(y, clue) {
            draft.put(row, column, clue)?;
        }
    }
    Ok(draft)
}

impl Lattice {
    fn bottom(self) -> usize {
        self.top + 2 * (usize::from(self.size.get()) - 1)
    }

    fn right(self) -> usize {
        self.left + self.pitch * (usize::from(self.size.get()) - 1)
    }

    fn lines<'a>(self, lines: &'a [Line<'a>]) -> &'a [Line<'a>] {
        &lines[self.top..lines.len().min(self.bottom() + 1)]
    }

    /// The clue's row and column, counting gaps too, if that is a place for such a clue.
    fn place(self, y: usize, clue: Mark) -> Option<(usize, usize)> {
        let (row, cell, offset) = (y - self.top, (clue.x - self.left) / self.pitch, (clue.x - self.left) % self.pitch);
        if row.is_multiple_of(2) && clue.is_sign_across() {
            ((2 * offset).abs_diff(self.pitch) <= 1).then_some((row, 2 * cell + 1))
        } else {
            (offset == 0 && clue.is_digit() == row.is_multiple_of(2)).then_some((row, 2 * cell))
        }
    }
}

/// The box that lines make, if they are padded or framed to one width.
struct PaddedBox {
    top: usize,
    bottom: usize,
    end: usize,
    /// How far inside the box the outer cells may be.
    slack: usize,
}

impl PaddedBox {
    fn of(lines: &[Line<'_>], start: usize) -> Option<Self> {
        let used = (start..lines.len()).filter(|&y| lines[y].end > 0);
        let (top, bottom) = (used.clone().next()?, used.clone().next_back()?);
        let used = used.map(|y| &lines[y]);
        let end = used.clone().map(|line| line.end).min()?;
        let is_framed = lines[top].marks.last().is_some_and(|mark| mark.is_bar());
        let is_padded =
            used.clone().all(|line| line.end <= end + 1) && (is_framed || used.clone().any(Line::is_padded));
        is_padded.then_some(Self { top, bottom, end, slack: 1 + usize::from(is_framed) })
    }

    fn evidence_for(&self, lattice: Lattice, left: usize) -> Evidence {
        let is_in_box = self.top <= lattice.top && lattice.bottom() <= self.bottom && lattice.right() < self.end;
        let fills_down = (self.top, self.bottom) == (lattice.top, lattice.bottom());
        let reaches_right = lattice.right() + self.slack + 1 >= self.end;
        let reaches_left = lattice.left <= left + self.slack;
        // An indent hides the left edge, but then the height gives the size.
        let ways = [fills_down, fills_down && reaches_right, reaches_left && reaches_right];
        let fills = ways.into_iter().filter(|&fills| is_in_box && fills).count();
        Evidence { is_in_box, fills, ..Evidence::default() }
    }
}
