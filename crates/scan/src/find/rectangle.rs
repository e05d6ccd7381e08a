//! A rectangle of rows and columns in a lattice. A "line" here is one row or one column.

use glam::IVec2;

/// The four sides of a rectangle, each given as the direction that leads out through it.
pub const SIDES: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

/// The places from `low` to `high`, with both corners included.
#[derive(Clone, Copy)]
pub struct Rectangle {
    pub low: IVec2,
    pub high: IVec2,
}

impl Rectangle {
    /// Its numbers of columns and rows.
    pub fn extent(self) -> IVec2 {
        self.high - self.low + 1
    }

    pub fn places(self) -> impl Iterator<Item = IVec2> {
        (self.low.y..=self.high.y).flat_map(move |y| (self.low.x..=self.high.x).map(move |x| IVec2::new(x, y)))
    }

    /// The rectangle with one side moved out by this many lines, or in if that is negative.
    pub fn moved(self, side: IVec2, by: i32) -> Self {
        Self { low: self.low + side.min(IVec2::ZERO) * by, high: self.high + side.max(IVec2::ZERO) * by }
    }

    /// Its outermost line on one side.
    pub fn edge(self, side: IVec2) -> Self {
        self.moved(-side, 1 - self.extent().dot(side.abs()))
    }

    /// The line just outside it on one side.
    pub fn beyond(self, side: IVec2) -> Self {
        self.moved(side, 1).edge(side)
    }
}
