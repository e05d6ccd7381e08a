//! Finds everything in the picture that is shaped like a box, square or round.

use std::ops::RangeInclusive;

use glam::Vec2;

use super::edges::BoxShape;
use super::lattice::PITCHES;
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
/// A square box covers at least this share of the parallelogram around it.
const LEAST_COVER: f32 = 0.86;
/// A round box covers at least this share of the parallelogram. A true disc covers 0.79.
const LEAST_ROUND_COVER: f32 = 0.75;
/// A round box fills this share of its convex hull, and is this many pixels wide. Both keep out letters.
const LEAST_ROUND_SOLIDITY: f32 = 0.94;
const NARROWEST_ROUND: f32 = 14.0;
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
        let (mut squares, mut discs) = (Vec::new(), Vec::new());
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
                for (shape, frame) in shapes.iter().filter_map(as_box) {
                    let frame = Frame { centre: frame.centre * image.scale, ..frame.scaled(Vec2::splat(image.scale)) };
                    if shape == BoxShape::Square { &mut squares } else { &mut discs }.push(frame);
                }
            }
        }
        let discs = Self::without_repeats(discs);
        squares.extend(discs.frames.iter().filter_map(|disc| discs.facing_neighbour(disc)));
        Self::without_repeats(squares)
    }

    /// A disc has no sides to say how its row runs, so its frame is turned toward the nearest disc of its size.
    fn facing_neighbour(&self, disc: &Frame) -> Option<Frame> {
        let near = self.near(disc.centre, disc.longer_side() * PITCHES.end).map(|i| &self.frames[i]);
        let alike = near.filter(|other| (0.7..1.43).contains(&(other.area() / disc.area())));
        let offsets = alike.map(|other| disc.measure(other.centre - disc.centre));
        let nearest = best_by(offsets.filter(|offset| PITCHES.contains(&offset.length())), |offset| -offset.length())?;
        let Vec2 { x, y } = nearest.normalize();
        Some(Frame {
            centre: disc.centre,
            across: disc.across * x + disc.down * y,
            down: disc.down * x - disc.across * y,
        })
    }

    /// Keeps only the first detection of each box, which comes from the most detailed image.
    fn without_repeats(mut detections: Vec<Frame>) -> Self {
        if detections.len() > MOST_DETECTIONS {
            detections.sort_by(|a, b| b.area().total_cmp(&a.area()));
            detections.truncate(MOST_DETECTIONS);
        }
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

/// The smallest parallelogram round a shape, if the shape fills it as a square or a disc would.
fn as_box(shape: &Silhouette) -> Option<(BoxShape, Frame)> {
    let (hull, area) = (shape.hull(), shape.area());
    let edges = || hull.iter().zip(hull.iter().cycle().skip(1));
    let solidity = 2.0 * area / edges().map(|(&a, &b)| (a - hull[0]).perp_dot(b - hull[0])).sum::<f32>();
    if solidity < LEAST_COVER {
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
    let cover = area / frame.area();
    let is_round =
        cover >= LEAST_ROUND_COVER && solidity >= LEAST_ROUND_SOLIDITY && frame.shorter_side() >= NARROWEST_ROUND;
    let shape = if cover >= LEAST_COVER { BoxShape::Square } else { is_round.then_some(BoxShape::Round)? };
    (sine.abs() > 0.6 && frame.longer_side() < 2.5 * frame.shorter_side()).then_some((shape, frame))
}
