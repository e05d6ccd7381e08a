//! Fits a grid of a known size to corners that a person has placed.

use futoshiki::Size;
use glam::Vec2;

use super::edges::{BoxShape, Tracer};
use super::{BoxCluster, SquareGrid};
use crate::ScanError;
use crate::geometry::{Frame, Homography, PointMatch, best_by, median};
use crate::layout::BoxLayout;
use crate::picture::Picture;

/// How far a placed corner may be from the true one, as a share of the distance from one box to the next.
const SLACK: f32 = 0.75;
/// The search starts from each of these widths of a gap, given as shares of a box.
const GAP_RATIOS: [f32; 4] = [0.2, 0.45, 0.7, 1.0];
/// With the corners left where they are, gaps up to this many steps wide are tried. A step is a share of a box.
const GAP_STEPS: u8 = 30;
const GAP_STEP: f32 = 0.05;
/// The corners are moved only if that makes the boxes' sides this many times as sharp.
const WORTH_MOVING: f32 = 1.3;
/// There are no boxes if their sides are typically less sharp than this, in grey levels.
const FAINTEST_GRID: f32 = 1.5;
/// Boxes are taken to touch if their gaps are narrower than this share of a box.
const NARROWEST_GAP: f32 = 0.11;

/// An estimate of where a grid lies, as a flat square seen in perspective.
#[derive(Clone, Copy)]
pub struct RoughGrid {
    size: Size,
    corners: [Vec2; 4],
    /// The width of the gaps in a row and the height of those in a column, as shares of a box.
    gap_ratio: Vec2,
    shape: BoxShape,
}

/// The boxes that lie between a person's corners.
pub struct PlacedGrid {
    pub layout: BoxLayout,
    /// Whether the boxes are separate, as those of a sudoku or a checked cloth are not.
    pub is_spaced: bool,
    /// Whether their sides can be seen at all.
    pub is_visible: bool,
    /// False if the reader found these boxes by itself, and saw that more of them go on past the corners.
    pub is_clear: bool,
}

/// One small change to a [`RoughGrid`].
enum Adjustment {
    MoveCorner {
        corner: usize,
        direction: Vec2,
    },
    /// A negative amount narrows them.
    WidenGaps(f32),
}

impl Adjustment {
    fn all() -> impl Iterator<Item = Self> {
        let directions = [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y];
        let moves = (0..4).flat_map(move |corner| directions.map(|direction| Self::MoveCorner { corner, direction }));
        moves.chain([0.4, -0.4].map(Self::WidenGaps))
    }
}

impl RoughGrid {
    /// Refuses corners that are far outside the picture, or that do not go clockwise around a convex shape.
    pub fn new(picture: &Picture, corners: [Vec2; 4], size: Size) -> Result<Self, ScanError> {
        let turns_right =
            |i: usize| (corners[(i + 1) % 4] - corners[i]).perp_dot(corners[(i + 2) % 4] - corners[(i + 1) % 4]) > 1.0;
        let is_near = |corner: &Vec2| (*corner / picture.extent() - 0.5).abs().cmplt(Vec2::ONE).all();
        let is_sound = corners.iter().all(is_near) && (0..4).all(turns_right);
        is_sound
            .then_some(Self { size, corners, gap_ratio: Vec2::splat(0.5), shape: BoxShape::Square })
            .ok_or(ScanError::BadOutline)
    }

    /// The rough distance from one box to the next, in pixels.
    fn pitch(&self) -> f32 {
        self.corners[0].distance(self.corners[2]).max(self.corners[1].distance(self.corners[3]))
            / 1.414
            / f32::from(self.size.get())
    }

    /// The grids of any size that the reader finds by itself at these corners, turned the same way up.
    pub fn found_grids(&self, clusters: &[BoxCluster]) -> Vec<PlacedGrid> {
        let mut found = Vec::new();
        for &BoxCluster { ref grids, is_spaced, .. } in clusters {
            for &SquareGrid { ref layout, is_clear, .. } in grids.iter().flatten() {
                let near = layout.clone().turns().filter(|layout| self.is_near(&layout.corners()));
                found.extend(near.map(|layout| PlacedGrid { layout, is_spaced, is_visible: true, is_clear }));
            }
        }
        found
    }

    fn is_near(&self, corners: &[Vec2; 4]) -> bool {
        self.corners.iter().zip(corners).all(|(a, &b)| a.distance(b) < SLACK * self.pitch())
    }

    fn boxes(&self) -> Option<Vec<Frame>> {
        let width = f32::from(self.size.get()) * (1.0 + self.gap_ratio) - self.gap_ratio;
        let flat = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| corner * width);
        let view = Homography::fit(flat.into_iter().zip(self.corners).map(|(flat, seen)| PointMatch {
            flat,
            seen,
            weight: 1.0,
        }))?;
        let centres = self.size.cells().map(|cell| Vec2::new(cell.column().into(), cell.row().into()));
        Some(centres.map(|place| view.frame_at(place * (1.0 + self.gap_ratio) + 0.5)).collect())
    }

    /// The boxes between the corners. The corners are trusted, unless the boxes
    /// plainly lie better with them moved.
    pub fn fit(self, picture: &Picture) -> Option<PlacedGrid> {
        let in_each_shape = BoxShape::ALL.map(|shape| Self { shape, ..self });
        let as_placed =
            best_by(in_each_shape.map(|rough| rough.with_best_gaps(picture)), |rough| rough.strength(picture))?;
        let starts = in_each_shape.iter().flat_map(|&rough| GAP_RATIOS.map(|gap| rough.with_gaps(Vec2::splat(gap))));
        let moved = best_by(starts.map(|rough| rough.refine(picture)), |rough| rough.strength(picture))?;
        let best = if moved.strength(picture) > WORTH_MOVING * as_placed.strength(picture) { moved } else { as_placed };

        // Each box then finds its own place, in case the page is not flat.
        let (tracer, mut boxes) = (best.tracer(picture), best.boxes()?);
        let scale = tracer.true_scale(&boxes);
        let traces: Vec<_> = boxes.iter().map(|frame| tracer.trace(frame.scaled(scale))).collect();
        let typical = median(traces.iter().map(|trace| trace.strength));
        for (frame, trace) in
            boxes.iter_mut().zip(traces).filter(|(_, trace)| trace.strength > (typical / 3.0).max(FAINTEST_GRID))
        {
            *frame = trace.frame;
        }
        let gap = ((1.0 + best.gap_ratio) / scale - 1.0).min_element();
        let above_gaps = &boxes[..boxes.len() - usize::from(self.size)];
        let is_spaced = gap > NARROWEST_GAP && !tracer.are_ruled(above_gaps, gap);
        Some(PlacedGrid {
            layout: BoxLayout { size: self.size, boxes },
            is_spaced,
            is_visible: typical > FAINTEST_GRID,
            is_clear: true,
        })
    }

    fn with_gaps(self, gap_ratio: Vec2) -> Self {
        Self { gap_ratio, ..self }
    }

    /// The estimate with the gaps that suit its corners. Those in a row may differ a little from those in a column.
    fn with_best_gaps(self, picture: &Picture) -> Self {
        let even = (0..=GAP_STEPS).map(|steps| self.with_gaps(Vec2::splat(f32::from(steps) * GAP_STEP)));
        let even = best_by(even, |rough| rough.strength(picture)).unwrap_or(self);
        [Vec2::X, Vec2::Y].into_iter().fold(even, |rough, axis| {
            let gaps = [-3.0, 3.0, -2.0, 2.0, -1.0, 1.0, 0.0].map(|steps| rough.gap_ratio + axis * steps * GAP_STEP);
            let uneven = gaps.map(|gaps| rough.with_gaps(gaps.max(Vec2::ZERO)));
            best_by(uneven, |rough| rough.strength(picture)).unwrap_or(rough)
        })
    }

    fn tracer(self, picture: &Picture) -> Tracer<'_> {
        Tracer { picture, shape: self.shape }
    }

    /// How sharp the sides are that can be traced near its boxes, in all.
    fn strength(&self, picture: &Picture) -> f32 {
        self.boxes().unwrap_or_default().into_iter().map(|frame| self.tracer(picture).trace(frame).strength).sum()
    }

    /// Improves the estimate by hill climbing: it keeps each adjustment that puts the boxes on sharper edges, and makes
    /// ever smaller ones.
    fn refine(self, picture: &Picture) -> Self {
        let mut best = self;
        for blur in [0.3, 0.3, 0.2, 0.2, 0.12, 0.12, 0.06, 0.06, 0.04] {
            let mut sharpest = best.sharpness(picture, blur);
            for adjustment in Adjustment::all() {
                let mut next = best;
                match adjustment {
                    Adjustment::MoveCorner { corner, direction } => {
                        next.corners[corner] += direction * blur * self.pitch() * 0.4
                    }
                    Adjustment::WidenGaps(by) => next.gap_ratio = (next.gap_ratio + by * blur).max(Vec2::ZERO),
                }
                let sharpness = next.sharpness(picture, blur);
                if sharpness > sharpest && self.is_near(&next.corners) {
                    (best, sharpest) = (next, sharpness);
                }
            }
        }
        best
    }

    /// How much the boxes' sides stand out from what lies `blur` of a box to either side of them.
    fn sharpness(&self, picture: &Picture, blur: f32) -> f32 {
        let side = self.shape.half_width_at(0.25);
        let mut total = 0.0;
        for frame in self.boxes().unwrap_or_default() {
            let image = picture.image_for(frame.shorter_side() * blur);
            for frame in std::iter::successors(Some(frame), |frame| Some(frame.turned())).take(4) {
                let grey = |x: f32| image.at(frame.at(x, -0.25)) + image.at(frame.at(x, 0.25));
                let [inside, on, outside] = [side - blur, side, side + blur].map(grey);
                total += ((inside - on).abs() * (outside - on).abs()).sqrt().sqrt();
            }
        }
        total
    }
}
