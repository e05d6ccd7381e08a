//! The colour of a mark. Apps show a player's digits in a colour of their own.

use glam::Vec2;

use crate::geometry::{Frame, best_by, median};
use crate::picture::{Picture, brightness};

/// Points looked at along each side.
const SAMPLES: usize = 20;
/// In levels of 255. Lighting and compression tint black ink by less.
const PLAINLY_DIFFERENT: f32 = 45.0;

/// How much more red and blue than green there is.
#[derive(Clone, Copy)]
pub struct Ink(Vec2);

impl Ink {
    pub const BLACK: Self = Self(Vec2::ZERO);

    /// The colour that stands out most in the middle of a frame.
    pub fn within(picture: &Picture, frame: &Frame) -> Self {
        let offset = |i: usize| (i as f32 / (SAMPLES - 1) as f32 - 0.5) * 0.6;
        let colours: Vec<[u8; 3]> = (0..SAMPLES * SAMPLES)
            .map(|i| picture.colour_at(frame.at(offset(i % SAMPLES), offset(i / SAMPLES))))
            .collect();
        let ground = median(colours.iter().map(|&colour| brightness(colour).into()));
        let boldest = best_by(colours, |&colour| (f32::from(brightness(colour)) - ground).abs());
        let [red, green, blue] = boldest.unwrap_or_default().map(f32::from);
        Self(Vec2::new(red - green, blue - green))
    }

    pub fn usual(inks: &[Self]) -> Self {
        Self(Vec2::new(median(inks.iter().map(|ink| ink.0.x)), median(inks.iter().map(|ink| ink.0.y))))
    }

    pub fn differs_from(self, other: Self) -> bool {
        self.0.distance(other.0) > PLAINLY_DIFFERENT
    }
}
