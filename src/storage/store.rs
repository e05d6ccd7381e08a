//! Reads and writes values without ever overwriting one that it cannot read.

use serde::{Deserialize, Serialize};

use super::format::{Key, Slot, VERSION, Value};

/// Static hosts share an origin between projects.
const PREFIX: &str = "futoshiki:";
/// Added to a name to step past a value that cannot be read.
const SPARE: char = '+';

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    Blocked,
    Full,
    Unreadable,
    Newer,
}

impl Trouble {
    pub fn message(self) -> &'static str {
        match self {
            Self::Blocked => {
                "This browser blocks storage. You can play on, but nothing is saved once you close the page."
            }
            Self::Full => "Storage is full. You can play on, but new moves are not saved. Settings can export them.",
            Self::Unreadable => "A save could not be read. It is kept as it was, and this page starts afresh.",
            Self::Newer => "A save is from a newer version of this app. It is kept as it was: update to open it.",
        }
    }
}

pub trait Backend {
    fn get(&self, name: &str) -> Result<Option<String>, Trouble>;
    /// None removes.
    fn set(&mut self, name: &str, text: Option<&str>) -> Result<(), Trouble>;
    fn names(&self) -> Vec<String>;
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

#[derive(Deserialize)]
pub(super) struct Versioned {
    pub version: u32,
}

pub(super) fn decode<T: Value>(text: &str) -> Result<T, Trouble> {
    match serde_json::from_str::<Envelope<T>>(text) {
        Ok(Envelope { version: VERSION, data }) => Ok(data),
        _ if serde_json::from_str(text).is_ok_and(|Versioned { version }| version > VERSION) => Err(Trouble::Newer),
        _ => Err(Trouble::Unreadable),
    }
}

pub struct Store {
    backend: Box<dyn Backend>,
    /// What the backend would not take, so that play goes on.
    unsaved: Vec<(String, String)>,
    reported: Vec<Trouble>,
    pub report: Box<dyn Fn(Trouble)>,
}

impl Store {
    pub fn new(backend: Box<dyn Backend>) -> Self {
        Self { backend, unsaved: Vec::new(), reported: Vec::new(), report: Box::new(|_| {}) }
    }

    pub fn load<T: Value>(&mut self, key: &Key<T>) -> Option<T> {
        self.locate(key).1
    }

    pub fn save<T: Value>(&mut self, key: &Key<T>, data: &T) {
        let name = self.locate(key).0;
        self.write(name, serde_json::to_string(&Envelope { version: VERSION, data }).unwrap_or_default());
    }

    pub fn remove(&mut self, key: &Key<Slot>) {
        let name = self.locate(key).0;
        self.unsaved.retain(|(unsaved, _)| *unsaved != name);
        _ = self.backend.set(&format!("{PREFIX}{name}"), None);
    }

    pub fn slots(&mut self) -> Vec<(Key<Slot>, Slot)> {
        let slot = |(name, text): (String, String)| Some((Key::parse(base_name(&name))?, decode(&text).ok()?));
        self.texts().into_iter().filter_map(slot).collect()
    }

    /// Every name and its text, readable or not, in no order.
    pub(super) fn texts(&mut self) -> Vec<(String, String)> {
        let mut texts = self.unsaved.clone();
        for name in self.backend.names().iter().filter_map(|name| name.strip_prefix(PREFIX)) {
            if self.unsaved_text(name).is_none() {
                texts.extend(self.read(name).map(|text| (name.to_owned(), text)));
            }
        }
        texts
    }

    fn unsaved_text(&self, name: &str) -> Option<String> {
        self.unsaved.iter().find(|(unsaved, _)| unsaved == name).map(|(_, text)| text.clone())
    }

    /// The first of the key's names that is free or readable, and its value.
    fn locate<T: Value>(&mut self, key: &Key<T>) -> (String, Option<T>) {
        let mut name = key.name.to_string();
        loop {
            match self.read(&name).map(|text| decode(&text)).transpose() {
                Ok(value) => return (name, value),
                Err(trouble) => {
                    name.push(SPARE);
                    // Once a spare is in use the damage is old news, but a newer save is still worth updating for.
                    if trouble == Trouble::Newer || self.read(&name).is_none() {
                        self.note(trouble);
                    }
                }
            }
        }
    }

    fn read(&mut self, name: &str) -> Option<String> {
        let stored = || self.backend.get(&format!("{PREFIX}{name}"));
        self.unsaved_text(name).map_or_else(stored, |text| Ok(Some(text))).unwrap_or_else(|trouble| {
            self.note(trouble);
            None
        })
    }

    fn write(&mut self, name: String, text: String) {
        self.unsaved.retain(|(unsaved, _)| *unsaved != name);
        self.unsaved.push((name, text));
        // Room may have come free for what failed earlier.
        let mut trouble = None;
        self.unsaved.retain(|(name, text)| {
            self.backend.set(&format!("{PREFIX}{name}"), Some(text)).inspect_err(|&new| trouble = Some(new)).is_err()
        });
        trouble.into_iter().for_each(|trouble| self.note(trouble));
    }

    fn note(&mut self, trouble: Trouble) {
        if !self.reported.contains(&trouble) {
            self.reported.push(trouble);
            (self.report)(trouble);
        }
    }
}

pub(super) fn base_name(name: &str) -> &str {
    name.trim_end_matches(SPARE)
}

#[cfg(test)]
pub(super) mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::storage::{SETTINGS, Settings};

    /// Takes values up to this length.
    struct Memory(BTreeMap<String, String>, usize);

    impl Backend for Memory {
        fn get(&self, name: &str) -> Result<Option<String>, Trouble> {
            Ok(self.0.get(name).cloned())
        }

        fn set(&mut self, name: &str, text: Option<&str>) -> Result<(), Trouble> {
            match text {
                Some(text) if text.len() > self.1 => return Err(Trouble::Full),
                Some(text) => self.0.insert(name.to_owned(), text.to_owned()),
                None => self.0.remove(name),
            };
            Ok(())
        }

        fn names(&self) -> Vec<String> {
            self.0.keys().cloned().collect()
        }
    }

    pub fn store(contents: &str) -> Store {
        Store::new(Box::new(Memory(serde_json::from_str(contents).unwrap(), usize::MAX)))
    }

    fn changed() -> Settings {
        Settings { show_timer: false, ..Settings::default() }
    }

    #[test]
    fn what_cannot_be_read_is_reported_and_stepped_around() {
        for (text, trouble) in [("{broken", Trouble::Unreadable), (r#"{"version":2,"data":{}}"#, Trouble::Newer)] {
            let mut store = store(&serde_json::json!({ "futoshiki:settings": text }).to_string());
            assert_eq!(store.load(&SETTINGS), None);
            store.save(&SETTINGS, &changed());
            assert_eq!(store.load(&SETTINGS), Some(changed()));
            assert_eq!(store.read("settings").unwrap(), text);
            assert_eq!(store.reported, [trouble]);
        }
    }

    #[test]
    fn full_storage_is_reported_and_the_value_lives_on_in_memory() {
        let mut store = Store::new(Box::new(Memory(BTreeMap::new(), 0)));
        store.save(&SETTINGS, &changed());
        assert_eq!(store.load(&SETTINGS), Some(changed()));
        assert_eq!(store.reported, [Trouble::Full]);
    }
}
