//! Solve: the solution, or else what may be wrong with the copy.

use std::sync::Arc;

use futoshiki::{Diagnosis, Position, Repair, Solution, Verdict};
use serde::{Deserialize, Serialize};

use super::HelpKind;
use super::mistake::repairs_of_proper_copy;
use crate::board::{Aside, BoardLook, Shade};

/// Only the reader's place is saved. The diagnosis follows from the grid.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// What the person has picked to look at, if anything.
    chosen: Option<Focus>,
    /// What the person asked for, if the diagnosis is on show because the copy is in doubt.
    #[serde(default)]
    pub in_place_of: Option<HelpKind>,
    #[serde(skip)]
    pub diagnosis: Option<Arc<Diagnosis>>,
    #[serde(skip)]
    pub progress: DiagnosisProgress,
}

/// What the board shows of a puzzle that has no solution, or several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Focus {
    Clash,
    Suspect(usize),
    FirstSolution,
    SecondSolution,
}

/// How far the search for slips has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DiagnosisProgress {
    #[default]
    Running,
    Cancelled,
    Ended,
}

impl Answer {
    pub(super) fn in_place_of(kind: HelpKind) -> Self {
        Self { in_place_of: Some(kind), ..Self::default() }
    }

    /// Whether this is all that a press of Solve would give.
    pub(super) fn answers_solve(&self) -> bool {
        self.in_place_of.is_none() && self.progress != DiagnosisProgress::Cancelled
    }

    /// The help that the person can still have, as the copy has solutions to reason about.
    pub fn can_go_on_with(&self) -> Option<HelpKind> {
        self.in_place_of.filter(|_| self.diagnosis.as_ref().is_some_and(|it| !it.verdict.solutions().is_empty()))
    }

    /// For a copy with one solution, the changes to it that would each make all of the person's numbers right.
    pub fn repairs_for_entries(&self) -> &[Repair] {
        self.diagnosis.as_deref().map_or(&[], repairs_of_proper_copy)
    }

    pub(super) fn without_wrong_entries(&self, position: &Position) -> Position {
        let (mut right, solutions) = (position.clone(), self.diagnosis.as_ref().map(|it| it.verdict.solutions()));
        for (cell, digit) in position.entries() {
            if solutions.unwrap_or_default().iter().any(|solution| solution.digit(cell) != digit) {
                right.enter(cell, None);
            }
        }
        right
    }

    pub fn focus(&self) -> Focus {
        let leading = |diagnosis: &Diagnosis| match diagnosis.verdict {
            // Whoever asked for a hint is shown no solution unless they ask for that too.
            Verdict::Multiple(_) if self.in_place_of.is_some() => Focus::Suspect(0),
            Verdict::Multiple(_) if diagnosis.is_sparse => Focus::FirstSolution,
            Verdict::Multiple(_) if self.progress == DiagnosisProgress::Running || !diagnosis.suspects().is_empty() => {
                Focus::Suspect(0)
            }
            Verdict::Multiple(_) => Focus::FirstSolution,
            Verdict::None | Verdict::Unique(_) => Focus::Clash,
        };
        self.chosen.or_else(|| self.diagnosis.as_deref().map(leading)).unwrap_or(Focus::Clash)
    }

    /// Picking what is picked already goes back to what was shown first.
    pub(super) fn pick(&mut self, focus: Focus) {
        self.chosen = (self.chosen != Some(focus)).then_some(focus);
    }

    pub(super) fn show_other_solution(&mut self) {
        self.chosen =
            Some(if self.focus() == Focus::FirstSolution { Focus::SecondSolution } else { Focus::FirstSolution });
    }

    pub(super) fn board(&self, position: &Position) -> BoardLook {
        let Some(diagnosis) = &self.diagnosis else { return BoardLook::of(position) };
        let mut board = BoardLook::of_clues(position.puzzle());
        match (&diagnosis.verdict, self.focus()) {
            (Verdict::Unique(solution), focus) => {
                board = BoardLook::of(position).filled(solution);
                if let Focus::Suspect(index) = focus
                    && let Some(repair) = diagnosis.repairs.get(index)
                {
                    board.point_at(&repair.finding());
                }
            }
            (Verdict::Multiple([first, second]), Focus::FirstSolution) => {
                return beside(board, diagnosis, first, second);
            }
            (Verdict::Multiple([first, second]), Focus::SecondSolution) => {
                return beside(board, diagnosis, second, first);
            }
            (_, Focus::Suspect(index)) => {
                board = BoardLook::of(position);
                if let Some(suspect) = diagnosis.suspects().get(index) {
                    board.point_at(&suspect.finding());
                    board.mark_doubts(suspect.missed_at());
                }
            }
            (_, Focus::Clash | Focus::FirstSolution | Focus::SecondSolution) => {
                board.has_rulers = true;
                diagnosis.finding().inspect(|finding| board.point_at(finding));
                board.mark_conflicts(&Position::new(position.puzzle().clone()));
            }
        }
        board
    }
}

/// One solution, with the other's digits in the corners.
fn beside(clues: BoardLook, diagnosis: &Diagnosis, shown: &Solution, other: &Solution) -> BoardLook {
    let mut board = clues.filled(shown);
    for cell in shown.differences(other) {
        board.change(cell, |look| look.writing.aside = Some(Aside::Rival(other.digit(cell))));
    }
    board.shade(diagnosis.open.iter().copied().filter(|_| !diagnosis.is_sparse), Shade::Cited);
    board
}
