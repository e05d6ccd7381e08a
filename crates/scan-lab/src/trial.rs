//! One simulated picture, read and marked.

use futoshiki::{Clue, Position, Puzzle, Sign, Size};
use futoshiki_scan::{Scan, ScanError};

use crate::simulate::{Board, Conditions, Medium, Shot};
use crate::{Materials, SeededRng, puzzles};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Exact, with nothing to check.
    Sure,
    /// Exact, but not sure.
    Exact,
    /// Wrong, and not sure.
    Doubted,
    Refused,
    /// Wrong, and sure.
    Misread,
}

pub struct Trial {
    pub truth: Position,
    pub conditions: Conditions,
    pub shot: Shot,
}

impl Trial {
    /// Any conditions. Two grids in five have been played in.
    pub fn random(size: Size, materials: &Materials, seed: u64) -> Self {
        let rng = &mut SeededRng::new(seed);
        let filled = if rng.chance(0.4) { rng.within(0.1..0.9) } else { 0.0 };
        Self::new(puzzles::played(size, filled, rng), Conditions::random(rng), materials, rng)
    }

    /// A half-finished puzzle in a 12-megapixel photo of a whole page.
    pub fn whole_page(size: Size, materials: &Materials, seed: u64) -> Self {
        let rng = &mut SeededRng::new(seed);
        Self::new(puzzles::played(size, 0.5, rng), Conditions::whole_page(), materials, rng)
    }

    pub fn new(truth: Position, conditions: Conditions, materials: &Materials, rng: &mut SeededRng) -> Self {
        Self { shot: conditions.shoot(&Board::from(&truth), materials, rng), truth, conditions }
    }

    pub fn read(&self) -> Result<Scan, ScanError> {
        futoshiki_scan::read(&self.shot.picture(), |_| {})
    }

    pub fn outcome(&self, result: &Result<Scan, ScanError>) -> Outcome {
        match result.as_ref().map(|scan| (self.is_exact(&scan.position), scan.sure)) {
            Ok((true, true)) => Outcome::Sure,
            Ok((true, false)) => Outcome::Exact,
            Ok((false, false)) => Outcome::Doubted,
            Ok((false, true)) => Outcome::Misread,
            Err(_) => Outcome::Refused,
        }
    }

    /// On paper the clues must be right. On a screen every digit must be, as a clue or as the player's.
    fn is_exact(&self, read: &Position) -> bool {
        let shown = |position: &Position| match self.conditions.medium {
            Medium::Screen => position.as_puzzle(),
            Medium::Scan | Medium::Photo => position.puzzle().clone(),
        };
        // With no digit, nothing says which way is up.
        let has_digits = self.truth.size().cells().any(|cell| self.truth.digit(cell).is_some());
        let turns = std::iter::successors(Some(shown(&self.truth)), |puzzle| Some(turned(puzzle)));
        turns.take(if has_digits { 1 } else { 4 }).any(|truth| truth == shown(read))
    }
}

/// The signs alone, a quarter turn on.
fn turned(puzzle: &Puzzle) -> Puzzle {
    let size = puzzle.size();
    let turn = |cell: futoshiki::Cell| size.cell(cell.column(), size.get() - 1 - cell.row()).unwrap_or(cell);
    let mut turned = Puzzle::empty(size);
    for Sign { smaller, larger } in puzzle.signs() {
        turned.set(Clue::Sign(Sign { smaller: turn(smaller), larger: turn(larger) })).expect("neighbours stay so");
    }
    turned
}
