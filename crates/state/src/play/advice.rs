//! Check, hints and mistakes.

use std::sync::Arc;

use futoshiki::{Ending, Game, Hint, Move};
use serde::{Deserialize, Serialize};

use super::GameScreen;
use crate::environment::Environment;
use crate::walk::Walk;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Advice {
    #[default]
    None,
    /// A line above the keypad.
    #[serde(rename = "Remark")]
    Notice(GameNotice),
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
pub enum GameNotice {
    AllRight,
    SomethingIsWrong,
    CheckpointSet,
    Rewound { moves: usize },
    NoHint,
}

impl GameScreen {
    pub(crate) fn receive_hint(&mut self, env: &mut Environment, reply: Result<Hint, Ending>) {
        self.sync(env);
        let Advice::Hint { hint: awaited, .. } = &mut self.view.advice else { return };
        let Ok(hint) = reply else { return self.notice(GameNotice::NoHint) };
        let conclusion = hint.steps.last().and_then(|step| {
            step.place.or_else(|| step.remove.iter().find_map(|&(cell, digits)| Some((cell, digits.iter().next()?))))
        });
        *awaited = Some(hint.into());
        if let Some(conclusion) = conclusion {
            self.open.count_hint(env, conclusion);
        }
    }

    pub(crate) fn hint_failed(&mut self, _: &mut Environment) {
        self.notice(GameNotice::NoHint);
    }

    pub(super) fn notice(&mut self, notice: GameNotice) {
        self.view.advice = Advice::Notice(notice);
    }

    pub(super) fn hint(&mut self, env: &mut Environment) {
        match &mut self.view.advice {
            Advice::None | Advice::Notice(_) => self.open_hint(env),
            Advice::Mistake { shows_which } => *shows_which = true,
            Advice::Hint { hint: None, .. } => {}
            Advice::Hint { stage: stage @ HintStage::WhereToLook, .. } => *stage = HintStage::Why(Walk::default()),
            Advice::Hint { stage: HintStage::Why(_), hint: Some(hint) } => {
                let hint = Hint::clone(hint);
                self.view.cursor =
                    hint.steps.iter().find_map(|step| step.place).map_or(self.view.cursor, |(cell, _)| cell);
                self.play(env, &Move::Accept(hint));
            }
        }
    }

    /// A mistake comes first, as no reasoning from it would be sound.
    fn open_hint(&mut self, env: &mut Environment) {
        let Some(position) = self.open.game().map(Game::position) else { return };
        let mistakes = self.open.mistakes();
        match mistakes.digits.iter().chain(&mistakes.notes).next() {
            Some(&cell) => {
                self.open.count_hint(env, (cell, position.digit(cell).unwrap_or(0)));
                self.view.advice = Advice::Mistake { shows_which: false };
            }
            None => self.view.advice = Advice::Hint { stage: HintStage::WhereToLook, hint: None },
        }
    }
}
