//! Drawings and tables whose empty cells hold nothing, so that only position tells a cell from a gap.
//!
//! Every size and position of grid that would hold the clues is tried, and the one with the best evidence for its edges
//! wins.

use super::{spacing, unexplained};
use crate::Size;
use crate::text::align::{AlignedText, TextLine, Token};
use crate::text::candidate::{Candidate, Fit};
use crate::text::{Ambiguity, Attempt, TextError, TextFault};

/// The most text columns that may lie between one column of cells and the next.
const WIDEST_PITCH: usize = 16;
/// A 9×9 has 17 by 17 cells, gaps and corners. Ignoring any further tokens bounds the work.
const MOST_CLUES: usize = 17 * 17;

/// A size and position that the grid could have.
#[derive(Clone, Copy)]
struct GridPlacement {
    size: Size,
    /// The index of the line that holds the first row.
    top: usize,
    /// The text column of the first cells.
    left: usize,
    /// The number of text columns from one column of cells to the next.
    pitch: usize,
}

/// The reasons to believe in a placement. The fields are compared in order, so the first matters most.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Evidence {
    /// Whether it lies in the lines' [`PaddedBox`].
    is_in_box: bool,
    /// How many of three tests it passes for filling that box: its height, its height and right edge, and its width.
    box_score: usize,
    /// Of the two directions, how many have a clue on both of the grid's edges.
    spanned_axes: usize,
    /// Whether a lone digit above it gives its size.
    is_stated: bool,
}

pub fn read(aligned: &AlignedText<'_>) -> Attempt<Candidate> {
    let lines = find_lines(aligned)?;
    let mut found = placements(aligned, lines, 0, None);
    // A lone digit on the first line may be a clue or the grid's size, so it is tried as both.
    let first = lines.iter().position(|line| !line.tokens.is_empty())?;
    if let [digit] = lines[first].tokens[..] {
        let stated = Size::new(usize::from(digit.ascii.wrapping_sub(b'0'))).ok();
        found.extend(stated.into_iter().flat_map(|size| placements(aligned, lines, first + 1, Some(size))));
    }
    let &(evidence, placement) = found.iter().max_by_key(|(evidence, _)| *evidence)?;
    Some(fill(lines, placement).and_then(|mut candidate| {
        let differs = |rival: GridPlacement| fill(lines, rival).is_ok_and(|other| other.puzzle != candidate.puzzle);
        let has_rival = |level: Evidence| found.iter().any(|&(other, rival)| other == level && differs(rival));
        if has_rival(evidence) {
            return Err(lines[first].error(TextFault::NoEdges));
        }
        // The size is only a guess if it rests on that lone digit, if the text ends before the last row, or if a table
        // has unused fields on the right.
        let has_spare = aligned.model.is_table()
            && evidence.is_in_box
            && lines[placement.top].end > placement.right() + placement.pitch;
        if has_rival(Evidence { is_stated: false, ..evidence }) || placement.bottom() >= lines.len() || has_spare {
            candidate.warnings.push(lines[first].warning(Ambiguity::UnmarkedEdges(placement.size)));
        }
        let overhangs = !evidence.is_in_box && PaddedBox::of(lines, first).is_some();
        if evidence.box_score < 2 && evidence.spanned_axes < 2 || overhangs || aligned.model.is_unusual() {
            candidate.fit = Fit::Loose;
        }
        spacing::check_lines(aligned, placement.lines(lines), placement.right(), &mut candidate);
        unexplained::check(aligned, candidate, &[])
    }))
}

/// The run of lines around the first sign that hold nothing but clues and a frame.
fn find_lines<'a>(aligned: &'a AlignedText<'_>) -> Option<&'a [TextLine<'a>]> {
    let lines = &aligned.lines;
    let is_clues = |line: &TextLine<'_>| line.is_all(|token| token.is_digit() || token.is_sign() || token.is_bar());
    let anchor = lines.iter().position(|line| is_clues(line) && line.has(Token::is_sign))?;
    let start = lines[..anchor].iter().rposition(|line| !is_clues(line)).map_or(0, |index| index + 1);
    let end = anchor + lines[anchor..].iter().take_while(|line| is_clues(line)).count();
    // If the next line is a row with blanks in it, these lines are only a piece of another kind of drawing.
    let is_marked_row = |line: &TextLine<'_>| {
        line.is_drawn() && line.tokens.len() >= 3 && (line.words().count() > 1 || line.has(Token::is_horizontal_sign))
    };
    let is_piece = lines[..start].last().into_iter().chain(lines.get(end)).any(is_marked_row);
    (!is_piece).then(|| &lines[start..end])
}

/// Every placement that holds all the clues from line `start` on, and has some evidence for it.
fn placements(
    aligned: &AlignedText<'_>,
    lines: &[TextLine<'_>],
    start: usize,
    stated: Option<Size>,
) -> Vec<(Evidence, GridPlacement)> {
    let clues: Vec<(usize, Token)> = clues(lines, start).take(MOST_CLUES + 1).collect();
    let (Some(&(first_y, _)), Some(&(last_y, _))) = (clues.first(), clues.last()) else { return Vec::new() };
    let (least_x, most_x) =
        clues.iter().fold((usize::MAX, 0), |(least, most), (_, clue)| (least.min(clue.x), most.max(clue.x)));
    let padded = PaddedBox::of(lines, start);
    let mut found = Vec::new();
    for size in Size::all().filter(|&size| stated.is_none_or(|stated| stated == size)) {
        let gaps = usize::from(size.get()) - 1;
        for top in last_y.saturating_sub(2 * gaps).max(start)..=first_y {
            for pitch in 2..=WIDEST_PITCH {
                for left in most_x.saturating_sub(gaps * pitch).max(aligned.left)..=least_x {
                    let placement = GridPlacement { size, top, left, pitch };
                    if !clues.iter().all(|&(y, clue)| placement.locate(y, clue).is_some()) {
                        continue;
                    }
                    let spans_down = first_y <= top + 1 && last_y + 1 >= placement.bottom();
                    let spans_across = least_x < left + pitch && most_x + pitch > placement.right();
                    let evidence = Evidence {
                        spanned_axes: usize::from(spans_down) + usize::from(spans_across),
                        is_stated: stated.is_some(),
                        ..padded
                            .as_ref()
                            .map_or_else(Evidence::default, |padded| padded.evidence_for(placement, aligned.left))
                    };
                    if evidence.box_score + evidence.spanned_axes > 0 || evidence.is_stated {
                        found.push((evidence, placement));
                    }
                }
            }
        }
    }
    found
}

/// The digits and signs from line `start` on, each with the index of its line.
fn clues(lines: &[TextLine<'_>], start: usize) -> impl Iterator<Item = (usize, Token)> {
    (start..lines.len())
        .flat_map(|y| lines[y].tokens.iter().filter(|token| !token.is_bar()).map(move |&token| (y, token)))
}

fn fill(lines: &[TextLine<'_>], placement: GridPlacement) -> Result<Candidate, TextError> {
    let grid = placement.lines(lines);
    let mut candidate = Candidate::new(placement.size, grid[0].number..=grid[grid.len() - 1].number);
    for (y, clue) in clues(lines, placement.top) {
        if let Some((row, column)) = placement.locate(y, clue) {
            candidate.put(row, column, clue)?;
        }
    }
    Ok(candidate)
}

impl GridPlacement {
    fn bottom(self) -> usize {
        self.top + 2 * (usize::from(self.size.get()) - 1)
    }

    fn right(self) -> usize {
        self.left + self.pitch * (usize::from(self.size.get()) - 1)
    }

    fn lines<'a>(self, lines: &'a [TextLine<'a>]) -> &'a [TextLine<'a>] {
        &lines[self.top..lines.len().min(self.bottom() + 1)]
    }

    /// The clue's row and column as [`Candidate::put`] counts them, unless it lies where no such clue could be.
    fn locate(self, y: usize, clue: Token) -> Option<(usize, usize)> {
        let (row, cell, offset) = (y - self.top, (clue.x - self.left) / self.pitch, (clue.x - self.left) % self.pitch);
        if row.is_multiple_of(2) && clue.is_horizontal_sign() {
            ((2 * offset).abs_diff(self.pitch) <= 1).then_some((row, 2 * cell + 1))
        } else {
            (offset == 0 && clue.is_digit() == row.is_multiple_of(2)).then_some((row, 2 * cell))
        }
    }
}

/// The rectangle that lines make when they are padded or framed to one width. It shows where empty edges are.
struct PaddedBox {
    top: usize,
    bottom: usize,
    end: usize,
    /// How many text columns inside the box the outer cells may be.
    margin: usize,
}

impl PaddedBox {
    fn of(lines: &[TextLine<'_>], start: usize) -> Option<Self> {
        let used = (start..lines.len()).filter(|&y| lines[y].end > 0);
        let (top, bottom) = (used.clone().next()?, used.clone().next_back()?);
        let used = used.map(|y| &lines[y]);
        let end = used.clone().map(|line| line.end).min()?;
        let is_framed = lines[top].tokens.last().is_some_and(|token| token.is_bar());
        let is_padded =
            used.clone().all(|line| line.end <= end + 1) && (is_framed || used.clone().any(TextLine::is_padded));
        is_padded.then_some(Self { top, bottom, end, margin: 1 + usize::from(is_framed) })
    }

    fn evidence_for(&self, placement: GridPlacement, left: usize) -> Evidence {
        let is_in_box = self.top <= placement.top && placement.bottom() <= self.bottom && placement.right() < self.end;
        let fills_down = (self.top, self.bottom) == (placement.top, placement.bottom());
        let reaches_right = placement.right() + self.margin + 1 >= self.end;
        let reaches_left = placement.left <= left + self.margin;
        // An indent hides the left edge, but then the height gives the size.
        let ways = [fills_down, fills_down && reaches_right, reaches_left && reaches_right];
        let box_score = ways.into_iter().filter(|&holds| is_in_box && holds).count();
        Evidence { is_in_box, box_score, ..Evidence::default() }
    }
}
