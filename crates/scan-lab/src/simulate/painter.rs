//! Draws one grid, flat and upright.

use std::f32::consts::FRAC_PI_2;

use futoshiki::{Cell, Gap, Position, Side, Size};
use futoshiki_scan::training::{CellContent, GapContent};
use glam::{Affine2, Mat2, Vec2};

use super::Medium;
use super::canvas::{Canvas, Colour, place, polyline, square};
use super::handwriting::Hand;
use super::style::{DigitShape, PrintStyle, SignShape};
use crate::{Materials, SeededRng};

/// The digits 0 to 9 as a digital clock shows them, some in two forms. Each form is a path, in which a pair of numerals
/// is a corner's x from 0 to 2 and its y from 0 to 4.
const BARS: [&[&str]; 10] = [
    &["00 20 24 04 00"],
    &["10 14", "00 10 14"],
    &["00 20 22 02 04 24"],
    &["00 20 22 02 22 24 04", "00 20 22 12 22 24 04"],
    &["00 02 22 20 24", "00 03 23 20 24"],
    &["20 00 02 22 24 04"],
    &["20 00 04 24 22 02"],
    &["00 20 24", "00 20 21 13 14"],
    &["02 00 20 24 04 02 22"],
    &["22 02 00 20 24 04"],
];

/// What a grid shows. It need not be a puzzle.
pub struct GridContents {
    pub size: Size,
    /// One for each cell, row by row. On a screen, a written digit is drawn as type in another colour.
    pub cells: Vec<CellContent>,
    /// One for each gap, in the order of [`Gap::all`].
    pub signs: Vec<GapContent>,
}

impl From<&Position> for GridContents {
    fn from(position: &Position) -> Self {
        let (puzzle, size) = (position.puzzle(), position.size());
        let content = |cell| match (puzzle.given(cell), position.digit(cell)) {
            (Some(digit), _) => CellContent::Printed(digit),
            (None, entry) => entry.map_or(CellContent::Blank, CellContent::Written),
        };
        let sign = |gap: Gap| {
            let [first, second] = gap.cells();
            let side = if first.row() == second.row() { Side::Right } else { Side::Down };
            puzzle.sign(first, side).map_or(GapContent::Blank, |sign| {
                if sign.smaller == first { GapContent::Less } else { GapContent::Greater }
            })
        };
        Self { size, cells: size.cells().map(content).collect(), signs: Gap::all(size).map(sign).collect() }
    }
}

/// Draws grids in one style, at one place and scale on a canvas.
pub struct GridPainter<'a> {
    pub style: &'a PrintStyle<'a>,
    pub medium: Medium,
    /// The grid's top left corner.
    pub origin: Vec2,
    /// A box's side, in pixels.
    pub side: f32,
}

impl GridPainter<'_> {
    pub fn centre(&self, cell: Cell) -> Vec2 {
        let steps = Vec2::new(cell.column().into(), cell.row().into());
        self.origin + (steps * (1.0 + self.style.gap) + 0.5) * self.side
    }

    pub fn extent(&self, size: Size) -> Vec2 {
        (f32::from(size.get()) * (1.0 + self.style.gap) - self.style.gap) * self.side
    }

    pub fn draw(&self, canvas: &mut Canvas, contents: &GridContents, materials: &Materials, rng: &mut SeededRng) {
        let is_played = contents.cells.iter().any(|content| matches!(content, CellContent::Written(_)));
        let shows_through =
            self.medium != Medium::Screen && self.style.fill == self.style.background && rng.chance(0.4);
        for (cell, &content) in contents.size.cells().zip(&contents.cells) {
            self.draw_box(canvas, cell, content, shows_through, rng);
        }
        if self.medium == Medium::Screen && rng.chance(0.12) {
            self.draw_cursor_frames(canvas, contents.size, rng);
        }
        for (gap, &sign) in Gap::all(contents.size).zip(&contents.signs) {
            self.draw_sign(canvas, gap, sign, is_played, rng);
        }
        if is_played && self.medium == Medium::Screen {
            self.type_in(canvas, contents, rng);
        } else if is_played {
            self.write_in(canvas, contents, &Hand::random(materials, self.style.fill, rng), rng);
        }
    }

    fn draw_box(
        &self,
        canvas: &mut Canvas,
        cell: Cell,
        content: CellContent,
        shows_through: bool,
        rng: &mut SeededRng,
    ) {
        let (style, centre) = (self.style, self.centre(cell));
        let mut fill = if matches!(content, CellContent::Printed(_)) { style.clue_fill } else { style.fill };
        let (mut line, mut width) = (style.line, (style.line_width * self.side).max(0.8));
        if self.medium == Medium::Screen && rng.chance(0.08) {
            fill = Colour::tinted(fill.level() + (0.5 - fill.level()) * 0.25, 0.15, rng);
            if rng.chance(0.4) {
                (line, width) = (style.accent, rng.within(0.05..0.11) * self.side);
            }
        }
        let shape = square(style.radius);
        if fill != style.background {
            canvas.fill(&shape, place(centre, self.side), fill);
        }
        if shows_through && rng.chance(0.4) {
            let behind = place(centre + rng.nudge(0.6) * self.side, self.side);
            let faint = fill.toward(style.ink, rng.within(0.02..0.11));
            canvas.fill(style.font.digit(rng.digit(9)), behind * Affine2::from_scale(Vec2::new(-0.6, 0.6)), faint);
        }
        if line != style.fill {
            canvas.stroke(&shape, place(centre, self.side), width, false, line);
        }
        if self.medium != Medium::Screen && rng.chance(0.06) {
            let speck = place(centre + rng.nudge(1.2) * self.side, rng.within(0.02..0.07) * self.side);
            canvas.fill(&square(0.5), speck, style.line);
        }
        if let CellContent::Printed(digit) = content {
            if let Some((diameter, colour)) = style.disc {
                canvas.fill(&square(0.5), place(centre, diameter * self.side), colour);
            }
            self.draw_digit(canvas, digit, centre, style.ink, style.extra_weight, rng);
        } else if content == CellContent::Blank && style.has_zeros {
            self.draw_digit(canvas, 0, centre, style.ink, 0.0, rng);
        }
    }

    fn draw_digit(
        &self,
        canvas: &mut Canvas,
        digit: u8,
        centre: Vec2,
        ink: Colour,
        extra_weight: f32,
        rng: &mut SeededRng,
    ) {
        let style = self.style;
        let shape = Mat2::from_cols(Vec2::X, Vec2::new(-style.slant, 1.0)) * Mat2::from_diagonal(style.digit_size);
        let spot = place(centre + style.digit_offset * self.side, self.side) * Affine2::from_mat2(shape);
        match style.digits {
            DigitShape::Font => {
                canvas.fill(style.font.digit(digit), spot, ink);
                if extra_weight > 0.0 {
                    canvas.stroke(
                        style.font.digit(digit),
                        spot,
                        extra_weight * style.digit_size.y * self.side,
                        false,
                        ink,
                    );
                }
            }
            DigitShape::Bars(weight) => {
                let corner =
                    |pair: &[u8]| [f32::from(pair[0] - b'0') * 0.28 - 0.28, f32::from(pair[1] - b'0') * 0.22 - 0.44];
                let corners: Vec<_> = rng.pick(BARS[usize::from(digit)]).as_bytes().chunks(3).map(corner).collect();
                canvas.stroke(&polyline(&corners), spot, weight * style.digit_size.y * self.side, false, ink);
            }
        }
    }

    /// Some apps draw a frame round the row and column of the cursor.
    fn draw_cursor_frames(&self, canvas: &mut Canvas, size: Size, rng: &mut SeededRng) {
        let cursor = self.centre(size.nth_cell(rng.below(size.area())).unwrap_or_default());
        let (extent, middle) = (self.extent(size), self.origin + self.extent(size) / 2.0);
        for along in [Vec2::X, Vec2::Y] {
            let across = Vec2::ONE - along;
            let line =
                place(middle * along + cursor * across, 1.0) * Affine2::from_scale(extent * along + self.side * across);
            canvas.stroke(&square(0.0), line, 0.06 * self.side, false, self.style.accent);
        }
    }

    fn draw_sign(&self, canvas: &mut Canvas, gap: Gap, sign: GapContent, is_played: bool, rng: &mut SeededRng) {
        let (style, [first, second]) = (self.style, gap.cells().map(|cell| self.centre(cell)));
        let (direction, middle) = ((second - first).normalize(), first.midpoint(second));
        if style.has_buttons {
            canvas.stroke(
                &square(style.radius),
                place(middle, (style.gap.min_element() - 0.12).min(0.8) * self.side),
                1.0,
                false,
                style.line,
            );
        }
        if sign == GapContent::Blank {
            if style.has_dots {
                canvas.fill(
                    &square(0.5),
                    place(middle, 0.07 * self.side),
                    style.background.toward(style.sign_ink, 0.25),
                );
            }
            return;
        }
        let room = (style.gap.dot(direction) - style.sign_size.x).max(0.0) / 2.0;
        let centre =
            middle + (direction * room * style.sign_shift + direction.perp() * style.digit_offset.y) * self.side;
        let angle = if sign == GapContent::Less { direction.to_angle() } else { (-direction).to_angle() };
        let spot = Affine2::from_scale_angle_translation(style.sign_size * self.side, angle, centre);
        let is_satisfied = self.medium == Medium::Screen && is_played && rng.chance(0.2);
        // An app may make a sign that is satisfied paler, or thinner.
        let (paleness, thinning) = if is_satisfied { *rng.pick(&[(0.5, 1.0), (0.0, 0.45)]) } else { (0.0, 1.0) };
        let ink = style.sign_ink.toward(style.background, paleness);
        let chevron = polyline(&[[0.5, -0.5], [-0.5, 0.0], [0.5, 0.5]]);
        match style.sign {
            SignShape::Triangle => canvas.fill(&chevron, spot, ink),
            SignShape::Chevron { weight, is_round } => {
                canvas.stroke(
                    &chevron,
                    spot * place(Vec2::ZERO, 0.9),
                    (weight * thinning * self.side).max(1.0),
                    is_round,
                    ink,
                );
            }
            SignShape::Letter(letter) => {
                let glyph = style.font.glyph(letter);
                let bounds = glyph.bounds();
                let extent = Vec2::new(bounds.width(), bounds.height());
                let fit =
                    Affine2::from_scale(extent.recip()) * place(-Vec2::new(bounds.x(), bounds.y()) - extent / 2.0, 1.0);
                canvas.fill(glyph, spot * Affine2::from_angle(if letter == '<' { 0.0 } else { FRAC_PI_2 }) * fit, ink);
            }
        }
    }

    /// Draws a player's digits and notes as an app shows them.
    fn type_in(&self, canvas: &mut Canvas, contents: &GridContents, rng: &mut SeededRng) {
        let (has_notes, columns) = (!self.style.has_zeros && rng.chance(0.6), 2 + rng.below(2));
        let (rows, density) = (columns.min(2 + rng.below(2)), rng.within(0.15..0.55));
        let height = (self.style.note_scale * self.style.digit_size.y).min(0.8 / columns as f32);
        let spread = if self.style.radius > 0.3 { 0.65 } else { rng.within(0.75..0.92) };
        for (cell, &content) in contents.size.cells().zip(&contents.cells) {
            if let CellContent::Written(digit) = content {
                self.draw_digit(canvas, digit, self.centre(cell), self.style.accent, 0.0, rng);
            } else if content == CellContent::Blank && has_notes && rng.chance(0.7) {
                for note in (0..columns * rows).filter(|_| rng.chance(density)) {
                    let slot = Vec2::new((note % columns) as f32, (note / columns) as f32);
                    let offset = ((slot + 0.5) / Vec2::new(columns as f32, rows as f32) - 0.5) * spread;
                    let spot = place(self.centre(cell) + offset * self.side, height * self.side);
                    canvas.fill(self.style.font.digit(note as u8 + 1), spot, self.style.note_ink);
                }
            }
        }
    }

    /// Draws a player's digits and notes by hand.
    fn write_in(&self, canvas: &mut Canvas, contents: &GridContents, hand: &Hand, rng: &mut SeededRng) {
        // These are the heights in a box at which people write notes. Nobody's usual one is the last, which is the
        // middle.
        let rows = [-0.32, -0.32, -0.3, 0.3, -0.5 - self.style.gap.y.min(0.5) / 2.0, 0.0];
        let usual = *rng.pick(&rows[..5]);
        for (cell, &content) in contents.size.cells().zip(&contents.cells) {
            let centre = self.centre(cell);
            match content {
                CellContent::Written(digit) => {
                    if rng.chance(hand.note_share * 0.4) {
                        hand.notes(canvas, centre + Vec2::Y * usual * self.side, self.side, rng);
                    }
                    hand.answer(canvas, digit, centre, self.side, rng);
                }
                CellContent::Blank if rng.chance(0.03) => hand.scribble(canvas, centre, 0.6, 9, self.side, rng),
                CellContent::Blank if rng.chance(hand.note_share) => {
                    hand.notes(canvas, centre + Vec2::Y * usual * self.side, self.side, rng);
                    if rng.chance(0.25) {
                        hand.notes(canvas, centre + Vec2::Y * *rng.pick(&rows) * self.side, self.side, rng);
                    }
                }
                _ => {}
            }
        }
    }
}
