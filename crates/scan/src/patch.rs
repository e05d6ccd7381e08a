//! Small upright squares cut from the picture, which are the networks' input.

use futoshiki::Gap;
use glam::Vec2;

use crate::geometry::{Frame, median, quantile};
use crate::ground::ground_of;
use crate::layout::BoxLayout;
use crate::picture::Picture;

/// The width of a cell's patch, in pixels.
pub const CELL_SIDE: usize = 32;
/// The width of a gap's patch, in pixels.
pub const GAP_SIDE: usize = 24;
/// A cell's patch is this much larger than its box, so that the network can compare a digit with the box's outline.
pub const CELL_SCALE: f32 = 1.08;
/// Contrast of fewer grey levels than this is taken for noise.
const FAINTEST_INK: f32 = 16.0;

/// A square image in which 0 is the background and 1 is about the grid's darkest print, whatever their colours.
#[derive(Clone)]
pub struct ImagePatch {
    /// Its width in pixels.
    pub side: usize,
    /// Its pixels, row by row.
    pub ink: Vec<f32>,
}

/// The patches of a whole grid.
pub struct GridPatches {
    /// One for each cell, row by row.
    pub cells: Vec<ImagePatch>,
    /// One for each gap in the order of [`Gap::all`], with its upper or left cell on the left.
    pub gaps: Vec<ImagePatch>,
}

impl GridPatches {
    /// Cuts out every cell and gap.
    pub fn cut(picture: &Picture, layout: &BoxLayout) -> Self {
        let cell = |frame: &Frame| ImagePatch::of_cell(picture, *frame);
        let mut cells: Vec<ImagePatch> = layout.boxes.iter().map(cell).collect();
        let mut gaps: Vec<ImagePatch> =
            Gap::all(layout.size).map(|gap| ImagePatch::of_gap(picture, layout.gap(gap))).collect();

        let contrasts: Vec<f32> = cells.iter().chain(&gaps).map(ImagePatch::contrast).collect();
        let print = quantile(contrasts.iter().copied(), 0.93).max(FAINTEST_INK);
        for (patch, own) in cells.iter_mut().chain(&mut gaps).zip(contrasts) {
            // The scale lies between the patch's own contrast and the grid's. So pale digits are strengthened, but
            // print that shows through from the back of the page stays faint.
            let scale = (own.max(print / 5.0) * print).sqrt().max(own);
            for ink in &mut patch.ink {
                *ink = (*ink / scale).clamp(-1.25, 1.25);
            }
        }
        Self { cells, gaps }
    }
}

impl ImagePatch {
    fn of_cell(picture: &Picture, frame: Frame) -> Self {
        let patch = Self::sample(picture, frame.scaled(Vec2::splat(CELL_SCALE)), CELL_SIDE);
        let grey_at = |offset: Vec2| {
            let pixel = ((offset / CELL_SCALE + 0.5) * CELL_SIDE as f32).as_uvec2();
            patch.ink[pixel.y as usize * CELL_SIDE + pixel.x as usize]
        };
        let ground = ground_of(&patch.central_pixels().collect::<Vec<_>>(), grey_at);
        patch.against(ground)
    }

    fn of_gap(picture: &Picture, frame: Frame) -> Self {
        let patch = Self::sample(picture, frame, GAP_SIDE);
        let ground = median(patch.central_pixels());
        patch.against(ground)
    }

    /// Samples a frame, in grey levels.
    fn sample(picture: &Picture, frame: Frame, side: usize) -> Self {
        let step = 1.0 / side as f32;
        let image = picture.image_for(frame.shorter_side() * step);
        // Where the picture's pixels are much finer than the patch's, four samples are averaged so that no thin stroke
        // is missed.
        let is_coarse = frame.longer_side() * step > 1.2 * image.scale;
        let (diagonal, other) = ((frame.across + frame.down) * step / 4.0, (frame.across - frame.down) * step / 4.0);
        let offsets: &[Vec2] = if is_coarse { &[diagonal, -diagonal, other, -other] } else { &[Vec2::ZERO] };
        let grey = |i: usize| {
            let point = frame.at(((i % side) as f32 + 0.5) * step - 0.5, ((i / side) as f32 + 0.5) * step - 0.5);
            offsets.iter().map(|&offset| image.at(point + offset)).sum::<f32>() / offsets.len() as f32
        };
        Self { side, ink: (0..side * side).map(grey).collect() }
    }

    /// The patch in grey levels away from its ground. Whichever of dark and light stands out in the middle counts as
    /// ink, so that light on dark reads like dark on light.
    fn against(mut self, ground: f32) -> Self {
        let skew: f32 = self.inner_pixels(self.side / 5).map(|grey| (grey - ground) * (grey - ground).abs()).sum();
        for ink in &mut self.ink {
            *ink = (*ink - ground) * skew.signum();
        }
        self
    }

    fn inner_pixels(&self, margin: usize) -> impl Iterator<Item = f32> {
        let inner = self.side - 2 * margin;
        self.ink.chunks(self.side).skip(margin).take(inner).flat_map(move |row| &row[margin..][..inner]).copied()
    }

    /// The pixels of a central disc. It is small enough that a round cell, or the disc behind a clue, fills most of it.
    fn central_pixels(&self) -> impl Iterator<Item = f32> {
        let offset = |i: usize| (i as f32 + 0.5) / self.side as f32 - 0.5;
        let is_central = move |i: usize| Vec2::new(offset(i % self.side), offset(i / self.side)).length() < 0.4;
        self.ink.iter().enumerate().filter(move |&(i, _)| is_central(i)).map(|(_, &ink)| ink)
    }

    fn contrast(&self) -> f32 {
        quantile(self.ink.iter().map(|ink| ink.abs()), 0.99)
    }

    /// How dark the strokes are, leaving out the box's outline.
    pub(crate) fn strength(&self) -> f32 {
        quantile(self.inner_pixels(self.side / 5), 0.98)
    }

    /// The patch after a quarter turn, so that its right side becomes its top.
    pub fn turned(&self) -> Self {
        self.rearranged(|x, y| (self.side - 1 - y, x))
    }

    /// The patch with left and right swapped.
    pub fn mirrored(&self) -> Self {
        self.rearranged(|x, y| (self.side - 1 - x, y))
    }

    /// The patch with each pixel taken from the column and row that `source` gives.
    pub fn rearranged(&self, source: impl Fn(usize, usize) -> (usize, usize)) -> Self {
        let side = self.side;
        let sources = (0..side).flat_map(|y| (0..side).map(move |x| (x, y))).map(|(x, y)| source(x, y));
        Self { side, ink: sources.map(|(x, y)| self.ink[y * side + x]).collect() }
    }
}
