//! How one publisher or app draws its puzzles.

use glam::Vec2;

use super::Medium;
use super::canvas::Colour;
use crate::materials::Font;
use crate::{Materials, SeededRng};

/// A family of styles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// Everything is left to chance, so it may have the features of the next four.
    Any,
    Italic,
    /// Each clue is on a disc.
    Discs,
    RoundCells,
    LightOnDark,
    /// Plain black on white.
    Newsprint,
    /// Boxes of thin grey lines, with wide signs, as the best-known site draws them.
    Hairlines,
    /// This project's app, light or dark.
    OwnApp,
}

impl Theme {
    /// Whether a style of this theme has the feature that a theme is named for. Any style may have it by chance.
    fn has(self, feature: Self, chance: f32, rng: &mut SeededRng) -> bool {
        rng.chance(chance) || self == feature
    }
}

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
    /// The diameter and colour of the disc behind each clue, if there is one.
    pub disc: Option<(f32, Colour)>,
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
    pub note_ink: Colour,
    /// The height of a note on a screen, as a share of a digit's.
    pub note_scale: f32,
    /// How far digits lean to the right, as a share of their height, beyond the font's own slant.
    pub slant: f32,
    pub digit_size: Vec2,
    pub digit_offset: Vec2,
    /// A clue's extra weight, as a share of its height.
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
    pub fn new(theme: Theme, medium: Medium, materials: &'a Materials, rng: &mut SeededRng) -> Self {
        match theme {
            Theme::Newsprint => Self::newsprint(materials.font(rng)),
            Theme::Hairlines => Self::hairlines(materials.font(rng)),
            Theme::OwnApp => Self::own_app(materials.font(rng), rng),
            _ => Self::random(theme, medium, materials, rng),
        }
    }

    /// Whether anyone could tell a player's digits from the clues, which must not be coloured as well.
    pub fn sets_own_digits_apart(&self) -> bool {
        let [red, green, blue] = self.ink.0;
        self.disc.is_some() || (red - green).hypot(blue - green) < 0.1
    }

    fn newsprint(font: &'a Font) -> Self {
        let (white, black) = (Colour::grey(1.0), Colour::grey(0.1));
        Self {
            background: white,
            fill: white,
            clue_fill: white,
            disc: None,
            line: black,
            line_width: 0.035,
            radius: 0.0,
            gap: Vec2::splat(0.7),
            font,
            digits: DigitShape::Font,
            ink: black,
            accent: ACCENTS[0],
            note_ink: ACCENTS[0],
            note_scale: 0.4,
            slant: 0.0,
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

    fn hairlines(font: &'a Font) -> Self {
        Self {
            line: Colour::grey(0.55),
            line_width: 0.015,
            gap: Vec2::splat(0.62),
            digit_size: Vec2::splat(0.48),
            sign: SignShape::Chevron { weight: 0.025, is_round: false },
            sign_size: Vec2::new(0.25, 0.62),
            ..Self::newsprint(font)
        }
    }

    fn own_app(font: &'a Font, rng: &mut SeededRng) -> Self {
        let light = [0xfaf7f0, 0xffffff, 0x8a8781, 0x1c2030, 0x2749bd, 0x5a5e6a, 0x00776c];
        let dark = [0x14161d, 0x22252f, 0x6b7080, 0xf0efe9, 0xa3b6ff, 0xa9adb9, 0x55d3c3];
        let [background, fill, line, ink, accent, note_ink, sign_ink] = rng.pick(&[light, dark]).map(Colour::hex);
        Self {
            background,
            fill,
            clue_fill: fill,
            line,
            line_width: 0.025,
            radius: 0.16,
            gap: Vec2::splat(0.41),
            ink,
            accent,
            note_ink,
            note_scale: 0.53,
            digit_size: Vec2::new(0.46, 0.5),
            extra_weight: 0.04,
            sign: SignShape::Chevron { weight: 0.08, is_round: true },
            sign_ink,
            sign_size: Vec2::new(0.22, 0.29),
            has_dots: rng.chance(0.3),
            ..Self::newsprint(font)
        }
    }

    fn random(theme: Theme, medium: Medium, materials: &'a Materials, rng: &mut SeededRng) -> Self {
        let is_screen = medium == Medium::Screen;
        let is_dark = theme.has(Theme::LightOnDark, if is_screen { 0.3 } else { 0.04 }, rng);
        let is_italic = theme.has(Theme::Italic, 0.16, rng);
        let is_round = theme.has(Theme::RoundCells, 0.07, rng);
        let has_discs = theme.has(Theme::Discs, if is_screen { 0.1 } else { 0.03 }, rng);
        let darkest = if rng.chance(0.3) { rng.within(0.1..0.25) } else { rng.within(0.0..0.1) };
        // A depth of 0 is the colour of the background and 1 is that of the ink, in a light theme or a dark one.
        let shade = |depth: f32, tint: f32, rng: &mut SeededRng| {
            Colour::tinted(if is_dark { darkest + depth * (1.0 - darkest) } else { 1.0 - depth }, tint, rng)
        };
        let (tint, is_filled) = (if is_screen { 0.1 } else { 0.03 }, rng.chance(if is_screen { 0.55 } else { 0.2 }));
        let (plain, shaded) = (
            shade(rng.within(0.0..0.06), tint * 0.6, rng),
            shade(rng.within(if is_screen { 0.06 } else { 0.12 }..0.35), tint, rng),
        );
        let (background, fill) = match (is_filled, rng.chance(0.5)) {
            (false, _) => (plain, plain),
            (true, true) => (plain, shaded),
            (true, false) => (shaded, plain),
        };
        let ink = shade(rng.within(0.8..1.0), 0.03, rng);
        let is_touching = rng.chance(0.04) && !is_round;
        let has_line = is_touching || (fill.level() - background.level()).abs() < 0.1 || rng.chance(0.55);

        let gap = match rng.below(10) {
            _ if is_touching => 0.0,
            0 => rng.within(0.2..0.3),
            1..=6 => rng.within(0.3..0.7),
            _ => rng.within(0.7..1.3),
        };
        let length = if is_touching { rng.within(0.2..0.4) } else { (gap.min(0.65) * rng.within(0.3..0.95)).max(0.15) };
        let height = if rng.chance(0.25) { rng.within(0.27..0.82) } else { rng.within(0.38..0.7) };
        let height = if is_round || has_discs { height.min(0.56) } else { height };
        // A text field puts its digit on the left.
        let indent =
            if is_screen && !is_round && rng.chance(0.08) { rng.within(0.3..1.0) * (height * 0.4 - 0.45) } else { 0.0 };
        let accent = *rng.pick(if is_dark { &DARK_ACCENTS } else { &ACCENTS });
        let is_slanted = is_italic && rng.chance(0.25);
        let style = Self {
            background,
            fill,
            clue_fill: if rng.chance(0.15) { fill.toward(ink, rng.within(0.08..0.25)) } else { fill },
            disc: None,
            line: if has_line { ink.toward(background, rng.within(-0.5..0.7).max(0.0)) } else { fill },
            line_width: if rng.chance(0.75) { rng.within(0.015..0.045) } else { rng.within(0.045..0.09) },
            radius: if is_round {
                0.5
            } else if rng.chance(0.35) && !is_touching {
                rng.within(0.05..0.28)
            } else {
                0.0
            },
            gap: Vec2::new(gap, gap * if rng.chance(0.25) { rng.within(0.85..1.15) } else { 1.0 }),
            font: if is_italic && !is_slanted { materials.italic_font(rng) } else { materials.font(rng) },
            slant: if is_slanted { rng.within(0.14..0.28) } else { 0.0 },
            digits: if is_screen && !is_italic && rng.chance(0.08) {
                DigitShape::Bars(rng.within(0.1..0.2))
            } else {
                DigitShape::Font
            },
            ink: if is_screen && rng.chance(0.3) {
                fill.toward(shade(0.9, 0.4, rng), rng.within(0.3..0.8))
            } else {
                ink
            },
            accent,
            note_ink: if rng.chance(0.4) { accent } else { ink.toward(fill, rng.within(0.1..0.55)) },
            note_scale: rng.within(0.3..0.58),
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
        if has_discs {
            let diameter = rng.within((height + 0.2).max(0.68)..0.95);
            let (colour, ink) = if rng.chance(0.8) { (ink, fill) } else { (fill.toward(ink, 0.25), ink) };
            let digit_offset = style.digit_offset.clamp_length_max(0.04);
            Self { disc: Some((diameter, colour)), ink, digit_offset, has_zeros: false, ..style }
        } else if rng.chance(0.03) {
            Self { clue_fill: ink, ink: fill, has_zeros: false, ..style }
        } else {
            style
        }
    }
}

/// The colours of a player's digits on a light ground: two blues, green, red and purple.
const ACCENTS: [Colour; 5] =
    [Colour::hex(0x2b4fc7), Colour::hex(0x0a78c8), Colour::hex(0x008000), Colour::hex(0xcc1a1a), Colour::hex(0x8030b0)];
/// The same on a dark ground: two blues, green, yellow and orange.
const DARK_ACCENTS: [Colour; 5] =
    [Colour::hex(0x99b3ff), Colour::hex(0x60b0f0), Colour::hex(0x70e090), Colour::hex(0xffe060), Colour::hex(0xffa860)];
