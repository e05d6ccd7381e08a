use std::sync::LazyLock;

use futoshiki::Size;
use futoshiki_scan::{Picture, Scan, ScanError};
use futoshiki_scan_lab::simulate::{Conditions, Medium, Theme};
use futoshiki_scan_lab::{Materials, SeededRng, Trial, puzzles};
use image::RgbImage;

pub static MATERIALS: LazyLock<Materials> = LazyLock::new(Materials::built_in);

pub fn size(side: usize) -> Size {
    Size::new(side).unwrap()
}

/// A puzzle with this share of its empty cells filled in.
pub fn trial(side: usize, filled: f32, conditions: Conditions, seed: u64) -> Trial {
    let rng = &mut SeededRng::new(seed);
    Trial::new(puzzles::played(size(side), filled, rng), conditions, &MATERIALS, rng)
}

/// Black on white, as most papers print them, with boxes 40 pixels wide.
pub fn newsprint(medium: Medium) -> Conditions {
    Conditions { theme: Theme::Newsprint, ..Conditions::plain(medium, 40.0) }
}

pub fn read(image: &RgbImage) -> Result<Scan, ScanError> {
    futoshiki_scan::read(&Picture::from_rgb(image.width(), image.height(), image)?, |_| {})
}

/// Leaves only this share of the picture's contrast.
pub fn wash_out(image: &mut RgbImage, contrast: f32) {
    for channel in image.iter_mut() {
        *channel = (200.0 + (f32::from(*channel) - 200.0) * contrast) as u8;
    }
}
