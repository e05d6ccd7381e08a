//! What would help the camera to read a puzzle.

use futoshiki::Size;
use futoshiki_scan::{Outline, Refusal, ScanError};
use serde::{Deserialize, Serialize};

use super::Pixels;

/// A frame is dim unless one pixel in a hundred is brighter than this. Light ink on a dark screen is not dim.
const DIM: u8 = 90;
/// Signs blur together when a row of the grid has fewer pixels than this.
const FEWEST_PIXELS_A_ROW: f32 = 45.0;
/// A grid is seen at a slant if its longest side is this many times its shortest.
const SLANT: f32 = 1.3;

/// What the viewfinder says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tip {
    #[default]
    Aim,
    MoreLight,
    WholeGrid,
    Closer,
    Flatter,
    HoldStill,
    /// The view is good and steady, yet its clues do not have just one solution.
    UseShutter,
    /// The grid in view is none that the app can take.
    Refused(Refusal),
}

/// The tip for a frame in which no puzzle was found.
pub fn to_find(pixels: Pixels, refusal: Refusal) -> Tip {
    match refusal {
        Refusal::Unreadable(ScanError::CutOff) => Tip::WholeGrid,
        _ if is_dim(pixels) => Tip::MoreLight,
        Refusal::Unreadable(ScanError::NoGrid) => Tip::Aim,
        _ => Tip::Refused(refusal),
    }
}

/// What would give a better view of a grid that was found, if anything would.
pub fn to_read_better(pixels: Pixels, Outline(corners): Outline, size: Size) -> Option<Tip> {
    let sides = [0, 1, 2, 3].map(|side| {
        let ([x, y], [next_x, next_y]) = (corners[side], corners[(side + 1) % 4]);
        (next_x - x).hypot(next_y - y)
    });
    let (shortest, longest) = (sides.into_iter().fold(f32::MAX, f32::min), sides.into_iter().fold(0.0, f32::max));
    if longest < FEWEST_PIXELS_A_ROW * f32::from(size.get()) {
        Some(Tip::Closer)
    } else if longest > SLANT * shortest {
        Some(Tip::Flatter)
    } else {
        is_dim(pixels).then_some(Tip::MoreLight)
    }
}

fn is_dim(pixels: Pixels) -> bool {
    let all = pixels.bytes.as_chunks::<4>().0;
    let bright = all.iter().filter(|&&[red, green, blue, _]| red.max(green).max(blue) > DIM);
    bright.count() < all.len() / 100
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIT: Pixels = Pixels { width: 20, height: 20, bytes: &[200; 1600] };
    const DARK: Pixels = Pixels { bytes: &[40; 1600], ..LIT };

    #[test]
    fn a_frame_with_no_puzzle_is_told_what_is_missing() {
        assert_eq!(to_find(LIT, ScanError::NoGrid.into()), Tip::Aim);
        assert_eq!(to_find(DARK, ScanError::NoGrid.into()), Tip::MoreLight);
        assert_eq!(to_find(DARK, ScanError::CutOff.into()), Tip::WholeGrid);
        assert_eq!(to_find(LIT, Refusal::GridTooLarge), Tip::Refused(Refusal::GridTooLarge));
    }

    #[test]
    fn light_ink_on_a_dark_screen_needs_no_more_light() {
        let mut bytes = [10; 1600];
        bytes[..40].fill(230);
        assert_eq!(to_find(Pixels { bytes: &bytes, ..DARK }, ScanError::NoGrid.into()), Tip::Aim);
    }

    #[test]
    fn a_grid_that_is_small_slanted_or_dim_could_be_seen_better() {
        let square = Outline([[0., 0.], [300., 0.], [300., 300.], [0., 300.]]);
        let slanted = Outline([[60., 0.], [240., 0.], [300., 250.], [0., 250.]]);
        assert_eq!(to_read_better(LIT, square, Size::MIN), None);
        assert_eq!(to_read_better(LIT, square, Size::MAX), Some(Tip::Closer));
        assert_eq!(to_read_better(LIT, slanted, Size::MIN), Some(Tip::Flatter));
        assert_eq!(to_read_better(DARK, square, Size::MIN), Some(Tip::MoreLight));
    }
}
