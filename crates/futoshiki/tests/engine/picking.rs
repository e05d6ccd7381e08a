//! The choice among seeds.

use std::collections::HashSet;

use futoshiki::{
    GenerateError, Hint, Level, Position, Puzzle, Technique, generate, grade, hardest_technique, pick, walkthrough,
};

use crate::support::size;

fn hints(puzzle: &Puzzle) -> Vec<Hint> {
    walkthrough(&Position::new(puzzle.clone())).hints
}

fn longest_hint(puzzle: &Puzzle) -> usize {
    let words = |hint: &Hint| hint.steps.iter().map(|step| step.text().split_whitespace().count()).sum();
    hints(puzzle).iter().map(words).max().unwrap()
}

/// What six seeds give at this side and level, straight from the generator and then picked.
fn raw_and_picked(side: usize, level: Level) -> (Vec<Puzzle>, Vec<Puzzle>) {
    let picked = |seed| pick(size(side), level, seed, &|_| false).unwrap();
    (0..6).map(|seed| (generate(size(side), level, seed).unwrap(), picked(seed))).unzip()
}

#[test]
fn a_puzzle_that_has_been_had_never_comes_again() {
    let mut had = HashSet::new();
    for _ in 0..12 {
        let puzzle = pick(size(4), Level::Hard, 7, &|puzzle| had.contains(puzzle)).unwrap();
        assert_eq!((puzzle.size(), grade(&puzzle)), (size(4), Some(Level::Hard)));
        assert!(had.insert(puzzle));
    }
    assert_eq!(pick(size(4), Level::Easy, 7, &|_| true), Err(GenerateError::GaveUp));
}

#[test]
fn no_hint_is_a_wall() {
    for (side, level, most) in [(8, Level::Medium, 90), (8, Level::Hard, 120), (7, Level::Expert, 150)] {
        let (raw, picked) = raw_and_picked(side, level);
        assert!(raw.iter().any(|puzzle| longest_hint(puzzle) > most), "these {level} seeds test nothing");
        assert!(picked.iter().all(|puzzle| longest_hint(puzzle) <= most), "{level}");
    }
}

#[test]
fn from_6x6_up_the_levels_techniques_are_needed_more_than_once() {
    let levels =
        [(Level::Medium, Technique::Sign), (Level::Hard, Technique::Peak), (Level::Expert, Technique::WidePeak)];
    for (level, easiest) in levels {
        let uses = |puzzle: &Puzzle| {
            hints(puzzle).iter().flat_map(|hint| &hint.steps).filter(|step| step.technique >= easiest).count()
        };
        let (raw, picked) = raw_and_picked(6, level);
        assert!(raw.iter().any(|puzzle| uses(puzzle) == 1), "these {level} seeds test nothing");
        assert!(picked.iter().all(|puzzle| uses(puzzle) > 1 && grade(puzzle) == Some(level)), "{level}");
    }
}

#[test]
fn with_nothing_perfect_left_a_new_puzzle_stands_in() {
    let is_wall = |puzzle: &Puzzle| longest_hint(puzzle) > 60;
    let (seed, wall) = (0..)
        .map(|seed| (seed, generate(size(9), Level::Easy, seed).unwrap()))
        .find(|(_, puzzle)| is_wall(puzzle))
        .unwrap();
    assert_eq!(pick(size(9), Level::Easy, seed, &|puzzle| *puzzle != wall), Ok(wall.clone()));
}

#[test]
fn kinds_that_are_not_generated_are_refused() {
    assert_eq!(pick(size(3), Level::Easy, 0, &|_| false), Err(GenerateError::TooSmall));
    assert_eq!(pick(size(5), Level::Beyond, 0, &|_| false), Err(GenerateError::Beyond));
}

#[test]
fn only_a_proper_puzzle_has_a_hardest_technique() {
    let hardest = |id: &str| hardest_technique(&id.parse().unwrap());
    assert_eq!(hardest("3:0,2,3,2,3,1,3,1,2"), Some(Technique::OnlyNumber));
    assert_eq!(hardest("3:0,0,0,0,0,0,0,0,0"), None);
    assert_eq!(hardest("3:1R,0,0,0,0,0,0,0,0"), None);
}
