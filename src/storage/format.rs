//! The stored values and their keys. Whatever a release has stored must stay readable here.

use std::borrow::Cow;
use std::marker::PhantomData;

use futoshiki::{Date, Game, Level, Position, Puzzle, Size};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub const VERSION: u32 = 1;

pub const SETTINGS: Key<Settings> = Key::fixed("settings");
pub const DRAFT: Key<Draft> = Key::fixed("solve");
/// The puzzle that `#/play` resumes.
pub const CURRENT: Key<Puzzle> = Key::fixed("current");

pub trait Value: Serialize + DeserializeOwned {}
impl Value for Settings {}
impl Value for Draft {}
impl Value for Puzzle {}
impl Value for Slot {}

/// The name that a value of type `T` is stored under.
#[derive(Clone, Debug, PartialEq)]
pub struct Key<T> {
    pub(super) name: Cow<'static, str>,
    value: PhantomData<T>,
}

impl<T> Key<T> {
    const fn fixed(name: &'static str) -> Self {
        Self { name: Cow::Borrowed(name), value: PhantomData }
    }
}

impl Key<Slot> {
    /// Each puzzle has its own key, so no link or other tab can displace a game.
    pub fn game(puzzle: &Puzzle) -> Self {
        Self { name: format!("game:{puzzle}").into(), value: PhantomData }
    }

    pub fn daily(date: Date) -> Self {
        Self { name: format!("daily:{date}").into(), value: PhantomData }
    }

    pub(super) fn parse(name: &str) -> Option<Self> {
        (name.starts_with("game:") || name.starts_with("daily:"))
            .then(|| Self { name: name.to_owned().into(), value: PhantomData })
    }

    pub fn date(&self) -> Option<Date> {
        self.name.strip_prefix("daily:")?.parse().ok()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub tidy_notes: bool,
    pub mark_conflicts: bool,
    pub show_timer: bool,
    pub knows_rules: bool,
    /// What New puzzle makes.
    pub size: Size,
    pub level: Level,
}

impl Default for Settings {
    fn default() -> Self {
        let size = Size::new(5).unwrap_or(Size::MIN);
        Self { tidy_notes: true, mark_conflicts: true, show_timer: true, knows_rules: false, size, level: Level::Easy }
    }
}

/// The Solve page's grid.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub present: Position,
    /// Oldest first.
    pub undo: Vec<Position>,
    /// Grids that other tabs were on when this one was saved over theirs.
    pub aside: Vec<Position>,
}

/// All that is known about one puzzle. Both parts are there only while it is being replayed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Slot {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub session: Option<Session>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub record: Option<Record>,
}

/// An unfinished game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Session {
    pub game: Game,
    pub level: Level,
    pub seconds: u32,
    pub hints: u32,
    /// When it last changed, in milliseconds since 1970.
    pub played: u64,
}

/// The first finish of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub size: Size,
    pub level: Level,
    pub seconds: u32,
    pub hints: u32,
    pub on: Date,
}

impl Slot {
    /// The earlier finish, and the game that has gone further.
    pub(super) fn merged(self, other: Self) -> Self {
        let record = self.record.into_iter().chain(other.record).min_by_key(|record| (record.on, record.seconds));
        // A finish elsewhere ends a first try here, but not a replay.
        let is_live = |slot: &Self| slot.record.is_some() || record.is_none();
        let sessions = [other, self].into_iter().filter(is_live).filter_map(|slot| slot.session);
        Self { session: sessions.max_by_key(|session| (session.game.moves_made(), session.played)), record }
    }
}
