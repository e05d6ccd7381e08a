//! Squares a lattice off: fills its holes, and finds where its rows and columns really end.

use futoshiki::Size;
use glam::{IVec2, Vec2};

use super::edges::{sharpness_along, trace, true_scale};
use super::lattice::{Lattice, Site};
use super::window::{SIDES, Window};
use super::{Block, Grid};
use crate::ScanError;
use crate::geometry::{Frame, best_by, median};
use crate::layout::Layout;
use crate::picture::Picture;

/// A box that was not found by its shape must have sides this sharp, as a share of the usual.
const FAINTEST_BOX: f32 = 0.25;
/// The same, in a row or column that has no other boxes.
const FAINTEST_NEW_LINE: f32 = 0.4;
/// The share of a row or column that must be boxes, and of a whole grid.
const LINE_SUPPORT: f32 = 0.6;
const GRID_SUPPORT: f32 = 0.8;
const MOST_LINES: i32 = 11;
/// Boxes that fill more of their steps than this have no gaps to speak of.
const TOUCHING: f32 = 0.9;
/// Boxes that fill less than this are every other box of a grid.
const SPARSEST: f32 = 0.33;
/// How many squares are offered from one block, when it is not plain where the grid ends.
const MOST_SQUARES: usize = 4;

pub struct Survey<'a> {
    picture: &'a Picture,
    lattice: Lattice,
    /// A box's width and height, as shares of the steps between boxes.
    fill: Vec2,
    /// How sharp the sides of a box usually are.
    sharpness: f32,
}

impl<'a> Survey<'a> {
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
        let fill = (rough * true_scale(picture, &frames(rough))).min(Vec2::ONE);
        let sharpness = median(frames(fill).into_iter().map(|frame| trace(picture, frame).strength));
        (sharpness > 1.0 && fill.min_element() > SPARSEST).then_some(Self { picture, lattice, fill, sharpness })
    }

    pub fn block(mut self) -> Option<Block> {
        let places = || self.lattice.0.iter().map(|site| site.place);
        let mut window = Window { low: places().reduce(IVec2::min)?, high: places().reduce(IVec2::max)? };
        self.trace_within(window, FAINTEST_BOX);
        while let Some((_, side)) = self.weakest_edge(window).filter(|&(support, _)| support < LINE_SUPPORT) {
            window = window.moved(side, -1);
        }
        self.lattice = self.lattice.within(window);
        while let Some(side) = SIDES.into_iter().find(|&side| self.extend(window, side)) {
            window = window.moved(side, 1);
        }

        let extent = window.extent();
        if extent.min_element() < 2 || self.support(window) < GRID_SUPPORT {
            return None;
        }
        let frames: Vec<Frame> = window.places().filter_map(|place| self.frame(place)).collect();
        let area = frames.iter().map(Frame::area).sum::<f32>() / self.fill.element_product();
        Some(Block {
            centre: frames.iter().map(|frame| frame.centre).sum::<Vec2>() / frames.len() as f32,
            area,
            pitch: (area / frames.len() as f32).sqrt(),
            evidence: self.lattice.0.len() as f32 * self.sharpness,
            is_spaced: self.is_spaced(),
            grids: self.grids(window),
        })
    }

    fn expected(&self, place: IVec2) -> Option<Frame> {
        self.lattice.steps_at(place).map(|steps| steps.scaled(self.fill))
    }

    fn frame(&self, place: IVec2) -> Option<Frame> {
        let expected = self.expected(place)?;
        Some(self.lattice.site(place).map_or(expected, |site| Frame { centre: site.frame.centre, ..expected }))
    }

    /// Moved onto the box's sides. A sign that touches a box pulls its shape aside, so its neighbours have a say.
    fn settled(&self, place: IVec2) -> Option<Frame> {
        let expected = self.expected(place)?;
        let found =
            best_by([expected, self.frame(place)?].map(|frame| trace(self.picture, frame)), |found| found.strength)?;
        Some(if found.strength > FAINTEST_BOX * self.sharpness { found.frame } else { expected })
    }

    /// Adds the boxes that the window lacks, where their sides can be seen.
    fn trace_within(&mut self, window: Window, faintest: f32) {
        for place in window.places() {
            let missing = self.lattice.site(place).is_none().then(|| self.expected(place)).flatten();
            let Some(found) = missing.map(|frame| trace(self.picture, frame)) else { continue };
            if found.strength > faintest * self.sharpness {
                self.lattice.0.push(Site { place, frame: found.frame, is_traced: true });
            }
        }
    }

    fn support(&self, window: Window) -> f32 {
        window.places().filter(|&place| self.lattice.site(place).is_some()).count() as f32
            / window.extent().element_product() as f32
    }

    fn weakest_edge(&self, window: Window) -> Option<(f32, IVec2)> {
        let edges = SIDES.map(|side| (self.support(window.edge(side)), side));
        edges.into_iter().filter(|_| window.extent().min_element() > 1).min_by(|a, b| a.0.total_cmp(&b.0))
    }

    /// Takes in the next line on this side, if it is boxes.
    fn extend(&mut self, window: Window, side: IVec2) -> bool {
        let known = self.lattice.0.len();
        if window.extent().dot(side.abs()) < MOST_LINES {
            self.trace_within(window.beyond(side), FAINTEST_NEW_LINE);
        }
        let is_boxes = self.support(window.beyond(side)) >= LINE_SUPPORT;
        if !is_boxes {
            self.lattice.0.truncate(known);
        }
        is_boxes
    }

    fn is_spaced(&self) -> bool {
        self.fill.max_element() < TOUCHING
    }

    /// The boxes of a line on this side, each facing the grid with its left.
    fn facing(&self, line: Window, side: IVec2) -> Vec<Frame> {
        let facing = |frame: Frame| {
            let frame = if side.x == 0 { frame.transposed() } else { frame };
            Frame { across: frame.across * side.element_sum() as f32, ..frame }
        };
        line.places().filter_map(|place| self.frame(place)).map(facing).collect()
    }

    /// How sharp a box's left side is, and how sharp the same line is in the gap after it.
    fn side_and_gap(&self, frame: &Frame) -> [f32; 2] {
        let gap = 1.0 / self.fill.max_element() - 1.0;
        let side = Frame { centre: frame.at(-0.5, 0.0), ..*frame };
        let between = Frame { centre: frame.at(-0.5, 0.5 + gap / 2.0), down: frame.down * gap / 2.0, ..*frame };
        [side, between].map(|frame| sharpness_along(self.picture, &frame, gap / 3.0))
    }

    /// Whether a next line would leave the picture.
    fn may_run_off(&self, window: Window, side: IVec2) -> bool {
        let next = self.facing(window.beyond(side), side);
        3 * next.iter().filter(|frame| !self.picture.contains(frame.at(0.6, 0.0))).count() >= next.len()
    }

    /// Whether a next line can be seen to start, as separate boxes, before it leaves the picture.
    fn runs_off(&self, window: Window, side: IVec2) -> bool {
        let next = self.facing(window.beyond(side), side);
        let starts = next.iter().map(|frame| self.side_and_gap(frame));
        let starts = starts.filter(|&[side, gap]| side > 2.0 * FAINTEST_BOX * self.sharpness && gap < side / 3.0);
        self.is_spaced() && self.may_run_off(window, side) && 2 * starts.count() > next.len()
    }

    /// The squares that are left when lines that may belong to something else are dropped. Failing those, if the
    /// window is one line too long, both squares in it.
    fn grids(&self, window: Window) -> Result<Vec<Grid>, ScanError> {
        let mut windows = vec![window];
        for side in SIDES {
            let peeled = |&window: &Window| self.is_foreign(window, side).then(|| window.moved(side, -1));
            let depth = std::iter::successors(Some(window), peeled).count() as i32;
            windows =
                (0..depth).rev().flat_map(|by| windows.iter().map(move |window| window.moved(side, -by))).collect();
        }
        windows.retain(|window| window.extent().min_element() >= 2);
        let core = *windows.first().ok_or(ScanError::NoGrid)?;
        let is_inside = |place| self.frame(place).is_some_and(|frame| self.picture.contains(frame.centre));
        if !core.places().all(is_inside) || SIDES.iter().any(|&side| self.runs_off(core, side)) {
            return Err(ScanError::CutOff);
        }

        let mut grids: Vec<Grid> =
            windows.into_iter().filter_map(|square| self.grid(square, true)).take(MOST_SQUARES).collect();
        if grids.is_empty() {
            let long = if core.extent().x > core.extent().y { IVec2::X } else { IVec2::Y };
            if self.may_run_off(core, long.perp()) || self.may_run_off(core, -long.perp()) {
                return Err(ScanError::CutOff);
            }
            grids.extend([long, -long].into_iter().filter_map(|side| self.grid(core.moved(side, -1), false)));
        }
        if grids.is_empty() { Err(ScanError::NoGrid) } else { Ok(grids) }
    }

    fn grid(&self, square: Window, is_clear: bool) -> Option<Grid> {
        let size = Size::new(square.extent().x as usize).ok().filter(|_| square.extent().x == square.extent().y)?;
        let alone = Self { lattice: self.lattice.within(square), ..*self };
        let boxes = square.places().map(|place| alone.settled(place)).collect::<Option<_>>()?;
        Some(Grid { layout: Layout { size, boxes }, is_clear })
    }

    /// Whether the last line on this side may be text, a keypad or the edge of a sudoku that happens to line up.
    fn is_foreign(&self, window: Window, side: IVec2) -> bool {
        let is_ruled = || {
            let boxes = self.facing(window.edge(side), side);
            let gaps = boxes[..boxes.len().saturating_sub(1)].iter().map(|frame| self.side_and_gap(frame));
            self.is_spaced() && median(gaps.map(|[side, gap]| gap / side.max(1.0))) > 0.6
        };
        let shaped = self.lattice.within(window.edge(side)).0.iter().filter(|site| !site.is_traced).count() as i32;
        let is_faint = 2 * shaped < window.edge(side).extent().max_element();
        window.extent().dot(side.abs()) > 3 && (is_faint || self.is_stray(window, side) || is_ruled())
    }

    /// Whether the last line on this side is out of step with the rest.
    fn is_stray(&self, window: Window, side: IVec2) -> bool {
        let rest = self.lattice.within(window.moved(side, -1));
        let stumble = |place: IVec2| {
            let steps = rest.steps_at(place)?;
            Some(steps.measure(self.lattice.site(place)?.frame.centre - steps.centre).length())
        };
        median(window.edge(side).places().filter_map(stumble)) > 0.08
    }
}
