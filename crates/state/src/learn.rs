//! The Learn page: each lesson's question, and how the reader is getting on with it.

use std::sync::Arc;

use futoshiki::{Cell, Ending, Hint, Lesson, Position};
use futoshiki_worker::Request;

use crate::board::{BoardLook, Ink, Shade};
use crate::walk::{Reason, Walk, WalkAction};

pub struct Exercise {
    pub lesson: Lesson,
    pub asked: Cell,
    position: Position,
    /// None until the reader tries a digit or gives up.
    attempt: Option<Attempt>,
    hint: Option<Arc<Hint>>,
    walk: Walk,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attempt {
    Digit(u8),
    ShowMe,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExerciseAction {
    Try(Attempt),
    Walk(WalkAction),
    StartAgain,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Progress {
    Asking,
    Wrong(u8),
    Answered { by_reader: bool, reason: Reason },
}

pub(crate) fn exercises() -> Vec<Exercise> {
    let exercise = |lesson: Lesson| {
        let position = Position::new(futoshiki::text::read_game_id(lesson.example)?);
        let asked = position.size().cell(lesson.asked.0, lesson.asked.1)?;
        Some(Exercise { lesson, asked, position, attempt: None, hint: None, walk: Walk::default() })
    };
    futoshiki::lessons().filter_map(exercise).collect()
}

impl Exercise {
    pub fn progress(&self) -> Progress {
        match (self.answer(), self.attempt) {
            (Some(hint), attempt) => {
                Progress::Answered { by_reader: attempt != Some(Attempt::ShowMe), reason: self.walk.reason(hint) }
            }
            (None, Some(Attempt::Digit(digit))) if self.hint.is_some() => Progress::Wrong(digit),
            (None, _) => Progress::Asking,
        }
    }

    pub fn board(&self) -> BoardLook {
        let draw = |position: &Position| {
            let mut board = BoardLook::of(position);
            for cell in position.size().cells().filter(|_| self.lesson.uses_notes) {
                board.change(cell, |look| look.writing.notes = position.options(cell));
            }
            board.has_rulers = true;
            board
        };
        if let Some(hint) = self.answer() {
            return self.walk.board(hint, &self.position, Ink::Found, &draw);
        }
        let mut board = draw(&self.position);
        board.shade([self.asked], Shade::Target);
        board
    }

    pub(crate) fn apply(&mut self, action: ExerciseAction) {
        match (action, &self.hint) {
            (ExerciseAction::Try(attempt), _) => (self.attempt, self.walk) = (Some(attempt), Walk::default()),
            (ExerciseAction::StartAgain, _) => self.attempt = None,
            (ExerciseAction::Walk(action), Some(hint)) => self.walk.apply(hint, action),
            (ExerciseAction::Walk(_), None) => {}
        }
    }

    pub(crate) fn wanted(&self) -> Option<Request> {
        (self.attempt.is_some() && self.hint.is_none()).then(|| Request::Lesson(self.position.clone()))
    }

    /// None if the worker failed.
    pub(crate) fn receive(&mut self, reply: Option<Result<Hint, Ending>>) {
        self.hint = reply.and_then(Result::ok).map(Arc::new);
        self.attempt.take_if(|_| self.hint.is_none());
    }

    /// The reasons, once the reader has the right digit or has asked for it.
    fn answer(&self) -> Option<&Hint> {
        let hint = self.hint.as_deref()?;
        match self.attempt? {
            Attempt::Digit(digit) => {
                hint.steps.iter().any(|step| step.place == Some((self.asked, digit))).then_some(hint)
            }
            Attempt::ShowMe => Some(hint),
        }
    }
}
