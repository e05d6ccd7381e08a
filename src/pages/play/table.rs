//! One game in play, for Play and Daily alike: its state, and everything that can be done to it.

use std::cell::RefCell;

use futoshiki::{Cell, Game, Hint, Level, Mistakes, Move, Puzzle, Solution};
use leptos::prelude::*;

use crate::app::Shared;
use crate::browser::{self, clock};
use crate::reactive::{State, on_change};
use crate::storage::{self, Key, Record, Session, Slot};
use crate::worker::{Reply, Request, Task};

/// A proper puzzle, and where its game is saved.
#[derive(Clone)]
pub struct Deal {
    pub key: Key<Slot>,
    pub puzzle: Puzzle,
    pub solution: Solution,
    pub level: Level,
}

/// What the panel says.
#[derive(Clone, PartialEq)]
pub enum Advice {
    None,
    /// A line above the pad.
    Remark(String),
    Mistake(Mistakes),
    WhereToLook(Hint),
    Why(Hint),
}

thread_local! {
    /// How the last game was left, so that Back from a lesson finds its hint still open.
    static LEFT: RefCell<Option<(Game, Cell, Advice)>> = const { RefCell::new(None) };
}

#[derive(Clone, Copy)]
pub struct Table {
    pub shared: Shared,
    pub deal: State<Deal>,
    pub game: State<Game>,
    pub seconds: State<u32>,
    /// The result, once the game is finished.
    pub result: State<Option<Record>>,
    pub cursor: State<Cell>,
    pub jotting: State<bool>,
    pub advice: State<Advice>,
    /// Which scene of a hint is on the board.
    pub scene: State<Option<usize>>,
    /// Whether mistakes are marked on the board.
    pub pointing: State<bool>,
    pub task: Task,
}

impl Table {
    pub fn new(deal: Deal) -> Self {
        let first_empty = deal.puzzle.size().cells().find(|&cell| deal.puzzle.given(cell).is_none());
        let table = Self {
            shared: Shared::get(),
            game: State::new(Game::new(deal.puzzle.clone())),
            deal: State::new(deal),
            seconds: State::new(0),
            result: State::new(None),
            cursor: State::new(first_empty.unwrap_or_default()),
            jotting: State::new(false),
            advice: State::new(Advice::None),
            scene: State::new(None),
            pointing: State::new(false),
            task: Task::new(),
        };
        table.follow_storage();
        on_change(table.shared.stored, move || table.follow_storage());
        browser::every_second(move || {
            if !document().hidden() && table.result.get_untracked().is_none() {
                table.seconds.update(|seconds| *seconds += 1);
            }
        });
        browser::listen("visibilitychange", move |_| table.save_time());
        browser::listen("pagehide", move |_| table.save_time());
        if let Some((_, cursor, advice)) = LEFT.take().filter(|(game, ..)| table.game.with_untracked(|now| now == game))
        {
            table.cursor.set(cursor);
            table.advice.set(advice);
        }
        on_cleanup(move || {
            table.save_time();
            LEFT.set(Some((table.game.get_untracked(), table.cursor.get_untracked(), table.advice.get_untracked())));
        });
        table
    }

    pub fn puzzle(self) -> Puzzle {
        self.deal.with_untracked(|deal| deal.puzzle.clone())
    }

    /// The slot as stored now. Every change starts from this, so that two tabs add to one game.
    fn load(self) -> (Key<Slot>, Slot) {
        let key = self.deal.with_untracked(|deal| deal.key.clone());
        let slot = storage::load(&key).unwrap_or_default();
        (key, slot)
    }

    fn follow_storage(self) {
        let Slot { session, record } = self.load().1;
        if let Some(session) = &session {
            self.seconds.update(|seconds| *seconds = session.seconds.max(*seconds));
            if self.game.with_untracked(|game| *game != session.game) {
                self.advise(Advice::None);
                self.game.set(session.game.clone());
            }
        }
        // A replay's own result stays on show, though the first one is what is stored.
        if session.is_some() || self.result.get_untracked().is_none() {
            self.result.set(record.filter(|_| session.is_none()));
        }
    }

    fn new_session(self) -> Session {
        let level = self.deal.with_untracked(|deal| deal.level);
        Session { game: self.game.get_untracked(), level, seconds: self.seconds.get_untracked(), hints: 0, played: 0 }
    }

    /// Changes the game and saves it. A finished game shrinks to its record.
    pub fn change(self, change: &dyn Fn(&mut Session)) {
        let (key, mut slot) = self.load();
        if slot.session.is_none() && slot.record.is_some() {
            return self.follow_storage();
        }
        let mut session = slot.session.take().unwrap_or_else(|| self.new_session());
        change(&mut session);
        (session.seconds, session.played) = (session.seconds.max(self.seconds.get_untracked()), clock::now());
        self.game.set(session.game.clone());
        if session.game.position().is_solved() {
            let Session { level, seconds, hints, .. } = session;
            let result = Record {
                size: session.game.puzzle().size(),
                level,
                seconds,
                hints,
                on: self.shared.today.get_untracked(),
            };
            slot.record.get_or_insert(result);
            self.result.set(Some(result));
        } else {
            slot.session = Some(session);
        }
        storage::save(&key, &slot);
    }

    fn save_time(self) {
        let seconds = self.seconds.get_untracked();
        let (key, mut slot) = self.load();
        if let Some(session) = slot.session.as_mut().filter(|session| session.seconds < seconds) {
            session.seconds = seconds;
            storage::save(&key, &slot);
        }
    }

    pub fn play_again(self) {
        let (key, mut slot) = self.load();
        self.game.set(Game::new(self.puzzle()));
        self.seconds.set(0);
        slot.session.get_or_insert_with(|| self.new_session());
        storage::save(&key, &slot);
        self.follow_storage();
    }

    pub fn advise(self, advice: Advice) {
        self.task.cancel();
        if self.advice.with_untracked(|shown| *shown != advice) {
            self.scene.set(None);
            self.pointing.set(false);
            self.advice.set(advice);
        }
    }

    pub fn play(self, action: &Move) {
        self.advise(Advice::None);
        let tidy = self.shared.settings.get_untracked().tidy_notes;
        self.change(&|session| session.game.play(action, tidy));
    }

    /// A digit that is already in the cell is taken out.
    pub fn enter(self, digit: u8, as_note: bool) {
        let cell = self.cursor.get_untracked();
        self.play(&match self.game.with_untracked(|game| game.position().digit(cell)) {
            _ if as_note => Move::ToggleNote(cell, digit),
            Some(there) if there == digit => Move::Erase(cell),
            _ => Move::Place(cell, digit),
        });
    }

    pub fn erase(self) {
        self.play(&Move::Erase(self.cursor.get_untracked()));
    }

    /// Undoes or redoes to the number of moves that `target` picks.
    pub fn travel(self, target: &dyn Fn(&Game) -> usize) {
        self.advise(Advice::None);
        self.change(&|session| session.game.go_to(target(&session.game)));
    }

    pub fn undo(self) {
        self.travel(&|game| game.moves_done().saturating_sub(1));
    }

    pub fn redo(self) {
        self.travel(&|game| game.moves_done() + 1);
    }

    pub fn rewind(self) {
        self.travel(&|game| self.deal.with_untracked(|deal| game.last_sound_move(&deal.solution)));
    }

    fn mistakes(self) -> Mistakes {
        self.deal.with_untracked(|deal| self.game.with_untracked(|game| game.mistakes(&deal.solution)))
    }

    pub fn check(self) {
        let remark =
            if self.mistakes().is_empty() { "All right so far." } else { "Something is wrong. Hint can help." };
        self.advise(Advice::Remark(remark.to_owned()));
    }

    /// Each call tells a little more: where to look, then why, then the move.
    pub fn hint(self) {
        match self.advice.get_untracked() {
            _ if self.result.get_untracked().is_some() => {}
            Advice::WhereToLook(hint) => self.advise(Advice::Why(hint)),
            Advice::Why(hint) => {
                hint.steps.iter().filter_map(|step| step.place).for_each(|(cell, _)| self.cursor.set(cell));
                self.play(&Move::Accept(hint));
            }
            Advice::Mistake(_) => self.pointing.set(true),
            Advice::None | Advice::Remark(_) => self.first_hint(),
        }
    }

    fn first_hint(self) {
        let give = move |advice: Advice| {
            self.change(&|session| session.hints += 1);
            self.advise(advice);
        };
        let mistakes = self.mistakes();
        if !mistakes.is_empty() {
            return give(Advice::Mistake(mistakes));
        }
        self.task.start(Request::Hint(self.game.with_untracked(Game::position)), move |reply| match reply {
            Reply::Hint(Ok(hint)) => give(Advice::WhereToLook(hint)),
            Reply::Hint(Err(ending)) => self.advise(Advice::Remark(futoshiki::describe_ending(&ending))),
            Reply::Failed(cause) => self.advise(Advice::Remark(cause)),
            _ => {}
        });
    }
}
