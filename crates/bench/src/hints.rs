//! How long a person waits for a hint.

use cpu_time::ThreadTime;
use futoshiki::{Ending, Level, Position, Size};

use crate::times::Timings;

const PUZZLES: u64 = 200;

pub fn hints() {
    println!("\nHints for {PUZZLES} 9×9 Expert puzzles (CPU {})", Timings::HEADING);
    let puzzles: Vec<Vec<f64>> = (0..PUZZLES).map(seconds_for_each_hint).collect();
    let first: Timings = puzzles.iter().map(|hints| hints[0]).collect();
    let later: Timings = puzzles.iter().flat_map(|hints| &hints[1..]).copied().collect();
    let slowest: Timings = puzzles.iter().map(|hints| hints.iter().copied().fold(0.0, f64::max)).collect();
    for (name, times) in [("first", first), ("later", later), ("its slowest", slowest)] {
        println!("  {name:14} {times}");
    }
}

/// Each hint is asked for afresh, so its time includes solving and grading. That is CPU time,
/// as a hint takes long enough for other programs to cut in.
fn seconds_for_each_hint(seed: u64) -> Vec<f64> {
    let mut position = Position::new(futoshiki::generate(Size::MAX, Level::Expert, seed).expect("a puzzle"));
    let mut seconds = Vec::new();
    loop {
        let start = ThreadTime::now();
        match futoshiki::idea(&position) {
            Ok(idea) => {
                seconds.push(start.elapsed().as_secs_f64());
                idea.apply(&mut position);
            }
            Err(ending) => {
                assert!(ending == Ending::Solved && position.is_solved(), "seed {seed}");
                return seconds;
            }
        }
    }
}
