//! One stored value, from a file or from a write that another tab overtook.

use futoshiki::Puzzle;

use crate::environment::Environment;
use crate::learn::{Mastery, mastery};
use crate::play::saved::{CURRENT, SaveId, SavedGame};
use crate::settings::{self, Settings};
use crate::solve::first_release::{self, Draft};
use crate::solve::grid::{self, SavedGrid};
use crate::solve::recent;
use crate::storage::{Storage, base_name, decode};

pub enum Entry {
    Settings(Settings),
    Current(Box<Puzzle>),
    Mastery(Mastery),
    /// One grid, or several if the value is from version 1.
    Grids(Vec<SavedGrid>),
    Game(SaveId, Box<SavedGame>),
}

/// What became of a game from elsewhere.
#[derive(Clone, Copy, PartialEq)]
pub enum GameOutcome {
    Added,
    /// The other copy had gone further.
    Updated,
    /// The two had gone different ways.
    BothKept,
    AlreadyHere,
}

impl Entry {
    pub fn read(name: &str, text: &str) -> Option<Self> {
        Some(match base_name(name) {
            name if name == settings::KEY.name() => Self::Settings(decode(text).ok()?),
            name if name == CURRENT.name() => Self::Current(decode(text).ok()?),
            name if name == mastery::KEY.name() => Self::Mastery(decode(text).ok()?),
            name if name == first_release::KEY.name() => Self::Grids(decode::<Draft>(text).ok()?.into_grids()),
            name if name.starts_with(grid::KEY_PREFIX) => Self::Grids(vec![decode(text).ok()?]),
            name => {
                let (id, saved) = (SaveId::from_key_name(name)?, decode::<SavedGame>(text).ok()?);
                saved.is_of(&id).then(|| Self::Game(id, saved.into()))?
            }
        })
    }

    /// Keeps this tab's unsaved work beside what another tab has saved in its place.
    pub fn keep_beside_stored(self, env: &mut Environment) {
        match self {
            Self::Settings(_) | Self::Current(_) => {}
            Self::Mastery(mastery) => mastery.merge_into(&mut env.storage),
            Self::Grids(grids) => {
                for grid in grids {
                    recent::add(env, &grid);
                }
            }
            Self::Game(id, game) => _ = merge_game(&mut env.storage, &id, *game),
        }
    }
}

pub fn merge_game(storage: &mut Storage, id: &SaveId, theirs: SavedGame) -> GameOutcome {
    let mut ours = storage.load(&id.key()).unwrap_or_default();
    let mut merged = ours.clone();
    merged.merge(theirs);
    if merged != ours {
        storage.save(&id.key(), &merged);
    }
    // What a merge does to our own tries is no news from the other save.
    ours.tidy();
    if merged == ours {
        GameOutcome::AlreadyHere
    } else if ours.is_untouched() {
        GameOutcome::Added
    } else if merged.tries().count() > ours.tries().count().max(1) {
        GameOutcome::BothKept
    } else {
        GameOutcome::Updated
    }
}
