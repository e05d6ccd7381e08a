//! `localStorage` and `sessionStorage`, either of which may throw.

use futoshiki_state::{StorageBackend, StorageTrouble};
use leptos::prelude::window;

pub enum WebStorage {
    Local,
    Session,
}

impl WebStorage {
    fn open(&self) -> Result<web_sys::Storage, StorageTrouble> {
        let storage = match self {
            Self::Local => window().local_storage(),
            Self::Session => window().session_storage(),
        };
        storage.ok().flatten().ok_or(StorageTrouble::Blocked)
    }
}

impl StorageBackend for WebStorage {
    fn get(&self, name: &str) -> Result<Option<String>, StorageTrouble> {
        self.open()?.get_item(name).map_err(|_| StorageTrouble::Blocked)
    }

    fn set(&self, name: &str, text: &str) -> Result<(), StorageTrouble> {
        self.open()?.set_item(name, text).map_err(|_| StorageTrouble::Full)
    }

    fn remove(&self, name: &str) {
        _ = self.open().map(|storage| storage.remove_item(name));
    }

    fn names(&self, start: &str) -> Vec<String> {
        let Ok(storage) = self.open() else { return Vec::new() };
        // One long string crosses into wasm far quicker than thousands of short ones.
        let names = String::from(js_sys::Object::keys(&storage).join("\0"));
        names.split('\0').filter(|name| name.starts_with(start)).map(str::to_owned).collect()
    }
}
