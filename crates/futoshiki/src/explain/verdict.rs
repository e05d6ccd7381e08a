//! What is said of verdicts, mistakes and diagnoses.

use super::text::Text;
use super::{Ending, Hint, Scene, catalogue};
use crate::{Cell, Clue, Diagnosis, Mistakes, Repair, Suspect, Verdict};

/// A clash of more clues than this is most of the puzzle, and shows nothing.
const LARGEST_CLASH_SHOWN: usize = 8;

/// The verdict in a sentence.
pub fn describe_verdict(verdict: &Verdict) -> &'static str {
    catalogue::verdict(verdict)
}

/// Why the hints stop. It does not say which digits are wrong.
pub fn describe_ending(ending: &Ending) -> String {
    catalogue::ending(ending).to_owned()
}

/// Names the cells of an [`Ending::Mistake`].
pub fn describe_wrong_entries(cells: &[Cell]) -> String {
    catalogue::wrong_entries(cells).alone
}

impl Diagnosis {
    /// What to look at: a small clash, or the open cells. None for a proper puzzle, or while that is unknown.
    pub fn summary(&self) -> Option<Scene> {
        if let Some(clash) = &self.clash {
            let clues: Vec<Clue> = clash.clues().collect();
            return Some(if clues.len() <= LARGEST_CLASH_SHOWN {
                showing(catalogue::clash(&clues), &clues)
            } else {
                showing(catalogue::large_clash(clues.len()), &[])
            });
        }
        if self.is_sparse {
            return Some(showing(catalogue::needs_more_clues(), &[]));
        }
        let scene = Scene { cells: self.open.clone(), ..showing(catalogue::open_cells(self.open.len()), &[]) };
        (!self.open.is_empty()).then_some(scene)
    }

    /// What its suspects leave unsaid, for a puzzle that is not proper.
    pub fn caveat(&self) -> Option<&'static str> {
        match (self.complete, self.suspects().is_empty()) {
            (false, true) => Some(catalogue::STOPPED_WITHOUT_A_SUSPECT),
            (false, false) => Some(catalogue::STOPPED_EARLY),
            (true, true) if !self.is_sparse => Some(catalogue::NO_ONE_SLIP),
            (true, _) => None,
        }
    }
}

impl Mistakes {
    /// That something is wrong, without saying where.
    pub fn verdict(&self) -> &'static str {
        if self.digits.is_empty() {
            catalogue::STRUCK_NOTE
        } else {
            catalogue::ending(&Ending::Mistake(self.digits.clone()))
        }
    }

    /// Where.
    pub fn places(&self) -> String {
        if self.digits.is_empty() { catalogue::CHECK_NOTES.to_owned() } else { describe_wrong_entries(&self.digits) }
    }
}

impl Hint {
    /// The number that it places, in a sentence to follow its [idea](Self::idea).
    pub fn outcome(&self) -> Option<Scene> {
        let (cell, digit) = self.steps.last()?.place?;
        Some(Scene::saying(catalogue::outcome(cell, digit)).about([cell]))
    }
}

impl Suspect {
    /// The suspect as something to check against the paper. The places of a missed clue are for the board to mark.
    pub fn question(&self) -> Scene {
        match self {
            Self::MissedSign(gaps) => showing(catalogue::missed_sign(gaps), &[]),
            Self::MissedDigit(cells) => showing(catalogue::missed_digit(cells), &[]),
            Self::Slip(repair) => repair.question(),
        }
    }
}

impl Repair {
    /// The repair as something to check against the paper.
    pub fn question(self) -> Scene {
        let cells = self.add.iter().flat_map(|clue| clue.cells()).collect();
        Scene { cells, ..showing(catalogue::repair(self), &[self.remove]) }
    }
}

/// Outside a hint cells have no letters, so both readings are the one that stands alone.
fn showing(text: Text, clues: &[Clue]) -> Scene {
    let mut scene = Scene::saying(text.alone.into());
    for &clue in clues {
        match clue {
            Clue::Digit(cell, _) => scene.targets.push(cell),
            Clue::Sign(sign) => scene.signs.push(sign),
        }
    }
    scene
}
