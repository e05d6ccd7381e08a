//! Chooses the grey that shows through the transparent parts of a picture.

use crate::picture::brightness;

/// White, black and mid grey, in order of preference.
const GROUNDS: [u8; 3] = [255, 0, 128];
/// Ink is lost on a ground that is within this many levels of it.
const LEAST_CONTRAST: u8 = 48;
/// A pixel with less alpha than this is part of the ground.
const CLEAR: u8 = 16;
/// At most about this many rows are looked at.
const MOST_ROWS: usize = 600;

/// The ground on which least of the ink is lost. Only ink that borders on the transparent parts can be.
pub fn ground_for(pixels: &[[u8; 4]], width: usize) -> u8 {
    let mut lost = [0usize; GROUNDS.len()];
    let rows = pixels.chunks_exact(width.max(1));
    for row in rows.clone().step_by(rows.len() / MOST_ROWS + 1) {
        for pair in row.windows(2).filter(|pair| pair[0][3] < CLEAR && pair[1][3] >= CLEAR) {
            let [red, green, blue, _] = pair[1];
            for (count, ground) in lost.iter_mut().zip(GROUNDS) {
                *count += usize::from(brightness([red, green, blue]).abs_diff(ground) < LEAST_CONTRAST);
            }
        }
    }
    GROUNDS.into_iter().zip(lost).min_by_key(|&(_, lost)| lost).map_or(GROUNDS[0], |(ground, _)| ground)
}

/// One channel of a pixel, laid over the ground.
pub fn over(ground: u8, channel: u8, alpha: u8) -> u8 {
    ((u16::from(channel) * u16::from(alpha) + u16::from(ground) * u16::from(255 - alpha)) / 255) as u8
}
