//! Makes up pictures of puzzles from a seed.
//!
//! A grid is drawn flat on a canvas in a random style, and a simulated camera then takes a picture of it.

mod camera;
mod canvas;
pub(crate) mod handwriting;
mod page;
mod painter;
mod style;

use futoshiki::Size;
use futoshiki_scan::training::{BoxLayout, Frame};
use futoshiki_scan::{Outline, Picture};
use glam::Vec2;
use image::RgbImage;

use self::camera::Camera;
use self::canvas::Canvas;
pub use self::painter::GridContents;
use self::painter::GridPainter;
use self::style::PrintStyle;
pub use self::style::Theme;
use crate::{Materials, SeededRng};

/// How a picture was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Screen,
    Scan,
    /// The page is tilted, curled and unevenly lit.
    Photo,
}

/// The settings that are fixed for a picture. Everything else about it is random.
#[derive(Clone, Copy)]
pub struct Conditions {
    pub medium: Medium,
    /// About how many pixels lie along a box.
    pub box_side: f32,
    /// How much of the page shows beyond each side of the grid, in half widths of the grid.
    pub margin: f32,
    /// The picture's width and height, if the margin is not to decide them.
    pub extent: Option<Vec2>,
    /// Whether text and other puzzles fill the margin.
    pub is_crowded: bool,
    pub quarter_turns: u8,
    pub theme: Theme,
}

impl Conditions {
    /// An upright grid with nothing round it.
    pub fn plain(medium: Medium, box_side: f32) -> Self {
        Self { medium, box_side, margin: 0.3, extent: None, is_crowded: false, quarter_turns: 0, theme: Theme::Any }
    }

    /// A picture such as a person might give the app. Half are photos, and some pictures of paper are turned.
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

    pub fn shoot(&self, contents: &GridContents, materials: &Materials, rng: &mut SeededRng) -> Shot {
        let style = PrintStyle::new(self.theme, self.medium, materials, rng);
        self.shoot_with(&style, contents.size, rng, |canvas, painter, rng| {
            if self.is_crowded {
                page::surround(canvas, painter, contents.size, materials, rng);
            }
            painter.draw(canvas, contents, materials, rng);
        })
    }

    /// A picture with a sudoku where the futoshiki would be.
    pub fn shoot_sudoku(&self, materials: &Materials, rng: &mut SeededRng) -> Shot {
        let style = PrintStyle { gap: Vec2::ZERO, ..PrintStyle::new(self.theme, self.medium, materials, rng) };
        self.shoot_with(&style, Size::MAX, rng, |canvas, painter, rng| {
            page::sudoku(canvas, &style, painter.origin, painter.extent(Size::MAX).x, rng);
        })
    }

    fn shoot_with(
        &self,
        style: &PrintStyle,
        size: Size,
        rng: &mut SeededRng,
        draw: impl Fn(&mut Canvas, &GridPainter, &mut SeededRng),
    ) -> Shot {
        let mut painter = GridPainter { style, medium: self.medium, origin: Vec2::ZERO, side: self.box_side };
        let half = painter.extent(size) / 2.0;
        painter.origin = (half * self.margin).round();
        let target = painter.origin + half;
        let mut canvas = Canvas::new((2.0 * target).ceil(), style.background);
        draw(&mut canvas, &painter, rng);

        // The camera is made twice from one seed: first to see how far the grid reaches, and then aimed so that it
        // fits.
        let seed = rng.seed();
        let aimed = |aim| Camera::random(self, target, half.x, aim, &mut SeededRng::new(seed));
        let corners = [half, -half, half * Vec2::new(1.0, -1.0), half * Vec2::new(-1.0, 1.0)];
        let reach =
            corners.iter().fold(half, |reach, &corner| reach.max(aimed(Vec2::ZERO).in_photo(target + corner).abs()));
        let extent = self.extent.unwrap_or((2.0 * (reach + painter.origin)).ceil());
        let camera = aimed(reach.min(extent / 2.0) + self.extent.map_or(painter.origin, |extent| extent / 2.0 - reach));

        let frame = |cell| {
            let centre = painter.centre(cell);
            let span = |half: Vec2| camera.in_photo(centre + half) - camera.in_photo(centre - half);
            let [across, down] = [Vec2::X, Vec2::Y].map(|axis| span(axis * self.box_side / 2.0));
            Frame { centre: camera.in_photo(centre), across, down }
        };
        Shot {
            image: camera.shoot(&canvas, extent, self, rng),
            layout: BoxLayout { size, boxes: size.cells().map(frame).collect() },
            sets_own_digits_apart: self.medium != Medium::Screen || style.sets_own_digits_apart(),
        }
    }
}

/// A picture, and where its grid really is.
pub struct Shot {
    pub image: RgbImage,
    pub layout: BoxLayout,
    /// Whether a player's digits look plainly different from the clues.
    pub sets_own_digits_apart: bool,
}

impl Shot {
    pub fn outline(&self) -> Outline {
        self.layout.outline()
    }

    pub fn picture(&self) -> Picture {
        Picture::from_rgb(self.image.width(), self.image.height(), &self.image).expect("a shot is a fair size")
    }
}
