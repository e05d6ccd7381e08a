//! The notes that hints have struck out of a grid, and the numbers that those rest on.

use futoshiki::{Cell, Digits, Position, Puzzle};
use serde::{Deserialize, Serialize};

/// What hints have added to a grid. It holds only while the clues are the same.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct HintsTaken {
    pub clues: Puzzle,
    /// Whether the person has chosen to go on although these clues have several solutions.
    pub goes_on_anyway: bool,
    /// The own numbers that hints have reasoned from, oldest first.
    entries: Vec<(Cell, u8)>,
    strikes: Vec<Strike>,
}

/// The notes that one hint struck out.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Strike {
    notes: Vec<(Cell, Digits)>,
    /// How many of the entries were then on the board. If one of those is taken back, the notes lose their reason.
    entries_needed: usize,
    /// How many edits Undo could then take back. None if the hint placed a number too, as undoing that undoes the notes.
    after_edits: Option<usize>,
}

impl HintsTaken {
    pub fn none(clues: &Puzzle) -> Self {
        Self { clues: clues.clone(), goes_on_anyway: false, entries: Vec::new(), strikes: Vec::new() }
    }

    /// The grid, with those struck notes whose reasons still stand.
    pub fn applied_to(&self, grid: &Position) -> Position {
        let mut noted = grid.clone();
        for &(cell, digits) in self.standing(grid).iter().flat_map(|strike| &strike.notes) {
            noted.rule_out(cell, digits);
        }
        noted
    }

    /// Remembers the notes that a hint struck out in taking the grid to the position `after`, when Undo had this
    /// many edits to take back.
    pub fn record(&mut self, grid: &Position, after: &Position, edits: usize) {
        self.strikes.truncate(self.standing(grid).len());
        self.entries.truncate(self.entries_in(grid));
        let added: Vec<(Cell, u8)> = after.entries().filter(|entry| !self.entries.contains(entry)).collect();
        self.entries.extend(added);
        let before = self.applied_to(grid);
        let struck = after.size().cells().map(|cell| (cell, after.ruled_out(cell) - before.ruled_out(cell)));
        let notes: Vec<(Cell, Digits)> = struck.filter(|(_, digits)| !digits.is_empty()).collect();
        if !notes.is_empty() {
            let after_edits = after.entries().eq(grid.entries()).then_some(edits);
            self.strikes.push(Strike { notes, entries_needed: self.entries.len(), after_edits });
        }
    }

    /// Whether the last thing done to the grid was a hint that only crossed notes out.
    pub fn ends_with_crossing_out(&self, grid: &Position, edits: usize) -> bool {
        let is_latest = |strike: &Strike| strike.entries_needed == grid.entries().count();
        self.standing(grid).last().is_some_and(|strike| is_latest(strike) && strike.after_edits == Some(edits))
    }

    /// Takes note of an edit that is made when Undo has this many to take back. It is later than any crossing-out,
    /// even one whose own edits another tab has undone.
    pub fn note_edit(&mut self, edits: usize) {
        self.strikes.iter_mut().for_each(|strike| _ = strike.after_edits.take_if(|after| *after > edits));
    }

    pub fn undo_last_strike(&mut self, grid: &Position) {
        self.strikes.truncate(self.standing(grid).len().saturating_sub(1));
    }

    fn standing(&self, grid: &Position) -> &[Strike] {
        let entries = self.entries_in(grid);
        &self.strikes[..self.strikes.partition_point(|strike| strike.entries_needed <= entries)]
    }

    /// How many of the entries, from the oldest on, are still in the grid.
    fn entries_in(&self, grid: &Position) -> usize {
        self.entries.iter().take_while(|&&(cell, digit)| grid.digit(cell) == Some(digit)).count()
    }
}
