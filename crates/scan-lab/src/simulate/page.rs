//! Draws what surrounds a puzzle on a page: text, other puzzles, and last week's solution.

use futoshiki::{Position, Size};
use futoshiki_scan::training::CellContent;
use glam::Vec2;

use super::canvas::{Canvas, place, square};
use super::painter::{GridContents, GridPainter};
use super::style::PrintStyle;
use crate::{Materials, SeededRng, puzzles};

/// Fills the canvas with blocks the size of the puzzle, on every side of it.
pub fn surround(canvas: &mut Canvas, puzzle: &GridPainter, size: Size, materials: &Materials, rng: &mut SeededRng) {
    let extent = puzzle.extent(size);
    let pitch = extent + puzzle.side * rng.within(0.4..1.2);
    let reach = (canvas.extent() / pitch).ceil().as_ivec2();
    for (x, y) in (-reach.y..=reach.y).flat_map(|y| (-reach.x..=reach.x).map(move |x| (x, y))) {
        let origin = puzzle.origin + pitch * Vec2::new(x as f32, y as f32);
        if (x, y) == (0, 0) || origin.cmpgt(canvas.extent()).any() || (origin + extent).min_element() < 0.0 {
            continue;
        }
        match rng.below(8) {
            0 | 1 => sudoku(canvas, puzzle.style, origin, extent.min_element(), rng),
            2 => {
                let small = GridPainter { origin, side: puzzle.side * rng.within(0.4..0.6), ..*puzzle };
                small.draw(canvas, &GridContents::from(&Position::new(puzzles::solved(size, rng))), materials, rng);
            }
            3 => {}
            _ => text(canvas, puzzle.style, origin, extent, puzzle.side * rng.within(0.25..0.5), rng),
        }
    }
}

/// Fills a rectangle with random letters of this height.
fn text(canvas: &mut Canvas, style: &PrintStyle, origin: Vec2, extent: Vec2, height: f32, rng: &mut SeededRng) {
    let step = Vec2::new(0.75, 1.7) * height;
    let counts = (extent / step).as_uvec2();
    for (x, y) in (0..counts.y).flat_map(|y| (0..counts.x).map(move |x| (x, y))) {
        if rng.chance(0.82) {
            let centre = origin + (Vec2::new(x as f32, y as f32) + 0.5) * step;
            canvas.fill(
                style.font.glyph(char::from(b'a' + rng.below(26) as u8)),
                place(centre, height),
                style.sign_ink,
            );
        }
    }
}

pub fn sudoku(canvas: &mut Canvas, style: &PrintStyle, origin: Vec2, extent: f32, rng: &mut SeededRng) {
    let side = extent / 9.0;
    for (i, content) in puzzles::scattered(Size::MAX, 0.35, 0.0, rng).cells.into_iter().enumerate() {
        let centre = origin + (Vec2::new((i % 9) as f32, (i / 9) as f32) + 0.5) * side;
        canvas.stroke(&square(0.0), place(centre, side), (side * 0.025).max(1.0), false, style.sign_ink);
        if i % 3 == 1 && i / 9 % 3 == 1 {
            canvas.stroke(&square(0.0), place(centre, 3.0 * side), side * 0.07, false, style.sign_ink);
        }
        if let CellContent::Printed(digit) = content {
            canvas.fill(style.font.digit(digit), place(centre, side * 0.55), style.sign_ink);
        }
    }
}
