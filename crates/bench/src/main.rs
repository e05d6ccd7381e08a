//! Measures the engine beside its peers, and checks each answer. `diagnosis` and `hints` measure
//! just those, and `hunt SECONDS` looks for new worst cases.

mod diagnosis;
mod hints;
mod hunt;
mod memory;
#[cfg(feature = "cadical")]
mod sat;
mod textbook;
mod times;

use std::process::Command;

use futoshiki::{Level, Position, Puzzle, Size, Verdict};

use times::{Times, geometric_mean, timed};

/// Each line is the number of solutions, up to two, and a game id.
macro_rules! sets {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../data/", $name, ".txt")))),*] };
}

const ORDINARY: [(&str, &str); 7] =
    sets!["8x8-easy", "8x8-tricky", "8x8-extreme", "9x9-easy", "9x9-tricky", "9x9-extreme", "9x9-recursive"];
const STALLS: [(&str, &str); 2] = sets!["stalls", "hunted"];
const UNEQUAL: [&str; 3] = ["/usr/games/sgt-unequal", "sgt-unequal", "unequal"];

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if let [command, seconds] = &arguments[..]
        && command == "hunt"
    {
        let starts = cases(STALLS[0].1).chain(cases(STALLS[1].1)).map(|(_, puzzle)| puzzle).collect();
        return hunt::hunt(starts, seconds.parse().expect("a number of seconds"));
    }
    if arguments == ["diagnosis"] {
        return diagnosis::report();
    }
    if arguments == ["hints"] {
        return hints::hints();
    }
    solving();
    stalls();
    diagnosis::report();
    generating();
    hints::hints();
    memory::command_line();
}

fn cases(set: &str) -> impl Iterator<Item = (usize, Puzzle)> {
    set.lines().map(|line| (line[..1].parse().expect("a count"), line[2..].parse().expect("a game id")))
}

/// Times each case, best of three, and checks the count that `count` gives.
fn measure(set: &str, count: impl Fn(&Puzzle) -> (usize, f64)) -> Times {
    let best = |(expected, puzzle): (usize, Puzzle)| {
        let runs = (0..3).map(|_| count(&puzzle)).inspect(|&(found, _)| assert_eq!(found, expected, "{puzzle}"));
        runs.map(|(_, seconds)| seconds).fold(f64::INFINITY, f64::min)
    };
    cases(set).map(best).collect()
}

fn ours(puzzle: &Puzzle) -> (usize, f64) {
    let (verdict, seconds) = timed(|| futoshiki::solve(puzzle));
    for solution in verdict.solutions() {
        let mut position = Position::new(puzzle.clone());
        puzzle.size().cells().for_each(|cell| position.enter(cell, Some(solution.digit(cell))));
        assert!(position.is_solved(), "{puzzle}");
    }
    (verdict.solutions().len(), seconds)
}

fn solving() {
    println!("\nSolving ({}), and the textbook search's total time over ours", Times::HEADING);
    let ratios = ORDINARY.map(|(name, set)| {
        let (ours, theirs) = (measure(set, ours), measure(set, textbook::count));
        println!("  {name:14} {ours}  {:6.1}x", theirs.total() / ours.total());
        theirs.total() / ours.total()
    });
    println!("  geometric mean {:.1}x", geometric_mean(&ratios));
}

fn stalls() {
    println!("\nGrids that stall the textbook search ({})", Times::HEADING);
    for (name, set) in STALLS {
        let ours = measure(set, ours);
        println!("  {name:14} {ours}");
        #[cfg(feature = "cadical")]
        {
            let theirs = measure(set, sat::count);
            println!("    CaDiCaL      {theirs}  {:6.1}x in total", theirs.total() / ours.total());
        }
    }
}

fn generating() {
    println!("\nGenerating ({}), and Unequal's time over ours where it is installed", Times::HEADING);
    let mut ratios = Vec::new();
    for (side, count) in [(5, 200), (6, 150), (7, 80), (9, 25)] {
        for (level, letter) in [(Level::Medium, 'e'), (Level::Hard, 'k'), (Level::Expert, 'x')] {
            let size = Size::new(side).expect("a size");
            let make = |seed: u64| {
                let (puzzle, seconds) = timed(|| futoshiki::generate(size, level, seed).expect("a puzzle"));
                assert!(
                    matches!(futoshiki::solve(&puzzle), Verdict::Unique(_)) && futoshiki::grade(&puzzle) == Some(level),
                    "{puzzle}"
                );
                seconds
            };
            let ours: Times = (0..count).map(make).collect();
            let ratio = unequal_seconds(count, &format!("{side}d{letter}#1")).map(|theirs| theirs / ours.total());
            println!(
                "  {:14} {ours}  {}",
                format!("{size} {level}"),
                ratio.map(|ratio| format!("{ratio:6.1}x")).unwrap_or_default()
            );
            ratios.extend(ratio);
        }
    }
    if !ratios.is_empty() {
        println!("  geometric mean {:.1}x", geometric_mean(&ratios));
    }
}

/// Less the time that it takes to make one small puzzle, which is nearly all start-up.
fn unequal_seconds(count: u64, kind: &str) -> Option<f64> {
    UNEQUAL.iter().find_map(|program| {
        let run = |count: u64, kind: &str| {
            let (output, seconds) =
                timed(|| Command::new(program).args(["--generate", &count.to_string(), kind]).output());
            output.is_ok_and(|output| output.status.success()).then_some(seconds)
        };
        Some(run(count, kind)? - run(1, "3de#1")?)
    })
}
