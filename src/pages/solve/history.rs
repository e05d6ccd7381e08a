//! The Solve page's grid, with undo and redo, and how it is saved.

use futoshiki::{Position, Puzzle};

use crate::storage::Draft;

/// How much of the history outlives a reload. Each entry is a whole grid.
const SAVED_UNDO: usize = 12;
const SAVED_ASIDE: usize = 4;

#[derive(Clone)]
pub struct History {
    undo: Vec<Position>,
    pub present: Position,
    redo: Vec<Position>,
    /// What this tab last saved or loaded, to tell when another has saved since.
    last_saved: Option<Position>,
}

impl History {
    /// The saved grid; or the linked one, with any entries saved for it, and the saved grid an Undo away.
    pub fn open(saved: Option<Draft>, linked: Option<Puzzle>, blank: Puzzle) -> Self {
        let Some(Draft { present, undo, aside }) = saved else {
            return Self {
                undo: Vec::new(),
                present: Position::new(linked.unwrap_or(blank)),
                redo: Vec::new(),
                last_saved: None,
            };
        };
        let mut history = Self { undo, last_saved: Some(present.clone()), present, redo: Vec::new() };
        if let Some(linked) = linked.filter(|linked| linked != history.present.puzzle()) {
            history.last_saved = None;
            history.push(
                aside
                    .into_iter()
                    .rfind(|position| *position.puzzle() == linked)
                    .unwrap_or_else(|| Position::new(linked)),
            );
        }
        history
    }

    pub fn push(&mut self, position: Position) {
        if position != self.present {
            self.undo.push(std::mem::replace(&mut self.present, position));
            self.redo.clear();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        self.redo.extend(self.undo.pop().map(|earlier| std::mem::replace(&mut self.present, earlier)));
    }

    pub fn redo(&mut self) {
        self.undo.extend(self.redo.pop().map(|later| std::mem::replace(&mut self.present, later)));
    }

    /// What to save over `stored`. A grid that is not this tab's is set aside rather than lost.
    pub fn draft(&mut self, stored: Option<Draft>) -> Draft {
        let mut aside = Vec::new();
        if let Some(stored) = stored {
            aside = stored.aside;
            if Some(&stored.present) != self.last_saved.as_ref() {
                aside.retain(|position| position.puzzle() != stored.present.puzzle());
                aside.push(stored.present);
            }
        }
        self.last_saved = Some(self.present.clone());
        let latest = |positions: &[Position], most: usize| positions[positions.len().saturating_sub(most)..].to_vec();
        Draft {
            present: self.present.clone(),
            undo: latest(&self.undo, SAVED_UNDO),
            aside: latest(&aside, SAVED_ASIDE),
        }
    }
}

#[cfg(test)]
mod tests {
    use futoshiki::Size;

    use super::*;

    #[test]
    fn a_tab_finds_its_entries_after_another_has_saved_over_them() {
        let (small, large) = (Puzzle::empty(Size::MIN), Puzzle::empty(Size::MAX));
        let (mut first, mut second) =
            (History::open(None, None, small.clone()), History::open(None, None, large.clone()));
        first.present.enter(Size::MIN.cell(0, 0).unwrap(), Some(2));
        let stored = second.draft(Some(first.draft(None)));
        let mut reloaded = History::open(Some(stored), Some(small), large);
        assert_eq!(reloaded.present, first.present);
        reloaded.undo();
        assert_eq!(reloaded.present, second.present);
    }
}
