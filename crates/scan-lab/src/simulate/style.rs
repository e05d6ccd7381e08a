//! How one publisher or app draws its puzzles.

use glam::Vec2;

use super::Medium;
use super::canvas::Colour;
use crate::materials::Font;
use crate::{Materials, SeededRng};

#[derive(Clone, Copy)]
pub enum SignShape {
    Chevron {
        weight: f32,
        is_round: bool,
    },
    Triangle,
    /// The font's `<`, `v` or `V`, turned as needed.
    Letter(char),
}

#[derive(Clone, Copy)]
pub enum DigitShape {
    Font,
    /// Digits are built from straight bars of this weight, as in games and on clocks.
    Bars(f32),
}

/// The colours and shapes of a grid. Lengths are shares of a box's side.
pub struct PrintStyle<'a> {
    pub background: Colour,
    pub fill: Colour,
    /// The fill of a box with a clue in it.
    pub clue_fill: Colour,
    pub line: Colour,
    pub line_width: f32,
    /// The radius of a box's corners.
    pub radius: f32,
    /// The width of the gaps in a row, and the height of those in a column.
    pub gap: Vec2,

    pub font: &'a Font,
    pub digits: DigitShape,
    pub ink: Colour,
    /// The ink of a player's digits on a screen.
    pub accent: Colour,
    pub digit_size: Vec2,
    pub digit_offset: Vec2,
    /// Extra weight, as a share of a digit's height.
    pub extra_weight: f32,
    /// Whether an empty cell shows a 0.
    pub has_zeros: bool,

    pub sign: SignShape,
    pub sign_ink: Colour,
    /// A sign's length along the line between its cells, and its width across that line.
    pub sign_size: Vec2,
    /// How far signs sit off the middle of their gaps, as a share of the room that they have.
    pub sign_shift: f32,
    /// Whether an empty gap has a dot, as in this project's app.
    pub has_dots: bool,
    /// Whether every gap is drawn as a small button.
    pub has_buttons: bool,
}

impl<'a> PrintStyle<'a> {
    pub fn newsprint(font: &'a Font) -> Self {
        let (white, black) = (Colour::grey(1.0), Colour::grey(0.1));
        Self {
            background: white,
            fill: white,
            clue_fill: white,
            line: black,
            line_width: 0.035,
            radius: 0.0,
            gap: Vec2::splat(0.7),
            font,
            digits: DigitShape::Font,
            ink: black,
            accent: ACCENTS[0],
            digit_size: Vec2::splat(0.55),
            digit_offset: Vec2::ZERO,
            extra_weight: 0.0,
            has_zeros: false,
            sign: SignShape::Chevron { weight: 0.06, is_round: false },
            sign_ink: black,
            sign_size: Vec2::splat(0.38),
            sign_shift: 0.0,
            has_dots: false,
            has_buttons: false,
        }
    }

    pub fn random(medium: Medium, materials: &'a Materials, rng: &mut SeededRng) -> Self {
        let is_screen = medium == Medium::Screen;
        let is_dark = rng.chance(if is_screen { 0.25 } else { 0.04 });
        // A depth of 0 is the colour of the background and 1 is that of the ink, in a light theme or a dark one.
        let shade = |depth: f32, tint: f32, rng: &mut SeededRng| {
            Colour::tinted(if is_dark { 0.06 + depth * 0.94 } else { 1.0 - depth }, tint, rng)
        };
        let (tint, is_filled) = (if is_screen { 0.1 } else { 0.03 }, rng.chance(if is_screen { 0.55 } else { 0.2 }));
        let (plain, shaded) = (shade(rng.within(0.0..0.06), 0.02, rng), shade(rng.within(0.14..0.35), tint, rng));
        let (background, fill) = match (is_filled, rng.chance(0.5)) {
            (false, _) => (plain, plain),
            (true, true) => (plain, shaded),
            (true, false) => (shaded, plain),
        };
        let ink = shade(rng.within(0.8..1.0), 0.03, rng);
        let is_touching = rng.chance(0.04);
        let has_line = is_touching || !is_filled || rng.chance(0.55);

        let gap = match rng.below(10) {
            _ if is_touching => 0.0,
            0 => rng.within(0.2..0.3),
            1..=6 => rng.within(0.3..0.7),
            _ => rng.within(0.7..1.3),
        };
        let length = if is_touching { rng.within(0.2..0.4) } else { (gap.min(0.65) * rng.within(0.3..0.95)).max(0.15) };
        let height = if rng.chance(0.25) { rng.within(0.27..0.82) } else { rng.within(0.38..0.7) };
        // A text field puts its digit on the left.
        let indent = if is_screen && rng.chance(0.1) { rng.within(0.3..1.0) * (height * 0.4 - 0.45) } else { 0.0 };
        let style = Self {
            background,
            fill,
            clue_fill: if rng.chance(0.15) { fill.toward(ink, rng.within(0.08..0.25)) } else { fill },
            line: if has_line { ink.toward(background, rng.within(-0.5..0.7).max(0.0)) } else { fill },
            line_width: if rng.chance(0.75) { rng.within(0.015..0.045) } else { rng.within(0.045..0.09) },
            radius: if rng.chance(0.3) && !is_touching { rng.within(0.05..0.25) } else { 0.0 },
            gap: Vec2::new(gap, gap * if rng.chance(0.25) { rng.within(0.85..1.15) } else { 1.0 }),
            font: materials.font(rng),
            digits: if is_screen && rng.chance(0.08) {
                DigitShape::Bars(rng.within(0.1..0.2))
            } else {
                DigitShape::Font
            },
            ink: if is_screen && rng.chance(0.3) {
                fill.toward(shade(0.9, 0.4, rng), rng.within(0.3..0.8))
            } else {
                ink
            },
            accent: if is_dark { Colour([0.6, 0.7, 1.0]) } else { *rng.pick(&ACCENTS) },
            digit_size: Vec2::new(rng.within(0.75..1.2), 1.0) * height,
            extra_weight: if rng.chance(0.15) { rng.within(0.02..0.08) } else { 0.0 },
            has_zeros: is_screen && rng.chance(0.06),
            digit_offset: rng.nudge(0.1) * Vec2::new(0.6, 1.2) * if is_screen { 1.5 } else { 1.0 } + Vec2::X * indent,
            sign: match rng.below(10) {
                0 => SignShape::Triangle,
                1..=3 => SignShape::Letter(*rng.pick(&['<', '<', 'v', 'V'])),
                _ => {
                    SignShape::Chevron { weight: rng.within(0.025..0.09).min(length * 0.4), is_round: rng.chance(0.4) }
                }
            },
            sign_ink: if rng.chance(0.2) { shade(rng.within(0.55..0.8), 2.0 * tint, rng) } else { ink },
            sign_size: Vec2::new(length, (length * rng.within(0.85..2.6)).clamp(0.17, 0.8)),
            sign_shift: if rng.chance(0.3) { rng.within(-0.8..0.8) } else { 0.0 },
            has_dots: is_screen && rng.chance(0.1),
            has_buttons: is_screen && gap > length + 0.25 && rng.chance(0.15),
        };
        if rng.chance(0.03) { Self { clue_fill: ink, ink: fill, has_zeros: false, ..style } } else { style }
    }
}

const ACCENTS: [Colour; 3] = [Colour([0.17, 0.31, 0.78]), Colour([0.0, 0.5, 0.0]), Colour([0.8, 0.1, 0.1])];
