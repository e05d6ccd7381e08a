//! Labelled patches, cut from simulated pictures as the reader would cut them.

use futoshiki::Size;
use futoshiki_scan::training::{BoxLayout, CellContent, GapContent, GridPatches, ImagePatch};
use glam::Vec2;

use crate::simulate::{Conditions, Medium, Theme};
use crate::{Materials, SeededRng, puzzles};

/// Each pixel is multiplied by this and stored in a byte, so that all the examples fit in memory.
const INK_SCALE: f32 = 100.0;

pub struct Example {
    ink: Vec<i8>,
    /// The index of the network output that is the right answer.
    pub class: usize,
}

impl Example {
    fn new(patch: &ImagePatch, class: usize) -> Self {
        Self { ink: patch.ink.iter().map(|ink| (ink * INK_SCALE).round() as i8).collect(), class }
    }

    /// The patch, moved by up to a pixel and made a little stronger or fainter.
    fn jittered(&self, rng: &mut SeededRng) -> ImagePatch {
        let (side, gain) = (self.ink.len().isqrt(), rng.within(0.8..1.15) / INK_SCALE);
        let patch = ImagePatch { side, ink: self.ink.iter().map(|&ink| f32::from(ink) * gain).collect() };
        let (right, down) = (rng.below(3), rng.below(3));
        patch.rearranged(|x, y| ((x + right).clamp(1, side) - 1, (y + down).clamp(1, side) - 1))
    }

    /// A random variation of a cell's patch, which is sometimes turned or mirrored, and the class that it then has.
    pub fn vary_cell(&self, rng: &mut SeededRng) -> (ImagePatch, usize) {
        let turns = if rng.chance(0.12) { 1 + rng.below(3) } else { 0 };
        let patch = (0..turns).fold(self.jittered(rng), |patch, _| patch.turned());
        let is_mirrored = rng.chance(if turns == 0 { 0.04 } else { 0.2 });
        (
            if is_mirrored { patch.mirrored() } else { patch },
            if turns == 0 && !is_mirrored || self.class == CellContent::Blank.class() {
                self.class
            } else {
                CellContent::Turned.class()
            },
        )
    }

    /// A random variation of a gap's patch, which may be flipped either way, and the class that it then has.
    pub fn vary_gap(&self, rng: &mut SeededRng) -> (ImagePatch, usize) {
        let mut patch = self.jittered(rng);
        if rng.chance(0.5) {
            patch = patch.rearranged(|x, y| (x, patch.side - 1 - y));
        }
        if rng.chance(0.5) {
            (patch.mirrored(), GapContent::ALL[self.class].mirrored().class())
        } else {
            (patch, self.class)
        }
    }
}

#[derive(Default)]
pub struct Examples {
    pub cells: Vec<Example>,
    pub gaps: Vec<Example>,
}

impl Examples {
    /// Cuts examples from this many pictures. The grids are small, so that the same work covers more styles.
    pub fn simulate(pictures: usize, materials: &Materials, rng: &mut SeededRng) -> Self {
        let size = Size::new(4).expect("4 is a size");
        let mut examples = Self::default();
        for _ in 0..pictures {
            let medium =
                *rng.pick(&[Medium::Screen, Medium::Screen, Medium::Scan, Medium::Photo, Medium::Photo, Medium::Photo]);
            let plain_themes = [Theme::OwnApp, Theme::Hairlines, Theme::Newsprint];
            let theme = if rng.chance(0.06) { *rng.pick(&plain_themes) } else { Theme::Any };
            let conditions =
                Conditions { theme, margin: 0.08, ..Conditions::plain(medium, 16.0 + rng.within(0.0..6.0).powi(2)) };
            let (printed, written) =
                *rng.pick(&[(0.3, 0.75), (0.3, 0.75), (0.2, 0.6), (0.3, 0.75), (0.7, 0.0), (0.15, 0.0)]);
            let contents = puzzles::scattered(size, printed, written, rng);
            let mut shot = conditions.shoot(&contents, materials, rng);
            misplace(&mut shot.layout, rng);
            let patches = GridPatches::cut(&shot.picture(), &shot.layout);
            for (patch, content) in patches.cells.iter().zip(contents.cells) {
                let content = match content {
                    CellContent::Written(digit) if medium == Medium::Screen => CellContent::Printed(digit),
                    other => other,
                };
                examples.cells.push(Example::new(patch, content.class()));
            }
            examples
                .gaps
                .extend(patches.gaps.iter().zip(contents.signs).map(|(patch, sign)| Example::new(patch, sign.class())));
        }
        examples
    }
}

/// Adds errors like those that the reader makes in finding a grid, so that the networks learn to bear them.
fn misplace(layout: &mut BoxLayout, rng: &mut SeededRng) {
    let scale = Vec2::splat(1.0 + rng.near_zero(0.14)) + rng.nudge(0.04);
    for frame in &mut layout.boxes {
        let (shift, skew) = (rng.nudge(0.05), rng.nudge(0.05));
        frame.centre += frame.across * shift.x + frame.down * shift.y;
        (frame.across, frame.down) =
            (frame.across * scale.x + frame.down * skew.x, frame.down * scale.y + frame.across * skew.y);
    }
}
