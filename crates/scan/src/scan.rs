//! A puzzle that has been read, and its picture made straight.

use futoshiki::{Cell, Position, Target};
use serde::{Deserialize, Serialize};

use crate::choose::Reading;
use crate::find::hidden_cells;
use crate::layout::{Layout, Outline};
use crate::picture::Picture;

/// What was read from a picture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scan {
    /// The clues, and the person's own digits as entries.
    pub position: Position,
    /// [`Self::doubted`] in the form that [`Target::to_pair`] gives, as earlier releases had it.
    pub doubts: Vec<[Cell; 2]>,
    /// The puzzle has exactly one solution, and nothing is in doubt: no cell or gap, nor which grid was meant,
    /// nor which way is up. So this can be false with no `doubts`.
    pub sure: bool,
    /// Where the grid lies.
    pub outline: Outline,
    pub(crate) layout: Layout,
}

impl Scan {
    pub(crate) fn new(picture: &Picture, layout: Layout, reading: Reading) -> Self {
        let Reading { position, mut doubts, is_proper } = reading;
        doubts.extend(hidden_cells(picture, &layout).into_iter().map(|cell| [cell; 2]));
        doubts.sort();
        doubts.dedup();
        Self { position, sure: is_proper && doubts.is_empty(), doubts, outline: layout.outline(), layout }
    }

    /// The cells and gaps that a person should check against the picture.
    pub fn doubted(&self) -> Vec<Target> {
        self.doubts.iter().copied().filter_map(Target::from_pair).collect()
    }

    /// The grid as `side` × `side` grey pixels, row by row: upright, and stretched to line up with a board whose
    /// gaps are `gap_ratio` of a cell and whose outer cells touch its edges.
    pub fn straightened(&self, picture: &Picture, side: u32, gap_ratio: f32) -> Vec<u8> {
        let count = usize::from(self.layout.size);
        let pitch = 1.0 + gap_ratio.max(0.0);
        let step = ((count - 1) as f32 * pitch + 1.0) / side as f32;
        // For each pixel along a side: the two box edges that it lies between, and how far past the first.
        let between = |pixel: u32| {
            let at = (pixel as f32 + 0.5) * step;
            let line = ((at / pitch) as usize).min(count - 1);
            match at - line as f32 * pitch {
                past if past <= 1.0 || line == count - 1 => [((line, -0.5), 1.0 - past), ((line, 0.5), past)],
                past => {
                    [((line, 0.5), (pitch - past) / (pitch - 1.0)), ((line + 1, -0.5), (past - 1.0) / (pitch - 1.0))]
                }
            }
        };
        let edges: Vec<_> = (0..side).map(between).collect();
        let plane = picture.plane_for(self.layout.boxes.first().map_or(0.0, |frame| frame.shorter_side() * step));
        let mut greys = Vec::with_capacity(edges.len() * edges.len());
        for (rows, columns) in edges.iter().flat_map(|rows| edges.iter().map(move |columns| (rows, columns))) {
            let corners = rows.iter().flat_map(|row| columns.iter().map(move |column| (row, column)));
            let shares = corners.filter_map(|(&((row, y), down), &((column, x), across))| {
                Some(self.layout.boxes.get(row * count + column)?.at(x, y) * (down * across))
            });
            greys.push(plane.at(shares.sum()).round() as u8);
        }
        greys
    }
}
