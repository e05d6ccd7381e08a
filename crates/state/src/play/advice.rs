//! Check, hints and mistakes.

use std::sync::Arc;

use futoshiki::{Ending, Game, Hint, Move};
use serde::{Deserialize, Serialize};

use super::GamePage;
use crate::device::Device;
use crate::walk::Walk;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Advice {
    #[default]
    None,
    /// A line above the pad.
    Remark(Remark),
    Mistake {
        shows_which: bool,
    },
    /// Only the reader's place is saved. The hint follows from the game.
    Hint {
        stage: HintStage,
        #[serde(skip)]
        hint: Option<Arc<Hint>>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum HintStage {
    WhereToLook,
    Why(Walk),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Remark {
    AllRight,
    SomethingIsWrong,
    CheckpointSet,
    Rewound { moves: usize },
    NoHint,
}

impl GamePage {
    /// None if the worker failed.
    pub(crate) fn receive_hint(&mut self, device: &mut Device, reply: Option<Result<Hint, Ending>>) {
        self.sync(device);
        let Advice::Hint { hint: awaited, .. } = &mut self.view.advice else { return };
        let Some(Ok(hint)) = reply else { return self.remark(Remark::NoHint) };
        let conclusion = hint.steps.last().and_then(|step| {
            step.place.or_else(|| step.remove.iter().find_map(|&(cell, digits)| Some((cell, digits.iter().next()?))))
        });
        *awaited = Some(hint.into());
        if let Some(conclusion) = conclusion {
            self.open.count_hint(device, conclusion);
        }
    }

    pub(super) fn remark(&mut self, remark: Remark) {
        self.view.advice = Advice::Remark(remark);
    }

    pub(super) fn hint(&mut self, device: &mut Device) {
        match &mut self.view.advice {
            Advice::None | Advice::Remark(_) => self.open_hint(device),
            Advice::Mistake { shows_which } => *shows_which = true,
            Advice::Hint { hint: None, .. } => {}
            Advice::Hint { stage: stage @ HintStage::WhereToLook, .. } => *stage = HintStage::Why(Walk::default()),
            Advice::Hint { stage: HintStage::Why(_), hint: Some(hint) } => {
                let hint = Hint::clone(hint);
                self.view.cursor =
                    hint.steps.iter().find_map(|step| step.place).map_or(self.view.cursor, |(cell, _)| cell);
                self.play(device, &Move::Accept(hint));
            }
        }
    }

    /// A mistake comes first, as no reasoning from it would be sound.
    fn open_hint(&mut self, device: &mut Device) {
        let Some(position) = self.open.game().map(Game::position) else { return };
        let mistakes = self.open.mistakes();
        match mistakes.digits.iter().chain(&mistakes.notes).next() {
            Some(&cell) => {
                self.open.count_hint(device, (cell, position.digit(cell).unwrap_or(0)));
                self.view.advice = Advice::Mistake { shows_which: false };
            }
            None => self.view.advice = Advice::Hint { stage: HintStage::WhereToLook, hint: None },
        }
    }
}
