//! The choice among seeds.

use std::collections::HashSet;

use futoshiki::{
    GenerateError, Idea, Ideas, Level, Position, Puzzle, Technique, generate, grade, hardest_technique, pick,
};

use crate::support::size;

fn ideas(puzzle: &Puzzle) -> Vec<Idea> {
    Ideas::new(&Position::new(puzzle.clone())).collect()
}

/// The most effort that any one number takes.
fn hardest_number(puzzle: &Puzzle) -> u32 {
    let effort = |number: &[Idea]| number.iter().map(|idea| idea.effort).sum();
    ideas(puzzle).split_inclusive(|idea| idea.place().is_some()).map(effort).max().unwrap()
}

/// The first few seeds whose own puzzle has the flaw, and that puzzle.
fn flawed(side: usize, level: Level, has_flaw: impl Fn(&Puzzle) -> bool) -> Vec<(u64, Puzzle)> {
    let puzzles = (0..200).map(|seed| (seed, generate(size(side), level, seed).unwrap()));
    let flawed: Vec<_> = puzzles.filter(|(_, puzzle)| has_flaw(puzzle)).take(3).collect();
    assert!(!flawed.is_empty(), "no {level} seed has the flaw");
    flawed
}

fn assert_pick_avoids(side: usize, level: Level, has_flaw: impl Fn(&Puzzle) -> bool) {
    for (seed, _) in flawed(side, level, &has_flaw) {
        let puzzle = pick(size(side), level, seed, &|_| false).unwrap();
        assert_eq!((puzzle.size(), grade(&puzzle)), (size(side), Some(level)));
        assert!(!has_flaw(&puzzle), "{level}, seed {seed}");
    }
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
    for (side, level, most) in [(8, Level::Medium, 80), (7, Level::Hard, 120), (6, Level::Expert, 200)] {
        assert_pick_avoids(side, level, |puzzle| hardest_number(puzzle) > most);
    }
}

#[test]
fn from_6x6_up_the_levels_techniques_are_needed_more_than_once() {
    let levels =
        [(Level::Medium, Technique::Sign), (Level::Hard, Technique::Peak), (Level::Expert, Technique::WidePeak)];
    for (level, easiest) in levels {
        assert_pick_avoids(6, level, |puzzle| {
            ideas(puzzle).iter().flat_map(|idea| &idea.steps).filter(|step| step.technique >= easiest).count() < 2
        });
    }
}

#[test]
fn with_nothing_perfect_left_a_new_puzzle_stands_in() {
    let (seed, wall) = flawed(7, Level::Medium, |puzzle| hardest_number(puzzle) > 80).swap_remove(0);
    assert_eq!(pick(size(7), Level::Medium, seed, &|puzzle| *puzzle != wall), Ok(wall.clone()));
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
