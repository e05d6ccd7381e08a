//! Links boxes of one size and spacing into rows and columns.

use std::collections::VecDeque;

use glam::{IVec2, Vec2};

use super::boxes::Boxes;
use super::window::{SIDES, Window};
use crate::geometry::{Frame, Perspective, Sighting, best_by};

/// A 3×3 with a few boxes missed.
const FEWEST_SITES: usize = 5;
/// In steps from the first box. This is room for the largest grid and a row of something else beside it.
const FURTHEST_SITE: i32 = 10;
/// From a box to the next, in boxes: from touching to nearly two boxes apart.
const PITCHES: std::ops::Range<f32> = 0.9..2.9;

/// A box, and its column and row.
#[derive(Clone, Copy)]
pub struct Site {
    pub place: IVec2,
    pub frame: Frame,
    /// Whether it was found only by looking for its sides.
    pub is_traced: bool,
}

/// Boxes in rows and columns, perhaps with holes and ragged edges.
pub struct Lattice(pub Vec<Site>);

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
            if members.len() >= FEWEST_SITES {
                for frame in members.iter().map(|member| &boxes.frames[member.index]) {
                    for twin in boxes.near(frame.centre, frame.shorter_side() * 0.2) {
                        is_linked[twin] |= are_alike(frame, &boxes.frames[twin]);
                    }
                }
                lattices.push(Self(
                    members
                        .iter()
                        .map(|m| Site { place: m.place, frame: boxes.frames[m.index], is_traced: false })
                        .collect(),
                ));
            }
        }
        lattices
    }

    pub fn within(&self, window: Window) -> Self {
        Self(self.0.iter().copied().filter(|site| site.place.clamp(window.low, window.high) == site.place).collect())
    }

    pub fn site(&self, place: IVec2) -> Option<&Site> {
        self.0.iter().find(|site| site.place == place)
    }

    /// Where a place is, and the steps to the next column and row. Near boxes count most, so a curl is followed.
    /// The place's own box counts little, so this is a second opinion on it.
    pub fn steps_at(&self, place: IVec2) -> Option<Frame> {
        let weight = |site: &Site| {
            let nearness = 1.0 / (2 + site.place.distance_squared(place)) as f32;
            nearness * nearness * nearness * if site.place == place { 0.05 } else { 1.0 }
        };
        // The fit is biased unless the sightings are centred on its origin.
        let total: f32 = self.0.iter().map(weight).sum();
        let middle = self.0.iter().map(|site| site.place.as_vec2() * weight(site)).sum::<Vec2>() / total;
        let sighting = |site: &Site| Sighting {
            flat: site.place.as_vec2() - middle,
            seen: site.frame.centre,
            weight: weight(site) / total,
        };
        let frame = Perspective::fit(self.0.iter().map(sighting))?.frame_at(place.as_vec2() - middle);
        (frame.across.perp_dot(frame.down) > 1.0).then_some(frame)
    }
}

/// Whether two boxes have about the same size and slant.
fn are_alike(a: &Frame, b: &Frame) -> bool {
    let extent = a.measure(b.across).abs() + a.measure(b.down).abs();
    extent.min_element() > 0.78 && extent.max_element() < 1.42 && (0.62..1.6).contains(&(b.area() / a.area()))
}

/// The steps from a box to its nearest like neighbours, if it has one on each axis and they are evenly spaced.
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

#[derive(Clone, Copy)]
struct Member {
    index: usize,
    place: IVec2,
    /// The spacing about it.
    steps: Frame,
}

/// Spreads from one box to its neighbours, and where that stops, across a corner.
fn grow(boxes: &Boxes, seed: usize, steps: Frame) -> Vec<Member> {
    let mut members = vec![Member { index: seed, place: IVec2::ZERO, steps }];
    let mut moves: VecDeque<(usize, IVec2)> = SIDES.map(|way| (0, way)).into();
    while let Some((from, way)) = moves.pop_front() {
        let Member { index, place, steps } = members[from];
        let place = place + way;
        if place.abs().max_element() > FURTHEST_SITE || members.iter().any(|member| member.place == place) {
            continue;
        }
        let (last, expected) = (&boxes.frames[index], steps.at(way.x as f32, way.y as f32));
        let miss = |i: usize| steps.measure(boxes.frames[i].centre - expected).length();
        let fitting = boxes.near(expected, steps.longer_side() * 0.25);
        let fitting = fitting.filter(|&i| miss(i) < 0.2 && are_alike(last, &boxes.frames[i]));
        let Some(index) = best_by(fitting, |&i| -miss(i) - (boxes.frames[i].area() / last.area() - 1.0).abs() / 4.0)
        else {
            continue;
        };

        let centre = boxes.frames[index].centre;
        let error = (centre - expected) * 0.7 / way.length_squared() as f32;
        let steps =
            Frame { centre, across: steps.across + error * way.x as f32, down: steps.down + error * way.y as f32 };
        for way in SIDES {
            moves.push_front((members.len(), way));
            moves.push_back((members.len(), way + way.perp()));
        }
        members.push(Member { index, place, steps });
    }
    members
}
