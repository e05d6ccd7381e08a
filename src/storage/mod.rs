//! What is kept on the device. `docs/storage.md` describes the format.

mod backup;
mod format;
mod store;

use std::cell::RefCell;

use leptos::prelude::window;

pub use self::format::{CURRENT, DRAFT, Draft, Key, Record, SETTINGS, Session, Settings, Slot};
pub use self::store::Trouble;

use self::format::Value;
use self::store::{Backend, Store};

thread_local! {
    static STORE: RefCell<Store> = RefCell::new(Store::new(Box::new(LocalStorage)));
}

pub fn on_trouble(report: impl Fn(Trouble) + 'static) {
    STORE.with_borrow_mut(|store| store.report = Box::new(report));
}

pub fn load<T: Value>(key: &Key<T>) -> Option<T> {
    STORE.with_borrow_mut(|store| store.load(key))
}

pub fn save<T: Value>(key: &Key<T>, value: &T) {
    STORE.with_borrow_mut(|store| store.save(key, value));
}

pub fn remove(key: &Key<Slot>) {
    STORE.with_borrow_mut(|store| store.remove(key));
}

/// Every game and daily that has been opened or finished.
pub fn slots() -> Vec<(Key<Slot>, Slot)> {
    STORE.with_borrow_mut(Store::slots)
}

pub fn export() -> String {
    STORE.with_borrow_mut(backup::export)
}

/// Merges a backup in, and says how many games that added or updated.
pub fn import(file: &[u8]) -> Result<usize, String> {
    STORE.with_borrow_mut(|store| backup::import(store, file))
}

struct LocalStorage;

impl LocalStorage {
    fn open() -> Result<web_sys::Storage, Trouble> {
        window().local_storage().ok().flatten().ok_or(Trouble::Blocked)
    }
}

impl Backend for LocalStorage {
    fn get(&self, name: &str) -> Result<Option<String>, Trouble> {
        Self::open()?.get_item(name).map_err(|_| Trouble::Blocked)
    }

    fn set(&mut self, name: &str, text: Option<&str>) -> Result<(), Trouble> {
        let storage = Self::open()?;
        text.map_or_else(|| storage.remove_item(name), |text| storage.set_item(name, text)).map_err(|_| Trouble::Full)
    }

    fn names(&self) -> Vec<String> {
        let Ok(storage) = Self::open() else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok().flatten()).collect()
    }
}
