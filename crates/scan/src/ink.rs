//! The colour of a digit or sign. It matters because apps show a player's digits in a colour of their own.

use glam::Vec2;

use crate::geometry::{Frame, best_by, median};
use crate::picture::{Picture, brightness};

/// How many points are sampled along each side of a frame.
const SAMPLES: usize = 20;
/// Two colours differ if they are this far apart, in levels of 255. Lighting and compression tint black ink by less.
const PLAINLY_DIFFERENT: f32 = 45.0;

/// A colour without its brightness: red minus green, and blue minus green.
#[derive(Clone, Copy)]
pub struct InkColour(Vec2);

impl InkColour {
    pub const BLACK: Self = Self(Vec2::ZERO);

    /// The colour that stands out most in the middle of a frame.
    pub fn within(picture: &Picture, frame: &Frame) -> Self {
        let offset = |i: usize| (i as f32 / (SAMPLES - 1) as f32 - 0.5) * 0.6;
        let colours: Vec<[u8; 3]> = (0..SAMPLES * SAMPLES)
            .map(|i| picture.colour_at(frame.at(offset(i % SAMPLES), offset(i / SAMPLES))))
            .collect();
        let background = median(colours.iter().map(|&colour| brightness(colour).into()));
        let boldest = best_by(colours, |&colour| (f32::from(brightness(colour)) - background).abs());
        let [red, green, blue] = boldest.unwrap_or_default().map(f32::from);
        Self(Vec2::new(red - green, blue - green))
    }

    pub fn median_of(inks: &[Self]) -> Self {
        Self(Vec2::new(median(inks.iter().map(|ink| ink.0.x)), median(inks.iter().map(|ink| ink.0.y))))
    }

    pub fn differs_from(self, other: Self) -> bool {
        self.0.distance(other.0) > PLAINLY_DIFFERENT
    }
}
