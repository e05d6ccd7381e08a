//! "Why not?": why one number cannot go in one cell.

use std::sync::Arc;

use futoshiki::{Cell, Ending, Position, WhyNot};
use futoshiki_messages::Message;
use futoshiki_worker::EngineRequest;
use serde::{Deserialize, Serialize};

use super::walk::{Reasoning, Walk};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Question {
    /// The person has yet to pick a cell and a number.
    Choosing,
    /// They have picked them with the keypad, and can go on to pick others.
    Asking(Asked),
    /// They have tapped a struck note, so the keypad goes on entering numbers.
    Retelling(Asked),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Asked {
    cell: Cell,
    digit: u8,
    walk: Walk,
    /// None until the engine has answered.
    #[serde(skip)]
    answer: Option<Arc<Result<WhyNot, Ending>>>,
}

impl Question {
    pub fn asking(cell: Cell, digit: u8) -> Self {
        Self::Asking(Asked { cell, digit, walk: Walk::default(), answer: None })
    }

    pub fn retelling(cell: Cell, digit: u8) -> Self {
        Self::Retelling(Asked { cell, digit, walk: Walk::default(), answer: None })
    }

    pub fn takes_keys(&self) -> bool {
        !matches!(self, Self::Retelling(_))
    }

    /// The cell and number that it is about, once they are picked.
    pub fn subject(&self) -> Option<(Cell, u8)> {
        self.asked().map(|asked| (asked.cell, asked.digit))
    }

    /// The answer in a sentence or two, for when there is no argument to read.
    pub fn plain_answer(&self) -> Option<Message> {
        let Asked { cell, digit, answer, .. } = self.asked()?;
        match answer.as_deref()? {
            Ok(WhyNot::Because(_)) => None,
            Ok(answer) => Some(answer.message(*cell, *digit)),
            Err(ending) => Some(ending.message()),
        }
    }

    pub fn reading<'a>(&'a self, from: &'a Position) -> Option<(Reasoning<'a>, Walk)> {
        let asked = self.asked()?;
        let Ok(WhyNot::Because(ideas)) = asked.answer.as_deref()? else { return None };
        Some((Reasoning::new(from, ideas), asked.walk))
    }

    pub fn wanted(&self, from: &Position) -> Option<EngineRequest> {
        let asked = self.asked().filter(|asked| asked.answer.is_none())?;
        Some(EngineRequest::WhyNot { from: from.clone(), cell: asked.cell, digit: asked.digit })
    }

    pub fn receive(&mut self, answer: Result<WhyNot, Ending>) {
        if let Self::Asking(asked) | Self::Retelling(asked) = self {
            asked.answer = Some(answer.into());
        }
    }

    /// An answer starts at its first move, so going back from there changes nothing.
    pub fn go_to(&mut self, walk: Option<Walk>) {
        if let (Self::Asking(asked) | Self::Retelling(asked), Some(walk)) = (self, walk) {
            asked.walk = walk;
        }
    }

    fn asked(&self) -> Option<&Asked> {
        if let Self::Asking(asked) | Self::Retelling(asked) = self { Some(asked) } else { None }
    }
}
