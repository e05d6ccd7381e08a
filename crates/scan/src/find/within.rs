//! Fits a grid of a known size to corners that a person has placed roughly.

use futoshiki::Size;
use glam::Vec2;

use super::edges::{trace, true_scale};
use crate::ScanError;
use crate::geometry::{Frame, Perspective, Sighting, best_by, median};
use crate::layout::Layout;
use crate::picture::Picture;

/// How far a corner may be from the grid's, in steps from one box to the next.
const SLACK: f32 = 0.75;
/// Widths of a gap to start from, as shares of a box.
const GAP_RATIOS: [f32; 4] = [0.2, 0.45, 0.7, 1.0];

/// A flat grid, seen in perspective.
#[derive(Clone, Copy)]
pub struct Sketch {
    size: Size,
    corners: [Vec2; 4],
    gap_ratio: f32,
}

impl Sketch {
    pub fn new(picture: &Picture, corners: [Vec2; 4], size: Size) -> Result<Self, ScanError> {
        let turns_right =
            |i: usize| (corners[(i + 1) % 4] - corners[i]).perp_dot(corners[(i + 2) % 4] - corners[(i + 1) % 4]) > 1.0;
        let is_near = |corner: &Vec2| (*corner / picture.extent() - 0.5).abs().cmplt(Vec2::ONE).all();
        let is_sound = corners.iter().all(is_near) && (0..4).all(turns_right);
        is_sound.then_some(Self { size, corners, gap_ratio: 0.5 }).ok_or(ScanError::BadOutline)
    }

    fn pitch(&self) -> f32 {
        self.corners[0].distance(self.corners[2]).max(self.corners[1].distance(self.corners[3]))
            / 1.414
            / f32::from(self.size.get())
    }

    /// Whether a grid that was found, the same way up, is the one that the person means.
    pub fn matches(&self, layout: &Layout) -> bool {
        layout.size == self.size && self.is_near(&layout.corners())
    }

    fn is_near(&self, corners: &[Vec2; 4]) -> bool {
        self.corners.iter().zip(corners).all(|(a, &b)| a.distance(b) < SLACK * self.pitch())
    }

    fn boxes(&self) -> Option<Vec<Frame>> {
        let width = f32::from(self.size.get()) * (1.0 + self.gap_ratio) - self.gap_ratio;
        let flat = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| corner * width);
        let view = Perspective::fit(flat.into_iter().zip(self.corners).map(|(flat, seen)| Sighting {
            flat,
            seen,
            weight: 1.0,
        }))?;
        let centres = self.size.cells().map(|cell| Vec2::new(cell.column().into(), cell.row().into()));
        Some(centres.map(|place| view.frame_at(place * (1.0 + self.gap_ratio) + 0.5)).collect())
    }

    /// The layout whose boxes lie best on the picture's edges.
    pub fn fit(self, picture: &Picture) -> Option<Layout> {
        let settled = GAP_RATIOS.map(|gap_ratio| Self { gap_ratio, ..self }.settle(picture));
        let mut boxes = best_by(settled, |sketch| sketch.sharpness(picture, 0.04))?.boxes()?;
        // Each box then finds its own place, in case the page is not flat.
        let scale = true_scale(picture, &boxes);
        let traces: Vec<_> = boxes.iter().map(|frame| trace(picture, frame.scaled(scale))).collect();
        let usual = median(traces.iter().map(|trace| trace.strength));
        for (frame, trace) in boxes.iter_mut().zip(traces).filter(|(_, trace)| trace.strength > (usual / 3.0).max(2.0))
        {
            *frame = trace.frame;
        }
        Some(Layout { size: self.size, boxes })
    }

    /// Climbs toward sharper edges, by ever smaller moves.
    fn settle(self, picture: &Picture) -> Self {
        let mut best = self;
        for blur in [0.3, 0.3, 0.2, 0.2, 0.12, 0.12, 0.06, 0.06, 0.04] {
            let mut sharpest = best.sharpness(picture, blur);
            // Each of the four corners four ways, then the gaps wider and narrower.
            for change in 0..18 {
                let mut next = best;
                match next.corners.get_mut(change / 4) {
                    Some(corner) => {
                        *corner += [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y][change % 4] * blur * self.pitch() * 0.4
                    }
                    None => next.gap_ratio = (next.gap_ratio + [0.4, -0.4][change % 2] * blur).max(0.0),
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
            let plane = picture.plane_for(frame.shorter_side() * blur);
            for frame in std::iter::successors(Some(frame), |frame| Some(frame.turned())).take(4) {
                let grey = |x: f32| plane.at(frame.at(x, -0.25)) + plane.at(frame.at(x, 0.25));
                let [inside, on, outside] = [0.5 - blur, 0.5, 0.5 + blur].map(grey);
                total += ((inside - on).abs() * (outside - on).abs()).sqrt().sqrt();
            }
        }
        total
    }
}
