//! One simulated picture, and the reader's result on it compared with the truth.

use futoshiki::{Clue, Position, Puzzle, Sign, Size};
use futoshiki_scan::{Scan, ScanError};

use crate::simulate::{Conditions, GridContents, Medium, Shot, Theme};
use crate::{Materials, SeededRng, puzzles};

/// How the reader did on one picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrialOutcome {
    /// It was right, and sure.
    Sure,
    /// It was right, but asked for a check.
    Exact,
    /// It was wrong, but asked for a check.
    Doubted,
    /// It gave an error.
    Refused,
    /// It was wrong and sure, which is the worst outcome.
    Misread,
}

/// A picture to test the reader on, and what it really shows.
pub struct Trial {
    pub truth: Position,
    pub conditions: Conditions,
    pub shot: Shot,
}

impl Trial {
    /// A picture under random conditions. Two grids in five have been played in.
    pub fn random(size: Size, materials: &Materials, seed: u64) -> Self {
        Self::varied(size, Conditions::random, materials, seed)
    }

    /// A screenshot in a theme, of a puzzle that may have been played in.
    pub fn screenshot(size: Size, theme: Theme, materials: &Materials, seed: u64) -> Self {
        let conditions =
            |rng: &mut SeededRng| Conditions { theme, ..Conditions::plain(Medium::Screen, rng.within(30.0..70.0)) };
        Self::varied(size, conditions, materials, seed)
    }

    fn varied(size: Size, conditions: impl Fn(&mut SeededRng) -> Conditions, materials: &Materials, seed: u64) -> Self {
        let rng = &mut SeededRng::new(seed);
        let filled = if rng.chance(0.4) { rng.within(0.1..0.9) } else { 0.0 };
        Self::new(puzzles::played(size, filled, rng), conditions(rng), materials, rng)
    }

    /// A half-finished puzzle in a 12-megapixel photo of a whole page.
    pub fn whole_page(size: Size, materials: &Materials, seed: u64) -> Self {
        let rng = &mut SeededRng::new(seed);
        Self::new(puzzles::played(size, 0.5, rng), Conditions::whole_page(), materials, rng)
    }

    pub fn new(truth: Position, conditions: Conditions, materials: &Materials, rng: &mut SeededRng) -> Self {
        Self { shot: conditions.shoot(&GridContents::from(&truth), materials, rng), truth, conditions }
    }

    pub fn read(&self) -> Result<Scan, ScanError> {
        futoshiki_scan::read(&self.shot.picture(), |_| {})
    }

    pub fn outcome(&self, result: &Result<Scan, ScanError>) -> TrialOutcome {
        match result.as_ref().map(|scan| (self.is_exact(&scan.position), scan.sure)) {
            Ok((true, true)) if result.as_ref().is_ok_and(|scan| self.has_false_entry(&scan.position)) => {
                TrialOutcome::Misread
            }
            Ok((true, true)) => TrialOutcome::Sure,
            Ok((true, false)) => TrialOutcome::Exact,
            Ok((false, false)) => TrialOutcome::Doubted,
            Ok((false, true)) => TrialOutcome::Misread,
            Err(_) => TrialOutcome::Refused,
        }
    }

    /// Whether the reading has a digit of the person's that they did not write.
    fn has_false_entry(&self, read: &Position) -> bool {
        read.entries().any(|(cell, digit)| self.truth.digit(cell) != Some(digit))
    }

    /// Whether the reading is right. On paper, that means the clues. On a screen every digit must be right too, but
    /// where a player's digits look like the clues, one may be taken for the other.
    fn is_exact(&self, read: &Position) -> bool {
        let shown = |position: &Position| match self.conditions.medium {
            Medium::Screen => position.as_puzzle(),
            Medium::Scan | Medium::Photo => position.puzzle().clone(),
        };
        let givens =
            |position: &Position| position.size().cells().map(|cell| position.puzzle().given(cell)).collect::<Vec<_>>();
        if self.shot.sets_own_digits_apart && givens(read) != givens(&self.truth) {
            return false;
        }
        // With no digit, nothing says which way is up.
        let has_digits = self.truth.size().cells().any(|cell| self.truth.digit(cell).is_some());
        let turns = std::iter::successors(Some(shown(&self.truth)), |puzzle| Some(turned(puzzle)));
        turns.take(if has_digits { 1 } else { 4 }).any(|truth| truth == shown(read))
    }
}

/// The puzzle's signs after a quarter turn, without its digits.
fn turned(puzzle: &Puzzle) -> Puzzle {
    let size = puzzle.size();
    let turn = |cell: futoshiki::Cell| size.cell(cell.column(), size.get() - 1 - cell.row()).unwrap_or(cell);
    let mut turned = Puzzle::empty(size);
    for Sign { smaller, larger } in puzzle.signs() {
        turned.set(Clue::Sign(Sign { smaller: turn(smaller), larger: turn(larger) })).expect("neighbours stay so");
    }
    turned
}
