//! Looks through generated puzzles for those that call for an idea.

use super::{Topic, Use, find_lesson, uses, walk};
use crate::generate::Random;
use crate::pick::seeds;
use crate::{Level, Position, Puzzle, Size, Step, Technique, generate};

/// The sides to draw from for a drill. Boards on which an idea is rare drop out by themselves.
const DRILL_SIDES: [usize; 4] = [4, 5, 5, 6];
/// The puzzles to look through for a perfect find, before a flawed one will do.
const PATIENCE: usize = 120;
/// The rarest idea takes tens of puzzles on average.
const MOST_PUZZLES: usize = 20_000;
/// More notes than this make a board a chore to read.
const MOST_NOTES: usize = 56;
/// With at least this many empty cells for each right one, a guess is likely to miss.
const CELLS_PER_ANSWER: usize = 3;
/// A right cell too many is as bad as this many notes.
const NOTES_PER_ANSWER: usize = 8;
/// The 4×4s to try before a puzzle that needs an idea may be larger.
const SMALLEST_TRIES: usize = 24;

/// A position in which the idea is the easiest thing to do, and its uses there.
pub fn position_for(topic: Topic, seed: u64) -> Option<(Position, Vec<Use>)> {
    // Lessons that share a seed must not share a board.
    let mut random = Random::new(seed, topic.technique() as u64);
    least_flawed(seeds(seed).map(|seed| {
        let size = Size::new(DRILL_SIDES[random.below(DRILL_SIDES.len())]).ok()?;
        let mut views = views_needing(topic, generate(size, topic.level(), seed).ok()?, &mut random);
        random.shuffle(&mut views);
        let with_uses = views.into_iter().map(|view| (uses::of(topic, &view), view));
        let usable = with_uses.filter(|(uses, _)| uses.first().is_some_and(|found| found.is_textbook(topic)));
        usable.map(|(uses, view)| (clutter(topic, &view, &uses), (view, uses))).min_by_key(|(clutter, _)| *clutter)
    }))
}

/// A generated puzzle whose hints use the idea of the lesson with this id, if there is one. It is
/// as small as will do and, where that can be had, takes no idea from a later lesson.
pub fn puzzle_needing(lesson: &str, seed: u64) -> Option<Puzzle> {
    let (_, topic) = find_lesson(lesson)?;
    let mut random = Random::new(seed, 0);
    least_flawed(seeds(seed).enumerate().map(|(tried, seed)| {
        let size = Size::new(if tried < SMALLEST_TRIES { 4 } else { 5 }).ok()?;
        let puzzle = generate(size, topic.level(), seed).ok()?;
        // Hints are slow to find, and a pattern that they use may be only a short cut.
        if topic.level() >= Level::Hard && views_needing(topic, puzzle.clone(), &mut random).is_empty() {
            return None;
        }
        let hints = crate::walkthrough(&Position::new(puzzle.clone())).hints;
        let steps = || hints.iter().flat_map(|hint| &hint.steps);
        let is_untaught = |step: &&Step| step.technique > topic.technique().max(Technique::OnlyPlace);
        steps().any(|step| topic.is_used_in(step, size)).then(|| (steps().filter(is_untaught).count(), puzzle))
    }))
}

fn views_needing(topic: Topic, puzzle: Puzzle, random: &mut Random) -> Vec<Position> {
    let mut views: Vec<Position> =
        walk::positions(puzzle, random).iter().map(|position| topic.view(position)).collect();
    views.dedup();
    views.retain(|view| !view.is_full() && topic.is_next(view));
    views
}

/// How far a position is from one that is easy to read and hard to guess.
fn clutter(topic: Topic, view: &Position, uses: &[Use]) -> usize {
    let empty = || view.size().cells().filter(|&cell| view.digit(cell).is_none());
    let notes = if topic.places() { 0 } else { empty().map(|cell| view.options(cell).len()).sum() };
    let answers = match topic.technique() {
        // Most wrong digits fail if they are followed far enough.
        Technique::WhatIf => 0,
        _ => empty().filter(|&cell| uses.iter().any(|found| found.is_about(cell))).count(),
    };
    notes.saturating_sub(MOST_NOTES) + NOTES_PER_ANSWER * answers.saturating_sub(empty().count() / CELLS_PER_ANSWER)
}

/// The first find with no flaws or, once patience runs out, the one with fewest.
fn least_flawed<T>(tries: impl Iterator<Item = Option<(usize, T)>>) -> Option<T> {
    let mut best: Option<(usize, T)> = None;
    for (tried, find) in tries.take(MOST_PUZZLES).enumerate() {
        best = best.into_iter().chain(find).min_by_key(|(flaws, _)| *flaws);
        if best.as_ref().is_some_and(|(flaws, _)| *flaws == 0 || tried >= PATIENCE) {
            break;
        }
    }
    best.map(|(_, find)| find)
}
