//! A lesson: its example, then endless drills.

pub(crate) mod mastery;

use futoshiki::{Cell, Drill, Hint, Lesson, Position};
use futoshiki_worker::Request;

pub use self::mastery::{Mastery, RUN_TO_MASTER};
use crate::board::{BoardLook, Ink};
use crate::device::Device;
use crate::keys::{Key, Motion};
use crate::walk::{Reason, Walk, WalkAction};

pub struct LessonPage {
    pub lesson: Lesson,
    /// None until the worker has made it.
    example: Option<Box<(Position, Hint)>>,
    /// None while the example is on show.
    practice: Option<Practice>,
    /// In the example's hint, or the answered drill's.
    walk: Walk,
}

struct Practice {
    seed: u64,
    /// None until the worker has made it.
    drill: Option<Box<Drill>>,
    cursor: Option<Cell>,
    said: Said,
    has_slipped: bool,
}

/// What the panel says.
#[derive(Clone, Debug, PartialEq)]
pub enum Said {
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
    /// Gives nothing away, and is no try.
    Move(Motion),
    Digit(u8),
    ShowMe,
}

impl LessonPage {
    pub(crate) fn new(lesson: Lesson) -> Self {
        Self { lesson, example: None, practice: None, walk: Walk::default() }
    }

    /// An example starts again, as its first move is the one that has the lesson's text. A drill goes on.
    pub(crate) fn reopen(&mut self) {
        if self.practice.is_none() {
            self.walk = Walk::default();
        }
    }

    pub fn said(&self) -> Said {
        self.practice.as_ref().map_or(Said::Lesson, |practice| practice.said.clone())
    }

    /// What the drill asks for, while an objection has taken its place.
    pub fn reminder(&self) -> Option<&str> {
        let practice = self.practice.as_ref().filter(|practice| matches!(practice.said, Said::Objection(_)))?;
        Some(&practice.drill.as_ref()?.question)
    }

    pub fn cursor(&self) -> Cell {
        self.practice.as_ref().and_then(|practice| practice.cursor).unwrap_or_default()
    }

    pub fn reason(&self) -> Option<Reason> {
        self.hint().map(|hint| self.walk.reason(hint))
    }

    /// None while the worker is making the position.
    pub fn board(&self) -> Option<BoardLook> {
        let (position, uses_notes) = match &self.practice {
            Some(practice) => practice.drill.as_ref().map(|drill| (&drill.position, drill.uses_notes))?,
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
            return Some(self.walk.board(hint, position, Ink::Found, &draw));
        }
        let mut board = draw(position);
        if let Some(cursor) = self.practice.as_ref().and_then(|practice| practice.cursor) {
            board.select(cursor);
        }
        Some(board)
    }

    pub(crate) fn apply(&mut self, device: &mut Device, action: LessonAction) {
        match action {
            LessonAction::Walk(action) => {
                let mut walk = self.walk;
                self.hint().inspect(|hint| walk.apply(hint, action));
                self.walk = walk;
            }
            LessonAction::ShowExample => (self.practice, self.walk) = (None, Walk::default()),
            LessonAction::NextDrill => {
                let practice = Practice {
                    seed: device.seed(),
                    drill: None,
                    cursor: None,
                    said: Said::Working,
                    has_slipped: false,
                };
                (self.practice, self.walk) = (Some(practice), Walk::default());
            }
            LessonAction::Select(_) | LessonAction::Move(_) | LessonAction::Digit(_) | LessonAction::ShowMe => {
                if let Some(was_clean) = self.practice.as_mut().and_then(|practice| practice.attempt(action)) {
                    Mastery::record(&mut device.store, self.lesson.id, was_clean);
                }
            }
        }
    }

    pub(crate) fn action_for(key: Key) -> Option<LessonAction> {
        match key {
            Key::Go(motion) | Key::Extend(motion) => Some(LessonAction::Move(motion)),
            Key::Digit(digit) | Key::ShiftedDigit(digit) => Some(LessonAction::Digit(digit)),
            Key::Hint => Some(LessonAction::ShowMe),
            _ => None,
        }
    }

    pub(crate) fn wanted(&self) -> Option<Request> {
        let lesson = self.lesson.id.to_owned();
        match &self.practice {
            Some(practice) => practice.drill.is_none().then_some(Request::Drill { lesson, seed: practice.seed }),
            None => self.example.is_none().then_some(Request::Example(lesson)),
        }
    }

    pub(crate) fn receive_example(&mut self, (position, mut hint): (Position, Hint)) {
        // The number that the pattern leads to is beside the point.
        hint.steps.truncate(hint.key + 1);
        self.example = Some((position, hint).into());
    }

    pub(crate) fn receive_drill(&mut self, drill: Drill) {
        if let Some(practice) = &mut self.practice {
            (practice.said, practice.drill) = (Said::Question(drill.question.clone()), Some(drill.into()));
        }
    }

    fn hint(&self) -> Option<&Hint> {
        match &self.practice {
            Some(Practice { drill, said: Said::Answer { cell, digit, .. }, .. }) => {
                drill.as_ref()?.try_digit(*cell, *digit).ok()
            }
            Some(_) => None,
            None => Some(&self.example.as_ref()?.1),
        }
    }
}

impl Practice {
    /// If that answers the drill, says whether it was done without a slip or help.
    fn attempt(&mut self, action: LessonAction) -> Option<bool> {
        let drill = self.drill.as_ref().filter(|_| !matches!(self.said, Said::Answer { .. }))?;
        let size = drill.position.size();
        self.said = match (action, self.cursor) {
            (LessonAction::Select(cell), _) if size.contains(cell) => {
                self.cursor = Some(cell);
                drill.try_cell(cell).map_or_else(Said::Objection, Said::Question)
            }
            (LessonAction::Move(motion), cursor) => {
                self.cursor = Some(cursor.map_or_else(Cell::default, |cursor| motion.from(cursor, size)));
                Said::Question(drill.question.clone())
            }
            (LessonAction::Digit(digit), Some(cell)) if size.digits().contains(digit) => {
                let outcome = drill.try_cell(cell).and_then(|_| drill.try_digit(cell, digit));
                outcome.map_or_else(Said::Objection, |_| Said::Answer { cell, digit, by_reader: true })
            }
            (LessonAction::ShowMe, _) => {
                let (cell, digit) = drill.answer();
                Said::Answer { cell, digit, by_reader: false }
            }
            _ => return None,
        };
        self.has_slipped |= matches!(self.said, Said::Objection(_));
        if let Said::Answer { by_reader, .. } = self.said { Some(by_reader && !self.has_slipped) } else { None }
    }
}
