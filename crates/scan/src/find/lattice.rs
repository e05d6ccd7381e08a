//! Links boxes of one size and spacing into rows and columns.

use std::collections::VecDeque;

use glam::{IVec2, Vec2};

use super::boxes::Boxes;
use super::rectangle::{Rectangle, SIDES};
use crate::geometry::{Frame, Homography, PointMatch, best_by};

/// A lattice needs this many boxes, which allows for a 3×3 with a few missed.
const FEWEST_BOXES: usize = 5;
/// How many rows or columns a lattice may reach from its first box. This is room for the largest grid, and a row of
/// something else beside it.
const FURTHEST_PLACE: i32 = 10;
/// The distance from one box's centre to the next, in box widths. It ranges from touching to nearly two boxes apart.
pub const PITCHES: std::ops::Range<f32> = 0.9..2.9;

/// A box in a lattice.
#[derive(Clone, Copy)]
pub struct LatticeBox {
    /// Its column and row, counted from the box that the lattice grew from.
    pub place: IVec2,
    pub frame: Frame,
    /// True if it was not found by its shape, but only by looking for its sides where they were expected.
    pub is_traced: bool,
}

/// Boxes in rows and columns, perhaps with holes and ragged edges.
pub struct Lattice(pub Vec<LatticeBox>);

impl Lattice {
    /// Every lattice among the boxes. One grid may give several.
    pub fn all(boxes: &Boxes) -> Vec<Self> {
        let mut is_linked = vec![false; boxes.frames.len()];
        let mut lattices = Vec::new();
        for seed in 0..boxes.frames.len() {
            let Some(steps) = (!is_linked[seed]).then(|| first_steps(boxes, boxes.frames[seed])).flatten() else {
                continue;
            };
            let members = grow(boxes, seed, steps);
            if members.len() >= FEWEST_BOXES {
                for frame in members.iter().map(|member| &boxes.frames[member.index]) {
                    for twin in boxes.near(frame.centre, frame.shorter_side() * 0.2) {
                        is_linked[twin] |= are_alike(frame, &boxes.frames[twin]);
                    }
                }
                lattices.push(Self(
                    members
                        .iter()
                        .map(|m| LatticeBox { place: m.place, frame: boxes.frames[m.index], is_traced: false })
                        .collect(),
                ));
            }
        }
        lattices
    }

    /// The part of the lattice that lies in the rectangle.
    pub fn within(&self, rectangle: Rectangle) -> Self {
        Self(
            self.0
                .iter()
                .copied()
                .filter(|site| site.place.clamp(rectangle.low, rectangle.high) == site.place)
                .collect(),
        )
    }

    pub fn site(&self, place: IVec2) -> Option<&LatticeBox> {
        self.0.iter().find(|site| site.place == place)
    }

    /// Predicts a frame whose centre is at this place, and whose sides are the steps to the next column and row.
    ///
    /// Near boxes count most, so that the prediction follows a curled page. The place's own box counts little, so that
    /// the prediction can be used to check it.
    pub fn steps_at(&self, place: IVec2) -> Option<Frame> {
        let weight = |site: &LatticeBox| {
            let nearness = 1.0 / (2 + site.place.distance_squared(place)) as f32;
            nearness * nearness * nearness * if site.place == place { 0.05 } else { 1.0 }
        };
        // The fit is biased unless the points are centred on its origin.
        let total: f32 = self.0.iter().map(weight).sum();
        let middle = self.0.iter().map(|site| site.place.as_vec2() * weight(site)).sum::<Vec2>() / total;
        let point_match = |site: &LatticeBox| PointMatch {
            flat: site.place.as_vec2() - middle,
            seen: site.frame.centre,
            weight: weight(site) / total,
        };
        let frame = Homography::fit(self.0.iter().map(point_match))?.frame_at(place.as_vec2() - middle);
        (frame.across.perp_dot(frame.down) > 1.0).then_some(frame)
    }
}

/// Whether two boxes have about the same size and slant.
fn are_alike(a: &Frame, b: &Frame) -> bool {
    let extent = a.measure(b.across).abs() + a.measure(b.down).abs();
    extent.min_element() > 0.78 && extent.max_element() < 1.42 && (0.62..1.6).contains(&(b.area() / a.area()))
}

/// The steps from a box to its nearest similar neighbours, if it has one on each axis and they are about equally far.
fn first_steps(boxes: &Boxes, seed: Frame) -> Option<Frame> {
    let near = boxes.near(seed.centre, seed.longer_side() * PITCHES.end).map(|i| &boxes.frames[i]);
    let offsets: Vec<Vec2> =
        near.filter(|other| are_alike(&seed, other)).map(|other| other.centre - seed.centre).collect();
    let step = |seed: Frame| {
        let in_line = offsets.iter().map(|&offset| (offset, seed.measure(offset)));
        let in_line = in_line.filter(|(_, at)| PITCHES.contains(&at.x.abs()) && at.y.abs() < 0.2 * at.x.abs());
        best_by(in_line, |(_, at)| -at.x.abs()).map(|(offset, at)| (offset * at.x.signum(), at.x.abs()))
    };
    let ((across, wide), (down, tall)) = (step(seed)?, step(seed.transposed())?);
    (0.7..1.43).contains(&(wide / tall)).then_some(Frame { centre: seed.centre, across, down })
}

/// A box that has joined a growing lattice.
#[derive(Clone, Copy)]
struct Member {
    /// Its index in [`Boxes::frames`].
    index: usize,
    place: IVec2,
    /// Its centre, and the steps from there to the next column and row.
    steps: Frame,
}

/// Grows a lattice outward from one box. Diagonal steps are tried last, to get past boxes that were missed.
fn grow(boxes: &Boxes, seed: usize, steps: Frame) -> Vec<Member> {
    let mut members = vec![Member { index: seed, place: IVec2::ZERO, steps }];
    let mut moves: VecDeque<(usize, IVec2)> = SIDES.map(|direction| (0, direction)).into();
    while let Some((from, direction)) = moves.pop_front() {
        let Member { index, place, steps } = members[from];
        let place = place + direction;
        if place.abs().max_element() > FURTHEST_PLACE || members.iter().any(|member| member.place == place) {
            continue;
        }
        let (last, expected) = (&boxes.frames[index], steps.at(direction.x as f32, direction.y as f32));
        let miss = |i: usize| steps.measure(boxes.frames[i].centre - expected).length();
        let fitting = boxes.near(expected, steps.longer_side() * 0.25);
        let fitting = fitting.filter(|&i| miss(i) < 0.2 && are_alike(last, &boxes.frames[i]));
        let Some(index) = best_by(fitting, |&i| -miss(i) - (boxes.frames[i].area() / last.area() - 1.0).abs() / 4.0)
        else {
            continue;
        };

        let centre = boxes.frames[index].centre;
        // Most of the error in this step is carried into the next ones, which follows perspective.
        let error = (centre - expected) * 0.7 / direction.length_squared() as f32;
        let steps = Frame {
            centre,
            across: steps.across + error * direction.x as f32,
            down: steps.down + error * direction.y as f32,
        };
        for direction in SIDES {
            moves.push_front((members.len(), direction));
            moves.push_back((members.len(), direction + direction.perp()));
        }
        members.push(Member { index, place, steps });
    }
    members
}
