//! Practice for each lesson: drills from real positions, its example, and a puzzle that needs it.

mod miss;
mod scout;
mod topic;
mod uses;
mod walk;

use serde::{Deserialize, Serialize};

use self::miss::Marker;
pub(crate) use self::miss::{CellMiss, DigitMiss, OtherIdea};
pub use self::scout::puzzle_needing;
pub(crate) use self::topic::Topic;
pub(crate) use self::uses::Use;
use crate::explain::practice;
use crate::{Cell, Hint, Lesson, Position};

/// A real position in which a lesson's idea applies. The reader picks a cell, and then a digit.
///
/// Every reply is worked out beforehand, so a program that only asks a drill links no reasoning.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drill {
    /// From a generated 4×4 to 6×6 puzzle, part of the way through.
    pub position: Position,
    /// Whether each cell's [options](Position::options) must be on show.
    pub uses_notes: bool,
    /// What to look for, and which cell to pick.
    pub question: String,
    digit_question: String,
    /// Row by row.
    replies: Vec<CellReply>,
    off_board: String,
    hints: Vec<Hint>,
    answer: (Cell, u8),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum CellReply {
    /// With a reply for each digit, from 1.
    Right(Vec<DigitReply>),
    Wrong(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum DigitReply {
    /// With the index of its hint.
    Right(usize),
    Wrong(String),
}

impl Drill {
    /// The question that asks for a digit, or why the idea says nothing about this cell.
    pub fn try_cell(&self, cell: Cell) -> Result<String, String> {
        self.digit_replies(cell).map(|_| self.digit_question.clone())
    }

    /// A hint whose one step is this use of the idea, or why the idea does not give this digit.
    pub fn try_digit(&self, cell: Cell, digit: u8) -> Result<&Hint, String> {
        match self.digit_replies(cell)?.get(usize::from(digit).wrapping_sub(1)) {
            Some(DigitReply::Right(index)) => self.hints.get(*index).ok_or_else(|| self.off_board.clone()),
            Some(DigitReply::Wrong(reason)) => Err(reason.clone()),
            None => Err(self.off_board.clone()),
        }
    }

    /// The plainest right answer.
    pub fn answer(&self) -> (Cell, u8) {
        self.answer
    }

    fn digit_replies(&self, cell: Cell) -> Result<&[DigitReply], String> {
        let size = self.position.size();
        match self.replies.get(cell.index(size)).filter(|_| size.contains(cell)) {
            Some(CellReply::Right(replies)) => Ok(replies),
            Some(CellReply::Wrong(reason)) => Err(reason.clone()),
            None => Err(self.off_board.clone()),
        }
    }
}

/// A drill for the lesson with this id, if there is one. Each seed gives another.
pub fn drill(lesson: &str, seed: u64) -> Option<Drill> {
    let (lesson, topic) = find_lesson(lesson)?;
    let (position, uses) = scout::position_for(topic, seed)?;
    let (size, marker) = (position.size(), Marker::new(topic, &position, &uses)?);
    let digit_reply = |cell: Cell, digit: u8| match uses.iter().position(|found| found.gives(cell, digit)) {
        Some(index) => DigitReply::Right(index),
        None => DigitReply::Wrong(practice::digit_miss(topic, digit, marker.digit_miss(cell, digit))),
    };
    let cell_reply = |cell: Cell| {
        if uses.iter().any(|found| found.is_about(cell)) {
            CellReply::Right(size.digits().iter().map(|digit| digit_reply(cell, digit)).collect())
        } else {
            CellReply::Wrong(practice::cell_miss(topic, marker.cell_miss(cell), marker.other_idea(cell)))
        }
    };
    Some(Drill {
        uses_notes: lesson.uses_notes,
        question: practice::cell_question(topic)?,
        digit_question: practice::digit_question(topic),
        replies: size.cells().map(cell_reply).collect(),
        off_board: practice::off_board(size),
        hints: uses.iter().map(|found| practice::hint(&position, found)).collect(),
        answer: uses.first()?.first_answer()?,
        position,
    })
}

/// The lesson's example, and a hint whose first step is both its key and the lesson's own pattern.
/// The position has the notes that the pattern rests on, and the last step fills the cell at [`Lesson::asked`].
pub fn lesson_example(lesson: &str) -> Option<(Position, Hint)> {
    let (lesson, topic) = find_lesson(lesson)?;
    let mut position = Position::new(lesson.example.parse().ok()?);
    let hint = crate::hint(&position).ok()?;
    let key = hint.steps.iter().position(|step| topic.is_used_in(step, position.size()))?;
    for step in &hint.steps[..key] {
        step.apply(&mut position);
    }
    Some((position, practice::starting_at(hint, key)))
}

fn find_lesson(id: &str) -> Option<(Lesson, Topic)> {
    crate::lessons().find(|lesson| lesson.id == id).zip(Topic::of(id))
}
