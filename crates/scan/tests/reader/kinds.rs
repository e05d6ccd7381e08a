//! Each kind of picture that is easy to misread.

use futoshiki::{Cell, Clue, Position, Puzzle, Target, Verdict};
use futoshiki_scan::{Picture, Scan};
use futoshiki_scan_lab::simulate::{Conditions, Medium, Shot, Theme};
use futoshiki_scan_lab::{SeededRng, Trial, TrialOutcome, puzzles};
use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage};

use crate::support::{MATERIALS, newsprint, read, size, trial, wash_out};

fn screen(theme: Theme) -> Conditions {
    Conditions { theme, ..Conditions::plain(Medium::Screen, 48.0) }
}

/// How many of twelve pictures, two of each size from 4×4 up, have a reading that passes. None may be wrong and sure.
fn count_of_twelve(filled: f32, conditions: Conditions, passes: impl Fn(&Trial, &Scan) -> bool) -> usize {
    let is_passed = |seed: &u64| {
        let trial = trial(4 + *seed as usize / 2, filled, conditions, *seed);
        let reading = trial.read();
        assert_ne!(trial.outcome(&reading), TrialOutcome::Misread, "seed {seed}");
        reading.is_ok_and(|scan| passes(&trial, &scan))
    };
    (0..12).filter(is_passed).count()
}

fn exact_of_twelve(filled: f32, conditions: Conditions) -> usize {
    count_of_twelve(filled, conditions, |trial, scan| {
        matches!(trial.outcome(&Ok(scan.clone())), TrialOutcome::Sure | TrialOutcome::Exact)
    })
}

/// Replaces the inside of a cell's box with a changed copy.
fn repaint(shot: &mut Shot, cell: Cell, change: impl Fn(RgbImage) -> RgbImage) {
    let frame = shot.layout.boxes[cell.index(shot.layout.size)];
    let side = (0.76 * frame.across.x) as u32;
    let corner = (frame.centre - side as f32 / 2.0).as_uvec2();
    let inside = imageops::crop_imm(&shot.image, corner.x, corner.y, side, side).to_image();
    imageops::replace(&mut shot.image, &change(inside), corner.x.into(), corner.y.into());
}

#[test]
fn hairline_boxes_with_wide_signs_are_read_whole() {
    assert_eq!(exact_of_twelve(0.0, screen(Theme::Hairlines)), 12);
}

#[test]
fn this_apps_game_in_progress_is_exact() {
    assert_eq!(exact_of_twelve(0.4, screen(Theme::OwnApp)), 12);
}

#[test]
fn italic_clues_are_read() {
    assert!(exact_of_twelve(0.0, screen(Theme::Italic)) >= 11);
}

#[test]
fn clues_on_discs_are_told_from_a_players_digits() {
    assert!(exact_of_twelve(0.3, screen(Theme::Discs)) >= 11);
}

#[test]
fn round_cells_are_read() {
    assert!(exact_of_twelve(0.3, screen(Theme::RoundCells)) >= 11);
}

#[test]
fn handwriting_stays_out_of_italic_clues() {
    let keeps_its_clues = |trial: &Trial, scan: &Scan| {
        let (read, truth) = (scan.position.puzzle(), trial.truth.puzzle());
        read.size() == truth.size() && truth.size().cells().all(|cell| read.given(cell) == truth.given(cell))
    };
    assert!(count_of_twelve(0.5, Conditions { medium: Medium::Scan, ..screen(Theme::Italic) }, keeps_its_clues) >= 11);
}

#[test]
fn separate_cells_with_no_signs_are_a_puzzle() {
    for side in [4, 6, 9] {
        let rng = &mut SeededRng::new(side as u64);
        let (solved, mut puzzle) = (puzzles::solved(size(side), rng), Puzzle::empty(size(side)));
        let mut digits: Vec<Clue> = solved.clues().filter(|clue| matches!(clue, Clue::Digit(..))).collect();
        rng.shuffle(&mut digits);
        while !matches!(futoshiki::solve(&puzzle), Verdict::Unique(_)) {
            puzzle.set(digits.pop().unwrap()).unwrap();
        }
        let trial = Trial::new(Position::new(puzzle), screen(Theme::Hairlines), &MATERIALS, rng);
        assert_eq!(trial.read().unwrap().position, trial.truth);
    }
}

#[test]
fn a_lone_note_in_the_middle_of_a_cell_is_not_a_digit() {
    let halved = |inside: RgbImage| {
        let side = inside.width();
        let mut cell = RgbImage::from_pixel(side, side, inside[(1, side / 2)]);
        let note = imageops::resize(&inside, side / 2, side / 2, FilterType::Triangle);
        imageops::replace(&mut cell, &note, (side / 4).into(), (side / 4).into());
        cell
    };
    for seed in 0..4 {
        let mut trial = trial(7, 0.4, screen(Theme::OwnApp), seed);
        for (cell, _) in trial.truth.entries().step_by(2).collect::<Vec<_>>() {
            repaint(&mut trial.shot, cell, halved);
            trial.truth.enter(cell, None);
        }
        assert_eq!(trial.read().unwrap().position, trial.truth, "seed {seed}");
    }
}

#[test]
fn a_players_colour_is_seen_in_a_washed_out_picture() {
    for seed in 0..4 {
        let mut trial = trial(6, 0.5, screen(Theme::Newsprint), seed);
        wash_out(&mut trial.shot.image, 0.15);
        assert_eq!(trial.read().unwrap().position, trial.truth, "seed {seed}");
    }
}

/// A puzzle, its first clue's cell and digit, and an empty cell in the same row.
fn puzzle_with_room_to_repeat(rng: &mut SeededRng) -> (Puzzle, Cell, u8, Cell) {
    let puzzle = puzzles::proper(size(7), rng);
    let (clue, digit) = size(7).cells().find_map(|cell| Some((cell, puzzle.given(cell)?))).unwrap();
    let empty = size(7).cells().find(|&cell| cell.row() == clue.row() && puzzle.given(cell).is_none()).unwrap();
    (puzzle, clue, digit, empty)
}

#[test]
fn clues_that_repeat_in_a_line_are_doubted() {
    let rng = &mut SeededRng::new(1);
    let (mut puzzle, clue, digit, twin) = puzzle_with_room_to_repeat(rng);
    puzzle.set(Clue::Digit(twin, digit)).unwrap();
    let scan = Trial::new(Position::new(puzzle), screen(Theme::Newsprint), &MATERIALS, rng).read().unwrap();
    assert!(!scan.sure);
    assert!([clue, twin].iter().all(|&cell| scan.doubted().contains(&Target::Cell(cell))), "{:?}", scan.doubted());
}

#[test]
fn a_bold_clue_that_has_turned_red_is_still_a_clue() {
    let reddened = |inside: RgbImage| {
        let ground = inside[(1, 1)];
        RgbImage::from_fn(inside.width(), inside.height(), |x, y| {
            let depth = inside[(x, y)][0].abs_diff(ground[0]);
            Rgb([255 - depth / 4, 255 - depth, 255 - depth])
        })
    };
    let rng = &mut SeededRng::new(1);
    let (puzzle, clue, digit, twin) = puzzle_with_room_to_repeat(rng);
    let mut position = Position::new(puzzle);
    position.enter(twin, Some(digit));
    let mut trial = Trial::new(position, screen(Theme::Newsprint), &MATERIALS, rng);
    let emboldened = |inside: RgbImage| {
        RgbImage::from_fn(inside.width(), inside.height(), |x, y| {
            let near = (0..9).filter_map(|i| inside.get_pixel_checked(x + i % 3, y + i / 3));
            *near.min_by_key(|pixel| pixel[0]).unwrap()
        })
    };
    for cell in size(7).cells().filter(|&cell| trial.truth.puzzle().given(cell).is_some()) {
        repaint(&mut trial.shot, cell, emboldened);
    }
    for cell in [clue, twin] {
        repaint(&mut trial.shot, cell, reddened);
    }
    assert_eq!(trial.read().unwrap().position, trial.truth);
}

#[test]
fn light_ink_on_a_transparent_ground_is_read() {
    let trial = trial(5, 0.0, newsprint(Medium::Screen), 6);
    let image = &trial.shot.image;
    let pixels: Vec<u8> = image.pixels().flat_map(|pixel| [250, 250, 250, 255 - pixel[1]]).collect();
    let picture = Picture::from_rgba(image.width(), image.height(), &pixels).unwrap();
    assert_eq!(futoshiki_scan::read(&picture, |_| {}).unwrap().position, trial.truth);
}

#[test]
fn a_mirror_image_is_noticed_and_read_as_printed() {
    for (seed, medium) in (0..).zip([Medium::Screen, Medium::Scan, Medium::Photo]) {
        let trial = trial(7, 0.0, newsprint(medium), seed);
        let scan = read(&imageops::flip_horizontal(&trial.shot.image)).unwrap();
        assert_eq!((&scan.position, scan.is_mirrored()), (&trial.truth, true), "seed {seed}");
        assert!(!trial.read().unwrap().is_mirrored());
    }
}

#[test]
fn hairlines_outlast_the_shrinking_of_a_huge_photo() {
    let trial = trial(5, 0.0, Conditions { box_side: 120.0, ..screen(Theme::Hairlines) }, 1);
    // It is as wide as a 64 megapixel photo, and so is shrunk as much.
    let mut photo = RgbImage::from_pixel(9248, trial.shot.image.height(), Rgb([255; 3]));
    imageops::replace(&mut photo, &trial.shot.image, 4000, 0);
    assert_eq!(read(&photo).unwrap().position, trial.truth);
}

#[test]
fn digits_that_the_signs_make_needless_are_doubted() {
    let has_only_signs = |puzzle: &Puzzle| puzzle.clues().all(|clue| matches!(clue, Clue::Sign(_)));
    let rng = &mut SeededRng::new(1);
    let mut puzzle = (0..200).map(|_| puzzles::proper(size(4), rng)).find(has_only_signs).unwrap();
    let cell = size(4).cells().next().unwrap();
    puzzle.set(Clue::Digit(cell, futoshiki::solve(&puzzle).solutions()[0].digit(cell))).unwrap();
    let scan = Trial::new(Position::new(puzzle), screen(Theme::Newsprint), &MATERIALS, rng).read().unwrap();
    assert_eq!(scan.doubted(), [Target::Cell(cell)]);
}
