//! The connected strokes in a cell's patch, apart from its box.

use glam::Vec2;

use crate::patch::{CELL_SCALE, ImagePatch};

/// A pixel is part of a mark if it has this share of the strength of the patch's strokes.
const INKED: f32 = 0.4;
/// Strokes are taken to be at least this strong, so that the grain of an empty cell makes no marks.
const LEAST_STRENGTH: f32 = 0.4;
/// Fewer pixels than this are a speck.
const FEWEST_PIXELS: usize = 4;
/// Ink that reaches this far across or down from the middle of a patch, as a share of its width, belongs to the box.
const BOX_REACH: f32 = 0.43;
/// Ink that comes no nearer than this to the middle is a piece of a round outline.
const RIM: f32 = 0.35;

/// Pixels of ink that touch each other.
pub struct Mark {
    /// Their indices in the patch, in order.
    pub pixels: Vec<usize>,
    side: usize,
}

impl Mark {
    /// The marks in a cell. The box's outline is left out, with whatever touches it, and so are specks.
    pub fn all_in(patch: &ImagePatch) -> Vec<Self> {
        let (side, faintest) = (patch.side, INKED * patch.strength().max(LEAST_STRENGTH));
        let mut unvisited: Vec<bool> = patch.ink.iter().map(|&ink| ink > faintest).collect();
        let mut marks = Vec::new();
        for start in 0..unvisited.len() {
            if !unvisited[start] {
                continue;
            }
            let (mut pixels, mut next) = (Vec::new(), vec![start]);
            while let Some(i) = next.pop() {
                if std::mem::take(&mut unvisited[i]) {
                    pixels.push(i);
                    let around = |at: usize| at.saturating_sub(1)..(at + 2).min(side);
                    next.extend(around(i / side).flat_map(|y| around(i % side).map(move |x| y * side + x)));
                }
            }
            pixels.sort_unstable();
            marks.push(Self { pixels, side });
        }
        marks.retain(|mark| mark.pixels.len() >= FEWEST_PIXELS && !mark.is_of_box());
        marks
    }

    fn is_of_box(&self) -> bool {
        let offset = |&i: &usize| (Vec2::new((i % self.side) as f32, (i / self.side) as f32) + 0.5) / self.side as f32;
        let offsets = || self.pixels.iter().map(|i| offset(i) - 0.5);
        offsets().any(|at| at.abs().max_element() > BOX_REACH) || offsets().all(|at| at.length() > RIM)
    }

    /// Its height, as a share of a box.
    pub fn height(&self) -> f32 {
        Self::joint_height(std::slice::from_ref(self))
    }

    /// The height from the top of the highest mark to the bottom of the lowest, as a share of a box. It is 0 if there
    /// are none.
    pub fn joint_height(marks: &[Self]) -> f32 {
        let rows = || marks.iter().flat_map(|mark| mark.pixels.iter().map(|i| i / mark.side));
        match (rows().min(), rows().max()) {
            (Some(top), Some(bottom)) => (bottom + 1 - top) as f32 * CELL_SCALE / marks[0].side as f32,
            _ => 0.0,
        }
    }
}
