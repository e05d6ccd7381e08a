//! Small upright squares cut from the picture: what the networks look at.

use glam::Vec2;

use crate::geometry::{Frame, median, quantile};
use crate::layout::{Layout, gaps};
use crate::picture::Picture;

/// Pixels along a cell's patch.
pub const CELL_SIDE: usize = 32;
/// Pixels along a gap's patch.
pub const GAP_SIDE: usize = 24;
/// A cell's patch takes in its outline, against which its ink can be judged.
const CELL_REACH: f32 = 1.08;
/// In grey levels. Anything fainter is noise.
const FAINTEST_INK: f32 = 16.0;

/// A square of ink: 0 is its ground and 1 is about the grid's darkest print, whatever their colours.
#[derive(Clone)]
pub struct Patch {
    /// Pixels along one side.
    pub side: usize,
    /// Row by row.
    pub ink: Vec<f32>,
}

/// A whole grid, cut up.
pub struct Patches {
    /// Row by row.
    pub cells: Vec<Patch>,
    /// In the order of [`gaps`], each with its first cell on the left.
    pub gaps: Vec<Patch>,
}

impl Patches {
    /// Cuts out every cell and gap.
    pub fn cut(picture: &Picture, layout: &Layout) -> Self {
        let cell = |frame: &Frame| Patch::cut(picture, frame.scaled(Vec2::splat(CELL_REACH)), CELL_SIDE);
        let mut cells: Vec<Patch> = layout.boxes.iter().map(cell).collect();
        let mut gaps: Vec<Patch> =
            gaps(layout.size).map(|gap| Patch::cut(picture, layout.gap(gap), GAP_SIDE)).collect();

        let contrasts: Vec<f32> = cells.iter().chain(&gaps).map(Patch::contrast).collect();
        let print = quantile(contrasts.iter().copied(), 0.93).max(FAINTEST_INK);
        for (patch, own) in cells.iter_mut().chain(&mut gaps).zip(contrasts) {
            // Half way between the two, so that pale digits show but what shows through the page stays faint.
            let scale = (own.max(print / 5.0) * print).sqrt().max(own);
            for ink in &mut patch.ink {
                *ink = (*ink / scale).clamp(-1.25, 1.25);
            }
        }
        Self { cells, gaps }
    }
}

impl Patch {
    /// In grey levels from the ground, toward whichever of dark and light stands out in the middle.
    fn cut(picture: &Picture, frame: Frame, side: usize) -> Self {
        let step = 1.0 / side as f32;
        let plane = picture.plane_for(frame.shorter_side() * step);
        let is_coarse = frame.longer_side() * step > 1.2 * plane.scale;
        let (diagonal, other) = ((frame.across + frame.down) * step / 4.0, (frame.across - frame.down) * step / 4.0);
        let offsets: &[Vec2] = if is_coarse { &[diagonal, -diagonal, other, -other] } else { &[Vec2::ZERO] };
        let grey = |i: usize| {
            let point = frame.at(((i % side) as f32 + 0.5) * step - 0.5, ((i / side) as f32 + 0.5) * step - 0.5);
            offsets.iter().map(|&offset| plane.at(point + offset)).sum::<f32>() / offsets.len() as f32
        };
        let mut patch = Self { side, ink: (0..side * side).map(grey).collect() };

        let ground = median(patch.within(side / 8));
        let skew: f32 = patch.within(side / 5).map(|grey| (grey - ground) * (grey - ground).abs()).sum();
        for ink in &mut patch.ink {
            *ink = (*ink - ground) * skew.signum();
        }
        patch
    }

    fn within(&self, margin: usize) -> impl Iterator<Item = f32> {
        let inner = self.side - 2 * margin;
        self.ink.chunks(self.side).skip(margin).take(inner).flat_map(move |row| &row[margin..][..inner]).copied()
    }

    fn contrast(&self) -> f32 {
        quantile(self.ink.iter().map(|ink| ink.abs()), 0.99)
    }

    /// How dark the strokes are, away from the rim.
    pub(crate) fn strength(&self) -> f32 {
        quantile(self.within(self.side / 5), 0.98)
    }

    /// With what was its right side as its top.
    pub fn turned(&self) -> Self {
        self.rearranged(|x, y| (self.side - 1 - y, x))
    }

    /// With left and right swapped.
    pub fn mirrored(&self) -> Self {
        self.rearranged(|x, y| (self.side - 1 - x, y))
    }

    /// With each pixel taken from the column and row that `source` gives.
    pub fn rearranged(&self, source: impl Fn(usize, usize) -> (usize, usize)) -> Self {
        let side = self.side;
        let sources = (0..side).flat_map(|y| (0..side).map(move |x| (x, y))).map(|(x, y)| source(x, y));
        Self { side, ink: sources.map(|(x, y)| self.ink[y * side + x]).collect() }
    }
}
