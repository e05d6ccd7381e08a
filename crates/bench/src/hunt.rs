//! Looks for grids that are slow for our own search, by keeping small changes that make a grid slower.

use std::time::Instant;

use futoshiki::{Clue, Puzzle, Side, Sign};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::times::{Timed, timed};

const KEPT_OF_EACH_VERDICT: usize = 10;

/// A grid, and how the search did on it.
struct TimedGrid {
    puzzle: Puzzle,
    /// The number of solutions, up to two.
    solutions: usize,
    seconds: f64,
}

impl TimedGrid {
    fn new(puzzle: Puzzle) -> Self {
        let Timed { result: verdict, seconds } = timed(|| futoshiki::solve(&puzzle));
        Self { puzzle, solutions: verdict.solutions().len(), seconds }
    }
}

/// Hunts for this many seconds, then prints the slowest grids of each verdict as lines for `data/hunted.txt`.
pub fn hunt(starts: Vec<Puzzle>, seconds: u64) {
    let (mut random, start) = (Pcg32::seed_from_u64(seconds), Instant::now());
    let mut grids: Vec<TimedGrid> = starts.into_iter().map(TimedGrid::new).collect();
    while start.elapsed().as_secs() < seconds {
        for grid in &mut grids {
            let mutant = TimedGrid::new(changed(&grid.puzzle, &mut random));
            if mutant.seconds > grid.seconds {
                *grid = mutant;
            }
        }
    }
    grids.sort_by(|a, b| b.seconds.total_cmp(&a.seconds));
    for solutions in 0..=2 {
        let slowest = grids.iter().filter(|grid| grid.solutions == solutions).take(KEPT_OF_EACH_VERDICT);
        slowest.for_each(|grid| println!("{solutions} {}", grid.puzzle));
    }
}

/// The puzzle with one random clue added or replaced, and half of the time with another removed.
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
