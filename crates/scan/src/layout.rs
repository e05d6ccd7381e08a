//! Where a grid's boxes and gaps lie in the picture.

use futoshiki::{Cell, Size};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::geometry::Frame;

/// A grid's outer corners in pixels, clockwise from its top left, so that their order also says which way is up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outline(pub [[f32; 2]; 4]);

/// Where a grid lies. Each box has a frame of its own, which is what lets a page curve.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    /// The grid's size.
    pub size: Size,
    /// Its boxes, row by row.
    pub boxes: Vec<Frame>,
}

/// Every pair of neighbours, the upper or left one first.
pub fn gaps(size: Size) -> impl Iterator<Item = [Cell; 2]> {
    size.cells().flat_map(move |cell| {
        let neighbours = [size.cell(cell.row(), cell.column() + 1), size.cell(cell.row() + 1, cell.column())];
        neighbours.into_iter().flatten().map(move |neighbour| [cell, neighbour])
    })
}

impl Layout {
    fn side(&self) -> usize {
        self.size.into()
    }

    pub(crate) fn cell(&self, cell: Cell) -> Frame {
        self.boxes[cell.index(self.size)]
    }

    /// A gap and the rims of its two boxes, with the first box on the left.
    pub(crate) fn gap(&self, cells: [Cell; 2]) -> Frame {
        let [first, second] = self.side_by_side(cells);
        let (pitch, width) = (second.centre - first.centre, self.gap_width(cells));
        Frame {
            centre: first.centre + pitch / 2.0,
            across: pitch * (width + 0.25).clamp(0.65, 1.4) / (1.0 + width),
            down: (first.down + second.down) / 2.0,
        }
    }

    fn side_by_side(&self, cells: [Cell; 2]) -> [Frame; 2] {
        let frames = cells.map(|cell| self.cell(cell));
        if cells[0].row() == cells[1].row() { frames } else { frames.map(|frame| frame.transposed()) }
    }

    fn gap_width(&self, cells: [Cell; 2]) -> f32 {
        let [first, second] = self.side_by_side(cells);
        2.0 * first.centre.distance(second.centre) / (first.across + second.across).length() - 1.0
    }

    /// The same grid, with what was its right side as its top.
    pub(crate) fn turned(&self) -> Self {
        let side = self.side();
        let boxes = (0..side * side).map(|i| self.boxes[i % side * side + side - 1 - i / side].turned()).collect();
        Self { size: self.size, boxes }
    }

    /// This layout and its three turns.
    pub(crate) fn turns(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |layout| Some(layout.turned())).take(4)
    }

    /// Its outer corners.
    pub fn outline(&self) -> Outline {
        Outline(self.corners().map(Into::into))
    }

    pub(crate) fn corners(&self) -> [Vec2; 4] {
        let (side, boxes) = (self.side(), &self.boxes);
        [
            boxes[0].at(-0.5, -0.5),
            boxes[side - 1].at(0.5, -0.5),
            boxes[side * side - 1].at(0.5, 0.5),
            boxes[side * (side - 1)].at(-0.5, 0.5),
        ]
    }
}
