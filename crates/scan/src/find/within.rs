//! Fits a grid of a known size to corners that a person has placed roughly.

use futoshiki::Size;
use glam::Vec2;

use super::edges::{trace, true_scale};
use crate::ScanError;
use crate::geometry::{Frame, Homography, PointMatch, best_by, median};
use crate::layout::BoxLayout;
use crate::picture::Picture;

/// How far a placed corner may be from the true one, as a share of the distance from one box to the next.
const SLACK: f32 = 0.75;
/// The search starts from each of these widths of a gap, given as shares of a box.
const GAP_RATIOS: [f32; 4] = [0.2, 0.45, 0.7, 1.0];

/// An estimate of where a grid lies, as a flat square seen in perspective.
#[derive(Clone, Copy)]
pub struct RoughGrid {
    size: Size,
    corners: [Vec2; 4],
    gap_ratio: f32,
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
        is_sound.then_some(Self { size, corners, gap_ratio: 0.5 }).ok_or(ScanError::BadOutline)
    }

    /// The rough distance from one box to the next, in pixels.
    fn pitch(&self) -> f32 {
        self.corners[0].distance(self.corners[2]).max(self.corners[1].distance(self.corners[3]))
            / 1.414
            / f32::from(self.size.get())
    }

    /// Whether a grid that was found, the same way up, is the one that the person means.
    pub fn matches(&self, layout: &BoxLayout) -> bool {
        layout.size == self.size && self.is_near(&layout.corners())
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

    /// The layout whose boxes lie best on the picture's edges.
    pub fn fit(self, picture: &Picture) -> Option<BoxLayout> {
        let refined = GAP_RATIOS.map(|gap_ratio| Self { gap_ratio, ..self }.refine(picture));
        let mut boxes = best_by(refined, |rough| rough.sharpness(picture, 0.04))?.boxes()?;
        // Each box then finds its own place, in case the page is not flat.
        let scale = true_scale(picture, &boxes);
        let traces: Vec<_> = boxes.iter().map(|frame| trace(picture, frame.scaled(scale))).collect();
        let typical = median(traces.iter().map(|trace| trace.strength));
        for (frame, trace) in
            boxes.iter_mut().zip(traces).filter(|(_, trace)| trace.strength > (typical / 3.0).max(2.0))
        {
            *frame = trace.frame;
        }
        Some(BoxLayout { size: self.size, boxes })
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
                    Adjustment::WidenGaps(by) => next.gap_ratio = (next.gap_ratio + by * blur).max(0.0),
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
        let mut total = 0.0;
        for frame in self.boxes().unwrap_or_default() {
            let image = picture.image_for(frame.shorter_side() * blur);
            for frame in std::iter::successors(Some(frame), |frame| Some(frame.turned())).take(4) {
                let grey = |x: f32| image.at(frame.at(x, -0.25)) + image.at(frame.at(x, 0.25));
                let [inside, on, outside] = [0.5 - blur, 0.5, 0.5 + blur].map(grey);
                total += ((inside - on).abs() * (outside - on).abs()).sqrt().sqrt();
            }
        }
        total
    }
}
