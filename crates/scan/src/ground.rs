//! Finds the grey that a digit stands on.
//!
//! That is usually the median of its cell. But a bold digit, with what shows round a small disc, can outnumber it.

use glam::Vec2;

use crate::geometry::{median, quantile};

/// The radii of the rings that are tried, as shares of a box. The first fits in a small disc, and the last clears a
/// tall digit.
const RADII: [f32; 5] = [0.28, 0.31, 0.34, 0.38, 0.43];
/// How many points are sampled round a ring.
const SAMPLES: usize = 32;
/// A ring is plain if this share of its points are alike.
const PLAIN: f32 = 0.85;
/// Two greys are alike if they differ by less than this share of the cell's contrast.
const ALIKE: f32 = 0.2;

/// The median of a cell's `greys`, unless the innermost plain ring round its middle is of another grey. `grey_at` takes
/// an offset from the middle, in shares of a box.
pub fn ground_of(greys: &[f32], grey_at: impl Fn(Vec2) -> f32) -> f32 {
    let [darkest, usual, lightest] = [0.02, 0.5, 0.98].map(|share| quantile(greys.iter().copied(), share));
    let tolerance = ALIKE * (lightest - darkest);
    let directions: [Vec2; SAMPLES] = std::array::from_fn(|i| {
        let (sine, cosine) = libm::sincosf(std::f32::consts::TAU * i as f32 / SAMPLES as f32);
        Vec2::new(cosine, sine)
    });
    let plain_ring = RADII.into_iter().find_map(|radius| {
        let ring = directions.map(|direction| grey_at(direction * radius));
        let middle = median(ring);
        (quantile(ring.map(|grey| (grey - middle).abs()), PLAIN) < tolerance).then_some(middle)
    });
    plain_ring.filter(|grey| (grey - usual).abs() > tolerance).unwrap_or(usual)
}
