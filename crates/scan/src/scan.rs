//! A puzzle that has been read, and its picture made straight.

use futoshiki::{Cell, Position, Size, Target};
use serde::{Deserialize, Serialize};

use crate::choose::ChosenPuzzle;
use crate::find::hidden_cells;
use crate::layout::{BoxLayout, Outline};
use crate::picture::Picture;

/// What was read from a picture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scan {
    /// The clues, and the person's own digits as entries.
    pub position: Position,
    /// [`Self::doubted`] in the form that [`Target::to_pair`] gives, as earlier releases had it.
    pub doubts: Vec<[Cell; 2]>,
    /// True if the puzzle has exactly one solution and nothing is in doubt. It can be false with no cell or gap
    /// doubted, if it is unclear which grid was meant or which way is up.
    pub sure: bool,
    /// Where the grid lies.
    pub outline: Outline,
    /// The picture's other unsolved puzzles, the most prominent first.
    #[serde(default)]
    pub others: Vec<OtherGrid>,
    pub(crate) layout: BoxLayout,
}

/// A puzzle that shares a picture with the one that was read. [`read_within`](crate::read_within) reads it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct OtherGrid {
    /// Where it lies.
    pub outline: Outline,
    /// Its size.
    pub size: Size,
}

impl Scan {
    pub(crate) fn new(picture: &Picture, layout: BoxLayout, chosen: ChosenPuzzle) -> Self {
        let ChosenPuzzle { position, doubts, is_proper } = chosen;
        let hidden = hidden_cells(picture, &layout).into_iter().map(Target::Cell);
        let mut doubts: Vec<_> = doubts.into_iter().chain(hidden).map(Target::to_pair).collect();
        doubts.sort();
        doubts.dedup();
        let sure = is_proper && doubts.is_empty();
        Self { position, sure, doubts, outline: layout.outline(), others: Vec::new(), layout }
    }

    /// The cells and gaps that a person should check against the picture.
    pub fn doubted(&self) -> Vec<Target> {
        self.doubts.iter().copied().filter_map(Target::from_pair).collect()
    }

    /// Whether the picture is a mirror image, as a phone's front camera may take. The puzzle is read as it was printed.
    pub fn is_mirrored(&self) -> bool {
        self.layout.is_mirrored()
    }

    /// The grid as `side` × `side` grey pixels, row by row: upright, and stretched to line up with a board whose
    /// gaps are `gap_ratio` of a cell and whose outer cells touch its edges.
    pub fn straightened(&self, picture: &Picture, side: u32, gap_ratio: f32) -> Vec<u8> {
        let count = usize::from(self.layout.size);
        let pitch = 1.0 + gap_ratio.max(0.0);
        let step = ((count - 1) as f32 * pitch + 1.0) / side as f32;
        // A pixel's place in the picture is interpolated between the two box edges that it lies between.
        let between = |pixel: u32| {
            let at = (pixel as f32 + 0.5) * step;
            let line = ((at / pitch) as usize).min(count - 1);
            let past = at - line as f32 * pitch;
            if past <= 1.0 || line == count - 1 {
                [WeightedEdge::start_of(line, 1.0 - past), WeightedEdge::end_of(line, past)]
            } else {
                let gap = pitch - 1.0;
                [WeightedEdge::end_of(line, (pitch - past) / gap), WeightedEdge::start_of(line + 1, (past - 1.0) / gap)]
            }
        };
        let edges: Vec<_> = (0..side).map(between).collect();
        let image = picture.image_for(self.layout.boxes.first().map_or(0.0, |frame| frame.shorter_side() * step));
        let mut greys = Vec::with_capacity(edges.len() * edges.len());
        for (rows, columns) in edges.iter().flat_map(|rows| edges.iter().map(move |columns| (rows, columns))) {
            let corners = rows.iter().flat_map(|row| columns.iter().map(move |column| (row, column)));
            let shares = corners.filter_map(|(row, column)| {
                let frame = self.layout.boxes.get(row.line * count + column.line)?;
                Some(frame.at(column.offset, row.offset) * (row.weight * column.weight))
            });
            greys.push(image.at(shares.sum()).round() as u8);
        }
        greys
    }
}

/// One edge of a row or column of boxes, and how much it counts in an interpolation.
struct WeightedEdge {
    /// The index of the row or column.
    line: usize,
    /// Where the edge is, in a box's own coordinates.
    offset: f32,
    weight: f32,
}

impl WeightedEdge {
    fn start_of(line: usize, weight: f32) -> Self {
        Self { line, offset: -0.5, weight }
    }

    fn end_of(line: usize, weight: f32) -> Self {
        Self { line, offset: 0.5, weight }
    }
}
