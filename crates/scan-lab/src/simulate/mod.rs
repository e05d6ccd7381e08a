//! Pictures of puzzles, made up from a seed, with the truth about them.

mod board;
mod camera;
mod canvas;
pub(crate) mod handwriting;
mod page;
mod style;

use futoshiki::Size;
use futoshiki_scan::training::{Frame, Layout};
use futoshiki_scan::{Outline, Picture};
use glam::Vec2;
use image::RgbImage;

pub use self::board::Board;
use self::board::Setting;
use self::camera::Camera;
use self::canvas::Canvas;
use self::style::Style;
use crate::{Materials, SeededRng};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Screen,
    Scan,
    /// Tilted, curled and unevenly lit.
    Photo,
}

/// What is fixed about a picture. The rest is left to chance.
#[derive(Clone, Copy)]
pub struct Conditions {
    pub medium: Medium,
    /// About how many pixels lie along a box.
    pub box_side: f32,
    /// What shows beyond each side of the grid, in half widths of the grid.
    pub margin: f32,
    /// The picture's width and height, if the margin is not to decide them.
    pub extent: Option<Vec2>,
    /// Whether text and other puzzles fill the margin.
    pub is_crowded: bool,
    pub quarter_turns: u8,
    /// Whether the style is plain black on white, and not left to chance.
    pub is_newsprint: bool,
}

impl Conditions {
    /// An upright grid with nothing round it.
    pub fn plain(medium: Medium, box_side: f32) -> Self {
        Self { medium, box_side, margin: 0.3, extent: None, is_crowded: false, quarter_turns: 0, is_newsprint: false }
    }

    /// A picture that someone might hand in: half are photos, and some of those sideways.
    pub fn random(rng: &mut SeededRng) -> Self {
        let medium =
            *rng.pick(&[Medium::Screen, Medium::Screen, Medium::Scan, Medium::Photo, Medium::Photo, Medium::Photo]);
        let quarter_turns = if medium != Medium::Screen && rng.chance(0.3) { 1 + rng.below(3) as u8 } else { 0 };
        let (margin, is_crowded) = (rng.within(0.1..1.0), rng.chance(0.6));
        Self { margin, is_crowded, quarter_turns, ..Self::plain(medium, rng.within(22.0..64.0)) }
    }

    /// A 12-megapixel photo of a whole page.
    pub fn whole_page() -> Self {
        let extent = Some(Vec2::new(3024.0, 4032.0));
        Self { margin: 5.0, extent, is_crowded: true, ..Self::plain(Medium::Photo, 70.0) }
    }

    pub fn shoot(&self, board: &Board, materials: &Materials, rng: &mut SeededRng) -> Shot {
        let style = self.style(materials, rng);
        self.shoot_with(&style, board.size, rng, |canvas, setting, rng| {
            if self.is_crowded {
                page::surround(canvas, setting, board.size, materials, rng);
            }
            setting.draw(canvas, board, materials, rng);
        })
    }

    /// A picture with a sudoku where the futoshiki would be.
    pub fn shoot_sudoku(&self, materials: &Materials, rng: &mut SeededRng) -> Shot {
        let style = Style { gap: Vec2::ZERO, ..self.style(materials, rng) };
        self.shoot_with(&style, Size::MAX, rng, |canvas, setting, rng| {
            page::sudoku(canvas, &style, setting.origin, setting.extent(Size::MAX).x, rng);
        })
    }

    fn style<'a>(&self, materials: &'a Materials, rng: &mut SeededRng) -> Style<'a> {
        if self.is_newsprint {
            Style::newsprint(materials.font(rng))
        } else {
            Style::random(self.medium, materials, rng)
        }
    }

    fn shoot_with(
        &self,
        style: &Style,
        size: Size,
        rng: &mut SeededRng,
        draw: impl Fn(&mut Canvas, &Setting, &mut SeededRng),
    ) -> Shot {
        let mut setting = Setting { style, medium: self.medium, origin: Vec2::ZERO, side: self.box_side };
        let half = setting.extent(size) / 2.0;
        setting.origin = (half * self.margin).round();
        let target = setting.origin + half;
        let mut canvas = Canvas::new((2.0 * target).ceil(), style.ground);
        draw(&mut canvas, &setting, rng);

        // A first throw of the same rng shows how far the grid will reach.
        let seed = rng.seed();
        let aimed = |aim| Camera::random(self, target, half.x, aim, &mut SeededRng::new(seed));
        let corners = [half, -half, half * Vec2::new(1.0, -1.0), half * Vec2::new(-1.0, 1.0)];
        let reach =
            corners.iter().fold(half, |reach, &corner| reach.max(aimed(Vec2::ZERO).in_photo(target + corner).abs()));
        let extent = self.extent.unwrap_or((2.0 * (reach + setting.origin)).ceil());
        let camera = aimed(reach.min(extent / 2.0) + self.extent.map_or(setting.origin, |extent| extent / 2.0 - reach));

        let frame = |cell| {
            let centre = setting.centre(cell);
            let span = |half: Vec2| camera.in_photo(centre + half) - camera.in_photo(centre - half);
            let [across, down] = [Vec2::X, Vec2::Y].map(|axis| span(axis * self.box_side / 2.0));
            Frame { centre: camera.in_photo(centre), across, down }
        };
        Shot {
            image: camera.shoot(&canvas, extent, self, rng),
            layout: Layout { size, boxes: size.cells().map(frame).collect() },
        }
    }
}

/// A picture, and where its grid really is.
pub struct Shot {
    pub image: RgbImage,
    pub layout: Layout,
}

impl Shot {
    pub fn outline(&self) -> Outline {
        self.layout.outline()
    }

    pub fn picture(&self) -> Picture {
        Picture::from_rgb(self.image.width(), self.image.height(), &self.image).expect("a shot is a fair size")
    }
}
