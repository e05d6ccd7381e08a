//! The commands, given simulated pictures.

#[expect(dead_code, reason = "`objects` is for text")]
mod support;

use std::io::Cursor;

use futoshiki::{Clue, Position, Puzzle, Size, Verdict};
use futoshiki_scan_lab::simulate::{Conditions, Medium, Theme};
use futoshiki_scan_lab::{Materials, SeededRng, Trial, puzzles};
use image::{ImageFormat, Rgb, RgbImage, imageops};
use serde_json::{Value, json};

use support::run;

fn answer(command: &str, input: &[u8]) -> Value {
    let done = run(&format!("{command} - --json"), input);
    assert_eq!(done.code, 0, "{}", done.err);
    serde_json::from_str(&done.out).unwrap()
}

fn refusal(command: &str, input: &[u8]) -> String {
    let done = run(&format!("{command} -"), input);
    assert_eq!((done.code, done.out.as_str()), (2, ""));
    done.err
}

fn screenshot_of(position: Position) -> Trial {
    let conditions = Conditions { theme: Theme::Newsprint, ..Conditions::plain(Medium::Screen, 40.0) };
    Trial::new(position, conditions, &Materials::built_in(), &mut SeededRng::new(1))
}

fn screenshot(filled: f32) -> Trial {
    screenshot_of(puzzles::played(Size::new(5).unwrap(), filled, &mut SeededRng::new(1)))
}

fn file(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn assert_has_clues(answer: &Value, trial: &Trial) {
    let truth = json!(trial.truth.puzzle());
    assert_eq!(
        ["size", "givens", "less"].map(|field| &answer[field]),
        ["size", "givens", "less"].map(|field| &truth[field])
    );
}

#[test]
fn each_format_is_known_by_its_content() {
    let trial = screenshot(0.0);
    for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP] {
        let read = answer("read", &file(&trial.shot.image, format));
        assert_has_clues(&read, &trial);
        assert_eq!(
            [&read["sure"], &read["doubts"], &read["entered"]],
            [&json!(true), &json!([]), &json!(".".repeat(25))]
        );
    }
}

#[test]
fn the_other_commands_take_a_picture() {
    let trial = screenshot(0.0);
    for command in ["solve", "steps", "diagnose", "solve --lines"] {
        let answer = answer(command, &file(&trial.shot.image, ImageFormat::Png));
        assert_has_clues(&answer, &trial);
        assert_eq!([&answer["verdict"], &answer["warnings"]], [&json!("unique"), &Value::Null]);
    }
}

#[test]
fn own_digits_stay_apart_from_the_clues_and_plain_output_reads_back() {
    let trial = screenshot(0.5);
    let png = file(&trial.shot.image, ImageFormat::Png);
    let mut entered = ['.'; 25];
    for (cell, digit) in trial.truth.entries() {
        entered[cell.index(trial.truth.size())] = char::from(b'0' + digit);
    }
    assert_eq!(answer("read", &png)["entered"], String::from_iter(entered));
    assert_has_clues(&answer("solve", run("read -", &png).out.as_bytes()), &trial);
}

#[test]
fn a_reading_that_is_not_a_proper_puzzle_comes_with_a_warning() {
    let mut puzzle = screenshot(0.0).truth.puzzle().clone();
    while let Verdict::Unique(_) = futoshiki::solve(&puzzle) {
        let first = puzzle.clues().next().unwrap();
        puzzle.remove(first);
    }
    let png = file(&screenshot_of(Position::new(puzzle)).shot.image, ImageFormat::Png);
    assert_eq!(answer("read", &png)["sure"], false);
    assert!(answer("solve", &png)["warnings"][0].as_str().unwrap().contains("more than one solution"));
}

#[test]
fn a_diagnosis_starts_from_the_doubts() {
    let mut trial = screenshot(0.0);
    let (puzzle, size) = (trial.truth.puzzle(), trial.truth.size());
    let without = |clue| {
        let mut fewer = puzzle.clone();
        fewer.remove(clue);
        fewer
    };
    // A digit whose loss a diagnosis of the same grid as text would not suspect first.
    let is_subtle = |&clue: &Clue| {
        futoshiki::diagnose(&without(clue), |_| {}).additions.first().is_some_and(|&first| first != clue)
    };
    let Some(Clue::Digit(cell, _)) = puzzle.clues().filter(|clue| matches!(clue, Clue::Digit(..))).find(is_subtle)
    else {
        panic!("the puzzle needs none of its digits");
    };
    let corner = trial.shot.layout.boxes[cell.index(size)].centre - 22.0;
    let glare = RgbImage::from_pixel(45, 45, Rgb([255; 3]));
    imageops::replace(&mut trial.shot.image, &glare, corner.x as i64, corner.y as i64);

    let diagnosis = answer("diagnose", &file(&trial.shot.image, ImageFormat::Png));
    let first: Puzzle = diagnosis["additions"][0].as_str().unwrap().parse().unwrap();
    assert!(first.given(cell).is_some(), "{diagnosis}");
}

/// A JPEG with a segment of this kind put first.
fn with_segment(jpeg: &[u8], marker: u8, body: &[u8]) -> Vec<u8> {
    [&jpeg[..2], &[0xff, marker], &(body.len() as u16 + 2).to_be_bytes(), body, &jpeg[2..]].concat()
}

#[test]
fn exif_orientation_is_obeyed() {
    // Orientation 2 is a mirror image. If the reader had to undo that by itself, it would warn of it.
    const MIRRORED: &[u8] = b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x02\0\0\0\0\0\0";
    let trial = screenshot(0.0);
    let jpeg = file(&imageops::flip_horizontal(&trial.shot.image), ImageFormat::Jpeg);
    let read = answer("read", &with_segment(&jpeg, 0xe1, MIRRORED));
    assert_has_clues(&read, &trial);
    assert_eq!(read["warnings"], Value::Null);
}

#[test]
fn a_mirror_image_is_read_as_printed_with_a_warning() {
    let trial = screenshot(0.5);
    let read = answer("read", &file(&imageops::flip_horizontal(&trial.shot.image), ImageFormat::Png));
    assert_has_clues(&read, &trial);
    assert!(read["warnings"][0].as_str().unwrap().contains("mirror image"), "{read}");
}

#[test]
fn a_second_puzzle_is_mentioned() {
    let one = screenshot(0.0).shot.image;
    let mut two = RgbImage::new(2 * one.width(), one.height());
    imageops::tile(&mut two, &one);
    let read = answer("read", &file(&two, ImageFormat::Png));
    assert_eq!(read["others"][0]["size"], 5);
    assert!(read["warnings"][0].as_str().unwrap().contains("another puzzle"), "{read}");
}

#[test]
fn a_truncated_file_is_refused() {
    let image = screenshot(0.0).shot.image;
    let with_thumbnail = with_segment(&file(&image, ImageFormat::Jpeg), 0xef, b"\xff\xd8\xff\xd9");
    for whole in [with_thumbnail, file(&image, ImageFormat::Png), file(&image, ImageFormat::WebP)] {
        for length in [20, whole.len() / 2, whole.len() * 9 / 10] {
            assert!(refusal("read", &whole[..length]).contains("damaged or incomplete"));
        }
    }
}

#[test]
fn what_is_too_large_is_refused_before_decoding() {
    let mut jpeg = file(&RgbImage::new(8, 8), ImageFormat::Jpeg);
    let frame = jpeg.windows(2).position(|pair| pair == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..][..4].copy_from_slice(&[9000u16.to_be_bytes(); 2].concat());
    assert!(refusal("read", &jpeg).contains("over 70 megapixels"));
    jpeg.resize(futoshiki_scan::MOST_BYTES + 1, 0);
    assert!(refusal("solve", &jpeg).contains("over 40 MB"));
}

#[test]
fn a_sudoku_or_half_a_grid_is_refused() {
    let sudoku = Conditions::plain(Medium::Scan, 36.0).shoot_sudoku(&Materials::built_in(), &mut SeededRng::new(1));
    assert!(refusal("read", &file(&sudoku.image, ImageFormat::Png)).contains("not a futoshiki"));
    let whole = screenshot(0.0).shot.image;
    let part = imageops::crop_imm(&whole, 0, 0, whole.width(), whole.height() * 2 / 3).to_image();
    assert!(refusal("read", &file(&part, ImageFormat::Png)).contains("cut off"));
}

#[test]
fn other_files_get_a_reason() {
    let blank = file(&RgbImage::from_pixel(200, 200, Rgb([255; 3])), ImageFormat::Png);
    assert!(refusal("solve", &blank).contains("No futoshiki grid was found"));
    assert!(refusal("solve", b"\0\0\0\x18ftypheic\0\0\0\0").contains("HEIC pictures cannot be read"));
    assert!(refusal("read", b"3:0,0L,0L,2,0,0,0,0,0").contains("not a JPEG, PNG or WebP"));
}
