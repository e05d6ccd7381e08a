//! How often the reader is right on simulated pictures, and how fast it is on large ones.

use std::fs;
use std::path::Path;
use std::time::Instant;

use futoshiki::Size;
use futoshiki_scan::Picture;
use image::DynamicImage;

use crate::simulate::{Medium, Scene};
use crate::{Dice, Materials, Outcome, Trial, puzzles};

/// Each photo is read this often, and the fastest counts, as other programs only ever slow it.
const RUNS: usize = 3;

#[derive(Default)]
struct Tally {
    outcomes: Vec<Outcome>,
    /// For each handwritten digit in an exact reading, whether it was read.
    handwriting: Vec<bool>,
}

impl Tally {
    fn print(&self, name: &str) {
        let count = |outcome| self.outcomes.iter().filter(|&&other| other == outcome).count();
        let percent = |part: usize, whole: usize| format!("{:.1}%", 100.0 * part as f64 / whole.max(1) as f64);
        let (all, legible) = (self.outcomes.len(), self.handwriting.iter().filter(|&&is_read| is_read).count());
        println!(
            "| {name} | {all} | {} | {} | {} | {} | {} | {} |",
            percent(count(Outcome::Sure) + count(Outcome::Exact), all),
            percent(count(Outcome::Sure), all),
            count(Outcome::Doubted),
            count(Outcome::Refused),
            count(Outcome::Misread),
            percent(legible, self.handwriting.len()),
        );
    }
}

/// Prints a table of outcomes by size, for this many pictures of each.
pub fn accuracy(materials: &Materials, pictures: usize, seed: u64) {
    println!(
        "| Size | Pictures | Exact | Exact and sure | Wrong, not sure | Refused | Wrong and sure | Handwriting read |"
    );
    println!("| --- | --: | --: | --: | --: | --: | --: | --: |");
    let (mut dice, mut total) = (Dice::new(seed), Tally::default());
    for size in Size::all() {
        let mut tally = Tally::default();
        for _ in 0..pictures {
            let trial = Trial::random(size, materials, dice.seed());
            let result = trial.read();
            let outcome = trial.outcome(&result);
            tally.outcomes.push(outcome);
            if let (Ok(scan), Outcome::Sure | Outcome::Exact, Medium::Scan | Medium::Photo) =
                (result, outcome, trial.scene.medium)
            {
                tally
                    .handwriting
                    .extend(trial.truth.entries().map(|(cell, digit)| scan.position.digit(cell) == Some(digit)));
            }
        }
        tally.print(&size.to_string());
        total.outcomes.extend(tally.outcomes);
        total.handwriting.extend(tally.handwriting);
    }
    total.print("All");
}

/// A half-finished puzzle in a 12-megapixel photo of a whole page.
pub fn whole_page(size: Size, materials: &Materials, seed: u64) -> Trial {
    let dice = &mut Dice::new(seed);
    Trial::new(puzzles::played(size, 0.5, dice), Scene::whole_page(), materials, dice)
}

/// Prints the time from pixels to puzzle for a whole page with each size of grid, and the peak memory.
pub fn speed(materials: &Materials, seed: u64) {
    println!("| 12 megapixels | Outcome | Time | Peak memory |\n| --- | --- | --: | --: |");
    for size in Size::all() {
        let trial = whole_page(size, materials, seed + u64::from(size.get()));
        let photo = DynamicImage::from(trial.shot.image.clone()).into_rgba8();
        let read = || futoshiki_scan::read(&Picture::from_rgba(photo.width(), photo.height(), &photo)?, |_| {});
        let time = |_| {
            let start = Instant::now();
            std::hint::black_box(read().is_ok());
            start.elapsed().as_millis()
        };
        let is_reset = fs::write("/proc/self/clear_refs", "5").is_ok();
        let fastest = (0..RUNS).map(time).min().unwrap_or_default();
        let memory = peak_megabytes().filter(|_| is_reset).map_or("needs Linux".into(), |peak| format!("{peak} MB"));
        println!("| {size} | {:?} | {fastest} ms | {memory} |", trial.outcome(&read()));
    }
}

/// Of the whole process, which holds two copies of the photo.
fn peak_megabytes() -> Option<u64> {
    let status = fs::read_to_string(Path::new("/proc/self/status")).ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next())?;
    Some(kilobytes.parse::<u64>().ok()? / 1024)
}
