//! Finds the grids in a picture: regions, then boxes, then lattices of boxes, then squares.

mod boxes;
mod edges;
mod lattice;
mod regions;
mod square;
mod window;
mod within;

use futoshiki::Cell;
use glam::Vec2;

use self::boxes::Boxes;
use self::lattice::Lattice;
use self::square::Survey;
pub use self::within::Sketch;
use crate::ScanError;
use crate::geometry::median;
use crate::layout::Layout;
use crate::picture::Picture;

/// This bounds the work on a picture that is all boxes, such as graph paper.
const MOST_SURVEYS: usize = 40;
/// How sharp the sides of a box in plain sight are at the least, as a share of the usual.
const FAINTEST_IN_SIGHT: f32 = 0.15;

/// Rows and columns of boxes, which need not make a square.
pub struct Block {
    pub centre: Vec2,
    pub area: f32,
    /// From one box to the next.
    pitch: f32,
    /// How many boxes were seen, times how sharp they are.
    evidence: f32,
    /// Whether there is room for signs between them, as there is not in a sudoku.
    pub is_spaced: bool,
    /// The ways in which it could be a puzzle's grid, or why it cannot.
    pub grids: Result<Vec<Grid>, ScanError>,
}

/// A square of boxes, any way up.
pub struct Grid {
    pub layout: Layout,
    /// False if boxes beside it had to be left out to make it square.
    pub is_clear: bool,
}

/// Every block of boxes, each once.
pub fn blocks(picture: &Picture) -> Vec<Block> {
    let mut lattices = Lattice::all(&Boxes::find(picture));
    let weight = |lattice: &Lattice| lattice.0.iter().map(|site| site.frame.shorter_side()).sum::<f32>();
    lattices.sort_by(|a, b| weight(b).total_cmp(&weight(a)));

    let mut blocks: Vec<Block> = Vec::new();
    for lattice in lattices.into_iter().take(MOST_SURVEYS) {
        let Some(new) = Survey::new(picture, lattice).and_then(Survey::block) else { continue };
        match blocks.iter_mut().find(|old| old.is_same_as(&new)) {
            Some(old) if new.merit() > old.merit() => *old = new,
            Some(_) => {}
            None => blocks.push(new),
        }
    }
    blocks
}

/// The cells whose boxes cannot be seen, as under a thumb or in glare.
pub fn hidden_cells(picture: &Picture, layout: &Layout) -> Vec<Cell> {
    let strengths: Vec<f32> = layout.boxes.iter().map(|&frame| edges::visibility(picture, frame)).collect();
    let faintest = FAINTEST_IN_SIGHT * median(strengths.iter().copied());
    layout.size.cells().zip(strengths).filter(|&(_, strength)| strength < faintest).map(|(cell, _)| cell).collect()
}

impl Block {
    fn is_same_as(&self, other: &Self) -> bool {
        (0.75..1.33).contains(&(self.pitch / other.pitch))
            && self.centre.distance(other.centre) < 0.3 * self.area.max(other.area).sqrt()
    }

    fn merit(&self) -> (bool, f32) {
        (self.grids.as_ref().is_ok_and(|grids| grids.iter().all(|grid| grid.is_clear)), self.evidence)
    }
}
