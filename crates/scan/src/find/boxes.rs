//! Everything in the picture that is shaped like a box.

use glam::Vec2;

use super::regions::{Silhouette, relief, silhouettes};
use crate::geometry::{Frame, best_by};
use crate::picture::Picture;

/// How much darker than its surroundings ink may be taken to be; if negative, lighter. A low bar closes faint
/// outlines, and a high one parts a box from the marks that touch it.
const BARS: [i8; 6] = [2, 4, 9, 22, -3, -12];
/// Grain at the finest scale of a large photo would pass the low bars, and is slow to sort through.
const LARGE_PLANE: usize = 1_500_000;
const BARS_WHEN_LARGE: [i8; 2] = [7, -12];
/// In a plane's pixels. A larger box is found in a coarser plane.
const SIDES: [u16; 2] = [7, 140];
/// The share of its parallelogram that a box covers. A disc covers 0.79.
const LEAST_COVER: f32 = 0.86;
/// A page of small print has a few thousand boxes, each seen at up to every bar. Beyond this, the smallest are dropped.
const MOST_SIGHTINGS: usize = 6000 * BARS.len();

/// Boxes that can be looked up by place.
pub struct Boxes {
    /// From left to right. One box may be here twice, as the inside and the outside of its outline.
    pub frames: Vec<Frame>,
}

impl Boxes {
    pub fn find(picture: &Picture) -> Self {
        let mut frames = Vec::new();
        // A sliver holds no box, and may be too long for the regions' coordinates.
        for plane in picture.planes.iter().filter(|plane| plane.width.min(plane.height) >= SIDES[0].into()) {
            let relief = relief(plane);
            for &bar in if relief.len() > LARGE_PLANE { &BARS_WHEN_LARGE[..] } else { &BARS } {
                let shapes = silhouettes(&relief, plane.width, |depth| depth * bar.signum() > bar.abs(), SIDES);
                let boxes = shapes.iter().filter_map(as_box).map(|frame| frame.scaled(Vec2::splat(plane.scale)));
                frames.extend(boxes.map(|frame| Frame { centre: frame.centre * plane.scale, ..frame }));
            }
        }
        if frames.len() > MOST_SIGHTINGS {
            frames.sort_by(|a, b| b.area().total_cmp(&a.area()));
            frames.truncate(MOST_SIGHTINGS);
        }
        Self::without_repeats(frames)
    }

    /// Keeps the first sighting of each box, which is from the finest plane.
    fn without_repeats(sightings: Vec<Frame>) -> Self {
        let mut boxes = Self { frames: Vec::new() };
        for frame in sightings {
            let is_same = |i: usize| (0.85..1.18).contains(&(boxes.frames[i].area() / frame.area()));
            if !boxes.near(frame.centre, frame.shorter_side() * 0.1).any(is_same) {
                boxes.frames.insert(boxes.frames.partition_point(|other| other.centre.x < frame.centre.x), frame);
            }
        }
        boxes
    }

    /// The indices of the boxes whose centres are this near.
    pub fn near(&self, point: Vec2, reach: f32) -> impl Iterator<Item = usize> {
        let [first, last] =
            [-reach, reach].map(|dx| self.frames.partition_point(|frame| frame.centre.x < point.x + dx));
        (first..last).filter(move |&i| self.frames[i].centre.distance_squared(point) <= reach * reach)
    }
}

/// The space between two parallel lines that touch a hull.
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
        let depths = hull.iter().map(|point| point.dot(normal));
        let (low, high) = depths.fold((f32::MAX, f32::MIN), |(low, high), depth| (low.min(depth), high.max(depth)));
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
