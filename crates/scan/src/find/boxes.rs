//! Finds everything in the picture that is shaped like a box.

use std::ops::RangeInclusive;

use glam::Vec2;

use super::regions::{Silhouette, local_contrast, silhouettes};
use crate::geometry::{Frame, best_by};
use crate::picture::Picture;

/// How much darker than its surroundings a pixel must be to count as ink, or lighter if negative. Each is tried,
/// because a low threshold closes faint outlines, and a high one parts a box from the signs that touch it.
const THRESHOLDS: [i8; 6] = [2, 4, 9, 22, -3, -12];
/// An image with more pixels than this gets fewer thresholds. Its grain would pass the low ones, and be slow to sort
/// through.
const LARGE_IMAGE: usize = 1_500_000;
const THRESHOLDS_WHEN_LARGE: [i8; 2] = [7, -12];
/// The sides that a box may have, in the pixels of one image of the pyramid. A larger box is found in a smaller image.
const BOX_SIDES: RangeInclusive<u16> = 7..=140;
/// A box must cover this share of the parallelogram around it. That rules out a disc, which covers 0.79.
const LEAST_COVER: f32 = 0.86;
/// A page of small print has a few thousand box shapes, and each may be found at every threshold. Beyond this number,
/// the smallest are dropped.
const MOST_DETECTIONS: usize = 6000 * THRESHOLDS.len();

/// Boxes that can be looked up by place.
pub struct Boxes {
    /// They are sorted from left to right. One box may be here twice, as the inside and the outside of its outline.
    pub frames: Vec<Frame>,
}

impl Boxes {
    pub fn find(picture: &Picture) -> Self {
        let mut frames = Vec::new();
        // A sliver holds no box, and may be too long for the regions' coordinates.
        for image in
            picture.pyramid.iter().filter(|image| image.width.min(image.height) >= usize::from(*BOX_SIDES.start()))
        {
            let contrast = local_contrast(image);
            for &threshold in if contrast.len() > LARGE_IMAGE { &THRESHOLDS_WHEN_LARGE[..] } else { &THRESHOLDS } {
                let shapes = silhouettes(
                    &contrast,
                    image.width,
                    |value| value * threshold.signum() > threshold.abs(),
                    BOX_SIDES,
                );
                let boxes = shapes.iter().filter_map(as_box).map(|frame| frame.scaled(Vec2::splat(image.scale)));
                frames.extend(boxes.map(|frame| Frame { centre: frame.centre * image.scale, ..frame }));
            }
        }
        if frames.len() > MOST_DETECTIONS {
            frames.sort_by(|a, b| b.area().total_cmp(&a.area()));
            frames.truncate(MOST_DETECTIONS);
        }
        Self::without_repeats(frames)
    }

    /// Keeps only the first detection of each box, which comes from the most detailed image.
    fn without_repeats(detections: Vec<Frame>) -> Self {
        let mut boxes = Self { frames: Vec::new() };
        for frame in detections {
            let is_same = |i: usize| (0.85..1.18).contains(&(boxes.frames[i].area() / frame.area()));
            if !boxes.near(frame.centre, frame.shorter_side() * 0.1).any(is_same) {
                boxes.frames.insert(boxes.frames.partition_point(|other| other.centre.x < frame.centre.x), frame);
            }
        }
        boxes
    }

    /// The indices of the boxes whose centres are within `reach` of the point.
    pub fn near(&self, point: Vec2, reach: f32) -> impl Iterator<Item = usize> {
        let [first, last] =
            [-reach, reach].map(|dx| self.frames.partition_point(|frame| frame.centre.x < point.x + dx));
        (first..last).filter(move |&i| self.frames[i].centre.distance_squared(point) <= reach * reach)
    }
}

/// The space between two parallel lines that touch a convex hull on opposite sides. Two strips cross in a
/// parallelogram.
#[derive(Clone, Copy)]
struct Strip {
    normal: Vec2,
    middle: f32,
    width: f32,
}

/// The smallest parallelogram round a shape, if the shape nearly fills it.
fn as_box(shape: &Silhouette) -> Option<Frame> {
    let (hull, area) = (shape.hull(), shape.area());
    let edges = || hull.iter().zip(hull.iter().cycle().skip(1));
    if area < LEAST_COVER * edges().map(|(&a, &b)| (a - hull[0]).perp_dot(b - hull[0])).sum::<f32>() / 2.0 {
        return None;
    }
    let strip = |(&a, &b): (&Vec2, &Vec2)| {
        let normal = (b - a).try_normalize()?.perp();
        let values = hull.iter().map(|point| point.dot(normal));
        let (low, high) = values.fold((f32::MAX, f32::MIN), |(low, high), value| (low.min(value), high.max(value)));
        Some(Strip { normal, middle: (low + high) / 2.0, width: high - low })
    };
    let strips: Vec<Strip> = edges().filter_map(strip).collect();
    let pairs = strips.iter().enumerate().flat_map(|(i, &a)| strips[..i].iter().map(move |&b| (a, b)));
    let (a, b) = best_by(pairs, |(a, b)| a.normal.perp_dot(b.normal).abs() / (a.width * b.width))?;

    let sine = a.normal.perp_dot(b.normal);
    let (across_a, across_b) = (-b.normal.perp() / sine, a.normal.perp() / sine);
    let frame = Frame {
        centre: across_a * a.middle + across_b * b.middle,
        across: across_a * a.width,
        down: across_b * b.width * sine.signum(),
    };
    let is_box =
        area >= LEAST_COVER * frame.area() && sine.abs() > 0.6 && frame.longer_side() < 2.5 * frame.shorter_side();
    is_box.then_some(frame)
}
