//! Measures a digit's size, place and strokes, so that it can be compared with the others in its grid.

use std::ops::Range;

use crate::ink::Ink;
use crate::marks::Mark;
use crate::patch::ImagePatch;

/// If a digit cannot be parted from its box, this many pixels are left out around the patch.
const MARGIN: usize = 4;
/// A digit's main mark is at least this share of a box high.
const SHORTEST_DIGIT: f32 = 0.25;
/// Ink fainter than this share of the strokes is grain.
const GRAIN: f32 = 0.15;
/// A row or column with ink this strong is wholly part of the digit. A fainter one counts in part.
const SOLID: f32 = 0.4;

/// The measures of one digit. Lengths are in the pixels of its patch.
#[derive(Clone, Copy)]
pub struct Glyph {
    pub height: f32,
    /// How far its middle is below the middle of its box.
    pub drop: f32,
    /// How far its middle is to the right of the middle of its box.
    pub indent: f32,
    /// The logarithm of its strokes' width.
    pub weight: f32,
    /// The logarithm of its strokes' strength, as a share of the darkest digit's.
    pub darkness: f32,
    /// Blue minus red, in levels of 255.
    pub blueness: f32,
    /// How like type the network finds it, as a natural logarithm of the odds against handwriting.
    pub neatness: f32,
}

impl Glyph {
    /// `darkest` is the strength of the grid's darkest digit.
    pub fn new(patch: &ImagePatch, colour: Ink, darkest: f32, neatness: f32) -> Self {
        let (side, strength) = (patch.side, patch.strength().max(0.05));
        let ink = |x: usize, y: usize| (patch.ink[y * side + x] / strength - GRAIN).clamp(0.0, 1.0);
        let [columns, rows] = window(patch);
        let (mut mass, mut outline) = (0.1, 0.1);
        let (mut darkest_in_column, mut darkest_in_row) = (vec![0.0; side], vec![0.0; side]);
        for (x, y) in rows.flat_map(|y| columns.clone().map(move |x| (x, y))) {
            let (right, down) = (ink(x + 1, y) - ink(x, y), ink(x, y + 1) - ink(x, y));
            mass += ink(x, y);
            outline += (right * right + down * down).sqrt();
            darkest_in_column[x] = ink(x, y).max(darkest_in_column[x]);
            darkest_in_row[y] = ink(x, y).max(darkest_in_row[y]);
        }
        let ([left, right], [above, below]) = (clear_ends(&darkest_in_column), clear_ends(&darkest_in_row));
        Self {
            height: side as f32 - above - below,
            drop: (above - below) / 2.0,
            indent: (left - right) / 2.0,
            // The area of the strokes divided by the length of their outline is in proportion to their width.
            weight: libm::logf(mass / outline),
            darkness: libm::logf(colour.strength / darkest),
            blueness: colour.tint.y - colour.tint.x,
            neatness,
        }
    }
}

/// The columns and the rows that hold the digit, with a pixel to spare, so that notes and signs beside it are left out.
fn window(patch: &ImagePatch) -> [Range<usize>; 2] {
    let (side, mut marks) = (patch.side, Mark::all_in(patch));
    if marks.iter().all(|mark| mark.height() < SHORTEST_DIGIT) {
        return [MARGIN..side - MARGIN, MARGIN..side - MARGIN];
    }
    // A hairline may break a digit into a few large pieces.
    let largest = marks.iter().map(|mark| mark.pixels.len()).max().unwrap_or(0);
    marks.retain(|mark| 3 * mark.pixels.len() >= largest);
    let span = |coordinate: &dyn Fn(usize) -> usize| {
        let coordinates = || marks.iter().flat_map(|mark| &mark.pixels).map(|&i| coordinate(i));
        coordinates().min().unwrap_or(0).saturating_sub(1)..(coordinates().max().unwrap_or(0) + 2).min(side - 1)
    };
    [span(&|i| i % side), span(&|i| i / side)]
}

/// How many lines are clear of ink at each end, to a fraction of a line, given the darkest ink in each.
fn clear_ends(darkest: &[f32]) -> [f32; 2] {
    let clear = |lines: &mut dyn Iterator<Item = &f32>| {
        lines.take_while(|&&ink| ink < SOLID).map(|ink| 1.0 - ink / SOLID).sum()
    };
    [clear(&mut darkest.iter()), clear(&mut darkest.iter().rev())]
}
