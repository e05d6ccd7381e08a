use futoshiki_scan::{Outline, Picture, Refusal, ScanError};
use futoshiki_scan_lab::SeededRng;
use futoshiki_scan_lab::simulate::{Conditions, Medium};
use image::{Rgb, RgbImage, imageops};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::support::{MATERIALS, newsprint, read, size, trial};

#[test]
fn a_blank_or_a_face_has_no_grid() {
    let blank = RgbImage::from_pixel(300, 400, Rgb([200; 3]));
    let face = RgbImage::from_fn(300, 400, |x, y| {
        let within = |across: f32, down: f32, radius: f32| (x as f32 - across).hypot(y as f32 - down) < radius;
        let is_feature = within(110.0, 170.0, 15.0) || within(190.0, 170.0, 15.0) || within(150.0, 260.0, 25.0);
        Rgb(if within(150.0, 200.0, 120.0) && !is_feature { [220, 170, 140] } else { [40; 3] })
    });
    assert_eq!([read(&blank), read(&face)], [Err(ScanError::NoGrid), Err(ScanError::NoGrid)]);
}

#[test]
fn a_sudoku_is_not_a_futoshiki() {
    for (seed, medium) in (0..).zip([Medium::Screen, Medium::Scan, Medium::Photo].repeat(3)) {
        let shot = Conditions::plain(medium, 36.0).shoot_sudoku(&MATERIALS, &mut SeededRng::new(seed));
        assert_eq!(read(&shot.image), Err(ScanError::NotFutoshiki), "seed {seed}");
    }
}

#[test]
fn a_grid_that_runs_off_the_picture_is_cut_off() {
    let shot = trial(6, 0.0, newsprint(Medium::Screen), 1).shot;
    let (width, height, last) = (shot.image.width(), shot.image.height(), shot.layout.boxes[35].centre.as_uvec2());
    // Through the last column, before it, before the last two rows, and through both the last row and column.
    for (width, height) in [(last.x, height), (last.x - 25, height), (width, last.y - 90), (last.x - 8, last.y - 8)] {
        let part = imageops::crop_imm(&shot.image, 0, 0, width, height).to_image();
        assert_eq!(read(&part), Err(ScanError::CutOff), "{width} by {height}");
    }
}

#[test]
fn a_grid_of_ten_or_more_rows_is_too_large() {
    for side in [10, 11, 14] {
        let is_in_box = |at: u32, inset: u32| (20 + inset..60 - inset).contains(&(at % 60));
        let is_outline = |x, y| is_in_box(x, 0) && is_in_box(y, 0) && !(is_in_box(x, 2) && is_in_box(y, 2));
        let width = 60 * side + 20;
        let boxes = RgbImage::from_fn(width, width, |x, y| Rgb([if is_outline(x, y) { 0 } else { 255 }; 3]));
        let picture = Picture::from_rgb(width, width, &boxes).unwrap();
        assert_eq!(futoshiki_scan::read_puzzle(&picture, |_| {}), Err(Refusal::GridTooLarge), "{side} rows");
        assert_eq!(read(&boxes), Err(ScanError::NotFutoshiki));
    }
}

#[test]
fn a_grid_cropped_to_its_edges_is_whole() {
    let trial = trial(5, 0.0, newsprint(Medium::Screen), 1);
    let [[left, top], _, [right, bottom], _] = trial.shot.outline().0.map(|corner| corner.map(|at| at as u32));
    let tight = imageops::crop_imm(&trial.shot.image, left - 1, top - 1, right - left + 2, bottom - top + 2);
    assert_eq!(read(&tight.to_image()).unwrap().position, trial.truth);
}

#[test]
fn pixels_must_fill_a_picture_of_a_fair_size() {
    assert_eq!(Picture::from_rgba(10_000, 7001, &[]).err(), Some(ScanError::TooManyPixels));
    // A 64 megapixel photo passes the limit, and fails only for having no pixels here.
    assert_eq!(Picture::from_rgba(9248, 6944, &[]).err(), Some(ScanError::Damaged));
    assert_eq!(Picture::from_rgba(u32::MAX, u32::MAX, &[]).err(), Some(ScanError::TooManyPixels));
    assert_eq!(Picture::from_rgba(2, 2, &[0; 15]).err(), Some(ScanError::Damaged));
    assert_eq!(Picture::from_rgba(0, 7, &[]).err(), Some(ScanError::Damaged));
}

fn dimensions() -> impl Strategy<Value = (u32, u32)> {
    prop_oneof![
        (1..12u32, 1..12u32),
        (1..300u32, 1..300u32),
        (1..4u32, 60_000..70_000u32),
        (60_000..70_000u32, 1..4u32)
    ]
}

proptest! {
    #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    /// Coarse noise is full of boxes, so this reaches every stage.
    #[test]
    fn noise_of_any_shape_is_never_a_sure_puzzle((width, height) in dimensions(), grain in 1..24u32, seed: u64, side in 3..=9usize) {
        let grey = |i: u32| SeededRng::new(seed ^ u64::from(i % width / grain * 65_537 + i / width / grain)).seed() as u8;
        let picture = Picture::from_luma(width, height, &(0..width * height).map(grey).collect::<Vec<_>>()).unwrap();
        let found = futoshiki_scan::read(&picture, |_| {});
        prop_assert!(!found.is_ok_and(|scan| scan.sure));

        let (right, bottom) = (width as f32, height as f32);
        let whole = Outline([[0.0, 0.0], [right, 0.0], [right, bottom], [0.0, bottom]]);
        if let Ok(scan) = futoshiki_scan::read_within(&picture, whole, size(side), |_| {}) {
            prop_assert!(!scan.sure);
            prop_assert_eq!(scan.straightened(&picture, grain, 0.4).len() as u32, grain * grain);
        }
    }
}
