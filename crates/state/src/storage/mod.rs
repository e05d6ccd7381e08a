//! Values kept on the device. `docs/storage.md` describes the format.
//!
//! A value that cannot be read is never overwritten, and one that cannot be written lives on in memory.

mod envelope;
mod key;
mod tracked;

use std::collections::{BTreeMap, BTreeSet};

pub(crate) use self::envelope::{VERSION, Value, Versioned, decode, encode};
pub(crate) use self::key::{Key, base_name};
pub(crate) use self::tracked::Tracked;

/// Static hosts share an origin between projects.
pub const PREFIX: &str = "futoshiki:";
const HELD_BACK: &str = "futoshiki-held-back";
const CHARACTERS_HELD_BACK: usize = 50_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Blocked,
    Full,
    Unreadable,
    Newer,
}

/// Text by name, as in `localStorage`.
pub trait Backend: Send + Sync {
    fn get(&self, name: &str) -> Result<Option<String>, Trouble>;
    fn set(&self, name: &str, text: &str) -> Result<(), Trouble>;
    fn remove(&self, name: &str);
    /// Those that start so.
    fn names(&self, start: &str) -> Vec<String>;
}

pub(crate) struct Store {
    backend: Box<dyn Backend>,
    unsaved: BTreeMap<String, Unsaved>,
    /// The names that were written or erased since [`Self::take_changes`].
    changed: BTreeSet<String>,
    /// Each trouble is reported once.
    met: Vec<Trouble>,
    /// The trouble that the person has yet to dismiss.
    pub notice: Option<Trouble>,
    /// During a trial, whether it has gone well.
    all_fitted: Option<bool>,
    /// There was no room to hold back, so there is none for a trial.
    is_crowded: bool,
}

/// A text that the backend would not take.
struct Unsaved {
    text: String,
    /// What it was to replace, to tell when another tab has written there since.
    over: Option<String>,
}

impl Store {
    pub fn new(backend: Box<dyn Backend>) -> Self {
        Self {
            backend,
            unsaved: BTreeMap::new(),
            changed: BTreeSet::new(),
            met: Vec::new(),
            notice: None,
            all_fitted: None,
            is_crowded: false,
        }
    }

    pub fn load<T: Value>(&mut self, key: &Key<T>) -> Option<T> {
        self.locate(key).1
    }

    /// For a value that the person has not asked for, and so is not told about.
    pub fn load_quietly<T: Value>(&mut self, key: &Key<T>) -> Option<T> {
        let (met, notice) = (self.met.len(), self.notice);
        let value = self.load(key);
        self.met.truncate(met);
        self.notice = notice;
        value
    }

    pub fn save<T: Value>(&mut self, key: &Key<T>, value: &T) {
        let (name, _) = self.locate(key);
        self.write(&name, encode(value));
    }

    pub fn remove<T: Value>(&mut self, key: &Key<T>) {
        let (name, _) = self.locate(key);
        self.erase(&name);
    }

    /// Each readable value whose name starts so, with the rest of its name.
    pub fn all<T: Value>(&mut self, start: &str) -> Vec<(String, T)> {
        let names = self.names(start);
        let mut read = |name: &String| {
            let rest = base_name(name.strip_prefix(start)?).to_owned();
            Some((rest, decode(&self.read(name)?).ok()?))
        };
        names.iter().filter_map(&mut read).collect()
    }

    /// Every name and its text, readable or not.
    pub fn texts(&mut self) -> Vec<(String, String)> {
        self.names("").into_iter().filter_map(|name| self.read(&name).map(|text| (name, text))).collect()
    }

    /// For what is no loss if it cannot be kept: trouble is not reported.
    pub fn peek(&self, name: &str) -> Option<String> {
        self.backend.get(&format!("{PREFIX}{name}")).ok()?
    }

    /// Likewise.
    pub fn write_if_room(&self, name: &str, text: &str) {
        _ = self.backend.set(&format!("{PREFIX}{name}"), text);
    }

    pub fn note_change(&mut self, name: &str) {
        self.changed.insert(name.to_owned());
    }

    pub fn take_changes(&mut self) -> BTreeSet<String> {
        std::mem::take(&mut self.changed)
    }

    /// Whether a reload would lose something.
    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Tries the failed writes again, as room may have come free. Returns, unwritten, the names and texts of those
    /// that would now overwrite another tab's work.
    pub fn retry(&mut self) -> Vec<(String, String)> {
        let mut overtaken = Vec::new();
        for (name, unsaved) in std::mem::take(&mut self.unsaved) {
            if self.peek(&name) == unsaved.over {
                self.write(&name, unsaved.text);
            } else {
                overtaken.push((name, unsaved.text));
            }
        }
        overtaken
    }

    /// Until [`Self::end_trial`], a write that fails is dropped, and not reported.
    pub fn begin_trial(&mut self) {
        self.all_fitted = Some(true);
    }

    /// Says whether every write was taken.
    pub fn end_trial(&mut self) -> bool {
        self.all_fitted.take().unwrap_or(true)
    }

    /// Takes up some room until [`Self::release_room`], so that play can go on however much is stored meanwhile.
    pub fn hold_room_back(&mut self) {
        self.is_crowded = self.backend.set(HELD_BACK, &" ".repeat(CHARACTERS_HELD_BACK)).is_err();
    }

    pub fn release_room(&self) {
        self.backend.remove(HELD_BACK);
    }

    /// The first of the key's names that is free or readable, and its value.
    fn locate<T: Value>(&mut self, key: &Key<T>) -> (String, Option<T>) {
        let mut name = key.name().to_owned();
        loop {
            match self.read(&name).map(|text| decode(&text)).transpose() {
                Ok(value) => return (name, value),
                Err(trouble) => {
                    name.push(key::SPARE);
                    // Once a spare is in use the damage is old news, but a newer save is still worth updating for.
                    if trouble == Trouble::Newer || self.read(&name).is_none() {
                        self.report(trouble);
                    }
                }
            }
        }
    }

    pub fn names(&self, start: &str) -> BTreeSet<String> {
        let mut names = BTreeSet::new();
        names
            .extend(self.backend.names(&format!("{PREFIX}{start}")).iter().map(|name| name[PREFIX.len()..].to_owned()));
        names.extend(self.unsaved.keys().filter(|name| name.starts_with(start)).cloned());
        names
    }

    fn read(&mut self, name: &str) -> Option<String> {
        if let Some(unsaved) = self.unsaved.get(name) {
            return Some(unsaved.text.clone());
        }
        self.backend.get(&format!("{PREFIX}{name}")).inspect_err(|&trouble| self.report(trouble)).ok()?
    }

    fn write(&mut self, name: &str, text: String) {
        self.note_change(name);
        let has_no_room = self.is_crowded && self.all_fitted.is_some();
        let outcome =
            if has_no_room { Err(Trouble::Full) } else { self.backend.set(&format!("{PREFIX}{name}"), &text) };
        match (outcome, &mut self.all_fitted) {
            (Ok(()), _) => _ = self.unsaved.remove(name),
            (Err(_), Some(all_fitted)) => *all_fitted = false,
            (Err(trouble), None) => {
                self.unsaved.insert(name.to_owned(), Unsaved { text, over: self.peek(name) });
                self.report(trouble);
            }
        }
    }

    fn erase(&mut self, name: &str) {
        self.note_change(name);
        self.unsaved.remove(name);
        self.backend.remove(&format!("{PREFIX}{name}"));
    }

    fn report(&mut self, trouble: Trouble) {
        if !self.met.contains(&trouble) {
            self.met.push(trouble);
            self.notice = Some(trouble);
        }
    }
}
