use futoshiki::{Cell, Clue, Position, Size, Target, Verdict};
use futoshiki_scan::{Picture, ReadingStage, Scan};
use futoshiki_scan_lab::simulate::{Conditions, GridContents, Medium, Theme};
use futoshiki_scan_lab::{SeededRng, Trial, TrialOutcome, puzzles};
use image::{Rgb, RgbImage, imageops};

use crate::support::{MATERIALS, newsprint, read, size, trial};

#[test]
fn most_pictures_in_any_style_are_exact_and_none_is_misread_in_silence() {
    let mut outcomes = Vec::new();
    for (seed, size) in (0..).zip(Size::all().flat_map(|size| [size; 8])) {
        let trial = Trial::random(size, &MATERIALS, seed);
        let result = trial.read();
        assert_ne!(trial.outcome(&result), TrialOutcome::Misread, "seed {seed}");
        if let Ok(Scan { sure: true, position, doubts, .. }) = &result {
            assert!(matches!(futoshiki::solve(position.puzzle()), Verdict::Unique(_)) && doubts.is_empty());
        }
        outcomes.push(trial.outcome(&result));
    }
    let exact = outcomes.iter().filter(|outcome| matches!(outcome, TrialOutcome::Sure | TrialOutcome::Exact)).count();
    assert!(10 * exact >= 9 * outcomes.len(), "{outcomes:?}");
}

#[test]
fn a_photo_is_read_any_way_up_and_its_outline_starts_at_the_top_left() {
    for quarter_turns in 0..4 {
        let trial = trial(6, 0.0, Conditions { quarter_turns, ..newsprint(Medium::Photo) }, quarter_turns.into());
        let scan = trial.read().unwrap();
        assert_eq!((&scan.position, scan.sure), (&trial.truth, true));
        for (found, real) in scan.outline.0.iter().zip(trial.shot.outline().0) {
            assert!((found[0] - real[0]).hypot(found[1] - real[1]) < 5.0, "{found:?} is not {real:?}");
        }
    }
}

#[test]
fn light_on_dark_is_read() {
    let mut trial = trial(5, 0.0, newsprint(Medium::Screen), 1);
    imageops::invert(&mut trial.shot.image);
    assert_eq!(trial.outcome(&trial.read()), TrialOutcome::Sure);
}

#[test]
fn a_grid_is_found_on_a_whole_page() {
    let trial = trial(7, 0.0, Conditions { theme: Theme::Newsprint, ..Conditions::whole_page() }, 1);
    assert_eq!(trial.read().unwrap().position, trial.truth);
}

#[test]
fn handwriting_goes_in_as_the_persons_own() {
    let mut entries = Vec::new();
    for seed in 0..6 {
        let trial = trial(6, 0.7, newsprint(Medium::Photo), seed);
        let scan = trial.read().unwrap();
        assert_eq!(scan.position.puzzle(), trial.truth.puzzle(), "seed {seed}");
        entries.extend(trial.truth.entries().map(|(cell, digit)| scan.position.digit(cell) == Some(digit)));
    }
    assert!(10 * entries.iter().filter(|&&is_read| is_read).count() >= 9 * entries.len());
}

#[test]
fn coloured_digits_on_a_screen_are_the_players() {
    let trial = trial(5, 0.5, newsprint(Medium::Screen), 2);
    assert!(trial.truth.entries().count() > 5);
    assert_eq!(trial.read().unwrap().position, trial.truth);
}

fn side_by_side(left: &RgbImage, right: &RgbImage) -> RgbImage {
    let mut both = RgbImage::from_pixel(left.width() + right.width(), left.height().max(right.height()), Rgb([255; 3]));
    imageops::replace(&mut both, left, 0, 0);
    imageops::replace(&mut both, right, left.width().into(), 0);
    both
}

#[test]
fn a_puzzle_wins_over_a_solution_or_a_sudoku_beside_it() {
    let (conditions, rng) = (newsprint(Medium::Screen), &mut SeededRng::new(1));
    let trial = trial(5, 0.0, conditions, 3);
    let solution =
        conditions.shoot(&GridContents::from(&Position::new(puzzles::solved(size(5), rng))), &MATERIALS, rng);
    for other in [solution, conditions.shoot_sudoku(&MATERIALS, rng)] {
        assert_eq!(read(&side_by_side(&other.image, &trial.shot.image)).unwrap().position, trial.truth);
    }
}

#[test]
fn a_second_puzzle_is_named_and_can_be_read() {
    let [small, large] = [4, 6].map(|side| trial(side, 0.0, newsprint(Medium::Screen), 1));
    let page = side_by_side(&small.shot.image, &large.shot.image);
    let scan = read(&page).unwrap();
    assert_eq!(scan.position, large.truth);
    let [other] = scan.others[..] else { panic!("{:?}", scan.others) };
    let picture = Picture::from_rgb(page.width(), page.height(), &page).unwrap();
    assert_eq!(futoshiki_scan::read_within(&picture, other.outline, other.size, |_| {}).unwrap().position, small.truth);
    assert_eq!(large.read().unwrap().others, []);
}

#[test]
fn no_clue_is_invented_to_make_a_puzzle_proper() {
    let rng = &mut SeededRng::new(4);
    let mut puzzle = puzzles::proper(size(5), rng);
    while let Verdict::Unique(_) = futoshiki::solve(&puzzle) {
        let first = puzzle.clues().next().unwrap();
        puzzle.remove(first);
    }
    let trial = Trial::new(Position::new(puzzle), newsprint(Medium::Scan), &MATERIALS, rng);
    assert_eq!(trial.outcome(&trial.read()), TrialOutcome::Exact);
}

#[test]
fn a_cell_under_a_thumb_is_doubted_even_if_its_clue_was_spare() {
    let rng = &mut SeededRng::new(5);
    let mut puzzle = puzzles::proper(size(5), rng);
    let cell: Cell = size(5).cells().skip(6).find(|&cell| puzzle.given(cell).is_none()).unwrap();
    puzzle.set(Clue::Digit(cell, futoshiki::solve(&puzzle).solutions()[0].digit(cell))).unwrap();
    let mut shot = Trial::new(Position::new(puzzle), newsprint(Medium::Screen), &MATERIALS, rng).shot;

    let corner = shot.layout.boxes[cell.index(size(5))].centre - 22.0;
    imageops::replace(&mut shot.image, &RgbImage::from_pixel(45, 45, Rgb([255; 3])), corner.x as i64, corner.y as i64);
    let scan = read(&shot.image).unwrap();
    assert!(!scan.sure && scan.doubted().contains(&Target::Cell(cell)), "{:?}", scan.doubted());
    assert_eq!(scan.doubts, scan.doubted().into_iter().map(Target::to_pair).collect::<Vec<_>>());
}

#[test]
fn what_is_transparent_counts_as_white() {
    let trial = trial(4, 0.0, newsprint(Medium::Screen), 6);
    let image = &trial.shot.image;
    let pixels: Vec<u8> = image.pixels().flat_map(|pixel| [0, 0, 0, 255 - pixel[1]]).collect();
    let picture = Picture::from_rgba(image.width(), image.height(), &pixels).unwrap();
    assert_eq!(futoshiki_scan::read(&picture, |_| {}).unwrap().position, trial.truth);
}

#[test]
fn stages_come_once_and_a_scan_survives_postcard() {
    let mut stages = Vec::new();
    let picture = trial(4, 0.3, newsprint(Medium::Photo), 7).shot.picture();
    let scan = futoshiki_scan::read(&picture, |stage| stages.push(stage)).unwrap();
    assert_eq!(stages, [ReadingStage::Finding, ReadingStage::Reading, ReadingStage::Checking]);
    assert_eq!(postcard::from_bytes::<Scan>(&postcard::to_allocvec(&scan).unwrap()).unwrap(), scan);
}

#[test]
fn the_straightened_grid_lines_up_with_a_board_of_other_proportions() {
    let trial = trial(5, 0.0, Conditions { quarter_turns: 1, ..newsprint(Medium::Photo) }, 8);
    // Five cells of 60 pixels, and four gaps of 30.
    let greys = trial.read().unwrap().straightened(&trial.shot.picture(), 420, 0.5);
    let mut page = image::GrayImage::from_pixel(460, 460, [greys[75 * 420 + 75]].into());
    imageops::replace(&mut page, &image::GrayImage::from_raw(420, 420, greys).unwrap(), 20, 20);

    let again = futoshiki_scan::read(&Picture::from_luma(460, 460, &page).unwrap(), |_| {}).unwrap();
    assert_eq!(again.position, trial.truth);
    let corners = [[20.0, 20.0], [440.0, 20.0], [440.0, 440.0], [20.0, 440.0]];
    for (found, expected) in again.outline.0.as_flattened().iter().zip(corners.as_flattened()) {
        assert!((found - expected).abs() < 3.0, "{:?}", again.outline);
    }
}
