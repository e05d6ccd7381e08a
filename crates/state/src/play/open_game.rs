//! The game that is on the board, kept in step with storage.

use futoshiki::{Game, Mistakes};
use futoshiki_worker::Deal;

use super::finish::Finish;
use super::history;
use super::saved::{GameId, Record, SavedGame, Session};
use crate::device::Device;
use crate::storage::Tracked;

/// The clock is also saved with each move, and when the page is left or hidden.
const SECONDS_BETWEEN_SAVES: u32 = 5;

pub struct OpenGame {
    pub id: GameId,
    pub deal: Deal,
    /// It has a session, or else a record.
    saved: SavedGame,
    stored: Tracked<SavedGame>,
    unsaved_seconds: u32,
    finish: Option<Finish>,
}

impl OpenGame {
    pub(super) fn open(device: &mut Device, id: GameId, deal: Deal) -> Self {
        let mut stored = Tracked::new(id.key());
        let saved = stored.changed(&mut device.store).unwrap_or_default();
        let mut open = Self { id, deal, saved, stored, unsaved_seconds: 0, finish: None };
        if open.saved.record.is_none() {
            open.begin(device);
        }
        open.rank(device);
        open
    }

    /// None once it is finished.
    pub fn session(&self) -> Option<&Session> {
        self.saved.session.as_ref()
    }

    pub fn game(&self) -> Option<&Game> {
        self.session().map(|session| &session.game)
    }

    pub fn finish(&self) -> Option<&Finish> {
        self.finish.as_ref()
    }

    pub fn mistakes(&self) -> Mistakes {
        self.game().map(|game| game.mistakes(&self.deal.solution)).unwrap_or_default()
    }

    /// Whether a try from elsewhere is kept beside this one.
    pub fn has_copies(&self) -> bool {
        !self.saved.copies.is_empty()
    }

    /// Takes up what another tab has done. A try that was discarded there goes on here, as it was.
    pub(super) fn sync(&mut self, device: &mut Device) {
        let Some(mut stored) = self.stored.changed(&mut device.store) else { return };
        let ours = self.saved.session.take();
        let was_finished_there = stored.finishes() > self.saved.finishes();
        match (&mut stored.session, ours) {
            (Some(theirs), Some(ours)) if theirs.id == ours.id => theirs.seconds = theirs.seconds.max(ours.seconds),
            (None, ours) if !was_finished_there => stored.session = ours,
            (Some(_) | None, _) => self.unsaved_seconds = 0,
        }
        self.saved = stored;
        self.rank(device);
    }

    /// Changes the game, if it is unfinished. Once it is solved it shrinks to a record.
    pub(super) fn change_game(&mut self, device: &mut Device, change: impl FnOnce(&mut Game)) {
        let Some(session) = &mut self.saved.session else { return };
        change(&mut session.game);
        session.played = device.stamp();
        if session.game.position().is_solved() {
            let (size, on) = (session.game.puzzle().size(), device.now.today);
            let record = Record {
                size,
                level: session.level,
                seconds: session.seconds,
                hints: session.hints,
                on,
                at: session.played,
            };
            match self.saved.record {
                Some(_) => self.saved.replays.push(record),
                None => self.saved.record = Some(record),
            }
            self.saved.session = None;
            self.saved.copies.clear();
        }
        self.save(device);
        self.rank(device);
    }

    /// Counts a hint about this cell and digit, unless it has been seen before.
    pub(super) fn count_hint(&mut self, device: &mut Device, about: (futoshiki::Cell, u8)) {
        if let Some(session) = self.saved.session.as_mut().filter(|session| !session.hinted.contains(&about)) {
            session.hinted.push(about);
            session.hints += 1;
            self.save(device);
        }
    }

    pub(super) fn play_again(&mut self, device: &mut Device) {
        self.begin(device);
        self.save(device);
        self.rank(device);
    }

    /// The present try goes to the back of the copies.
    pub(super) fn switch_copy(&mut self, device: &mut Device) {
        if self.has_copies() {
            let next = self.saved.copies.remove(0);
            self.saved.copies.extend(self.saved.session.replace(next));
            self.save(device);
        }
    }

    pub(super) fn pass_a_second(&mut self, device: &mut Device) {
        if let Some(session) = &mut self.saved.session {
            session.seconds = session.seconds.saturating_add(1);
            self.unsaved_seconds += 1;
        }
        if self.unsaved_seconds >= SECONDS_BETWEEN_SAVES {
            self.save_clock(device);
        }
    }

    pub(super) fn save_clock(&mut self, device: &mut Device) {
        self.sync(device);
        if self.unsaved_seconds > 0 {
            self.save(device);
        }
    }

    /// So that passing over puzzles does not fill the storage.
    pub(super) fn forget_if_untouched(&mut self, device: &mut Device) {
        self.sync(device);
        if self.saved.record.is_none() && !self.saved.is_under_way() && self.session().is_none_or(|it| it.hints == 0) {
            history::discard(&mut device.store, &self.id);
            self.unsaved_seconds = 0;
        }
    }

    fn begin(&mut self, device: &mut Device) {
        let (game, level) = (Game::new(self.deal.puzzle.clone()), self.deal.level);
        let id = device.seed() as u32;
        self.saved.session.get_or_insert(Session {
            id,
            game,
            level,
            seconds: 0,
            hints: 0,
            hinted: Vec::new(),
            played: 0,
        });
    }

    fn save(&mut self, device: &mut Device) {
        self.stored.save(&mut device.store, &self.saved);
        self.unsaved_seconds = 0;
    }

    fn rank(&mut self, device: &mut Device) {
        self.finish = Finish::of(device, &self.id, &self.saved);
    }
}
