//! Follows a value that other tabs may change, and decodes it only when they have.

use super::{Storage, StorageKey, Value, encode};

pub struct Tracked<T> {
    key: StorageKey<T>,
    /// The key's name, or the spare that is in use.
    name: String,
    last_seen: Option<String>,
}

impl<T: Value> Tracked<T> {
    pub fn new(key: StorageKey<T>) -> Self {
        Self { name: key.name().to_owned(), key, last_seen: None }
    }

    /// The stored value, if it is not the one that was last seen or saved through here.
    pub fn changed(&mut self, storage: &mut Storage) -> Option<T> {
        if storage.read(&self.name) == self.last_seen {
            return None;
        }
        let (name, value) = storage.locate(&self.key);
        (self.last_seen, self.name) = (storage.read(&name), name);
        value
    }

    /// Whether there was a value when it was last seen or saved through here.
    pub fn is_stored(&self) -> bool {
        self.last_seen.is_some()
    }

    /// Call [`Self::changed`] first, or this may overwrite another tab's work.
    pub fn save(&mut self, storage: &mut Storage, value: &T) {
        let text = encode(value);
        if self.last_seen.as_ref() != Some(&text) {
            storage.write(&self.name, text.clone());
            self.last_seen = Some(text);
        }
    }
}
