//! What every part of the state shares: storage, the time, chance and the settings.

use futoshiki::Date;

use crate::play::index::GameIndex;
use crate::settings::{self, Settings};
use crate::storage::{Backend, Store};

/// When an action happens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    /// Since 1970.
    pub milliseconds: u64,
    /// The local date.
    pub today: Date,
}

/// What the app starts from.
pub struct Surroundings {
    /// Shared by every tab, and kept for good.
    pub storage: Box<dyn Backend>,
    /// This tab's own, kept through a reload.
    pub tab_storage: Box<dyn Backend>,
    pub now: Moment,
    pub entropy: u64,
}

pub(crate) struct Device {
    pub store: Store,
    pub tab: Store,
    pub now: Moment,
    pub settings: Settings,
    pub index: GameIndex,
    last_stamp: u64,
    last_seed: u64,
}

impl Device {
    pub fn new(Surroundings { storage, tab_storage, now, entropy }: Surroundings) -> Self {
        let mut store = Store::new(storage);
        let settings = store.load(&settings::KEY).unwrap_or_default();
        Self {
            store,
            tab: Store::new(tab_storage),
            now,
            settings,
            index: GameIndex::default(),
            last_stamp: 0,
            last_seed: entropy,
        }
    }

    /// The time, for putting things in order. It rises even if the clock stands still or goes back.
    pub fn stamp(&mut self) -> u64 {
        self.last_stamp = self.now.milliseconds.max(self.last_stamp + 1);
        self.last_stamp
    }

    /// A number that no other tab or device is likely to come up with.
    pub fn seed(&mut self) -> u64 {
        self.last_seed = self.last_seed.wrapping_add(1);
        self.last_seed
    }

    /// Every stored game, as it is now.
    pub fn games(&mut self) -> &GameIndex {
        self.index.read(&mut self.store, usize::MAX);
        &self.index
    }

    pub fn reload_settings(&mut self) {
        self.settings = self.store.load(&settings::KEY).unwrap_or(self.settings);
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.reload_settings();
        let before = self.settings;
        change(&mut self.settings);
        if self.settings != before {
            self.store.save(&settings::KEY, &self.settings);
        }
    }
}
