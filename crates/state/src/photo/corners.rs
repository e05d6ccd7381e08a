//! A grid's corners, placed by hand on a picture that can be turned.

use futoshiki::Size;
use futoshiki_worker::reader::GridPlace;

use crate::touch::Point;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corners {
    /// The corners on the picture as it is turned, clockwise from the top left.
    pub points: [Point; 4],
    /// How far the picture has been turned clockwise.
    pub quarter_turns: u8,
    pub size: Size,
}

impl Corners {
    pub(super) fn new(size: Size) -> Self {
        let points = [(0.2, 0.2), (0.8, 0.2), (0.8, 0.8), (0.2, 0.8)].map(|(x, y)| Point { x, y });
        Self { points, quarter_turns: 0, size }
    }

    /// The corners that the reader found, on the picture as it came.
    pub fn as_found(place: GridPlace) -> [Point; 4] {
        place.corners.map(|[x, y]| Point { x, y })
    }

    /// The corners that the reader found, with the picture turned so that the grid is upright.
    pub(super) fn of(place: GridPlace) -> Self {
        let (points, size) = (Self::as_found(place), place.size);
        let turn = |&Self { points, quarter_turns, .. }: &Self| {
            Some(Self { points: points.map(turned), quarter_turns: quarter_turns + 1, size })
        };
        let as_it_came = Self { points, quarter_turns: 0, size };
        let top_edge = |corners: &Self| corners.points[1].x - corners.points[0].x;
        std::iter::successors(Some(as_it_came), turn)
            .take(4)
            .max_by(|a, b| top_edge(a).total_cmp(&top_edge(b)))
            .unwrap_or(as_it_came)
    }

    pub(super) fn move_corner(&mut self, corner: usize, Point { x, y }: Point) {
        if let Some(point) = self.points.get_mut(corner) {
            *point = Point { x: x.clamp(0.0, 1.0), y: y.clamp(0.0, 1.0) };
        }
    }

    /// Turns the picture a quarter clockwise. The corners stay on what they mark.
    pub(super) fn turn(&mut self) {
        self.points = self.points.map(turned);
        self.points.rotate_right(1);
        self.quarter_turns = (self.quarter_turns + 1) % 4;
    }

    /// Where the corners are on the picture before it was turned.
    pub(super) fn place(self) -> GridPlace {
        let corners = self.points.map(|point| {
            let Point { x, y } = (self.quarter_turns..4).fold(point, |point, _| turned(point));
            [x, y]
        });
        GridPlace { corners, size: self.size }
    }
}

fn turned(Point { x, y }: Point) -> Point {
    Point { x: 1.0 - y, y: x }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn percentages(corners: Corners) -> [[f32; 2]; 4] {
        corners.place().corners.map(|corner| corner.map(|share| (share * 100.0).round()))
    }

    #[test]
    fn a_grid_that_was_found_on_its_side_is_shown_upright() {
        let place = GridPlace { corners: [[0.25, 0.75], [0.25, 0.25], [0.75, 0.25], [0.75, 0.75]], size: Size::MAX };
        let corners = Corners::of(place);
        assert_eq!((corners.quarter_turns, corners.place()), (1, place));
    }

    #[test]
    fn turning_the_picture_changes_which_corner_is_first_and_moves_none() {
        let mut corners = Corners::new(Size::MAX);
        corners.move_corner(3, Point { x: -0.5, y: 0.9 });
        assert_eq!(percentages(corners), [[20., 20.], [80., 20.], [80., 80.], [0., 90.]]);
        corners.turn();
        assert_eq!(percentages(corners), [[0., 90.], [20., 20.], [80., 20.], [80., 80.]]);
    }
}
