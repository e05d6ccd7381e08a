//! A game, for Play and Daily alike: what the person is doing in it, and everything that can be done.

mod advice;
mod drawing;
mod entering;
mod finish;
pub(crate) mod history;
pub(crate) mod index;
pub(crate) mod lobby;
mod open_game;
pub(crate) mod saved;

use futoshiki::{Cell, Date, Game, Move, Puzzle, Technique};
use futoshiki_worker::Request;
use serde::{Deserialize, Serialize};

pub use self::advice::{Advice, HintStage, Remark};
pub use self::finish::{Finish, Week};
pub use self::history::{DailyHistory, Day, Times};
pub use self::index::UnfinishedGame;
pub use self::open_game::OpenGame;
pub use self::saved::{GameId, Record, Session};
use crate::device::Device;
use crate::keys::{Key, Motion};
use crate::walk::WalkAction;

pub struct GamePage {
    pub open: OpenGame,
    view: GameView,
    /// The unfinished game that was open before this one.
    pub left_behind: Option<Puzzle>,
    opened_on: Date,
    /// The hardest technique that the puzzle needed, once the game is over and the worker has answered.
    pub hardest: Option<Option<Technique>>,
}

/// What the person is doing in one game.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct GameView {
    cursor: Cell,
    /// The selected cells other than the cursor's.
    also_selected: Vec<Cell>,
    /// The digit that a tap on a cell enters, with the number-first setting.
    held: Option<u8>,
    is_jotting: bool,
    is_paused: bool,
    advice: Advice,
    /// When the game that `advice` is about was last played.
    played: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum GameAction {
    /// Also enters the digit that is held.
    Select(Cell),
    /// Adds a cell to the selection, or takes it out.
    SelectToo(Cell),
    Move(Motion),
    /// Moves, and keeps what is selected.
    Extend(Motion),
    /// A drag has passed through these cells so far.
    Sweeping(Vec<Cell>),
    /// It has ended. The digit that is held is jotted in each.
    Swept(Vec<Cell>),
    /// Enters the digit or, with the number-first setting, holds it.
    PadKey(u8),
    /// A number, or a note while notes are on or several cells are selected. One that is there already is taken out.
    Digit(u8),
    Note(u8),
    Erase,
    ToggleNotes,
    TogglePause,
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

    pub fn is_paused(&self) -> bool {
        self.view.is_paused
    }

    pub fn held_digit(&self) -> Option<u8> {
        self.view.held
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

    /// How many more of this digit the board needs.
    pub fn left_to_place(&self, digit: u8) -> usize {
        let Some(position) = self.open.game().map(Game::position) else { return 0 };
        let size = position.size();
        usize::from(size.get()).saturating_sub(size.cells().filter(|&cell| position.digit(cell) == Some(digit)).count())
    }

    pub(crate) fn apply(&mut self, device: &mut Device, action: GameAction) {
        self.sync(device);
        let solution = self.open.deal.solution.clone();
        match action {
            GameAction::TogglePause => self.view.is_paused = !self.view.is_paused && self.open.game().is_some(),
            _ if self.view.is_paused => {}
            GameAction::Select(cell) => self.tap(device, cell),
            GameAction::SelectToo(cell) => self.select_too(cell),
            GameAction::Move(motion) => self.select(&[motion.from(self.view.cursor, self.puzzle().size())]),
            GameAction::Extend(motion) => self.extend_selection(motion),
            GameAction::Sweeping(path) => self.select(&path),
            GameAction::Swept(path) => self.sweep(device, &path),
            GameAction::PadKey(digit) if device.settings.number_first => self.hold(digit),
            GameAction::PadKey(digit) | GameAction::Digit(digit) => self.enter(device, digit),
            GameAction::Note(digit) => self.jot(device, digit),
            GameAction::Erase => self.play(device, &Move::EraseAll(self.selection())),
            GameAction::CloseAdvice => self.view.advice = Advice::None,
            GameAction::ToggleNotes => (self.view.is_jotting, self.view.advice) = (!self.view.is_jotting, Advice::None),
            GameAction::Undo => self.change(device, |game| game.go_to(game.moves_done().saturating_sub(1))),
            GameAction::Redo => self.change(device, |game| game.go_to(game.moves_done() + 1)),
            GameAction::FillNotes if device.settings.notes_respect_signs => {
                self.play(device, &Move::FillNotesWithinSigns)
            }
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
            Key::Extend(motion) => GameAction::Extend(motion),
            Key::Pause => GameAction::TogglePause,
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
        if self.open.finish().is_some() && self.hardest.is_none() {
            return Some(Request::Hardest(self.puzzle().clone()));
        }
        let game = self.open.game().filter(|_| matches!(self.view.advice, Advice::Hint { hint: None, .. }))?;
        Some(Request::Hint(game.noted_position()))
    }

    /// Takes up what another tab has done to the game, and drops any advice that is now out of date.
    pub(crate) fn sync(&mut self, device: &mut Device) {
        self.open.sync(device);
        self.view.held.take_if(|_| !device.settings.number_first);
        self.view.is_paused &= self.open.game().is_some();
        let played = self.open.session().map(|session| session.played);
        if played != Some(self.view.played) {
            (self.view.played, self.view.advice) = (played.unwrap_or(0), Advice::None);
        }
    }

    pub(crate) fn pass_a_second(&mut self, device: &mut Device) {
        if !self.view.is_paused {
            self.open.pass_a_second(device);
        }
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
}
