//! Looks for grids that are slow for our own search, by keeping small changes that make a grid slower.

use std::time::Instant;

use futoshiki::{Clue, Puzzle, Side, Sign};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::times::timed;

const KEPT_OF_EACH_VERDICT: usize = 10;

/// Prints the slowest of each verdict as lines for `data/hunted.txt`.
pub fn hunt(starts: Vec<Puzzle>, seconds: u64) {
    let (mut random, start) = (Pcg32::seed_from_u64(seconds), Instant::now());
    let rate = |puzzle: Puzzle| {
        let (verdict, seconds) = timed(|| futoshiki::solve(&puzzle));
        (seconds, verdict.solutions().len(), puzzle)
    };
    let mut climbers: Vec<(f64, usize, Puzzle)> = starts.into_iter().map(rate).collect();
    while start.elapsed().as_secs() < seconds {
        for climber in &mut climbers {
            let rival = rate(changed(&climber.2, &mut random));
            if rival.0 > climber.0 {
                *climber = rival;
            }
        }
    }
    climbers.sort_by(|a, b| b.0.total_cmp(&a.0));
    for count in 0..=2 {
        let slowest = climbers.iter().filter(|climber| climber.1 == count).take(KEPT_OF_EACH_VERDICT);
        slowest.for_each(|(_, count, puzzle)| println!("{count} {puzzle}"));
    }
}

fn changed(puzzle: &Puzzle, random: &mut Pcg32) -> Puzzle {
    let (size, mut puzzle) = (puzzle.size(), puzzle.clone());
    let clues: Vec<Clue> = puzzle.clues().collect();
    if !clues.is_empty() && random.random_bool(0.5) {
        puzzle.remove(clues[random.random_range(0..clues.len())]);
    }
    let cell = size.nth_cell(random.random_range(0..size.area())).unwrap_or_default();
    let sign = cell
        .neighbour(Side::ALL[random.random_range(0..4)], size)
        .map(|larger| Clue::Sign(Sign { smaller: cell, larger }));
    let clue = sign.unwrap_or_else(|| Clue::Digit(cell, random.random_range(1..=size.get())));
    puzzle.set(clue).expect("a clue on the board");
    puzzle
}
