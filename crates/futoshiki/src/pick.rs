//! Chooses a good puzzle among those that seeds give, so that what a seed gives need never change.

use crate::grade::{Reasoner, short_what_ifs};
use crate::puzzle::Options;
use crate::{
    Cell, Digits, GenerateError, Hint, Hints, Level, Position, Puzzle, Size, Step, Technique, generate, logic,
};

/// The most seeds to try. Only a person who has had nearly every puzzle of a kind comes near it.
const MOST_SEEDS: usize = 500;
/// The most new puzzles to consider.
const MOST_NEW: usize = 200;
/// The most puzzles whose hints are worked out, which is the slow part.
const MOST_WEIGHED: usize = 16;

/// A puzzle from [`generate`] that is worth this person's time. It is never one that they have had.
///
/// No hint of it is a wall of more than 60 words at Easy, 90 at Medium, 120 at Hard or 150 at Expert.
/// From 6×6 up, no one use of its level's techniques leaves a puzzle of a lower level. The work is
/// bounded, so in the rare case that no such puzzle turns up, the nearest new one stands in.
pub fn pick(size: Size, level: Level, seed: u64, has_had: &dyn Fn(&Puzzle) -> bool) -> Result<Puzzle, GenerateError> {
    let (mut weighed, mut shallow) = (Vec::new(), Vec::new());
    for seed in seeds(seed).take(MOST_SEEDS) {
        match generate(size, level, seed) {
            Err(GenerateError::GaveUp) => {}
            Err(error) => return Err(error),
            Ok(puzzle) if has_had(&puzzle) => {}
            Ok(puzzle) if must_be_deep(size, level) && falls_to_one_move(&puzzle, level) => shallow.push(puzzle),
            Ok(puzzle) if reads_well(&puzzle, level) => return Ok(puzzle),
            Ok(puzzle) => weighed.push(puzzle),
        }
        if weighed.len() == MOST_WEIGHED || weighed.len() + shallow.len() == MOST_NEW {
            break;
        }
    }
    // A wall stops a person, where a shallow puzzle only ends too soon.
    let candidates = weighed.into_iter().chain(shallow.into_iter().take(MOST_WEIGHED));
    let longest = |puzzle: &Puzzle| hints(puzzle).map(|hint| words(&hint)).fold(most_words(level), usize::max);
    candidates.min_by_key(longest).ok_or(GenerateError::GaveUp)
}

/// The hardest technique in the puzzle's hints, if it has exactly one solution and an empty cell.
pub fn hardest_technique(puzzle: &Puzzle) -> Option<Technique> {
    crate::grade(puzzle)?;
    hints(puzzle).flat_map(|hint| hint.steps).map(|step| step.technique).max()
}

/// The seed itself, and then others, in strides so long that nearby seeds share none.
pub(crate) fn seeds(seed: u64) -> impl Iterator<Item = u64> {
    (0u64..).map(move |index| seed.wrapping_add(index.wrapping_mul(0xd1b5_4a32_d192_ed03)))
}

/// Smaller boards seldom have room to need a technique twice, and Easy has none of its own.
fn must_be_deep(size: Size, level: Level) -> bool {
    size.get() >= 6 && level > Level::Easy
}

/// Whether no hint is a wall. A hint can also find a short cut past the level's rules, so its ideas are counted too.
fn reads_well(puzzle: &Puzzle, level: Level) -> bool {
    let mut ideas = 0;
    for hint in hints(puzzle) {
        if words(&hint) > most_words(level) {
            return false;
        }
        ideas += hint.steps.iter().filter(|step| step.technique > hardest_below(level)).count();
    }
    ideas > 1 || !must_be_deep(puzzle.size(), level)
}

/// The hardest technique that the rules of the levels below have.
fn hardest_below(level: Level) -> Technique {
    match level {
        Level::Easy | Level::Medium => Technique::OnlyPlace,
        Level::Hard => Technique::Chain,
        Level::Expert | Level::Beyond => Technique::HiddenSet,
    }
}

fn most_words(level: Level) -> usize {
    match level {
        Level::Easy => 60,
        Level::Medium => 90,
        Level::Hard => 120,
        Level::Expert | Level::Beyond => 150,
    }
}

/// Each is worked out when it is asked for.
pub(crate) fn hints(puzzle: &Puzzle) -> impl Iterator<Item = Hint> {
    let mut hints = Hints::new(&Position::new(puzzle.clone()));
    std::iter::from_fn(move || hints.next_hint().ok())
}

fn words(hint: &Hint) -> usize {
    hint.steps.iter().map(Step::words).sum()
}

/// Whether the level below, once stuck, can finish after just one deduction of this level.
fn falls_to_one_move(puzzle: &Puzzle, level: Level) -> bool {
    let Some(below) = Level::PLAYABLE.into_iter().rfind(|&other| other < level) else { return false };
    let mut stuck = Reasoner::new(puzzle.clone());
    stuck.run(below);
    moves(puzzle, &stuck.options, level).into_iter().any(|losses| {
        let mut reasoner = stuck.clone();
        for (cell, digits) in losses {
            reasoner.options[cell] -= digits;
            reasoner.changed.insert(cell);
        }
        reasoner.run(below)
    })
}

/// What each deduction of the level rules out.
fn moves(puzzle: &Puzzle, known: &Options, level: Level) -> Vec<Vec<(Cell, Digits)>> {
    let (size, mut options, mut moves) = (puzzle.size(), *known, Vec::new());
    // The Easy rules keep no notes, so their placed digits have yet to leave their rows and columns.
    for cell in size.cells().filter(|&cell| !known[cell].has_several()) {
        cell.peers(size).for_each(|peer| options[peer] -= known[cell]);
    }
    logic::find_all(level, puzzle, &options, &mut |deduction| {
        let mut losses = Vec::new();
        deduction.reason().conclusions(size, &mut |cell, digits| losses.push((cell, digits)));
        moves.push(losses);
    });
    if level >= Level::Expert {
        moves.extend(short_what_ifs(puzzle, &options).map(|(cell, digit)| vec![(cell, Digits::only(digit))]));
    }
    moves
}
