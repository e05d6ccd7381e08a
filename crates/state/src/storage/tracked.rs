//! Follows a value that other tabs may change, and decodes it only when they have.

use super::{Key, Store, Value, encode};

pub struct Tracked<T> {
    key: Key<T>,
    /// The key's name, or the spare that is in use.
    name: String,
    last_seen: Option<String>,
}

impl<T: Value> Tracked<T> {
    pub fn new(key: Key<T>) -> Self {
        Self { name: key.name().to_owned(), key, last_seen: None }
    }

    /// The stored value, if it is not the one that was last seen or saved through here.
    pub fn changed(&mut self, store: &mut Store) -> Option<T> {
        if store.read(&self.name) == self.last_seen {
            return None;
        }
        let (name, value) = store.locate(&self.key);
        (self.last_seen, self.name) = (store.read(&name), name);
        value
    }

    /// Call [`Self::changed`] first, or this may overwrite another tab's work.
    pub fn save(&mut self, store: &mut Store, value: &T) {
        let text = encode(value);
        if self.last_seen.as_ref() != Some(&text) {
            store.write(&self.name, text.clone());
            self.last_seen = Some(text);
        }
    }
}
