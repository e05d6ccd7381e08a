//! The Solve page: copy a puzzle in, then have it solved, explained or diagnosed.

mod actions;
mod answer;
mod edit;
pub(crate) mod first_release;
pub(crate) mod grid;
mod open_grid;
mod opening;
mod patch;
pub(crate) mod recent;
mod source_photo;
mod steps;

use futoshiki::text::TextError;
use futoshiki::{Cell, Ending, Position, Puzzle, Side, SolutionCount, Target};
use futoshiki_worker::EngineRequest;
use futoshiki_worker::engine::Explanation;
use serde::{Deserialize, Serialize};

pub use self::actions::SolveAction;
pub use self::answer::{Answer, DiagnosisProgress, Focus};
pub use self::edit::{Edit, Mode};
pub use self::grid::{Direction, GridId};
pub use self::recent::RecentGrid;
pub use self::source_photo::SourcePhoto;
pub use self::steps::{Steps, StepsReport};

use self::grid::Change;
use self::open_grid::OpenGrid;
use crate::board::{BoardLook, GapState};
use crate::bookmarks::Bookmarks;
use crate::environment::Environment;

pub struct SolveScreen {
    open: OpenGrid,
    view: GridView,
    bookmarks: Bookmarks<GridId, GridView>,
    counted: Option<Counted>,
    /// The cells that a finger is being drawn through.
    swipe: Vec<Cell>,
    source_photo: Option<SourcePhoto>,
    /// A line under the board, which stays until the next action.
    pub notice: Option<SolveNotice>,
}

/// The last clues whose solutions were counted.
struct Counted {
    puzzle: Puzzle,
    /// None if the engine failed.
    count: Option<SolutionCount>,
}

/// What the person is doing in one grid.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct GridView {
    mode: Mode,
    cursor: Cell,
    showing: Showing,
    /// A stray tap closes the steps, so they reopen where they were.
    last_step: usize,
    /// The cells and gaps where a missed clue may be. They stay marked until the copy is complete.
    to_check: Vec<Target>,
    /// The cells and gaps that the photo reader was unsure of.
    doubts: Vec<Target>,
    /// The revision of the grid that `showing` and `last_step` are about.
    revision: u32,
}

/// What the board and the panel are given over to.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub enum Showing {
    #[default]
    Editor,
    Answer(Answer),
    Steps(Steps),
}

#[derive(Clone, Debug, PartialEq)]
pub enum SolveNotice {
    DamagedLink(TextError),
    NoWorker,
    /// A clue was tapped or typed over while entering own numbers.
    CluesAreLocked,
}

impl SolveScreen {
    pub fn grid_id(&self) -> GridId {
        self.open.id
    }

    pub fn position(&self) -> &Position {
        self.open.position()
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.position().puzzle()
    }

    pub fn is_blank(&self) -> bool {
        self.open.grid.is_blank()
    }

    pub fn mode(&self) -> Mode {
        self.view.mode
    }

    pub fn cursor(&self) -> Cell {
        self.view.cursor
    }

    pub fn showing(&self) -> &Showing {
        &self.view.showing
    }

    pub fn is_editing(&self) -> bool {
        matches!(self.view.showing, Showing::Editor)
    }

    pub fn is_editing_clues(&self) -> bool {
        self.is_editing() && self.view.mode == Mode::Clues
    }

    pub fn is_looking_for_a_missed_clue(&self) -> bool {
        !self.view.to_check.is_empty()
    }

    pub fn answer(&self) -> Option<&Answer> {
        if let Showing::Answer(answer) = &self.view.showing { Some(answer) } else { None }
    }

    pub fn steps(&self) -> Option<&Steps> {
        if let Showing::Steps(steps) = &self.view.showing { Some(steps) } else { None }
    }

    /// While a new count is worked out, the last one stays, so that the line under the grid does not flicker.
    pub fn solution_count(&self) -> Option<SolutionCount> {
        self.counted.as_ref()?.count
    }

    /// Whether the selected cell is the smaller, if it has a sign on that side.
    pub fn sign_at_cursor(&self, side: Side) -> Option<bool> {
        patch::sign_at(self.puzzle(), self.view.cursor, side)
    }

    /// Undo and Redo change clues only while clues are being edited, like everything else.
    pub fn can_undo_or_redo(&self, direction: Direction) -> bool {
        match self.open.grid.next(direction) {
            Some(Change::Patch(patch)) if patch.changes_clues() => self.is_editing_clues(),
            Some(Change::Patch(_)) => self.is_editing(),
            Some(Change::Open(_)) => true,
            None => false,
        }
    }

    pub fn board(&self) -> BoardLook {
        match &self.view.showing {
            Showing::Editor => self.editor_board(),
            Showing::Answer(answer) => answer.board(self.position()),
            Showing::Steps(steps) => steps.board(self.position()),
        }
    }

    fn editor_board(&self) -> BoardLook {
        let swiped = Edit::Swipe(self.swipe.clone()).applied_to(self.position(), self.view.mode, self.view.cursor);
        let position = swiped.as_ref().unwrap_or(self.position());
        let mut board = BoardLook::of(position);
        board.mark_doubts(self.view.to_check.iter().chain(&self.view.doubts).copied());
        board.mark_conflicts(position);
        board.mark_signs(edit::falling(&self.swipe), GapState::Cited);
        board.select(self.view.cursor);
        board
    }

    pub(crate) fn wanted(&self, lists_all_steps: bool) -> impl Iterator<Item = EngineRequest> {
        let is_counted = self.counted.as_ref().is_some_and(|counted| counted.puzzle == *self.puzzle());
        let count = (!is_counted).then(|| EngineRequest::Count(self.puzzle().clone()));
        let shown = match &self.view.showing {
            Showing::Editor => None,
            Showing::Answer(answer) => (answer.progress == DiagnosisProgress::Running)
                .then(|| EngineRequest::Diagnose { puzzle: self.puzzle().clone(), doubts: self.view.doubts.clone() }),
            Showing::Steps(steps) => steps.wanted(self.position(), lists_all_steps),
        };
        count.into_iter().chain(shown)
    }

    pub(crate) fn receive_count(&mut self, count: Option<SolutionCount>) {
        self.counted = Some(Counted { puzzle: self.puzzle().clone(), count });
        if count == Some(SolutionCount::One) {
            self.view.to_check.clear();
        }
    }

    pub(crate) fn receive_diagnosis(&mut self, diagnosis: futoshiki::Diagnosis, is_last: bool) {
        if let Showing::Answer(answer) = &mut self.view.showing {
            answer.diagnosis = Some(diagnosis.into());
            answer.progress = if is_last { DiagnosisProgress::Ended } else { DiagnosisProgress::Running };
        }
    }

    pub(crate) fn receive_hints(&mut self, explanation: Explanation) {
        if explanation.ending == Some(Ending::NoSolution) {
            self.view.showing = Showing::Answer(Answer::default());
        } else if let Showing::Steps(steps) = &mut self.view.showing {
            steps.receive(explanation);
        }
    }

    pub(crate) fn put_answer_away(&mut self, why: SolveNotice) {
        self.view.showing = Showing::Editor;
        self.notice = Some(why);
    }

    /// Takes up what another tab has done to the grid, and drops any answer that is now out of date.
    pub(crate) fn sync(&mut self, env: &mut Environment) {
        self.open.sync(env);
        if self.view.revision != self.open.grid.revision {
            let GridView { mode, cursor, to_check, doubts, .. } = std::mem::take(&mut self.view);
            self.view =
                GridView { mode, cursor, to_check, doubts, revision: self.open.grid.revision, ..GridView::default() };
        }
        if !self.position().size().contains(self.view.cursor) {
            self.view.cursor = Cell::default();
        }
    }

    pub(crate) fn bookmark(&mut self, env: &Environment) {
        self.bookmarks.set(env, self.open.id, self.view.clone());
    }
}
