//! A lesson: its example, then endless drills.

pub(crate) mod mastery;

use futoshiki::{Cell, Drill, Hint, Lesson, Position, Size};
use futoshiki_worker::EngineRequest;
use serde::{Deserialize, Serialize};

pub use self::mastery::{Mastery, RUN_TO_MASTER};
use crate::board::{BoardLook, Ink};
use crate::environment::Environment;
use crate::keys::{KeyCommand, Motion};
use crate::walk::{Reason, Walk, WalkAction};

pub struct LessonScreen {
    pub lesson: Lesson,
    view: LessonView,
    /// The lesson's example and its hint, once the engine has made them.
    example: Option<Box<(Position, Hint)>>,
    /// The drill that the practice's seed gives, once the engine has made it.
    drill: Option<Box<Drill>>,
}

/// Where the person is in a lesson. It is bookmarked, so a reload brings back the same drill as it stood.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct LessonView {
    /// None while the example is on show.
    practice: Option<Practice>,
    /// The reader's place in the example's hint, or in that of an answered drill.
    walk: Walk,
}

/// What the person has done in one drill.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Practice {
    seed: u64,
    cursor: Option<Cell>,
    last_try: Option<Try>,
    has_slipped: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Try {
    Cell(Cell),
    Digit(Cell, u8),
    /// The person asked to be shown an answer.
    GaveUp,
}

/// What the panel says.
#[derive(Clone, Debug, PartialEq)]
pub enum LessonStatus {
    Working,
    Lesson,
    Question(String),
    /// Why a try fails.
    Objection(String),
    Answer {
        cell: Cell,
        digit: u8,
        by_reader: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LessonAction {
    Walk(WalkAction),
    ShowExample,
    NextDrill,
    /// Looks for the idea in this cell.
    Select(Cell),
    /// Moves the cursor, which gives nothing away and does not count as a try.
    Move(Motion),
    Digit(u8),
    ShowMe,
}

impl LessonScreen {
    pub(crate) fn new(lesson: Lesson, view: LessonView) -> Self {
        Self { lesson, view, example: None, drill: None }
    }

    pub(crate) fn view(&self) -> &LessonView {
        &self.view
    }

    /// An example starts again, as its first move is the one that has the lesson's text. A drill goes on.
    pub(crate) fn reopen(&mut self) {
        if self.view.practice.is_none() {
            self.view.walk = Walk::default();
        }
    }

    pub fn status(&self) -> LessonStatus {
        match (self.view.practice, &self.drill) {
            (None, _) => LessonStatus::Lesson,
            (Some(_), None) => LessonStatus::Working,
            (Some(practice), Some(drill)) => practice.status(drill),
        }
    }

    /// What the drill asks for, while an objection has taken its place.
    pub fn reminder(&self) -> Option<&str> {
        Some(&self.drill.as_ref().filter(|_| matches!(self.status(), LessonStatus::Objection(_)))?.question)
    }

    pub fn cursor(&self) -> Cell {
        self.view.practice.and_then(|practice| practice.cursor).unwrap_or_default()
    }

    pub fn reason(&self) -> Option<Reason> {
        self.hint().map(|hint| self.view.walk.reason(hint))
    }

    /// None while the worker is making the position.
    pub fn board(&self) -> Option<BoardLook> {
        let (position, uses_notes) = match self.view.practice {
            Some(_) => self.drill.as_ref().map(|drill| (&drill.position, drill.uses_notes))?,
            None => (&self.example.as_ref()?.0, self.lesson.uses_notes),
        };
        let draw = |position: &Position| {
            let mut board = BoardLook::of(position);
            for cell in position.size().cells().filter(|_| uses_notes) {
                board.change(cell, |look| look.writing.notes = position.options(cell));
            }
            board.has_rulers = true;
            board
        };
        if let Some(hint) = self.hint() {
            return Some(self.view.walk.board(hint, position, Ink::Found, &draw));
        }
        let mut board = draw(position);
        if let Some(cursor) = self.view.practice.and_then(|practice| practice.cursor) {
            board.select(cursor);
        }
        Some(board)
    }

    pub(crate) fn apply(&mut self, env: &mut Environment, action: LessonAction) {
        match action {
            LessonAction::Walk(action) => {
                let mut walk = self.view.walk;
                self.hint().inspect(|hint| walk.apply(hint, action));
                self.view.walk = walk;
            }
            LessonAction::ShowExample => (self.view, self.drill) = (LessonView::default(), None),
            LessonAction::NextDrill => {
                let practice = Practice { seed: env.seed(), cursor: None, last_try: None, has_slipped: false };
                (self.view, self.drill) = (LessonView { practice: Some(practice), walk: Walk::default() }, None);
            }
            LessonAction::Select(_) | LessonAction::Move(_) | LessonAction::Digit(_) | LessonAction::ShowMe => {
                self.attempt(env, action);
            }
        }
    }

    pub(crate) fn action_for(key: KeyCommand) -> Option<LessonAction> {
        match key {
            KeyCommand::Go(motion) | KeyCommand::Extend(motion) => Some(LessonAction::Move(motion)),
            KeyCommand::Digit(digit) | KeyCommand::ShiftedDigit(digit) => Some(LessonAction::Digit(digit)),
            KeyCommand::Hint => Some(LessonAction::ShowMe),
            _ => None,
        }
    }

    pub(crate) fn wanted(&self) -> Option<EngineRequest> {
        let lesson = self.lesson.id.to_owned();
        match self.view.practice {
            Some(Practice { seed, .. }) => self.drill.is_none().then_some(EngineRequest::Drill { lesson, seed }),
            None => self.example.is_none().then_some(EngineRequest::Example { lesson }),
        }
    }

    pub(crate) fn receive_example(&mut self, (position, mut hint): (Position, Hint)) {
        // The number that the pattern leads to is beside the point.
        hint.steps.truncate(hint.key + 1);
        self.example = Some((position, hint).into());
    }

    pub(crate) fn receive_drill(&mut self, drill: Drill) {
        self.drill = Some(drill.into());
    }

    fn hint(&self) -> Option<&Hint> {
        match self.status() {
            LessonStatus::Lesson => Some(&self.example.as_ref()?.1),
            LessonStatus::Answer { cell, digit, .. } => self.drill.as_ref()?.try_digit(cell, digit).ok(),
            LessonStatus::Working | LessonStatus::Question(_) | LessonStatus::Objection(_) => None,
        }
    }

    /// Takes a tap or a key in a drill that has yet to be answered.
    fn attempt(&mut self, env: &mut Environment, action: LessonAction) {
        let is_open = matches!(self.status(), LessonStatus::Question(_) | LessonStatus::Objection(_));
        let (Some(practice), Some(drill), true) = (&mut self.view.practice, &self.drill, is_open) else { return };
        practice.apply(action, drill.position.size());
        match practice.status(drill) {
            LessonStatus::Objection(_) => practice.has_slipped = true,
            LessonStatus::Answer { by_reader, .. } => {
                Mastery::record(&mut env.storage, self.lesson.id, by_reader && !practice.has_slipped);
            }
            LessonStatus::Working | LessonStatus::Lesson | LessonStatus::Question(_) => {}
        }
    }
}

impl Practice {
    fn apply(&mut self, action: LessonAction, size: Size) {
        match (action, self.cursor) {
            (LessonAction::Select(cell), _) if size.contains(cell) => {
                (self.cursor, self.last_try) = (Some(cell), Some(Try::Cell(cell)));
            }
            (LessonAction::Move(motion), cursor) => {
                self.cursor = Some(cursor.map_or_else(Cell::default, |cursor| motion.from(cursor, size)));
                self.last_try = None;
            }
            (LessonAction::Digit(digit), Some(cell)) if size.digits().contains(digit) => {
                self.last_try = Some(Try::Digit(cell, digit));
            }
            (LessonAction::ShowMe, _) => self.last_try = Some(Try::GaveUp),
            _ => {}
        }
    }

    fn status(self, drill: &Drill) -> LessonStatus {
        match self.last_try {
            None => LessonStatus::Question(drill.question.clone()),
            Some(Try::Cell(cell)) => drill.try_cell(cell).map_or_else(LessonStatus::Objection, LessonStatus::Question),
            Some(Try::Digit(cell, digit)) => {
                let answer = |_| LessonStatus::Answer { cell, digit, by_reader: true };
                drill.try_digit(cell, digit).map_or_else(LessonStatus::Objection, answer)
            }
            Some(Try::GaveUp) => {
                let (cell, digit) = drill.answer();
                LessonStatus::Answer { cell, digit, by_reader: false }
            }
        }
    }
}
