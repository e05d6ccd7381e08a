//! A person has placed the corners.

use futoshiki_scan::{Outline, Picture, ScanError, read_within};
use futoshiki_scan_lab::simulate::{Conditions, Medium};
use futoshiki_scan_lab::{SeededRng, Trial};
use image::{Rgb, RgbImage, imageops};

use crate::support::{MATERIALS, newsprint, size, trial, wash_out};

/// Each corner up to 10 pixels out both ways, which is a quarter of a box.
fn rough_outline(trial: &Trial, seed: u64) -> Outline {
    let mut rng = SeededRng::new(seed);
    Outline(trial.shot.outline().0.map(|corner| corner.map(|at| at + rng.within(-10.0..10.0))))
}

#[test]
fn rough_corners_give_the_grid_and_its_turn() {
    for quarter_turns in 0..4 {
        let trial = trial(5, 0.0, Conditions { quarter_turns, ..newsprint(Medium::Photo) }, quarter_turns.into());
        let scan = read_within(&trial.shot.picture(), rough_outline(&trial, 1), size(5), |_| {}).unwrap();
        assert_eq!(scan.position, trial.truth);
    }
}

#[test]
fn corners_find_a_grid_of_broken_boxes() {
    for seed in 0..4 {
        let mut trial = trial(5, 0.0, newsprint(Medium::Screen), seed);
        // With its corners rubbed out, no box is a closed shape.
        for frame in &trial.shot.layout.boxes {
            for (x, y) in [(-24, -24), (13, -24), (13, 13), (-24, 13)] {
                let (x, y) = (frame.centre.x as i64 + x, frame.centre.y as i64 + y);
                imageops::replace(&mut trial.shot.image, &RgbImage::from_pixel(12, 12, Rgb([255; 3])), x, y);
            }
        }
        let scan = read_within(&trial.shot.picture(), rough_outline(&trial, seed), size(5), |_| {}).unwrap();
        assert_eq!(scan.position, trial.truth, "seed {seed}");
    }
}

#[test]
fn the_wrong_size_or_turn_is_never_sure() {
    let trial = trial(6, 0.0, newsprint(Medium::Scan), 1);
    let (picture, mut outline) = (trial.shot.picture(), trial.shot.outline());
    assert!(!read_within(&picture, outline, size(5), |_| {}).is_ok_and(|scan| scan.sure));
    outline.0.rotate_left(1);
    assert!(!read_within(&picture, outline, size(6), |_| {}).is_ok_and(|scan| scan.sure));
}

#[test]
fn corners_that_go_round_nothing_are_refused() {
    let trial = trial(4, 0.0, newsprint(Medium::Screen), 1);
    let [a, b, c, d] = trial.shot.outline().0;
    for corners in [[a, c, b, d], [d, c, b, a], [a; 4], [a, b, [f32::NAN; 2], d], [a, b, [1e9; 2], d]] {
        assert_eq!(read_within(&trial.shot.picture(), Outline(corners), size(4), |_| {}), Err(ScanError::BadOutline));
    }
}

#[test]
fn exact_corners_round_a_faint_grid_stay_where_they_were_put() {
    for (seed, side) in (0..).zip(4..=9) {
        let mut trial = trial(side, 0.0, newsprint(Medium::Scan), seed);
        wash_out(&mut trial.shot.image, 0.1);
        let placed = trial.shot.outline();
        let scan = read_within(&trial.shot.picture(), placed, size(side), |_| {}).unwrap();
        assert_eq!(scan.position, trial.truth, "seed {seed}");
        for (read, placed) in scan.outline.0.as_flattened().iter().zip(placed.0.as_flattened()) {
            assert!((read - placed).abs() < 3.0, "seed {seed}: {:?}", scan.outline);
        }
    }
}

#[test]
fn corners_round_a_blank_page_a_cloth_or_tiles_are_refused() {
    let patterns: [fn(u32, u32) -> u8; 4] = [
        |_, _| 220,
        |x, y| if (x / 60 + y / 60) % 2 == 0 { 220 } else { 80 },
        |x, y| 230 - 70 * (x / 30 % 2 + y / 30 % 2) as u8,
        |x, y| if x % 60 < 45 && y % 60 < 45 { 80 } else { 220 },
    ];
    let outline = Outline([[60.0, 60.0], [360.0, 60.0], [360.0, 360.0], [60.0, 360.0]]);
    for (i, pattern) in patterns.into_iter().enumerate() {
        let picture = Picture::from_luma(420, 420, &image::GrayImage::from_fn(420, 420, |x, y| [pattern(x, y)].into()));
        for side in [4, 5, 9] {
            assert!(
                read_within(picture.as_ref().unwrap(), outline, size(side), |_| {}).is_err(),
                "pattern {i}, size {side}"
            );
        }
    }
}

#[test]
fn corners_round_a_sudoku_are_refused_whatever_size_is_given() {
    for (seed, medium) in (0..).zip([Medium::Screen, Medium::Scan, Medium::Photo]) {
        let shot = newsprint(medium).shoot_sudoku(&MATERIALS, &mut SeededRng::new(seed));
        for side in 3..=9 {
            let reading = read_within(&shot.picture(), shot.outline(), size(side), |_| {});
            assert!(reading.is_err(), "seed {seed}, size {side}");
        }
    }
}
