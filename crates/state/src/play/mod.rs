//! A game, for Play and Daily alike: what the person is doing in it, and everything that can be done.

mod drawing;
pub(crate) mod history;
pub(crate) mod lobby;
mod open_game;
pub(crate) mod saved;

use std::sync::Arc;

use futoshiki::{Cell, Date, Digits, Ending, Game, Hint, Move, Puzzle};
use futoshiki_worker::Request;
use serde::{Deserialize, Serialize};

pub use self::history::{DailyHistory, Day, UnfinishedGame};
pub use self::open_game::{Finish, OpenGame, Standing};
pub use self::saved::{GameId, Record, Session};

use crate::device::Device;
use crate::keys::{Key, Motion};
use crate::walk::{Walk, WalkAction};

pub struct GamePage {
    pub open: OpenGame,
    view: GameView,
    /// The unfinished game that was open before this one.
    pub left_behind: Option<Puzzle>,
    opened_on: Date,
}

/// What the person is doing in one game.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct GameView {
    cursor: Cell,
    is_jotting: bool,
    advice: Advice,
    /// When the game that `advice` is about was last played.
    played: u64,
}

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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameAction {
    Select(Cell),
    Move(Motion),
    /// A number, or a note while notes are on. One that is there already is taken out.
    Digit(u8),
    Note(u8),
    Erase,
    ToggleNotes,
    Undo,
    Redo,
    FillNotes,
    Restart,
    SetCheckpoint,
    BackToCheckpoint,
    Check,
    /// Each tells a little more: where to look, then why, and then it makes the move.
    Hint,
    Walk(WalkAction),
    CloseAdvice,
    Rewind,
    RemoveMistakes,
    PlayAgain,
    SwitchCopy,
}

impl GamePage {
    pub fn puzzle(&self) -> &Puzzle {
        &self.open.deal.puzzle
    }

    pub fn cursor(&self) -> Cell {
        self.view.cursor
    }

    pub fn is_jotting(&self) -> bool {
        self.view.is_jotting
    }

    pub fn advice(&self) -> &Advice {
        &self.view.advice
    }

    /// Whether it is a daily, and a newer one has come out while it was open.
    pub fn has_seen_midnight(&self, today: Date) -> bool {
        self.opened_on < today && self.open.id.date().is_some_and(|date| date < today)
    }

    /// Whether this holds of the game. It never does of a finished one.
    pub fn game_is(&self, holds: impl FnOnce(&Game) -> bool) -> bool {
        self.open.game().is_some_and(holds)
    }

    pub fn moves_to_rewind(&self) -> usize {
        self.open.game().map_or(0, |game| game.moves_to_rewind(&self.open.deal.solution))
    }

    /// The digits that are on the board as often as they should be.
    pub fn used_up_digits(&self) -> Digits {
        let Some(position) = self.open.game().map(Game::position) else { return Digits::NONE };
        let size = position.size();
        let count = |digit: u8| size.cells().filter(|&cell| position.digit(cell) == Some(digit)).count();
        size.digits().iter().filter(|&digit| count(digit) >= size.get().into()).collect()
    }

    pub(crate) fn apply(&mut self, device: &mut Device, action: GameAction) {
        self.sync(device);
        let (cursor, solution) = (self.view.cursor, self.open.deal.solution.clone());
        match action {
            GameAction::Select(cell) if self.puzzle().size().contains(cell) => {
                (self.view.cursor, self.view.advice) = (cell, Advice::None);
            }
            GameAction::Select(_) | GameAction::CloseAdvice => self.view.advice = Advice::None,
            GameAction::Move(motion) => self.view.cursor = motion.from(cursor, self.puzzle().size()),
            GameAction::Digit(digit) if !self.view.is_jotting => {
                let is_there = self.game_is(|game| game.position().digit(cursor) == Some(digit));
                self.play(device, &if is_there { Move::Erase(cursor) } else { Move::Place(cursor, digit) });
            }
            GameAction::Digit(digit) | GameAction::Note(digit) => self.play(device, &Move::ToggleNote(cursor, digit)),
            GameAction::Erase => self.play(device, &Move::Erase(cursor)),
            GameAction::ToggleNotes => (self.view.is_jotting, self.view.advice) = (!self.view.is_jotting, Advice::None),
            GameAction::Undo => self.change(device, |game| game.go_to(game.moves_done().saturating_sub(1))),
            GameAction::Redo => self.change(device, |game| game.go_to(game.moves_done() + 1)),
            GameAction::FillNotes => self.play(device, &Move::FillNotes),
            GameAction::Restart => self.play(device, &Move::Restart),
            GameAction::SetCheckpoint => {
                self.change(device, Game::set_checkpoint);
                self.remark(Remark::CheckpointSet);
            }
            GameAction::BackToCheckpoint => self.play(device, &Move::BackToCheckpoint),
            GameAction::Check if self.open.mistakes().is_empty() => self.remark(Remark::AllRight),
            GameAction::Check => self.remark(Remark::SomethingIsWrong),
            GameAction::Hint => self.hint(device),
            GameAction::Walk(action) => {
                if let Advice::Hint { stage: HintStage::Why(walk), hint: Some(hint) } = &mut self.view.advice {
                    walk.apply(hint, action);
                }
            }
            GameAction::Rewind => {
                let moves = self.moves_to_rewind();
                self.play(device, &Move::Rewind(solution));
                self.remark(Remark::Rewound { moves });
            }
            GameAction::RemoveMistakes => self.play(device, &Move::RemoveMistakes(solution)),
            GameAction::PlayAgain => self.open.play_again(device),
            GameAction::SwitchCopy => self.open.switch_copy(device),
        }
        self.sync(device);
    }

    pub(crate) fn action_for(key: Key) -> Option<GameAction> {
        Some(match key {
            Key::Go(motion) => GameAction::Move(motion),
            Key::Digit(digit) => GameAction::Digit(digit),
            Key::ShiftedDigit(digit) => GameAction::Note(digit),
            Key::Erase => GameAction::Erase,
            Key::Undo => GameAction::Undo,
            Key::Redo => GameAction::Redo,
            Key::SwitchMode => GameAction::ToggleNotes,
            Key::Hint => GameAction::Hint,
            Key::Escape => GameAction::CloseAdvice,
            Key::Sign { .. } | Key::Solve | Key::Help => return None,
        })
    }

    pub(crate) fn wanted(&self) -> Option<Request> {
        let game = self.open.game().filter(|_| matches!(self.view.advice, Advice::Hint { hint: None, .. }))?;
        Some(Request::Hint(game.noted_position()))
    }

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

    /// Takes up what another tab has done to the game, and drops any advice that is now out of date.
    pub(crate) fn sync(&mut self, device: &mut Device) {
        self.open.sync(device);
        let played = self.open.session().map(|session| session.played);
        if played != Some(self.view.played) {
            (self.view.played, self.view.advice) = (played.unwrap_or(0), Advice::None);
        }
    }

    pub(crate) fn pass_a_second(&mut self, device: &mut Device) {
        self.open.pass_a_second(device);
        self.sync(device);
    }

    pub(crate) fn save_clock(&mut self, device: &mut Device) {
        self.open.save_clock(device);
        self.sync(device);
    }

    fn play(&mut self, device: &mut Device, action: &Move) {
        let tidy = device.settings.tidy_notes;
        self.change(device, |game| game.play(action, tidy));
    }

    fn change(&mut self, device: &mut Device, change: impl FnOnce(&mut Game)) {
        self.open.change_game(device, change);
        self.sync(device);
    }

    fn remark(&mut self, remark: Remark) {
        self.view.advice = Advice::Remark(remark);
    }

    fn hint(&mut self, device: &mut Device) {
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
