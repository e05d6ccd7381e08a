//! A game as it is stored.

use futoshiki::PuzzleKind;
use futoshiki::{Cell, Date, Game, Level, Puzzle, Size};
use serde::{Deserialize, Serialize};

use crate::route::{Page, Route};
use crate::storage::StorageKey;

pub(crate) const PUZZLE_KEY_PREFIX: &str = "game:";
pub(crate) const DAILY_KEY_PREFIX: &str = "daily:";
/// The puzzle that `#/play` resumes.
pub(crate) const CURRENT: StorageKey<Puzzle> = StorageKey::fixed("current");

/// What a game is saved under. Each puzzle has its own name, so no link or other tab can displace a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SaveId {
    Puzzle(Box<Puzzle>),
    Daily(Date),
}

impl SaveId {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self::Puzzle(Box::new(puzzle.clone()))
    }

    pub fn route(&self) -> Route {
        match self {
            Self::Puzzle(puzzle) => Page::Play.at(puzzle),
            Self::Daily(date) => Page::Daily.at(date),
        }
    }

    pub fn date(&self) -> Option<Date> {
        if let Self::Daily(date) = self { Some(*date) } else { None }
    }

    pub(crate) fn key(&self) -> StorageKey<SavedGame> {
        StorageKey::new(match self {
            Self::Puzzle(puzzle) => format!("{PUZZLE_KEY_PREFIX}{puzzle}"),
            Self::Daily(date) => format!("{DAILY_KEY_PREFIX}{date}"),
        })
    }

    pub(crate) fn from_key_name(name: &str) -> Option<Self> {
        match name.strip_prefix(DAILY_KEY_PREFIX) {
            Some(date) => date.parse().ok().map(Self::Daily),
            None => futoshiki::text::read_game_id(name.strip_prefix(PUZZLE_KEY_PREFIX)?).as_ref().map(Self::of),
        }
    }
}

/// All that is known about one puzzle.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedGame {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub session: Option<Session>,
    /// The first finish, which is the one that counts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub record: Option<Record>,
    /// The finishes after the first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub replays: Vec<Record>,
    /// Sessions from elsewhere that went another way than this one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub copies: Vec<Session>,
}

/// One try at a puzzle, while it is unfinished.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Session {
    /// A random number that tells this try from another at the same puzzle.
    #[serde(default)]
    pub id: u32,
    pub game: Game,
    pub level: Level,
    pub seconds: u32,
    pub hints: u32,
    /// The cell and digit that each hint was about, so that seeing one again is free.
    #[serde(default)]
    pub hinted: Vec<(Cell, u8)>,
    /// When the game last changed, in milliseconds since 1970.
    pub played: u64,
}

/// One finish of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub size: Size,
    pub level: Level,
    pub seconds: u32,
    pub hints: u32,
    pub on: Date,
    /// The moment of the finish in milliseconds since 1970, to put a day's finishes in order. Version 1 has none.
    #[serde(default)]
    pub at: u64,
}

impl Record {
    pub fn kind(self) -> PuzzleKind {
        PuzzleKind { size: self.size, level: self.level }
    }
}

impl Session {
    pub(crate) fn has_moves(&self) -> bool {
        self.game.moves_made() > 0
    }

    /// Takes the time, hints and checkpoint of a session whose moves are all among this one's.
    fn absorb(&mut self, other: &Self) {
        if other.has_moves() {
            (self.seconds, self.hints) = (self.seconds.max(other.seconds), self.hints.max(other.hints));
        }
        for about in &other.hinted {
            if !self.hinted.contains(about) {
                self.hinted.push(*about);
            }
        }
        if let Some(checkpoint) = other.game.checkpoint().filter(|_| !self.game.has_checkpoint()) {
            let done = self.game.moves_done();
            self.game.go_to(checkpoint);
            self.game.set_checkpoint();
            self.game.go_to(done);
        }
    }
}

impl SavedGame {
    /// Whether it holds something, and nothing of another puzzle. A daily's puzzle is not known here, only its size.
    pub(crate) fn is_of(&self, id: &SaveId) -> bool {
        let fits = |session: &Session| match id {
            SaveId::Puzzle(puzzle) => session.game.puzzle() == &**puzzle,
            SaveId::Daily(date) => session.game.puzzle().size() == futoshiki::daily_kind(*date).0,
        };
        (self.session.is_some() || self.record.is_some()) && self.session.iter().chain(&self.copies).all(fits)
    }

    pub(crate) fn finishes(&self) -> usize {
        usize::from(self.record.is_some()) + self.replays.len()
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.session.is_none() && self.record.is_some()
    }

    pub(crate) fn is_under_way(&self) -> bool {
        self.session.iter().chain(&self.copies).any(Session::has_moves)
    }

    /// Takes in the same puzzle from elsewhere. Two tries that went different ways are both kept.
    pub(crate) fn merge(&mut self, other: Self) {
        // A first try that has since been finished here has nothing to add.
        let is_outrun = self.record.is_some() && other.record.is_none();
        let first =
            self.record.into_iter().chain(other.record).min_by_key(|record| (record.on, record.at, record.seconds));
        for later in std::mem::replace(&mut self.record, first).into_iter().chain(other.record).chain(other.replays) {
            if Some(later) != first && !self.replays.contains(&later) {
                self.replays.push(later);
            }
        }
        self.session.take_if(|session| other.record.is_some() && !session.has_moves() && self.copies.is_empty());
        for session in other.session.into_iter().chain(other.copies).filter(|_| !is_outrun) {
            self.keep(session);
        }
    }

    fn keep(&mut self, mut theirs: Session) {
        // A game that was only left open has a clock, but nothing to add.
        if !theirs.has_moves() && self.is_under_way() {
            return;
        }
        for ours in self.session.iter_mut().chain(&mut self.copies) {
            let is_behind = !ours.game.covers(&theirs.game);
            if is_behind && !theirs.game.covers(&ours.game) {
                continue;
            }
            if is_behind {
                std::mem::swap(ours, &mut theirs);
            }
            return ours.absorb(&theirs);
        }
        match self.session {
            Some(_) => self.copies.push(theirs),
            None => self.session = Some(theirs),
        }
    }
}
