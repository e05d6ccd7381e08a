//! A drill as data: a position, and a reply to everything that can be tried in it.

use futoshiki_messages::{Message, message};
use serde::{Deserialize, Serialize};

use super::miss::Marker;
use super::sample;
use super::uses::Use;
use crate::{Cell, Idea, Position, Topic};

/// A real position in which a lesson's idea applies. The reader picks a cell, and then a number.
///
/// Every reply is worked out beforehand, so a program that only shows an exercise links no reasoning.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exercise {
    /// From a generated 4×4 to 6×6 puzzle, part of the way through.
    pub position: Position,
    /// Whether each cell's [options](Position::options) must be on show.
    pub uses_notes: bool,
    /// What to look for, and which cell to pick.
    pub question: Message,
    /// There is one for each cell, row by row.
    replies: Vec<CellReply>,
    ideas: Vec<Idea>,
    answer: (Cell, u8),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum CellReply {
    /// The idea applies to this cell. The list has a reply for each number, from 1.
    Right(Vec<DigitReply>),
    Wrong(Vec<Message>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum DigitReply {
    /// The idea gives this number. The index is of that use of it, in the exercise's `ideas`.
    Right(usize),
    Wrong(Vec<Message>),
}

/// An exercise for the lesson. Each seed gives another.
pub fn exercise(topic: Topic, seed: u64) -> Option<Exercise> {
    let (position, uses) = sample::position_hard_to_guess(topic, seed)?;
    exercise_in(topic, position, &uses)
}

/// The exercise on the position that the released [`drill`](crate::drill()) has always given for this seed.
pub(crate) fn released_exercise(topic: Topic, seed: u64) -> Option<Exercise> {
    let (position, uses) = sample::position_for(topic, seed)?;
    exercise_in(topic, position, &uses)
}

fn exercise_in(topic: Topic, position: Position, uses: &[Use]) -> Option<Exercise> {
    let (size, marker) = (position.size(), Marker::new(topic, &position, uses)?);
    let digit_reply = |cell: Cell, digit: u8| match uses.iter().position(|found| found.gives(cell, digit)) {
        Some(index) => DigitReply::Right(index),
        None => DigitReply::Wrong(marker.digit_miss(cell, digit)),
    };
    let cell_reply = |cell: Cell| {
        if uses.iter().any(|found| found.is_about(cell)) {
            CellReply::Right(size.digits().iter().map(|digit| digit_reply(cell, digit)).collect())
        } else {
            CellReply::Wrong(marker.cell_miss(cell))
        }
    };
    Some(Exercise {
        uses_notes: topic.uses_notes(),
        question: message!("drill-question", lesson = topic.id()),
        replies: size.cells().map(cell_reply).collect(),
        ideas: uses.iter().map(|found| found.idea(&position)).collect(),
        answer: uses.first().and_then(Use::first_answer)?,
        position,
    })
}

impl Exercise {
    /// The question that asks for a number, or the sentences that say why the idea has nothing on this cell.
    pub fn try_cell(&self, cell: Cell) -> Result<Message, Vec<Message>> {
        self.digit_replies(cell)?;
        Ok(if self.uses_notes { message!("drill-which-is-out") } else { message!("drill-which-goes-in") })
    }

    /// This use of the idea, or the sentences that say why the idea does not give this number.
    pub fn try_digit(&self, cell: Cell, digit: u8) -> Result<&Idea, Vec<Message>> {
        match self.digit_replies(cell)?.get(usize::from(digit).wrapping_sub(1)) {
            Some(DigitReply::Right(index)) => self.ideas.get(*index).ok_or_else(|| self.off_board()),
            Some(DigitReply::Wrong(reason)) => Err(reason.clone()),
            None => Err(self.off_board()),
        }
    }

    /// The plainest right answer.
    pub fn answer(&self) -> (Cell, u8) {
        self.answer
    }

    fn digit_replies(&self, cell: Cell) -> Result<&[DigitReply], Vec<Message>> {
        let size = self.position.size();
        match self.replies.get(cell.index(size)).filter(|_| size.contains(cell)) {
            Some(CellReply::Right(replies)) => Ok(replies),
            Some(CellReply::Wrong(reason)) => Err(reason.clone()),
            None => Err(self.off_board()),
        }
    }

    fn off_board(&self) -> Vec<Message> {
        vec![message!("drill-off-board", largest = self.position.size().get())]
    }
}
