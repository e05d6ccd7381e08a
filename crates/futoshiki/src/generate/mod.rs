//! A puzzle from a seed, size and level.
//!
//! Dailies come from here, so no change may alter what a seed gives. Every choice rests on the
//! seed and on where a level's rules stop, which depends on neither their order nor the search.

mod random;

use std::fmt;

use futoshiki_messages::{Message, message};
use serde::{Deserialize, Serialize};

pub(crate) use self::random::Random;
use crate::grade::Reasoner;
use crate::grid::CellMap;
use crate::logic::single;
use crate::search::has_solution;
use crate::{Cell, Clue, Digits, Gap, Level, Position, Puzzle, Sign, Size, Verdict};

/// The rarest kind, 4×4 Expert, takes tens of attempts on average.
const MOST_ATTEMPTS: u32 = 20_000;

/// Why there is no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum GenerateError {
    /// A 3×3 cannot be made at every level.
    TooSmall,
    /// [`Level::Beyond`] is graded, never generated.
    Beyond,
    /// Every attempt missed the level.
    GaveUp,
}

impl GenerateError {
    /// The cause, as a clause that another message can take.
    pub fn message(self) -> Message {
        match self {
            Self::TooSmall => message!("generate-error-too-small"),
            Self::Beyond => message!("generate-error-beyond"),
            Self::GaveUp => message!("generate-error-gave-up"),
        }
    }
}

impl fmt::Display for GenerateError {
    /// Its [message](Self::message) in English.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message().in_english())
    }
}

impl std::error::Error for GenerateError {}

/// A puzzle with one solution and exactly this level. The same arguments always give the same puzzle.
pub fn generate(size: Size, level: Level, seed: u64) -> Result<Puzzle, GenerateError> {
    if size == Size::MIN {
        return Err(GenerateError::TooSmall);
    }
    if level == Level::Beyond {
        return Err(GenerateError::Beyond);
    }
    let mut random = Random::new(seed, u64::from(size.get()) * 4 + level as u64);
    (0..MOST_ATTEMPTS).find_map(|_| attempt(size, level, &mut random)).ok_or(GenerateError::GaveUp)
}

fn attempt(size: Size, level: Level, random: &mut Random) -> Option<Puzzle> {
    let square = random.latin_square(size);
    // Expert starts as a Hard puzzle with nothing to spare, so any further drop takes it past Hard.
    let rules = level.min(Level::Hard);
    let (enough, unused) = add_until_finished(size, rules, clue_pool(size, &square, random));
    let mut clues = Vec::new();
    keep_needed(Reasoner::new(Puzzle::empty(size)), rules, &enough, &mut clues);
    let mut puzzle = Puzzle::with_clues(size, &clues);
    match level {
        Level::Easy => make_generous(&mut puzzle, unused),
        Level::Expert => {
            random.shuffle(&mut clues);
            drop_for_expert(&mut puzzle, &clues)?;
        }
        _ if Reasoner::new(puzzle.clone()).run(Level::PLAYABLE[level as usize - 1]) => return None,
        _ => {}
    }
    (looks_printed(&puzzle) && matches!(crate::solve(&puzzle), Verdict::Unique(_))).then_some(puzzle)
}

/// Every true clue in a random order that favours signs.
fn clue_pool(size: Size, square: &CellMap<u8>, random: &mut Random) -> Vec<Clue> {
    let sign = |a: Cell, b: Cell| {
        if square[a] < square[b] { Sign { smaller: a, larger: b } } else { Sign { smaller: b, larger: a } }
    };
    let mut signs: Vec<Clue> = Gap::all(size).map(Gap::cells).map(|[a, b]| Clue::Sign(sign(a, b))).collect();
    let mut digits: Vec<Clue> = size.cells().map(|cell| Clue::Digit(cell, square[cell])).collect();
    random.shuffle(&mut signs);
    random.shuffle(&mut digits);
    let mut pool = Vec::with_capacity(signs.len() + digits.len());
    while !digits.is_empty() {
        // Signs alone would crowd a large board.
        let digit_next = signs.is_empty() || random.below(40) < usize::from(size.get()) + 1;
        pool.extend(if digit_next { digits.pop() } else { signs.pop() });
    }
    pool
}

/// Takes clues from the pool until the rules finish. Returns those taken, digits first, and then the others.
fn add_until_finished(size: Size, rules: Level, pool: Vec<Clue>) -> (Vec<Clue>, Vec<Clue>) {
    let mut reasoner = Reasoner::new(Puzzle::empty(size));
    let (mut digits, mut signs, mut unused) = (Vec::new(), Vec::new(), Vec::new());
    let mut finished = false;
    for batch in pool.chunks(usize::from(size.get()) / 2) {
        for &clue in batch {
            let is_news = clue.cells().iter().any(|&cell| reasoner.options[cell].has_several());
            match clue {
                _ if !is_news => unused.push(clue),
                Clue::Digit(..) => digits.push(clue),
                Clue::Sign(_) => signs.push(clue),
            }
            if is_news {
                reasoner.add(clue);
            }
        }
        finished = finished || reasoner.run(rules);
    }
    ([digits, signs].concat(), unused)
}

/// Drops each clue in turn if the rules finish without it. `others` knows every other clue that
/// is still in. Halving the list shares that reasoning, where a loop would redo it for each clue.
fn keep_needed(mut others: Reasoner, rules: Level, clues: &[Clue], kept: &mut Vec<Clue>) {
    if others.run(rules) {
        return;
    }
    if let [_] | [] = clues {
        return kept.extend(clues);
    }
    let (first, second) = clues.split_at(clues.len() / 2);
    let (mut with_second, already_kept) = (others.clone(), kept.len());
    second.iter().for_each(|&clue| with_second.add(clue));
    keep_needed(with_second, rules, first, kept);
    kept[already_kept..].iter().for_each(|&clue| others.add(clue));
    keep_needed(others, rules, second, kept);
}

/// Adds spare signs, then digits until there are several places to start.
fn make_generous(puzzle: &mut Puzzle, unused: Vec<Clue>) {
    let size = puzzle.size();
    let (signs, digits): (Vec<Clue>, Vec<Clue>) = unused.into_iter().partition(|clue| matches!(clue, Clue::Sign(_)));
    signs.into_iter().take(usize::from(size.get()) / 2).for_each(|clue| puzzle.insert(clue));
    for clue in digits {
        if givens(puzzle) >= usize::from(size.get()) / 2 && obvious_starts(puzzle) >= 2 {
            break;
        }
        puzzle.insert(clue);
    }
}

/// Cells that placed digits and single signs decide at a glance.
fn obvious_starts(puzzle: &Puzzle) -> usize {
    let (size, printed) = (puzzle.size(), puzzle.options());
    let mut options = Position::new(puzzle.clone()).all_options();
    for cell in size.cells() {
        crate::logic::sign::find_from(puzzle, &printed, cell, |bound| options[bound.to] -= bound.excluded());
    }
    let mut starts = crate::grid::CellSet::default();
    single::find(size, &options, |cell| puzzle.given(cell).is_none(), |single| starts.insert(single.cell));
    starts.count()
}

/// Drops a few more clues, at least one. Dropping all that could go would make large boards a slog of what-ifs.
fn drop_for_expert(puzzle: &mut Puzzle, clues: &[Clue]) -> Option<()> {
    let (wanted, mut dropped) = (puzzle.size().get() / 2, 0);
    for &clue in clues {
        puzzle.remove(clue);
        // Most drops let in a second solution, which the search sees far sooner than what-ifs give up.
        if !can_be_broken(puzzle, clue) && Reasoner::new(puzzle.clone()).run(Level::Expert) {
            dropped += 1;
        } else {
            puzzle.insert(clue);
        }
        if dropped == wanted {
            break;
        }
    }
    (dropped > 0).then_some(())
}

/// Whether the other clues have a solution that disobeys this one.
fn can_be_broken(others: &Puzzle, clue: Clue) -> bool {
    let (mut puzzle, mut options) = (others.clone(), others.options());
    match clue {
        Clue::Digit(cell, digit) => options[cell] -= Digits::only(digit),
        Clue::Sign(sign) => puzzle.insert(Clue::Sign(sign.reversed())),
    }
    has_solution(&puzzle, options)
}

fn givens(puzzle: &Puzzle) -> usize {
    puzzle.size().cells().filter_map(|cell| puzzle.given(cell)).count()
}

/// As in a newspaper: signs carry the puzzle, and digits are few.
fn looks_printed(puzzle: &Puzzle) -> bool {
    puzzle.signs().count() >= usize::from(puzzle.size().get()).max(givens(puzzle))
        && givens(puzzle) * 3 <= puzzle.size().area()
}
