//! Finds the grids in a picture.
//!
//! `regions` splits the picture into connected regions, and `boxes` keeps those that are shaped like a box. `lattice`
//! links boxes into rows and columns, and `square` fills the holes in those and trims them to a square. If that fails,
//! `within` fits a grid to corners that a person has placed.

mod boxes;
mod edges;
mod lattice;
mod rectangle;
mod regions;
mod square;
mod within;

use futoshiki::Cell;
use glam::Vec2;

use self::boxes::Boxes;
use self::edges::Tracer;
use self::lattice::Lattice;
use self::square::GridFitter;
pub use self::within::{PlacedGrid, RoughGrid};
use crate::Refusal;
use crate::geometry::median;
use crate::layout::BoxLayout;
use crate::picture::Picture;

/// Only this many of the largest lattices are examined, which bounds the work on a picture such as graph paper.
const MOST_LATTICES: usize = 40;
/// A box counts as hidden if its sides are less sharp than this share of the grid's median.
const FAINTEST_VISIBLE: f32 = 0.15;

/// Rows and columns of boxes, which need not make a square.
pub struct BoxCluster {
    pub centre: Vec2,
    pub area: f32,
    /// The distance from one box to the next, in pixels.
    pitch: f32,
    /// It grows with the number of boxes, the share of them that were found by their shape, and their sharpness.
    evidence: f32,
    /// Whether there is room for signs between the boxes, as there is not in a sudoku.
    pub is_spaced: bool,
    /// The squares in it that could be a puzzle's grid, or the reason that there are none.
    pub grids: Result<Vec<SquareGrid>, Refusal>,
}

/// A square of boxes. Which of its sides is the top is not known yet.
pub struct SquareGrid {
    pub layout: BoxLayout,
    /// False if boxes that look like its own had to be left out to make it square.
    pub is_clear: bool,
}

/// Every cluster of boxes in the picture. Where several lattices show the same one, the best is kept.
pub fn clusters(picture: &Picture) -> Vec<BoxCluster> {
    let mut lattices = Lattice::all(&Boxes::find(picture));
    let weight = |lattice: &Lattice| lattice.0.iter().map(|site| site.frame.shorter_side()).sum::<f32>();
    lattices.sort_by(|a, b| weight(b).total_cmp(&weight(a)));

    let mut clusters: Vec<BoxCluster> = Vec::new();
    for lattice in lattices.into_iter().take(MOST_LATTICES) {
        let Some(new) = GridFitter::new(picture, lattice).and_then(GridFitter::cluster) else { continue };
        match clusters.iter_mut().find(|old| old.is_same_as(&new)) {
            Some(old) if new.is_better_than(old) => *old = new,
            Some(_) => {}
            None => clusters.push(new),
        }
    }
    clusters
}

/// The cells whose boxes cannot be seen, as under a thumb or in glare.
pub fn hidden_cells(picture: &Picture, layout: &BoxLayout) -> Vec<Cell> {
    let tracer = Tracer::for_boxes(picture, &layout.boxes);
    let strengths: Vec<f32> = layout.boxes.iter().map(|&frame| tracer.visibility(frame)).collect();
    let faintest = FAINTEST_VISIBLE * median(strengths.iter().copied());
    layout.size.cells().zip(strengths).filter(|&(_, strength)| strength < faintest).map(|(cell, _)| cell).collect()
}

impl BoxCluster {
    fn is_same_as(&self, other: &Self) -> bool {
        (0.75..1.33).contains(&(self.pitch / other.pitch))
            && self.centre.distance(other.centre) < 0.3 * self.area.max(other.area).sqrt()
    }

    /// Of two views of the same boxes, the one whose grid is clear is better, and then the one with more evidence.
    fn is_better_than(&self, other: &Self) -> bool {
        let is_clear =
            |cluster: &Self| cluster.grids.as_ref().is_ok_and(|grids| grids.iter().all(|grid| grid.is_clear));
        (is_clear(self), self.evidence) > (is_clear(other), other.evidence)
    }
}
