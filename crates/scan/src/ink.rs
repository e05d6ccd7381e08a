//! The colour of a digit or sign. It matters because a player's digits often have a colour of their own.

use glam::Vec2;

use crate::geometry::{Frame, median, quantile};
use crate::ground::ground_of;
use crate::picture::{Picture, brightness};

/// How many points are sampled along each side of a frame.
const SAMPLES: usize = 36;
/// The ground is what most of this disc shows, and the strokes are looked for in the smaller one. Both radii are shares
/// of the frame, and keep inside a round cell.
const GROUND_RADIUS: f32 = 0.42;
const STROKE_RADIUS: f32 = 0.33;
/// Two tints differ if they are this far apart, in levels of 255. Lighting and compression tint black ink by less.
const PLAINLY_TINTED: f32 = 45.0;
/// A difference in strength of this much counts as much as that difference in tint.
const PLAINLY_PALER: f32 = 0.33;
/// The strongest ink in a picture of ordinary contrast has at least this strength.
const FULL_STRENGTH: f32 = 0.7;
/// Strengthening ink by more than this would make colours of its noise.
const MOST_GAIN: f32 = 6.0;

/// How the strokes of a digit or sign look against their ground.
#[derive(Clone, Copy)]
pub struct Ink {
    /// The colour without its brightness: red minus green, and blue minus green.
    pub tint: Vec2,
    /// The contrast with the ground, as a share of the brighter of the two, so that a shadow does not change it.
    pub strength: f32,
    /// Whether the strokes are lighter than the ground.
    pub is_light: bool,
}

impl Ink {
    /// The ink of the strokes in the middle of a frame.
    pub fn within(picture: &Picture, frame: &Frame) -> Self {
        let disc = |radius: f32| -> Vec<(f32, Vec2)> {
            let offset = |i: usize| ((i as f32 + 0.5) / SAMPLES as f32 - 0.5) * 2.0 * radius;
            let points = (0..SAMPLES * SAMPLES).map(|i| Vec2::new(offset(i % SAMPLES), offset(i / SAMPLES)));
            let colours = points.filter(|at| at.length() < radius).map(|at| picture.colour_at(frame.at(at.x, at.y)));
            colours.map(|colour| (f32::from(brightness(colour)), tint_of(colour))).collect()
        };
        let (surround, middle) = (disc(GROUND_RADIUS), disc(STROKE_RADIUS));
        let greys: Vec<f32> = surround.iter().map(|&(grey, _)| grey).collect();
        let ground = ground_of(&greys, |at| brightness(picture.colour_at(frame.at(at.x, at.y))).into());
        let spread = median(greys.iter().map(|grey| (grey - ground).abs()));
        let on_ground = surround.iter().filter(|&&(grey, _)| (grey - ground).abs() <= spread);
        let ground_tint = median_tint(on_ground.map(|&(_, tint)| tint));
        let sign = middle.iter().map(|&(grey, _)| (grey - ground) * (grey - ground).abs()).sum::<f32>().signum();
        let depth = |grey: f32| (grey - ground) * sign;
        let contrast = quantile(middle.iter().map(|&(grey, _)| depth(grey)), 0.98).max(1.0);

        // Blur and compression spread a stroke's tint. The tint for each level of depth, over the whole stroke, is
        // proof against both.
        let strokes = || middle.iter().filter(|&&(grey, _)| depth(grey) > contrast / 5.0);
        let total_depth = strokes().map(|&(grey, _)| depth(grey)).sum::<f32>().max(1.0);
        let tints = || strokes().map(|&(_, tint)| tint - ground_tint);
        let total_tint: Vec2 = tints().sum();
        // A screen's subpixels fringe black type with opposite tints, which never quite cancel.
        let agreement = total_tint.length() / tints().map(Vec2::length).sum::<f32>().max(1.0);
        Self {
            tint: ground_tint + total_tint / total_depth * contrast * agreement,
            strength: contrast / ground.max(ground + sign * contrast).max(1.0),
            is_light: sign > 0.0,
        }
    }

    /// The typical ink of several.
    pub fn median_of(inks: &[Self]) -> Self {
        Self {
            tint: median_tint(inks.iter().map(|ink| ink.tint)),
            strength: median(inks.iter().map(|ink| ink.strength)),
            is_light: 2 * inks.iter().filter(|ink| ink.is_light).count() > inks.len(),
        }
    }

    /// The factor by which a picture's inks must be strengthened, if even the strongest of them is washed out.
    pub fn gain_for(inks: impl Iterator<Item = Self>) -> f32 {
        (FULL_STRENGTH / inks.map(|ink| ink.strength).fold(0.0, f32::max)).clamp(1.0, MOST_GAIN)
    }

    pub fn strengthened(self, gain: f32) -> Self {
        Self { tint: self.tint * gain, strength: self.strength * gain, ..self }
    }

    /// How far the ink is from black, grey or white. From 1 up, it is plainly coloured.
    pub fn colourfulness(self) -> f32 {
        self.tint.length() / PLAINLY_TINTED
    }

    /// How much two inks differ in tint alone. From 1 up, the difference is plain.
    pub fn tint_distance(self, other: Self) -> f32 {
        self.tint.distance(other.tint) / PLAINLY_TINTED
    }

    /// How much two inks differ in any way, on the same scale.
    pub fn distance(self, other: Self) -> f32 {
        let paleness = (self.strength - other.strength) / PLAINLY_PALER;
        if self.is_light == other.is_light { Vec2::new(self.tint_distance(other), paleness).length() } else { f32::MAX }
    }
}

fn tint_of(colour: [u8; 3]) -> Vec2 {
    let [red, green, blue] = colour.map(f32::from);
    Vec2::new(red - green, blue - green)
}

fn median_tint(tints: impl Iterator<Item = Vec2> + Clone) -> Vec2 {
    Vec2::new(median(tints.clone().map(|tint| tint.x)), median(tints.map(|tint| tint.y)))
}
