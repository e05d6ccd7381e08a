//! Parallelograms, homographies and a little statistics.

use glam::Vec2;
use serde::{Deserialize, Serialize};

/// A parallelogram in the picture, such as a box seen at an angle. It has coordinates of its own, which run from -0.5
/// to 0.5 both ways.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    /// Its middle.
    pub centre: Vec2,
    /// The vector from its left side to its right.
    pub across: Vec2,
    /// The vector from its top to its bottom.
    pub down: Vec2,
}

impl Frame {
    /// The point of the picture that has these coordinates in the frame.
    pub(crate) fn at(&self, x: f32, y: f32) -> Vec2 {
        self.centre + self.across * x + self.down * y
    }

    /// Converts an offset in the picture to the frame's own coordinates.
    pub(crate) fn measure(&self, offset: Vec2) -> Vec2 {
        Vec2::new(offset.perp_dot(self.down), self.across.perp_dot(offset)) / self.across.perp_dot(self.down)
    }

    pub(crate) fn area(&self) -> f32 {
        self.across.perp_dot(self.down).abs()
    }

    pub(crate) fn shorter_side(&self) -> f32 {
        self.across.length().min(self.down.length())
    }

    pub(crate) fn longer_side(&self) -> f32 {
        self.across.length().max(self.down.length())
    }

    pub(crate) fn scaled(&self, by: Vec2) -> Self {
        Self { centre: self.centre, across: self.across * by.x, down: self.down * by.y }
    }

    /// The same shape with its axes swapped, so that code for one axis serves both.
    pub(crate) fn transposed(&self) -> Self {
        Self { centre: self.centre, across: self.down, down: self.across }
    }

    /// The same shape after a quarter turn, so that its right side becomes its top.
    pub(crate) fn turned(&self) -> Self {
        Self { centre: self.centre, across: self.down, down: -self.across }
    }
}

/// A point on a flat page, and where it is seen in the picture.
#[derive(Clone, Copy)]
pub(crate) struct PointMatch {
    pub flat: Vec2,
    pub seen: Vec2,
    /// How much this pair counts in a fit.
    pub weight: f32,
}

/// The map from a flat page to a picture of it. This holds the 3×3 matrix row by row, without its last entry, which is
/// 1.
pub(crate) struct Homography([f64; 8]);

impl Homography {
    /// The closest fit by least squares, or None if the points are too few or all in a line.
    pub fn fit(matches: impl IntoIterator<Item = PointMatch>) -> Option<Self> {
        let mut system = [[0.0; 9]; 8];
        for PointMatch { flat, seen, weight } in matches {
            let [x, y, u, v] = [flat.x, flat.y, seen.x, seen.y].map(f64::from);
            for equation in
                [[x, y, 1.0, 0.0, 0.0, 0.0, -x * u, -y * u, u], [0.0, 0.0, 0.0, x, y, 1.0, -x * v, -y * v, v]]
            {
                for (row, factor) in system.iter_mut().zip(equation) {
                    add_multiple(row, &equation, factor * f64::from(weight));
                }
            }
        }
        // Normal equations are positive definite, so elimination needs no pivoting.
        for i in 0..8 {
            let pivot = system[i];
            if pivot[i] < 1e-9 {
                return None;
            }
            for (_, row) in system.iter_mut().enumerate().filter(|&(j, _)| j != i) {
                add_multiple(row, &pivot, -row[i] / pivot[i]);
            }
        }
        Some(Self(std::array::from_fn(|i| system[i][8] / system[i][i])))
    }

    /// Where a point of the page is in the picture.
    pub fn at(&self, flat: Vec2) -> Vec2 {
        let ([a, b, c, d, e, f, g, h], x, y) = (self.0, f64::from(flat.x), f64::from(flat.y));
        let depth = g * x + h * y + 1.0;
        Vec2::new(((a * x + b * y + c) / depth) as f32, ((d * x + e * y + f) / depth) as f32)
    }

    /// Where the unit square centred on a point of the page is in the picture.
    pub fn frame_at(&self, flat: Vec2) -> Frame {
        let span = |axis: Vec2| self.at(flat + axis / 2.0) - self.at(flat - axis / 2.0);
        Frame { centre: self.at(flat), across: span(Vec2::X), down: span(Vec2::Y) }
    }
}

fn add_multiple(row: &mut [f64; 9], other: &[f64; 9], factor: f64) {
    for (value, term) in row.iter_mut().zip(other) {
        *value += term * factor;
    }
}

/// The value that this share of the values lie below, or 0 if there are none.
pub(crate) fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by((last as f32 * share + 0.5) as usize, f32::total_cmp).1
}

pub(crate) fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}

/// The item with the highest score.
pub(crate) fn best_by<T>(items: impl IntoIterator<Item = T>, mut score: impl FnMut(&T) -> f32) -> Option<T> {
    items.into_iter().map(|item| (score(&item), item)).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
}
