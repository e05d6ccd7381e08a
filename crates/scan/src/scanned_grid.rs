//! Judges whether a grid that has been read is a puzzle that a person may mean.

use futoshiki::Target;

use crate::Scan;
use crate::find::{BoxCluster, SquareGrid};

/// A grid's score is multiplied by this if most of its cells are printed, as in last week's solution.
const SOLVED_PENALTY: f32 = 0.3;
/// It is multiplied by this if the grid has no solution, or several.
const IMPROPER_PENALTY: f32 = 0.7;
/// It is multiplied by this if the grid has as many doubtful gaps as rows, as when blocks of text are taken for boxes.
const DOUBTFUL_PENALTY: f32 = 0.3;
/// Up to this size, a part of a larger grid can be a proper puzzle by luck.
pub const LUCKY_SIDE: u8 = 4;

/// A grid that has been read.
pub struct ScannedGrid {
    pub scan: Scan,
    pub is_proper: bool,
    pub is_spaced: bool,
}

impl ScannedGrid {
    pub fn is_solved(&self) -> bool {
        let puzzle = self.scan.position.puzzle();
        10 * puzzle.size().cells().filter(|&cell| puzzle.given(cell).is_some()).count() > 7 * puzzle.size().area()
    }

    /// Whether it is an unsolved futoshiki, and not some other kind of puzzle that has been misread as one.
    pub fn is_plainly_a_puzzle(&self) -> bool {
        let has_few_doubts = self.scan.doubts.len() < self.scan.position.size().into();
        let position = &self.scan.position;
        // A solution in tiny print may be taken for handwriting, so every digit counts here.
        let filled = position.size().cells().filter(|&cell| position.digit(cell).is_some()).count();
        let is_full = 10 * filled > 9 * position.size().area();
        !self.is_solved()
            && !is_full
            && (has_few_doubts && self.is_spaced || self.is_proper && !self.has_many_doubtful_gaps())
    }

    /// Whether it is a small, doubtful grid that lies on a far finer one of touching boxes, as blocks of a sudoku do.
    pub fn is_piece_of_table(&self, clusters: &[BoxCluster]) -> bool {
        let (layout, side) = (&self.scan.layout, self.scan.position.size().get());
        let touching = clusters.iter().filter(|cluster| !cluster.is_spaced);
        let mut tables = touching.flat_map(|cluster| cluster.grids.iter().flatten());
        let is_under = |table: &SquareGrid| table.layout.size.get() >= 2 * side && table.layout.overlaps(layout);
        side <= LUCKY_SIDE && !self.scan.sure && tables.any(is_under)
    }

    /// Whether a cluster is only this puzzle seen another way, as when its gaps line up like boxes.
    pub fn explains(&self, cluster: &BoxCluster) -> bool {
        let [top_left, top_right, bottom_right, bottom_left] = self.scan.layout.corners();
        let area = (bottom_right - top_left).perp_dot(bottom_left - top_right).abs() / 2.0;
        let is_concentric = cluster.centre.distance(top_left.midpoint(bottom_right)) < area.sqrt() / 8.0;
        self.is_proper && self.scan.position.size().get() > LUCKY_SIDE && is_concentric && cluster.area < 1.5 * area
    }

    fn has_many_doubtful_gaps(&self) -> bool {
        let doubtful_gaps = self.scan.doubted().iter().filter(|target| matches!(target, Target::Gap(_))).count();
        doubtful_gaps >= self.scan.position.size().into()
    }

    /// The product of the penalties that apply to the grid, which is 1 if none does.
    pub fn quality(&self) -> f32 {
        let faults = [
            (!self.is_proper, IMPROPER_PENALTY),
            (self.is_solved(), SOLVED_PENALTY),
            (self.has_many_doubtful_gaps(), DOUBTFUL_PENALTY),
        ];
        faults.iter().filter(|(applies, _)| *applies).map(|(_, penalty)| penalty).product()
    }
}
