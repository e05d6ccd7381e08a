//! Tells a lone note from a digit by its height.
//!
//! An app puts the note 5 in the middle of its cell. Seen alone, that is a clue in small type, so the network cannot
//! know. The rest of the grid can: a note is far smaller than its digits, and as tall as its other notes.

use crate::geometry::median;
use crate::patch::{CELL_SCALE, ImagePatch};

/// No note is taller than this share of its box.
const TALLEST_NOTE: f32 = 0.37;
/// A note is shorter than this share of the grid's tallest printed digit. An old-style 1 or 2 is a little taller.
const FAR_SMALLER: f32 = 0.63;
/// Two marks are of one type size if their heights differ by less than this factor.
const SAME_SIZE: f32 = 1.2;
/// A mark shorter than this share of its box is a speck.
const SHORTEST_NOTE: f32 = 0.12;
/// The chance that a small digit is a note, if the rest of the grid says so. What is left lets the solver overrule it.
const PLAIN_NOTE: f32 = 0.985;
/// The same, if the grid has no taller digit but has notes of that size. It is low enough to be doubted.
const LIKELY_NOTE: f32 = 0.75;
/// The same, if the grid has nothing else to compare it with. It is doubted if the puzzle does not need it.
const POSSIBLE_NOTE: f32 = 0.1;
/// A grid with more small digits than this, and no large one, is set in small type.
const FEW_DIGITS: usize = 5;
/// A pixel is part of a mark if it has this share of the strength of the patch's strokes.
const INKED: f32 = 0.4;
/// Ink that reaches this far from the middle of a patch, as a share of its width, belongs to the box.
const BOX_REACH: f32 = 0.43;

/// The heights that a grid's digits and notes have, as shares of a box.
pub struct NoteCheck {
    tallest_digit: f32,
    /// It is 0 if no cell has notes.
    typical_note: f32,
    digit_count: usize,
}

impl NoteCheck {
    /// The slices have an item for each cell.
    pub fn new(patches: &[ImagePatch], is_printed: &[bool], is_blank: &[bool]) -> Self {
        let marks_where = |is_wanted: &[bool]| -> Vec<Vec<Mark>> {
            patches.iter().zip(is_wanted).filter(|&(_, &is_wanted)| is_wanted).map(|(patch, _)| marks(patch)).collect()
        };
        let digits = marks_where(is_printed);
        let notes = marks_where(is_blank).into_iter().flatten().map(Mark::height);
        Self {
            tallest_digit: digits.iter().filter_map(|marks| height_of_all(marks)).fold(0.0, f32::max),
            typical_note: median(notes.filter(|height| (SHORTEST_NOTE..TALLEST_NOTE).contains(height))),
            digit_count: digits.len(),
        }
    }

    /// The chance that what a cell's patch shows is a note, to judge by its height alone.
    pub fn chance_of_note(&self, patch: &ImagePatch) -> f32 {
        match height_of_all(&marks(patch)).filter(|&height| height < TALLEST_NOTE) {
            Some(height) if height < FAR_SMALLER * self.tallest_digit => PLAIN_NOTE,
            Some(_) if self.tallest_digit >= TALLEST_NOTE || self.digit_count > FEW_DIGITS => 0.0,
            Some(height) if height < SAME_SIZE * self.typical_note => LIKELY_NOTE,
            Some(_) => POSSIBLE_NOTE,
            None => 0.0,
        }
    }
}

/// The top and bottom of a connected patch of ink, as shares of a box.
#[derive(Clone, Copy)]
struct Mark {
    top: f32,
    bottom: f32,
}

impl Mark {
    fn height(self) -> f32 {
        self.bottom - self.top
    }
}

fn height_of_all(marks: &[Mark]) -> Option<f32> {
    marks
        .iter()
        .copied()
        .reduce(|a, b| Mark { top: a.top.min(b.top), bottom: a.bottom.max(b.bottom) })
        .map(Mark::height)
}

/// The marks in a cell. The box's outline is left out, with whatever touches it, and so are specks.
fn marks(patch: &ImagePatch) -> Vec<Mark> {
    let (side, faintest) = (patch.side, INKED * patch.strength().max(0.4));
    let is_at_box =
        |i: usize| [i % side, i / side].iter().any(|&at| ((at as f32 + 0.5) / side as f32 - 0.5).abs() > BOX_REACH);
    let mut unvisited: Vec<bool> = patch.ink.iter().map(|&ink| ink > faintest).collect();
    let mut marks = Vec::new();
    for start in 0..unvisited.len() {
        let (mut pixels, mut next) = (Vec::new(), vec![start]);
        while let Some(i) = next.pop() {
            if std::mem::take(&mut unvisited[i]) {
                pixels.push(i);
                let around = |at: usize| at.saturating_sub(1)..(at + 2).min(side);
                next.extend(around(i / side).flat_map(|y| around(i % side).map(move |x| y * side + x)));
            }
        }
        if let Some(last) = pixels.iter().max().filter(|_| pixels.len() > 3 && !pixels.iter().any(|&i| is_at_box(i))) {
            let share = |row: usize| row as f32 * CELL_SCALE / side as f32;
            marks.push(Mark { top: share(start / side), bottom: share(last / side + 1) });
        }
    }
    marks
}
