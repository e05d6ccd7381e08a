//! Simulates handwritten answers, notes and crossings-out.

use glam::{Affine2, Mat2, Vec2};
use tiny_skia::PathBuilder;

use super::canvas::{Canvas, Colour};
use crate::materials::Font;
use crate::{Materials, SeededRng};

/// Ways to write each digit, including the European ones that MNIST lacks. A pair of numerals is a point on a
/// 10 by 10 grid, across then down. Curves pass near the points, and sharply through one that is given twice.
const FORMS: [&[&str]; 9] = [
    &["50 55 59", "50 45 49", "23 50 50 59", "15 33 60 60 59", "32 50 50 59, 29 89"],
    &["22 30 70 83 56 19 19 89", "21 50 82 66 29 17 36 59 99", "21 60 73 47 19 19 58 98", "10 70 70 19 19 99"],
    &[
        "21 50 81 73 44 44 75 87 59 18",
        "20 70 70 34 34 74 87 59 28",
        "20 60 72 34 34 85 78 29",
        "11 60 82 45 45 86 79 49 18",
    ],
    &[
        "30 15 15 85, 61 69",
        "40 16 16 96, 63 69",
        "60 16 16 96, 60 69",
        "20 13 25 55 74, 70 79",
        "50 24 17 57 96, 64 59",
    ],
    &[
        "80 30 30 24 24 63 86 69 18",
        "30 24 24 64 87 59 28, 30 90",
        "80 30 13 54 86 69 18",
        "31 34 34 74 88 49 28, 31 80",
    ],
    &["70 31 15 29 69 86 54 26", "60 33 17 49 88 75 46 39", "60 24 28 59 87 65 27"],
    &["10 80 80 54 39", "10 80 80 49, 25 85", "12 10 10 80 80 65 59", "11 50 80 80 64 49, 35 84"],
    &["71 40 11 34 76 79 29 16 54 81 60", "54 22 40 71 63 44 17 39 79 76 54", "70 30 12 55 78 49 17 54 91"],
    &["71 40 12 24 54 71 71 69", "71 40 11 24 64 80 80 86 69 28", "70 31 13 45 72 70 70 65 49"],
];

/// Two blue pens, two black ones and two pencils.
const PENS: [Colour; 6] = [
    Colour([0.1, 0.15, 0.55]),
    Colour([0.12, 0.25, 0.7]),
    Colour::grey(0.1),
    Colour::grey(0.15),
    Colour::grey(0.33),
    Colour::grey(0.42),
];

/// The lines of a digit, one unit tall about the origin.
#[derive(Clone)]
pub struct Strokes(Vec<Vec<Vec2>>);

impl Strokes {
    /// Scales and centres the lines.
    pub fn fitted(mut lines: Vec<Vec<Vec2>>) -> Self {
        let low = lines.iter().flatten().fold(Vec2::MAX, |low, &point| low.min(point));
        let high = lines.iter().flatten().fold(Vec2::MIN, |high, &point| high.max(point));
        for point in lines.iter_mut().flatten() {
            *point = (*point - (low + high) / 2.0) / (high - low).max_element();
        }
        Self(lines)
    }

    /// One of the digit's [`FORMS`], with each point moved at random by up to `shake`.
    fn from_table(digit: u8, shake: f32, rng: &mut SeededRng) -> Self {
        let form = rng.pick(FORMS[usize::from(digit - 1)]);
        let line = |text: &str| {
            let mut points: Vec<Vec2> = Vec::new();
            let mut last = "";
            for pair in text.split_whitespace() {
                let [x, y] = [0, 1].map(|i| f32::from(pair.as_bytes()[i] - b'0'));
                points.push(if pair == last { points[points.len() - 1] } else { Vec2::new(x, y) + rng.nudge(shake) });
                last = pair;
            }
            points
        };
        Self::fitted(form.split(',').map(line).collect())
    }
}

/// One person's habits. Lengths are shares of a box.
pub struct Hand<'a> {
    materials: &'a Materials,
    /// The shapes of the digits, if they are always the same.
    font: Option<&'a Font>,
    ink: Colour,
    pen_width: f32,
    height: f32,
    breadth: f32,
    slant: f32,
    /// How untidy the writing is, from 0, which is as even as type, to 1.
    haste: f32,
    /// The share of empty cells that have notes.
    pub note_share: f32,
}

impl<'a> Hand<'a> {
    pub fn random(materials: &'a Materials, paper: Colour, rng: &mut SeededRng) -> Self {
        let ink = if paper.level() < 0.5 { Colour::grey(0.9) } else { *rng.pick(&PENS) };
        let font = materials.hand_font(rng).filter(|_| rng.chance(0.25));
        let is_felt = rng.chance(0.15);
        Self {
            materials,
            font,
            ink: ink.toward(paper, rng.within(0.0..0.2)),
            haste: rng.within(0.4..1.0),
            pen_width: if is_felt { rng.within(0.05..0.08) } else { rng.within(0.025..0.06) },
            height: if font.is_some() { rng.within(0.38..0.7) } else { rng.within(0.44..0.85) },
            breadth: rng.within(0.7..1.1),
            slant: rng.near_zero(0.3) - 0.04,
            note_share: if rng.chance(0.6) { rng.within(0.2..0.9) } else { 0.0 },
        }
    }

    /// Writes a full-size digit in the box that has this centre and side.
    pub fn answer(&self, canvas: &mut Canvas, digit: u8, centre: Vec2, side: f32, rng: &mut SeededRng) {
        let height = self.height * (1.0 + rng.near_zero(0.25));
        self.write(canvas, digit, centre + rng.nudge(0.2 * self.haste) * side, height, side, rng);
    }

    /// Writes a row of small digits around this centre, and strikes some of them out.
    pub fn notes(&self, canvas: &mut Canvas, centre: Vec2, side: f32, rng: &mut SeededRng) {
        let (count, height) = (1 + rng.below(4), rng.within(0.15..0.28));
        let start = centre.x + (rng.within(-0.5..0.5) * (0.85 - count as f32 * height * 0.75)) * side;
        for i in 0..count {
            let spot = Vec2::new(start + (i as f32 - (count - 1) as f32 / 2.0) * height * 0.75 * side, centre.y);
            self.write(canvas, rng.digit(9), spot + rng.nudge(0.04) * side, height, side, rng);
            if rng.chance(0.12) {
                self.scribble(canvas, spot, height * 1.2, 2, side, rng);
            }
        }
    }

    /// Draws a zigzag with this many points, as when crossing something out.
    pub fn scribble(
        &self,
        canvas: &mut Canvas,
        centre: Vec2,
        size: f32,
        points: usize,
        side: f32,
        rng: &mut SeededRng,
    ) {
        let point = |i: usize| Vec2::new((i % 2) as f32 - 0.5, 0.5 - i as f32 / (points - 1) as f32) + rng.nudge(0.3);
        let lines = Strokes(vec![(0..points).map(point).flat_map(|point| [point; 2]).collect()]);
        self.draw(canvas, &lines, super::canvas::place(centre, size * side), self.pen_width * side * 0.8);
    }

    fn write(&self, canvas: &mut Canvas, digit: u8, centre: Vec2, height: f32, side: f32, rng: &mut SeededRng) {
        let lean =
            Mat2::from_cols(Vec2::X * self.breadth, Vec2::new(self.slant + rng.near_zero(0.2 * self.haste), 1.0));
        let shape = Mat2::from_angle(rng.near_zero(0.3 * self.haste)) * lean * (height * side);
        let place = Affine2::from_mat2_translation(shape, centre);
        if let Some(font) = self.font {
            canvas.fill(font.digit(digit), place, self.ink);
            canvas.stroke(font.digit(digit), place, self.pen_width * height * side / 3.0, true, self.ink);
            return;
        }
        let real = self.materials.written(digit);
        let strokes = if !real.is_empty() && rng.chance(0.55) {
            rng.pick(real).clone()
        } else {
            Strokes::from_table(digit, 1.8 * self.haste, rng)
        };
        let pen_width = (self.pen_width * rng.within(0.85..1.15)).min(height / 6.0);
        self.draw(canvas, &strokes, place, pen_width * side);
    }

    fn draw(&self, canvas: &mut Canvas, strokes: &Strokes, place: Affine2, width: f32) {
        let mut path = PathBuilder::new();
        for line in &strokes.0 {
            path.move_to(line[0].x, line[0].y);
            for pair in line[1..].windows(2) {
                let middle = pair[0].midpoint(pair[1]);
                path.quad_to(pair[0].x, pair[0].y, middle.x, middle.y);
            }
            path.line_to(line[line.len() - 1].x, line[line.len() - 1].y);
        }
        if let Some(path) = path.finish() {
            canvas.stroke(&path, place, width.max(0.85), true, self.ink);
        }
    }
}
