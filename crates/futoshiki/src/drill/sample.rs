//! Looks through generated puzzles for those that call for an idea.

use super::example::use_of;
use super::uses::{self, Use};
use super::view;
use super::walk::{self, Waypoint};
use crate::generate::Random;
use crate::hint::Plans;
use crate::pick::seeds;
use crate::techniques::LessonSource;
use crate::{Level, Position, Puzzle, Size, Technique, Topic, generate};

/// The sides to draw from for a drill. Boards on which an idea is rare drop out by themselves.
const DRILL_SIDES: [usize; 4] = [4, 5, 5, 6];
/// The rarest find, a puzzle whose hardest hint is a wing, takes a hundred or two on average.
const MOST_PUZZLES: usize = 5_000;
/// More notes than this make a board a chore to read.
const MOST_NOTES: usize = 56;
/// With this many empty cells for each right one, a guess is likely to miss.
const CELLS_PER_ANSWER: usize = 3;
const WHAT_IF_POSITIONS: usize = 5;

/// How much is wrong with a position. The search tries one more puzzle for each flaw, in the hope of a better one.
type Flaws = usize;
const PER_EXTRA_NOTE: Flaws = 2;
const PER_EXTRA_ANSWER: Flaws = 15;
const EASIER_PATTERN: Flaws = 50;
/// After this many puzzles, any position will do.
const MOST_TRIES_FOR_BETTER: usize = 100;

struct Find {
    position: Position,
    uses: Vec<Use>,
    flaws: Flaws,
}

/// A position that calls for the idea, and its uses there, the plainest first.
pub fn position_for(topic: Topic, seed: u64) -> Option<(Position, Vec<Use>)> {
    let (mut random, mut best) = (Random::new(seed, stream(topic)), None::<Find>);
    // Lessons that share a seed must not share a board.
    for (tried, seed) in seeds(seed ^ stream(topic).rotate_right(8)).take(MOST_PUZZLES).enumerate() {
        let size = Size::new(DRILL_SIDES[random.below(DRILL_SIDES.len())]).ok()?;
        let Ok(puzzle) = generate(size, drill_level(topic)?, seed) else { continue };
        let mut waypoints = walk::waypoints(puzzle, &mut random);
        random.shuffle(&mut waypoints);
        let finds = waypoints.iter().filter_map(|waypoint| Find::at(waypoint, topic));
        best = best.into_iter().chain(finds).min_by_key(|find| find.flaws);
        if best.as_ref().is_some_and(|find| find.flaws.min(MOST_TRIES_FOR_BETTER) <= tried) {
            break;
        }
    }
    best.map(|find| (find.position, find.uses))
}

/// Like [`position_for`], but of several positions for a what-if it takes the one with the fewest right answers.
pub fn position_hard_to_guess(topic: Topic, seed: u64) -> Option<(Position, Vec<Use>)> {
    if topic.technique() != Technique::WhatIf {
        return position_for(topic, seed);
    }
    let percent_right = |(position, uses): &(Position, Vec<Use>)| {
        let empty = || position.size().cells().filter(|&cell| position.digit(cell).is_none());
        100 * empty().filter(|&cell| uses.iter().any(|found| found.is_about(cell))).count() / empty().count()
    };
    seeds(seed).take(WHAT_IF_POSITIONS).filter_map(|seed| position_for(topic, seed)).min_by_key(percent_right)
}

/// The lesson's own stream of random numbers. These numbers never change, so that a seed always gives the same drill.
fn stream(topic: Topic) -> u64 {
    match topic {
        Topic::Technique(technique) => technique as u64,
        Topic::BigEnd => 16,
        Topic::SmallEnd => 17,
    }
}

/// The level whose puzzles most often call for the idea.
fn drill_level(topic: Topic) -> Option<Level> {
    // In Hard puzzles an easier pattern nearly always does a trapped digit's work.
    if topic.technique() == Technique::TrappedDigit { Some(Level::Expert) } else { Some(topic.source()?.level) }
}

impl Find {
    fn at(waypoint: &Waypoint, topic: Topic) -> Option<Self> {
        let position = view::of(topic, waypoint)?;
        let uses = uses::of(topic, &position);
        let (cell, digit) = uses.first().filter(|found| found.is_textbook(topic))?.first_answer()?;
        let mut flaws = clutter(topic, &position, &uses);
        if view::is_pattern(topic) && waypoint.next < topic.technique() {
            let mut easier = walk::deductions(&position, Level::Expert);
            easier.retain(|deduction| deduction.technique() < topic.technique());
            if uses::ruling_out(&position, easier).iter().any(|found| found.gives(cell, digit)) {
                return None;
            }
            flaws += EASIER_PATTERN;
        }
        Some(Self { position, uses, flaws })
    }
}

/// How far a position is from one that is easy to read and hard to guess.
fn clutter(topic: Topic, position: &Position, uses: &[Use]) -> Flaws {
    let empty = || position.size().cells().filter(|&cell| position.digit(cell).is_none());
    let notes: usize = if !topic.uses_notes() { 0 } else { empty().map(|cell| position.options(cell).len()).sum() };
    let answers = match topic.technique() {
        // The released `drill` pins each seed's position, so `position_hard_to_guess` weighs these answers instead.
        Technique::WhatIf => 0,
        _ => empty().filter(|&cell| uses.iter().any(|found| found.is_about(cell))).count(),
    };
    PER_EXTRA_NOTE * notes.saturating_sub(MOST_NOTES)
        + PER_EXTRA_ANSWER * answers.saturating_sub(empty().count() / CELLS_PER_ANSWER)
}

/// A small generated puzzle whose hints use the idea of the lesson with this id, if there is one.
/// Singles aside, they use no idea from a later lesson.
pub fn puzzle_needing(lesson: &str, seed: u64) -> Option<Puzzle> {
    let topic = Topic::from_id(lesson)?;
    let (LessonSource { side, level, .. }, mut random) = (topic.source()?, Random::new(seed, stream(topic)));
    let size = Size::new(side).ok()?;
    let puzzles = seeds(seed).take(MOST_PUZZLES).filter_map(|seed| generate(size, level, seed).ok());
    puzzles.filter(|puzzle| may_need(topic, puzzle, &mut random)).find(|puzzle| hints_use(topic, puzzle))
}

/// A quick test that most unsuitable puzzles fail, which saves working out their hints.
fn may_need(topic: Topic, puzzle: &Puzzle, random: &mut Random) -> bool {
    if !view::is_pattern(topic) {
        return true;
    }
    let waypoints = walk::waypoints(puzzle.clone(), random);
    let has_use = |view: Position| uses::of(topic, &view).first().is_some_and(|found| found.is_textbook(topic));
    waypoints.iter().all(|waypoint| waypoint.next <= topic.technique())
        && waypoints.iter().filter_map(|waypoint| view::of(topic, waypoint)).any(has_use)
}

fn hints_use(topic: Topic, puzzle: &Puzzle) -> bool {
    let mut is_used = false;
    for plan in Plans::new(&Position::new(puzzle.clone())) {
        if plan.techniques().any(|technique| technique > topic.technique().max(Technique::OnlyPlace)) {
            return false;
        }
        is_used |= use_of(topic, plan).is_some();
    }
    is_used
}
