//! Makes a square grid of a lattice, by filling its holes and finding where its rows and columns really end.
//!
//! A "line" here is one row or one column.

use futoshiki::Size;
use glam::{IVec2, Vec2};

use super::edges::Tracer;
use super::lattice::{Lattice, LatticeBox};
use super::rectangle::{Rectangle, SIDES};
use super::{BoxCluster, SquareGrid};
use crate::geometry::{Frame, best_by, median};
use crate::layout::BoxLayout;
use crate::picture::Picture;
use crate::{Refusal, ScanError};

/// A box that was not found by its shape must have sides this sharp, as a share of the lattice's median.
const FAINTEST_BOX: f32 = 0.25;
/// This replaces [`FAINTEST_BOX`] in a line where no box has been found yet.
const FAINTEST_NEW_LINE: f32 = 0.4;
/// A line is kept only if this share of its places have boxes.
const LINE_SUPPORT: f32 = 0.6;
/// A whole cluster is kept only if this share of its places have boxes.
const GRID_SUPPORT: f32 = 0.8;
/// A lattice is not extended beyond this many lines, which is already more than any puzzle has.
const MOST_LINES: i32 = 11;
/// Boxes that fill more than this share of the step between them are taken to touch.
const TOUCHING: f32 = 0.9;
/// Boxes that fill less than this share of the step are only every other box of a grid, so their lattice is dropped.
const SPARSEST: f32 = 0.33;
/// A grid is shorter than its cluster by no more than this many lines, in at least one direction.
const MOST_FOREIGN_LINES: i32 = 2;
/// The most squares that one cluster offers, when it is not clear where its grid ends.
const MOST_SQUARES: usize = 4;

/// A lattice that is being completed and trimmed.
pub struct GridFitter<'a> {
    tracer: Tracer<'a>,
    lattice: Lattice,
    /// A box's width and height, as shares of the steps between boxes.
    fill: Vec2,
    /// The median sharpness of a box's sides, in grey levels.
    sharpness: f32,
}

impl<'a> GridFitter<'a> {
    /// Measures the lattice's boxes. It gives None if they are too faint or too far apart to be a grid.
    pub fn new(picture: &'a Picture, lattice: Lattice) -> Option<Self> {
        let sample = lattice.0.iter().step_by(lattice.0.len().div_ceil(16));
        let sample: Vec<(Frame, Frame)> =
            sample.filter_map(|site| Some((site.frame, lattice.steps_at(site.place)?))).collect();
        let fills = || {
            // A box's own axes may be in either order, and roughly parallel to the steps.
            sample.iter().map(|(frame, steps)| steps.measure(frame.across).abs().max(steps.measure(frame.down).abs()))
        };
        let frames = |fill| {
            sample.iter().map(|(frame, steps)| Frame { centre: frame.centre, ..steps.scaled(fill) }).collect::<Vec<_>>()
        };
        let rough = Vec2::new(median(fills().map(|fill| fill.x)), median(fills().map(|fill| fill.y)));
        let tracer = Tracer::for_boxes(picture, &frames(rough));
        let fill = (rough * tracer.true_scale(&frames(rough))).min(Vec2::ONE);
        let sharpness = median(frames(fill).into_iter().map(|frame| tracer.trace(frame).strength));
        (sharpness > 1.0 && fill.min_element() > SPARSEST).then_some(Self { tracer, lattice, fill, sharpness })
    }

    /// Fills the holes, trims the lines that are mostly empty, and adds lines that were missed. It gives None if too
    /// little is left.
    pub fn cluster(mut self) -> Option<BoxCluster> {
        let places = || self.lattice.0.iter().map(|site| site.place);
        let mut rectangle = Rectangle { low: places().reduce(IVec2::min)?, high: places().reduce(IVec2::max)? };
        self.trace_within(rectangle, FAINTEST_BOX);
        while let Some(side) = self.side_to_trim(rectangle) {
            rectangle = rectangle.moved(side, -1);
        }
        self.lattice = self.lattice.within(rectangle);
        while let Some(side) = SIDES.into_iter().find(|&side| self.extend(rectangle, side)) {
            rectangle = rectangle.moved(side, 1);
        }

        let extent = rectangle.extent();
        if extent.min_element() < 2 || self.support(rectangle) < GRID_SUPPORT {
            return None;
        }
        let frames: Vec<Frame> = rectangle.places().filter_map(|place| self.frame(place)).collect();
        let area = frames.iter().map(Frame::area).sum::<f32>() / self.fill.element_product();
        Some(BoxCluster {
            centre: frames.iter().map(|frame| frame.centre).sum::<Vec2>() / frames.len() as f32,
            area,
            pitch: (area / frames.len() as f32).sqrt(),
            evidence: self.lattice.0.len() as f32 * (0.25 + self.shaped_share(rectangle)) * self.sharpness.sqrt(),
            is_spaced: self.is_spaced(),
            grids: self.grids(rectangle),
        })
    }

    /// Where the neighbouring boxes say that the box at this place should be.
    fn expected(&self, place: IVec2) -> Option<Frame> {
        self.lattice.steps_at(place).map(|steps| steps.scaled(self.fill))
    }

    /// The expected shape, centred on the box that was found at this place if there is one.
    fn frame(&self, place: IVec2) -> Option<Frame> {
        let expected = self.expected(place)?;
        Some(self.lattice.site(place).map_or(expected, |site| Frame { centre: site.frame.centre, ..expected }))
    }

    /// The box's frame, moved onto its sides. A sign that touches a box shifts its detected shape, so the expected
    /// position is tried too.
    fn refined(&self, place: IVec2) -> Option<Frame> {
        let expected = self.expected(place)?;
        let found =
            best_by([expected, self.frame(place)?].map(|frame| self.tracer.trace(frame)), |found| found.strength)?;
        Some(if found.strength > FAINTEST_BOX * self.sharpness { found.frame } else { expected })
    }

    /// Adds the boxes that the rectangle lacks, where their sides can be seen.
    fn trace_within(&mut self, rectangle: Rectangle, faintest: f32) {
        for place in rectangle.places() {
            let missing = self.lattice.site(place).is_none().then(|| self.expected(place)).flatten();
            let Some(found) = missing.map(|frame| self.tracer.trace(frame)) else { continue };
            if found.strength > faintest * self.sharpness {
                self.lattice.0.push(LatticeBox { place, frame: found.frame, is_traced: true });
            }
        }
    }

    /// The share of the rectangle's places that have a box.
    fn support(&self, rectangle: Rectangle) -> f32 {
        rectangle.places().filter(|&place| self.lattice.site(place).is_some()).count() as f32
            / rectangle.extent().element_product() as f32
    }

    /// The share of the rectangle's places whose box was found by its shape.
    fn shaped_share(&self, rectangle: Rectangle) -> f32 {
        self.lattice.within(rectangle).0.iter().filter(|site| !site.is_traced).count() as f32
            / rectangle.extent().element_product() as f32
    }

    /// The side whose outermost line has the fewest boxes, if that is too few.
    fn side_to_trim(&self, rectangle: Rectangle) -> Option<IVec2> {
        let support = |side: IVec2| self.support(rectangle.edge(side));
        let weakest = SIDES.into_iter().min_by(|&a, &b| support(a).total_cmp(&support(b)))?;
        (rectangle.extent().min_element() > 1 && support(weakest) < LINE_SUPPORT).then_some(weakest)
    }

    /// Adds the next line on this side if it is made of boxes, and says whether it did.
    fn extend(&mut self, rectangle: Rectangle, side: IVec2) -> bool {
        let known = self.lattice.0.len();
        if rectangle.extent().dot(side.abs()) < MOST_LINES {
            self.trace_within(rectangle.beyond(side), FAINTEST_NEW_LINE);
        }
        let is_boxes = self.support(rectangle.beyond(side)) >= LINE_SUPPORT;
        if !is_boxes {
            self.lattice.0.truncate(known);
        }
        is_boxes
    }

    fn is_spaced(&self) -> bool {
        self.fill.max_element() < TOUCHING
    }

    /// The boxes of a line on this side, each flipped so that its left side is toward the grid.
    fn facing(&self, line: Rectangle, side: IVec2) -> Vec<Frame> {
        let facing = |frame: Frame| {
            let frame = if side.x == 0 { frame.transposed() } else { frame };
            Frame { across: frame.across * side.element_sum() as f32, ..frame }
        };
        line.places().filter_map(|place| self.frame(place)).map(facing).collect()
    }

    /// The width of a gap, as a share of a box's.
    fn gap(&self) -> f32 {
        1.0 / self.fill.max_element() - 1.0
    }

    /// Whether a next line would leave the picture.
    fn may_run_off(&self, rectangle: Rectangle, side: IVec2) -> bool {
        let next = self.facing(rectangle.beyond(side), side);
        3 * next.iter().filter(|frame| !self.tracer.picture.contains(frame.at(0.6, 0.0))).count() >= next.len()
    }

    /// Whether a next line can be seen to start, as separate boxes, before it leaves the picture.
    fn runs_off(&self, rectangle: Rectangle, side: IVec2) -> bool {
        let next = self.facing(rectangle.beyond(side), side);
        let starts = next.iter().map(|frame| self.tracer.left_side(frame, self.gap()));
        let starts = starts.filter(|edge| {
            edge.along_box > 2.0 * FAINTEST_BOX * self.sharpness && edge.across_gap < edge.along_box / 3.0
        });
        self.is_spaced() && self.may_run_off(rectangle, side) && 2 * starts.count() > next.len()
    }

    /// The squares that are left when lines that may belong to something else are dropped. If there are none and the
    /// rectangle is one line too long, it gives both squares that fit in it.
    fn grids(&self, rectangle: Rectangle) -> Result<Vec<SquareGrid>, Refusal> {
        let mut rectangles = vec![rectangle];
        for side in SIDES {
            let trimmed = |&rectangle: &Rectangle| self.is_foreign(rectangle, side).then(|| rectangle.moved(side, -1));
            let depth = std::iter::successors(Some(rectangle), trimmed).count() as i32;
            rectangles = (0..depth)
                .rev()
                .flat_map(|by| rectangles.iter().map(move |rectangle| rectangle.moved(side, -by)))
                .collect();
        }
        rectangles.retain(|rectangle| rectangle.extent().min_element() >= 2);
        // The first rectangle is the one with every doubtful line dropped.
        let core = *rectangles.first().ok_or(ScanError::NoGrid)?;
        if self.is_spaced() && core.extent().min_element() > Size::MAX.get().into() {
            return Err(Refusal::GridTooLarge);
        }
        let is_inside = |place| self.frame(place).is_some_and(|frame| self.tracer.picture.contains(frame.centre));
        if !core.places().all(is_inside) || SIDES.iter().any(|&side| self.runs_off(core, side)) {
            return Err(ScanError::CutOff.into());
        }

        // Boxes that go on past a square both ways make it likely to be a piece of a larger grid.
        let shortfall = |square: Rectangle| (rectangle.extent() - square.extent()).min_element();
        rectangles.retain(|&square| shortfall(square) <= MOST_FOREIGN_LINES);
        rectangles.sort_by_key(|&square| shortfall(square) > 0);
        let squares = rectangles.into_iter().filter_map(|square| self.grid(square, shortfall(square) == 0));
        let mut grids: Vec<SquareGrid> = squares.take(MOST_SQUARES).collect();
        if grids.is_empty() {
            let long = if core.extent().x > core.extent().y { IVec2::X } else { IVec2::Y };
            if self.may_run_off(core, long.perp()) || self.may_run_off(core, -long.perp()) {
                return Err(ScanError::CutOff.into());
            }
            grids.extend([long, -long].into_iter().filter_map(|side| self.grid(core.moved(side, -1), false)));
        }
        if grids.is_empty() { Err(ScanError::NoGrid.into()) } else { Ok(grids) }
    }

    fn grid(&self, square: Rectangle, is_clear: bool) -> Option<SquareGrid> {
        let size = Size::new(square.extent().x as usize).ok().filter(|_| square.extent().x == square.extent().y)?;
        let alone = Self { lattice: self.lattice.within(square), ..*self };
        let boxes = square.places().map(|place| alone.refined(place)).collect::<Option<_>>()?;
        Some(SquareGrid { layout: BoxLayout { size, boxes }, is_clear })
    }

    /// Whether the last line on this side may be text, a keypad or the edge of a sudoku that happens to line up.
    fn is_foreign(&self, rectangle: Rectangle, side: IVec2) -> bool {
        let is_ruled = |line: Rectangle| {
            let boxes = self.facing(line, side);
            self.is_spaced() && self.tracer.are_ruled(&boxes[..boxes.len().saturating_sub(1)], self.gap())
        };
        // Buttons in the gaps make every line look ruled, the middle one too.
        let middle = rectangle.moved(side, -rectangle.extent().dot(side.abs()) / 2).edge(side);
        let is_ruled = || is_ruled(rectangle.edge(side)) && !is_ruled(middle);
        // Where few boxes anywhere were found by their shape, a line with few is like the rest.
        let shaped = self.shaped_share(rectangle.edge(side));
        let is_faint = shaped < 0.5 && shaped < self.shaped_share(rectangle.moved(side, -1)) - 0.25;
        rectangle.extent().dot(side.abs()) > 3 && (is_faint || self.is_stray(rectangle, side) || is_ruled())
    }

    /// Whether the last line on this side is out of step with the rest.
    fn is_stray(&self, rectangle: Rectangle, side: IVec2) -> bool {
        let rest = self.lattice.within(rectangle.moved(side, -1));
        let misplacement = |place: IVec2| {
            let steps = rest.steps_at(place)?;
            Some(steps.measure(self.lattice.site(place)?.frame.centre - steps.centre).length())
        };
        median(rectangle.edge(side).places().filter_map(misplacement)) > 0.08
    }
}
