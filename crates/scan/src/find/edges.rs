//! Looks for a box's sides where they are expected. This finds boxes that are broken, faint or written over.

use glam::Vec2;

use crate::geometry::{Frame, median, quantile};
use crate::picture::Picture;

/// A side is looked for at this many depths, each this share of the box from the last.
const DEPTHS: usize = 13;
const SPACING: f32 = 0.03;
/// Where along a side it is looked at, clear of rounded corners.
const STATIONS: [f32; 9] = [-0.36, -0.27, -0.18, -0.09, 0.0, 0.09, 0.18, 0.27, 0.36];
/// How many of those may be spoilt by a mark or a break.
const SPOILT: usize = 2;

/// How sharply brightness changes at each depth through one side, from left to right.
type Profile = [f32; DEPTHS];

fn depth(index: f32) -> f32 {
    (index - (DEPTHS / 2) as f32) * SPACING
}

/// Through the frame's left side (`side` is -0.5) or its right (0.5). Only what runs along most of it counts.
fn profile(picture: &Picture, frame: &Frame, side: f32) -> Profile {
    // In a finer plane, a hairline could fall between two depths.
    let plane = picture.plane_for(frame.across.length() * SPACING * 1.5);
    let greys: [[f32; STATIONS.len()]; DEPTHS + 2] =
        std::array::from_fn(|i| STATIONS.map(|y| plane.at(frame.at(side + depth(i as f32 - 1.0), y))));
    std::array::from_fn(|i| {
        let mut changes: [f32; STATIONS.len()] =
            std::array::from_fn(|station| greys[i + 2][station] - greys[i][station]);
        changes.sort_unstable_by(f32::total_cmp);
        // Text changes both ways at once, and comes to nothing here.
        changes[SPOILT].max(-changes[STATIONS.len() - 1 - SPOILT]).max(0.0)
    })
}

fn peak(profile: &Profile) -> f32 {
    profile.iter().copied().fold(0.0, f32::max)
}

/// The middle of the profile's high ground. A line has an edge on each side, and this lies between them.
fn crest(profile: &Profile) -> f32 {
    let floor = peak(profile) / 2.0;
    let heights = profile.map(|height| (height - floor).max(0.0) + 1e-6);
    heights.iter().enumerate().map(|(i, height)| depth(i as f32) * height).sum::<f32>() / heights.iter().sum::<f32>()
}

/// What there is of a box near where one was expected.
pub struct Trace {
    /// Moved onto the sides.
    pub frame: Frame,
    /// How sharp the fainter pair of opposite sides is, in grey levels.
    pub strength: f32,
}

pub fn trace(picture: &Picture, frame: Frame) -> Trace {
    let [across, down] = [frame, frame.transposed()].map(|frame| {
        let (left, right) = (profile(picture, &frame, -0.5), profile(picture, &frame, 0.5));
        // The frame may be a little too wide or narrow.
        let pair = |a: usize, b: usize| left[a].min(right[b]);
        std::array::from_fn(|i| {
            let (before, after) = (i.saturating_sub(1), (i + 1).min(DEPTHS - 1));
            pair(i, i).max(pair(before, after)).max(pair(after, before))
        })
    });
    Trace {
        frame: Frame { centre: frame.at(crest(&across), crest(&down)), ..frame },
        strength: peak(&across).min(peak(&down)),
    }
}

/// How sharp a box's sides are, leaving out the faintest. Each is looked for alone, as the box may be out of shape.
pub fn visibility(picture: &Picture, frame: Frame) -> f32 {
    let sides = [frame, frame.transposed()].map(|frame| [-0.5, 0.5].map(|side| peak(&profile(picture, &frame, side))));
    quantile(sides.into_iter().flatten(), 1.0 / 3.0)
}

/// How sharp an edge runs down the middle of a frame, or within `slack` of the frame's width from there.
pub fn sharpness_along(picture: &Picture, frame: &Frame, slack: f32) -> f32 {
    let profile = profile(picture, frame, 0.0);
    (0..DEPTHS).filter(|&i| depth(i as f32).abs() <= slack).map(|i| profile[i]).fold(0.0, f32::max)
}

/// How much wider and taller the boxes really are than these frames.
pub fn true_scale(picture: &Picture, frames: &[Frame]) -> Vec2 {
    let along = |axis: fn(&Frame) -> Frame| {
        let mut profiles = Vec::new();
        for frame in frames.iter().map(axis) {
            let mirrored = Frame { across: -frame.across, ..frame };
            profiles.extend([frame, mirrored].map(|frame| profile(picture, &frame, 0.5)));
        }
        1.0 + 2.0 * crest(&std::array::from_fn(|i| median(profiles.iter().map(|profile| profile[i]))))
    };
    Vec2::new(along(|frame| *frame), along(Frame::transposed))
}
