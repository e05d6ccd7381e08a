//! The grid's part of a picture, made square for comparing with the board.

use futoshiki_scan::{Picture, Scan};

use super::Pixels;

/// The side of the straightened picture, in pixels.
pub const STRAIGHT_SIDE: u32 = 720;
/// What is transparent is shown on this grey, against which both light and dark ink can be seen.
const GROUND: u16 = 160;

/// Opaque pixels, in the form of [`Pixels::bytes`]. A scan straightens shades of grey, so it is given each colour in turn.
pub fn in_colour(pixels: Pixels, scan: &Scan, gap_ratio: f32) -> Vec<u8> {
    let mut straight = vec![[u8::MAX; 4]; STRAIGHT_SIDE.pow(2) as usize];
    for colour in 0..3 {
        let shades: Vec<u8> =
            pixels.bytes.as_chunks::<4>().0.iter().map(|pixel| on_ground(pixel[colour], pixel[3])).collect();
        let Ok(picture) = Picture::from_luma(pixels.width, pixels.height, &shades) else { break };
        for (pixel, shade) in straight.iter_mut().zip(scan.straightened(&picture, STRAIGHT_SIDE, gap_ratio)) {
            pixel[colour] = shade;
        }
    }
    straight.into_flattened()
}

fn on_ground(shade: u8, alpha: u8) -> u8 {
    ((u16::from(shade) * u16::from(alpha) + GROUND * u16::from(255 - alpha)) / 255) as u8
}
