//! A person has placed the corners.

use futoshiki_scan::{Outline, ScanError, read_within};
use futoshiki_scan_lab::simulate::{Conditions, Medium};
use futoshiki_scan_lab::{SeededRng, Trial};
use image::{Rgb, RgbImage, imageops};

use crate::support::{newsprint, size, trial};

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
    assert!(!read_within(&picture, outline, size(5), |_| {}).unwrap().sure);
    outline.0.rotate_left(1);
    assert!(!read_within(&picture, outline, size(6), |_| {}).unwrap().sure);
}

#[test]
fn corners_that_go_round_nothing_are_refused() {
    let trial = trial(4, 0.0, newsprint(Medium::Screen), 1);
    let [a, b, c, d] = trial.shot.outline().0;
    for corners in [[a, c, b, d], [d, c, b, a], [a; 4], [a, b, [f32::NAN; 2], d], [a, b, [1e9; 2], d]] {
        assert_eq!(read_within(&trial.shot.picture(), Outline(corners), size(4), |_| {}), Err(ScanError::BadOutline));
    }
}
