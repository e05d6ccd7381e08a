//! Labelled patches, cut from simulated pictures as the reader would cut them.

use futoshiki::Size;
use futoshiki_scan::training::{Content, Layout, Patch, Patches};
use glam::Vec2;

use crate::simulate::{Conditions, Medium};
use crate::{Materials, SeededRng, puzzles};

/// Ink is stored in a byte, in these steps.
const STEPS: f32 = 100.0;

pub struct Example {
    ink: Vec<i8>,
    pub class: usize,
}

impl Example {
    fn new(patch: &Patch, class: usize) -> Self {
        Self { ink: patch.ink.iter().map(|ink| (ink * STEPS).round() as i8).collect(), class }
    }

    /// The patch, moved by up to a pixel and made a little stronger or fainter.
    fn jogged(&self, rng: &mut SeededRng) -> Patch {
        let (side, gain) = (self.ink.len().isqrt(), rng.within(0.8..1.15) / STEPS);
        let patch = Patch { side, ink: self.ink.iter().map(|&ink| f32::from(ink) * gain).collect() };
        let (right, down) = (rng.below(3), rng.below(3));
        patch.rearranged(|x, y| ((x + right).clamp(1, side) - 1, (y + down).clamp(1, side) - 1))
    }

    /// A cell, sometimes turned.
    pub fn vary_cell(&self, rng: &mut SeededRng) -> (Patch, usize) {
        let turns = if rng.chance(0.15) { 1 + rng.below(3) } else { 0 };
        let patch = (0..turns).fold(self.jogged(rng), |patch, _| patch.turned());
        (patch, if turns == 0 || self.class == Content::Blank.class() { self.class } else { Content::Turned.class() })
    }

    /// A gap, mirrored either way at random.
    pub fn vary_gap(&self, rng: &mut SeededRng) -> (Patch, usize) {
        let mut patch = self.jogged(rng);
        if rng.chance(0.5) {
            patch = patch.rearranged(|x, y| (x, patch.side - 1 - y));
        }
        if rng.chance(0.5) { (patch.mirrored(), [0, 2, 1][self.class]) } else { (patch, self.class) }
    }
}

#[derive(Default)]
pub struct Examples {
    pub cells: Vec<Example>,
    pub gaps: Vec<Example>,
}

impl Examples {
    /// From this many pictures. They are small, so that there are many styles.
    pub fn simulate(pictures: usize, materials: &Materials, rng: &mut SeededRng) -> Self {
        let size = Size::new(4).expect("4 is a size");
        let mut examples = Self::default();
        for _ in 0..pictures {
            let medium = *rng.pick(&[Medium::Screen, Medium::Scan, Medium::Photo, Medium::Photo]);
            let conditions =
                Conditions { margin: 0.08, ..Conditions::plain(medium, 16.0 + rng.within(0.0..6.0).powi(2)) };
            let (printed, written) =
                *rng.pick(&[(0.3, 0.75), (0.3, 0.75), (0.2, 0.6), (0.3, 0.75), (0.7, 0.0), (0.15, 0.0)]);
            let board = puzzles::scattered(size, printed, written, rng);
            let mut shot = conditions.shoot(&board, materials, rng);
            misplace(&mut shot.layout, rng);
            let patches = Patches::cut(&shot.picture(), &shot.layout);
            for (patch, content) in patches.cells.iter().zip(board.cells) {
                let content = match content {
                    Content::Written(digit) if medium == Medium::Screen => Content::Printed(digit),
                    other => other,
                };
                examples.cells.push(Example::new(patch, content.class()));
            }
            examples.gaps.extend(patches.gaps.iter().zip(board.signs).map(|(patch, sign)| Example::new(patch, sign)));
        }
        examples
    }
}

/// Errs as the search for the grid does.
fn misplace(layout: &mut Layout, rng: &mut SeededRng) {
    let scale = Vec2::splat(1.0 + rng.near_zero(0.14)) + rng.nudge(0.04);
    for frame in &mut layout.boxes {
        let (shift, skew) = (rng.nudge(0.05), rng.nudge(0.05));
        frame.centre += frame.across * shift.x + frame.down * shift.y;
        (frame.across, frame.down) =
            (frame.across * scale.x + frame.down * skew.x, frame.down * scale.y + frame.across * skew.y);
    }
}
