//! Turns a flat page into a photo of it.

use std::f32::consts::FRAC_PI_2;

use glam::{Mat2, Vec2, Vec3};
use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage};

use super::canvas::Canvas;
use super::{Conditions, Medium};
use crate::SeededRng;

/// The colour of what shows beyond the page's edges.
const TABLE_COLOUR: Vec3 = Vec3::new(110.0, 80.0, 60.0);

/// Where a page is seen from, and how it curls. Perspective and curl are measured in half widths of the grid.
pub struct Camera {
    /// The middle of the grid on the page.
    target: Vec2,
    /// Where that point is in the photo.
    aim: Vec2,
    /// Half the grid's width on the page.
    unit: f32,
    /// The rotation and foreshortening.
    view: Mat2,
    /// How fast things shrink with distance in each direction, which gives the perspective.
    recession: Vec2,
    curl: Curl,
}

/// How far the page is displaced, with the square and the cube of the distance across it.
#[derive(Default)]
struct Curl {
    quadratic: Vec2,
    cubic: Vec2,
}

impl Camera {
    pub fn random(conditions: &Conditions, target: Vec2, unit: f32, aim: Vec2, rng: &mut SeededRng) -> Self {
        let (view, recession, curl) = match conditions.medium {
            Medium::Screen => (Mat2::IDENTITY, Vec2::ZERO, Curl::default()),
            Medium::Scan => (Mat2::from_angle(rng.near_zero(0.05)), Vec2::ZERO, Curl::default()),
            Medium::Photo => {
                let (tilt, toward) = (rng.near_zero(1.1).clamp(-0.8, 0.8), Mat2::from_angle(rng.within(0.0..6.3)));
                let squash = toward * Mat2::from_diagonal(Vec2::new(tilt.cos(), 1.0)) * toward.transpose();
                let recession =
                    toward * Vec2::X * tilt.sin() * rng.within(0.08..0.25) / conditions.margin.max(1.0).sqrt();
                (
                    squash * Mat2::from_angle(rng.near_zero(0.7)),
                    recession,
                    Curl { quadratic: rng.nudge(0.1), cubic: rng.nudge(0.06) },
                )
            }
        };
        let turn = Mat2::from_angle(f32::from(conditions.quarter_turns) * FRAC_PI_2);
        Self { target, aim, unit, view: view * turn, recession, curl }
    }

    fn displacement(&self, flat: Vec2) -> Vec2 {
        let x = flat.x.clamp(-1.5, 1.5);
        (self.curl.quadratic + self.curl.cubic * x) * x * x
    }

    /// The point of the page that a pixel of the photo shows.
    fn on_page(&self, pixel: Vec2, inverse_view: Mat2) -> Vec2 {
        let seen = (pixel - self.aim) / self.unit;
        let flat = inverse_view * seen / (1.0 - self.recession.dot(seen)).max(0.01);
        self.target + (flat + self.displacement(flat)) * self.unit
    }

    /// Where a point of the page is in the photo. The curl has no simple inverse, so it is undone by iteration.
    pub fn in_photo(&self, point: Vec2) -> Vec2 {
        let curled = (point - self.target) / self.unit;
        let seen = self.view * (0..12).fold(curled, |flat, _| curled - self.displacement(flat));
        self.aim + seen / (1.0 + self.recession.dot(seen)) * self.unit
    }

    pub fn shoot(&self, page: &Canvas, extent: Vec2, conditions: &Conditions, rng: &mut SeededRng) -> RgbImage {
        let (width, height, inverse_view) = (extent.x as usize, extent.y as usize, self.view.inverse());
        let pixels = || (0..height).flat_map(|y| (0..width).map(move |x| Vec2::new(x as f32, y as f32) + 0.5));
        let mut colours: Vec<Vec3> = pixels().map(|pixel| sample(page, self.on_page(pixel, inverse_view))).collect();

        let is_screen = conditions.medium == Medium::Screen;
        let softness = rng.within(0.0..if is_screen { 0.012 } else { 0.03 }) * conditions.box_side;
        blur(&mut colours, width, softness * softness);
        if conditions.medium == Medium::Photo && rng.chance(0.15) {
            shake(&mut colours, width, rng.nudge(0.1) * conditions.box_side);
        }
        if !is_screen {
            // Phones sharpen what they have blurred.
            blur(&mut colours, width, rng.within(-0.4..0.2).min(0.0));
            let (light, grain) = (Light::random(conditions.medium, rng), rng.within(1.0..14.0));
            // The paper's own blotches are a few pixels wide.
            let (blotch, depth) = (2 + rng.below(4), rng.within(0.0..12.0));
            let blotches: Vec<f32> = (0..4099).map(|_| rng.near_zero(depth)).collect();
            for (colour, pixel) in colours.iter_mut().zip(pixels()) {
                let blotch = blotches[(pixel.y as usize / blotch * 257 + pixel.x as usize / blotch) % blotches.len()];
                *colour = light.on(*colour + blotch + rng.near_zero(grain), (pixel - self.aim) / self.unit);
            }
        }
        let bytes = |colour: Vec3| Rgb(colour.to_array().map(|channel| channel as u8));
        let image =
            RgbImage::from_fn(width as u32, height as u32, |x, y| bytes(colours[y as usize * width + x as usize]));
        if rng.chance(if is_screen { 0.15 } else { 0.5 }) {
            compressed(&image, 45 + rng.below(45) as u8)
        } else {
            image
        }
    }
}

fn sample(page: &Canvas, point: Vec2) -> Vec3 {
    let spot = point - 0.5;
    if spot.min_element() < -0.5 || spot.cmpgt(page.extent()).any() {
        return TABLE_COLOUR;
    }
    let spot = spot.clamp(Vec2::ZERO, page.extent() - 1.01);
    let (corner, width) = (spot.as_uvec2(), page.0.width() as usize);
    let (past, first) = (spot - corner.as_vec2(), corner.y as usize * width + corner.x as usize);
    let at = |i: usize| {
        let pixel = page.0.pixels()[first + i];
        Vec3::new(pixel.red().into(), pixel.green().into(), pixel.blue().into())
    };
    at(0).lerp(at(1), past.x).lerp(at(width).lerp(at(width + 1), past.x), past.y)
}

/// Approximates a Gaussian blur of this variance. A negative variance sharpens.
fn blur(colours: &mut [Vec3], width: usize, variance: f32) {
    let rounds = (variance.abs() * 2.0 - 0.05).ceil();
    let share = variance / rounds / 2.0;
    for stride in [1, width].repeat(rounds as usize) {
        let before = colours.to_vec();
        for i in stride..colours.len() - stride {
            colours[i] += (before[i - stride] + before[i + stride] - 2.0 * before[i]) * share;
        }
    }
}

/// Smears the picture as if the camera had moved this many pixels.
fn shake(colours: &mut [Vec3], width: usize, movement: Vec2) {
    let before = colours.to_vec();
    let shifts = [-0.4, -0.2, 0.0, 0.2, 0.4].map(|share| {
        let shift = (movement * share).round();
        shift.y as isize * width as isize + shift.x as isize
    });
    for (i, colour) in colours.iter_mut().enumerate() {
        let seen = shifts.map(|shift| before[i.saturating_add_signed(shift).min(before.len() - 1)]);
        *colour = seen.iter().sum::<Vec3>() / seen.len() as f32;
    }
}

fn compressed(image: &RgbImage, quality: u8) -> RgbImage {
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, quality).encode_image(image).expect("any picture can be a JPEG");
    image::load_from_memory(&file).expect("a fresh JPEG decodes").into_rgb8()
}

/// Uneven light with the edge of a shadow in it.
struct Light {
    colour: Vec3,
    slope: Vec2,
    haze: f32,
    shadow_depth: f32,
    shadow_start: Vec2,
    /// This points into the shadow. The longer it is, the harder the shadow's edge.
    shadow_gradient: Vec2,
}

impl Light {
    fn random(medium: Medium, rng: &mut SeededRng) -> Self {
        let unevenness = if medium == Medium::Photo { 1.0 } else { 0.1 };
        let warmth = rng.within(-0.04..0.12) * unevenness;
        Self {
            colour: Vec3::new(1.0 + warmth, 1.0, 1.0 - warmth) * (1.0 - rng.within(0.05..0.6) * unevenness),
            slope: rng.nudge(0.25) * unevenness,
            haze: rng.within(0.0..0.3),
            shadow_depth: if rng.chance(0.35) { rng.within(0.2..0.55) * unevenness } else { 0.0 },
            shadow_start: rng.nudge(1.5),
            shadow_gradient: Vec2::from_angle(rng.within(0.0..6.3)) * rng.within(1.5..10.0),
        }
    }

    fn on(&self, colour: Vec3, spot: Vec2) -> Vec3 {
        let shade = self.shadow_gradient.dot(spot - self.shadow_start).clamp(0.0, 1.0) * self.shadow_depth;
        let strength = (1.0 + self.slope.dot(spot)).clamp(0.6, 1.15) * (1.0 - shade);
        colour.lerp(Vec3::splat(235.0), self.haze) * self.colour * strength
    }
}
