//! Looks for a box's sides where they are expected. This finds boxes that are broken, faint or written over.

use glam::Vec2;

use crate::geometry::{Frame, median, quantile};
use crate::picture::Picture;

/// A side is looked for at this many offsets from where it is expected.
const OFFSETS: usize = 13;
/// The distance between two offsets, as a share of the box's width.
const SPACING: f32 = 0.03;
/// The y coordinates at which a side is sampled. They keep clear of rounded corners.
const SAMPLE_HEIGHTS: [f32; 9] = [-0.36, -0.27, -0.18, -0.09, 0.0, 0.09, 0.18, 0.27, 0.36];
/// This many of those samples may miss the side, as where it is broken or written over.
const OUTLIERS: usize = 2;

/// A round box is sampled at this share of those heights, as its side soon runs too flat to be crossed.
const ROUND_REACH: f32 = 0.8;
/// A side is part of a ruled line if it keeps this share of its sharpness across a gap.
const RULED: f32 = 0.6;

/// The x coordinates of a frame's left side, middle and right side.
const LEFT: f32 = -0.5;
const MIDDLE: f32 = 0.0;
const RIGHT: f32 = 0.5;

/// How sharply the brightness changes at each offset across one side, from left to right.
type Profile = [f32; OFFSETS];

/// The offset that an index into a [`Profile`] stands for, as a share of the box's width.
fn offset(index: f32) -> f32 {
    (index - (OFFSETS / 2) as f32) * SPACING
}

fn peak(profile: &Profile) -> f32 {
    profile.iter().copied().fold(0.0, f32::max)
}

/// The centre of mass of the part of the profile that is above half its peak. A drawn line has an edge on each side,
/// and this lies between them.
fn peak_offset(profile: &Profile) -> f32 {
    let floor = peak(profile) / 2.0;
    let heights = profile.map(|height| (height - floor).max(0.0) + 1e-6);
    heights.iter().enumerate().map(|(i, height)| offset(i as f32) * height).sum::<f32>() / heights.iter().sum::<f32>()
}

/// The best match for a box, near where one was expected.
pub struct TracedBox {
    /// The expected frame, moved onto the sides that were found.
    pub frame: Frame,
    /// How sharp the fainter pair of opposite sides is, in grey levels.
    pub strength: f32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BoxShape {
    Square,
    Round,
}

impl BoxShape {
    pub const ALL: [Self; 2] = [Self::Square, Self::Round];

    /// The x coordinate of a box's right side, at this y coordinate.
    pub fn half_width_at(self, y: f32) -> f32 {
        match self {
            Self::Square => RIGHT,
            Self::Round => (RIGHT * RIGHT - y * y).sqrt(),
        }
    }

    /// The points at which the side whose middle has this x coordinate is sampled.
    fn samples(self, side: f32) -> [Vec2; SAMPLE_HEIGHTS.len()] {
        let reach = if self == Self::Round { ROUND_REACH } else { 1.0 };
        SAMPLE_HEIGHTS.map(|y| Vec2::new(side / RIGHT * self.half_width_at(y * reach), y * reach))
    }
}

/// Looks for boxes of one shape in a picture.
#[derive(Clone, Copy)]
pub struct Tracer<'a> {
    pub picture: &'a Picture,
    pub shape: BoxShape,
}

impl<'a> Tracer<'a> {
    /// The tracer for the shape that these boxes have.
    pub fn for_boxes(picture: &'a Picture, frames: &[Frame]) -> Self {
        let [square, round] = BoxShape::ALL.map(|shape| Self { picture, shape });
        let sharpness =
            |tracer: Self| median(frames.iter().step_by(frames.len() / 8 + 1).map(|&frame| tracer.visibility(frame)));
        if sharpness(round) > sharpness(square) { round } else { square }
    }

    /// The profile across the side whose x coordinate is `side`. Only an edge that runs along most of it counts.
    fn profile(self, frame: &Frame, side: f32) -> Profile {
        // In a more detailed image, a hairline could fall between two offsets.
        let image = self.picture.image_for(frame.across.length() * SPACING * 1.5);
        let samples = self.shape.samples(side);
        let greys: [[f32; SAMPLE_HEIGHTS.len()]; OFFSETS + 2] =
            std::array::from_fn(|i| samples.map(|at| image.at(frame.at(at.x + offset(i as f32 - 1.0), at.y))));
        std::array::from_fn(|i| {
            let mut changes: [f32; SAMPLE_HEIGHTS.len()] =
                std::array::from_fn(|sample| greys[i + 2][sample] - greys[i][sample]);
            changes.sort_unstable_by(f32::total_cmp);
            // Along a line of text the brightness changes in both directions, which gives zero here.
            changes[OUTLIERS].max(-changes[SAMPLE_HEIGHTS.len() - 1 - OUTLIERS]).max(0.0)
        })
    }

    /// Looks for a box near this frame.
    pub fn trace(self, frame: Frame) -> TracedBox {
        let [across, down] = [frame, frame.transposed()].map(|frame| {
            let (left, right) = (self.profile(&frame, LEFT), self.profile(&frame, RIGHT));
            // The frame may be a little too wide or narrow, so its two sides may be found one offset apart each way.
            let pair = |a: usize, b: usize| left[a].min(right[b]);
            std::array::from_fn(|i| {
                let (before, after) = (i.saturating_sub(1), (i + 1).min(OFFSETS - 1));
                pair(i, i).max(pair(before, after)).max(pair(after, before))
            })
        });
        TracedBox {
            frame: Frame { centre: frame.at(peak_offset(&across), peak_offset(&down)), ..frame },
            strength: peak(&across).min(peak(&down)),
        }
    }

    /// How sharp a box's sides are, leaving out the faintest. Each is looked for alone, as the box may be out of shape.
    pub fn visibility(self, frame: Frame) -> f32 {
        let sides =
            [frame, frame.transposed()].map(|frame| [LEFT, RIGHT].map(|side| peak(&self.profile(&frame, side))));
        quantile(sides.into_iter().flatten(), 1.0 / 3.0)
    }

    /// Measures the edge along a box's left side, and on across the gap below it, which is `gap` of a box high.
    pub fn left_side(self, frame: &Frame, gap: f32) -> SideSharpness {
        let sharpest = |profile: Profile| {
            (0..OFFSETS).filter(|&i| offset(i as f32).abs() <= gap / 3.0).map(|i| profile[i]).fold(0.0, f32::max)
        };
        let between = Frame { centre: frame.at(LEFT, 0.5 + gap / 2.0), down: frame.down * gap, ..*frame };
        SideSharpness {
            along_box: sharpest(self.profile(frame, LEFT)),
            across_gap: sharpest(self.profile(&between, MIDDLE)),
        }
    }

    /// Whether the left sides of these boxes run on across the gaps below them, as the lines of a table do.
    pub fn are_ruled(self, frames: &[Frame], gap: f32) -> bool {
        let sides = frames.iter().map(|frame| self.left_side(frame, gap));
        median(sides.map(|side| side.across_gap / side.along_box.max(1.0))) > RULED
    }

    /// The factors by which the boxes in the picture are wider and taller than these frames.
    pub fn true_scale(self, frames: &[Frame]) -> Vec2 {
        let along = |axis: fn(&Frame) -> Frame| {
            let mut profiles = Vec::new();
            for frame in frames.iter().map(axis) {
                let mirrored = Frame { across: -frame.across, ..frame };
                profiles.extend([frame, mirrored].map(|frame| self.profile(&frame, RIGHT)));
            }
            1.0 + 2.0 * peak_offset(&std::array::from_fn(|i| median(profiles.iter().map(|profile| profile[i]))))
        };
        Vec2::new(along(|frame| *frame), along(Frame::transposed))
    }
}

/// The sharpness of the edge along one side of a box, and of the same line where it crosses the next gap. A separate
/// box has only the first, and a ruled line has both.
pub struct SideSharpness {
    pub along_box: f32,
    pub across_gap: f32,
}
