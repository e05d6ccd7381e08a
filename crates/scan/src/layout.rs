//! Where a grid's boxes and gaps lie in the picture.

use futoshiki::{Cell, Gap, Size};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::geometry::Frame;

/// A grid's outer corners in pixels, clockwise from its top left, so that their order also says which way is up.
/// In a mirror image they start from the printed grid's top right.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outline(pub [[f32; 2]; 4]);

/// Where a grid lies in the picture. Each box has a frame of its own, so that the page need not be flat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoxLayout {
    /// The grid's size.
    pub size: Size,
    /// Its boxes, row by row.
    pub boxes: Vec<Frame>,
}

impl BoxLayout {
    fn side(&self) -> usize {
        self.size.into()
    }

    pub(crate) fn cell(&self, cell: Cell) -> Frame {
        self.boxes[cell.index(self.size)]
    }

    /// The frame around a gap, which takes in the edges of its two boxes. The upper or left box is on its left.
    pub(crate) fn gap(&self, gap: Gap) -> Frame {
        let [first, second] = self.side_by_side(gap);
        let (pitch, width) = (second.centre - first.centre, self.gap_width(gap));
        Frame {
            centre: first.centre + pitch / 2.0,
            across: pitch * (width + 0.25).clamp(0.65, 1.4) / (1.0 + width),
            down: (first.down + second.down) / 2.0,
        }
    }

    /// The frames of a gap's two boxes. Those of a gap in a column are transposed, so that every gap can be treated as
    /// one in a row.
    fn side_by_side(&self, gap: Gap) -> [Frame; 2] {
        let cells = gap.cells();
        let frames = cells.map(|cell| self.cell(cell));
        if cells[0].row() == cells[1].row() { frames } else { frames.map(|frame| frame.transposed()) }
    }

    /// The width of a gap, as a share of the width of a box.
    fn gap_width(&self, gap: Gap) -> f32 {
        let [first, second] = self.side_by_side(gap);
        2.0 * first.centre.distance(second.centre) / (first.across + second.across).length() - 1.0
    }

    /// The same grid after a quarter turn, so that its right side becomes its top.
    pub(crate) fn turned(&self) -> Self {
        let side = self.side();
        let boxes = (0..side * side).map(|i| self.boxes[i % side * side + side - 1 - i / side].turned()).collect();
        Self { size: self.size, boxes }
    }

    /// The same grid with left and right swapped.
    pub(crate) fn mirrored(&self) -> Self {
        let reversed = self.boxes.chunks(self.side()).flat_map(|row| row.iter().rev());
        Self { size: self.size, boxes: reversed.map(|&frame| Frame { across: -frame.across, ..frame }).collect() }
    }

    /// Whether the picture shows the grid as a mirror would.
    pub(crate) fn is_mirrored(&self) -> bool {
        self.boxes.first().is_some_and(|frame| frame.across.perp_dot(frame.down) < 0.0)
    }

    /// This layout with each of its four sides as the top.
    pub(crate) fn turns(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |layout| Some(layout.turned())).take(4)
    }

    /// Whether the middle of either grid lies inside the other.
    pub(crate) fn overlaps(&self, other: &Self) -> bool {
        let holds = |outer: [Vec2; 4], inner: [Vec2; 4]| {
            let middle = inner[0].midpoint(inner[2]);
            let sides = [0, 1, 2, 3].map(|i| (outer[(i + 1) % 4] - outer[i]).perp_dot(middle - outer[i]) > 0.0);
            sides.iter().all(|&side| side == sides[0])
        };
        holds(self.corners(), other.corners()) || holds(other.corners(), self.corners())
    }

    /// Its outer corners, which go clockwise even in a mirrored picture.
    pub fn outline(&self) -> Outline {
        Outline(if self.is_mirrored() { self.mirrored().corners() } else { self.corners() }.map(Into::into))
    }

    /// Its top left, top right, bottom right and bottom left corners.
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
