//! Draws one grid, flat and upright.

use std::f32::consts::FRAC_PI_2;

use futoshiki::{Cell, Position, Side, Size};
use futoshiki_scan::training::{Content, gaps};
use glam::{Affine2, Vec2};

use super::Medium;
use super::canvas::{Canvas, Colour, place, polyline, square};
use super::handwriting::Hand;
use super::style::{Digits, SignShape, Style};
use crate::{Materials, SeededRng};

/// Digits made of bars, as paths over a grid 3 across and 5 down: each pair of numerals is a corner.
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
pub struct Board {
    pub size: Size,
    /// Row by row. On a screen, what is written is typed in another colour.
    pub cells: Vec<Content>,
    /// For each gap, the gap network's class: 0 for no sign, 1 for `<` and 2 for `>`.
    pub signs: Vec<usize>,
}

impl From<&Position> for Board {
    fn from(position: &Position) -> Self {
        let (puzzle, size) = (position.puzzle(), position.size());
        let content = |cell| match (puzzle.given(cell), position.digit(cell)) {
            (Some(digit), _) => Content::Printed(digit),
            (None, entry) => entry.map_or(Content::Blank, Content::Written),
        };
        let sign = |[first, second]: [Cell; 2]| {
            let side = if first.row() == second.row() { Side::Right } else { Side::Down };
            puzzle.sign(first, side).map_or(0, |sign| if sign.smaller == first { 1 } else { 2 })
        };
        Self { size, cells: size.cells().map(content).collect(), signs: gaps(size).map(sign).collect() }
    }
}

/// A style at a place and scale on a canvas.
pub struct Setting<'a> {
    pub style: &'a Style<'a>,
    pub medium: Medium,
    /// The grid's top left corner.
    pub origin: Vec2,
    /// A box's side, in pixels.
    pub side: f32,
}

impl Setting<'_> {
    pub fn centre(&self, cell: Cell) -> Vec2 {
        let steps = Vec2::new(cell.column().into(), cell.row().into());
        self.origin + (steps * (1.0 + self.style.gap) + 0.5) * self.side
    }

    pub fn extent(&self, size: Size) -> Vec2 {
        (f32::from(size.get()) * (1.0 + self.style.gap) - self.style.gap) * self.side
    }

    pub fn draw(&self, canvas: &mut Canvas, board: &Board, materials: &Materials, rng: &mut SeededRng) {
        let is_played = board.cells.iter().any(|content| matches!(content, Content::Written(_)));
        let shows_through = self.medium != Medium::Screen && self.style.fill == self.style.ground && rng.chance(0.4);
        for (cell, &content) in board.size.cells().zip(&board.cells) {
            self.draw_box(canvas, cell, content, shows_through, rng);
        }
        if self.medium == Medium::Screen && rng.chance(0.12) {
            self.draw_cursor_frames(canvas, board.size, rng);
        }
        for (gap, &sign) in gaps(board.size).zip(&board.signs) {
            self.draw_sign(canvas, gap, sign, is_played, rng);
        }
        if is_played && self.medium == Medium::Screen {
            self.type_in(canvas, board, rng);
        } else if is_played {
            self.write_in(canvas, board, &Hand::random(materials, self.style.fill, rng), rng);
        }
    }

    fn draw_box(&self, canvas: &mut Canvas, cell: Cell, content: Content, shows_through: bool, rng: &mut SeededRng) {
        let (style, centre) = (self.style, self.centre(cell));
        let mut fill = if matches!(content, Content::Printed(_)) { style.clue_fill } else { style.fill };
        let (mut line, mut width) = (style.line, (style.line_width * self.side).max(0.8));
        if self.medium == Medium::Screen && rng.chance(0.08) {
            fill = Colour::tinted(fill.level() + (0.5 - fill.level()) * 0.25, 0.15, rng);
            if rng.chance(0.4) {
                (line, width) = (style.accent, 0.06 * self.side);
            }
        }
        let shape = square(style.radius);
        if fill != style.ground {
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
        if let Content::Printed(digit) = content {
            self.draw_digit(canvas, digit, centre, style.ink, rng);
        } else if content == Content::Blank && style.has_zeros {
            self.draw_digit(canvas, 0, centre, style.ink, rng);
        }
    }

    fn draw_digit(&self, canvas: &mut Canvas, digit: u8, centre: Vec2, ink: Colour, rng: &mut SeededRng) {
        let style = self.style;
        let spot = place(centre + style.digit_offset * self.side, self.side) * Affine2::from_scale(style.digit_size);
        match style.digits {
            Digits::Font => {
                canvas.fill(style.font.digit(digit), spot, ink);
                if style.boldening > 0.0 {
                    canvas.stroke(
                        style.font.digit(digit),
                        spot,
                        style.boldening * style.digit_size.y * self.side,
                        false,
                        ink,
                    );
                }
            }
            Digits::Bars(weight) => {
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

    fn draw_sign(&self, canvas: &mut Canvas, gap: [Cell; 2], sign: usize, is_played: bool, rng: &mut SeededRng) {
        let (style, [first, second]) = (self.style, gap.map(|cell| self.centre(cell)));
        let (way, middle) = ((second - first).normalize(), first.midpoint(second));
        if style.has_buttons {
            canvas.stroke(
                &square(style.radius),
                place(middle, (style.gap.min_element() - 0.12).min(0.8) * self.side),
                1.0,
                false,
                style.line,
            );
        }
        if sign == 0 {
            if style.has_dots {
                canvas.fill(&square(0.5), place(middle, 0.07 * self.side), style.ground.toward(style.sign_ink, 0.25));
            }
            return;
        }
        let room = (style.gap.dot(way) - style.sign_size.x).max(0.0) / 2.0;
        let centre = middle + (way * room * style.sign_shift + way.perp() * style.digit_offset.y) * self.side;
        let angle = if sign == 1 { way.to_angle() } else { (-way).to_angle() };
        let spot = Affine2::from_scale_angle_translation(style.sign_size * self.side, angle, centre);
        let is_satisfied = self.medium == Medium::Screen && is_played && rng.chance(0.2);
        let ink = if is_satisfied { style.sign_ink.toward(style.ground, 0.5) } else { style.sign_ink };
        let chevron = polyline(&[[0.5, -0.5], [-0.5, 0.0], [0.5, 0.5]]);
        match style.sign {
            SignShape::Triangle => canvas.fill(&chevron, spot, ink),
            SignShape::Chevron { weight, is_round } => {
                canvas.stroke(&chevron, spot * place(Vec2::ZERO, 0.9), (weight * self.side).max(1.0), is_round, ink);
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

    fn type_in(&self, canvas: &mut Canvas, board: &Board, rng: &mut SeededRng) {
        let (has_notes, columns) = (!self.style.has_zeros && rng.chance(0.6), 2 + rng.below(2));
        let (rows, height) = (columns.min(2 + rng.below(2)), rng.within(0.45..0.7) / columns as f32);
        for (cell, &content) in board.size.cells().zip(&board.cells) {
            if let Content::Written(digit) = content {
                self.draw_digit(canvas, digit, self.centre(cell), self.style.accent, rng);
            } else if content == Content::Blank && has_notes && rng.chance(0.7) {
                for note in (0..columns * rows).filter(|_| rng.chance(0.45)) {
                    let slot = Vec2::new((note % columns) as f32, (note / columns) as f32);
                    let offset = ((slot + 0.5) / Vec2::new(columns as f32, rows as f32) - 0.5) * 0.85;
                    let spot = place(
                        self.centre(cell) + offset * self.side,
                        height.min(self.style.digit_size.y * 0.6) * self.side,
                    );
                    canvas.fill(self.style.font.digit(note as u8 + 1), spot, self.style.accent);
                }
            }
        }
    }

    fn write_in(&self, canvas: &mut Canvas, board: &Board, hand: &Hand, rng: &mut SeededRng) {
        let rows = [-0.32, -0.32, -0.3, 0.3, -0.5 - self.style.gap.y.min(0.5) / 2.0, 0.0];
        let usual = *rng.pick(&rows[..5]);
        for (cell, &content) in board.size.cells().zip(&board.cells) {
            let centre = self.centre(cell);
            match content {
                Content::Written(digit) => {
                    if rng.chance(hand.jotting * 0.4) {
                        hand.notes(canvas, centre + Vec2::Y * usual * self.side, self.side, rng);
                    }
                    hand.answer(canvas, digit, centre, self.side, rng);
                }
                Content::Blank if rng.chance(0.03) => hand.scribble(canvas, centre, 0.6, 9, self.side, rng),
                Content::Blank if rng.chance(hand.jotting) => {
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
