//! Colours, and a few ways to draw.

use glam::{Affine2, Vec2};
use tiny_skia::{Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use crate::SeededRng;

/// Red, green and blue, from 0 to 1.
#[derive(Clone, Copy, PartialEq)]
pub struct Colour(pub [f32; 3]);

impl Colour {
    pub const fn grey(level: f32) -> Self {
        Self([level; 3])
    }

    /// A colour of about this brightness with a random hue. `tint` is the furthest that a channel moves from grey.
    pub fn tinted(level: f32, tint: f32, rng: &mut SeededRng) -> Self {
        let (red, blue) = (rng.within(-tint..tint), rng.within(-tint..tint));
        Self([level + red, level - (red + blue) / 2.0, level + blue].map(|channel| channel.clamp(0.0, 1.0)))
    }

    pub fn level(self) -> f32 {
        (self.0[0] + 2.0 * self.0[1] + self.0[2]) / 4.0
    }

    /// The colour that lies this share of the way to the other.
    pub fn toward(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|i| self.0[i] + (other.0[i] - self.0[i]) * share))
    }

    /// The colour that CSS writes as `#RRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0])
    }

    fn opaque(self) -> Color {
        let [red, green, blue] = self.0.map(|channel| (channel * 255.0) as u8);
        Color::from_rgba8(red, green, blue, 255)
    }

    fn paint(self) -> Paint<'static> {
        let mut paint = Paint::default();
        paint.set_color(self.opaque());
        paint
    }
}

pub struct Canvas(pub Pixmap);

impl Canvas {
    pub fn new(extent: Vec2, background: Colour) -> Self {
        let mut pixmap = Pixmap::new(extent.x as u32, extent.y as u32).expect("a canvas has pixels");
        pixmap.fill(background.opaque());
        Self(pixmap)
    }

    pub fn extent(&self) -> Vec2 {
        Vec2::new(self.0.width() as f32, self.0.height() as f32)
    }

    pub fn fill(&mut self, path: &Path, place: Affine2, colour: Colour) {
        self.0.fill_path(path, &colour.paint(), FillRule::Winding, transform(place), None);
    }

    /// Draws along a path. The width is in pixels, however the path is scaled.
    pub fn stroke(&mut self, path: &Path, place: Affine2, width: f32, is_round: bool, colour: Colour) {
        let (line_cap, line_join) =
            if is_round { (LineCap::Round, LineJoin::Round) } else { (LineCap::Butt, LineJoin::Miter) };
        let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
        if let Some(placed) = path.clone().transform(transform(place)) {
            self.0.stroke_path(&placed, &colour.paint(), &stroke, Transform::identity(), None);
        }
    }
}

fn transform(place: Affine2) -> Transform {
    let [a, b, c, d, e, f] = place.to_cols_array();
    Transform::from_row(a, b, c, d, e, f)
}

/// The transform that scales a unit shape to this size, and moves it to `centre`.
pub fn place(centre: Vec2, size: f32) -> Affine2 {
    Affine2::from_scale_angle_translation(Vec2::splat(size), 0.0, centre)
}

pub fn polyline(points: &[[f32; 2]]) -> Path {
    let mut path = PathBuilder::new();
    path.move_to(points[0][0], points[0][1]);
    for &[x, y] in &points[1..] {
        path.line_to(x, y);
    }
    path.finish().expect("a line has two points")
}

/// A unit square about the origin, with corners of this radius. A radius of a half makes it a circle.
pub fn square(radius: f32) -> Path {
    /// How far toward a corner the handles of a cubic curve reach, for it to be a quarter of a circle.
    const HANDLE: f32 = 0.5523;
    let mut path = PathBuilder::new();
    path.move_to(0.0, -0.5);
    for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let corner = (way - way.perp()) / 2.0;
        let (before, after) = (corner - way * radius, corner + way.perp() * radius);
        let [first, second] = [before, after].map(|end| end.lerp(corner, HANDLE));
        path.line_to(before.x, before.y);
        path.cubic_to(first.x, first.y, second.x, second.y, after.x, after.y);
    }
    path.close();
    path.finish().expect("a square has sides")
}
