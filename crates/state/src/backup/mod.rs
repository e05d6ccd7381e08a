//! Everything stored, as one file, and the merging of such a file into what is here.

mod entry;
mod import;

use serde::{Deserialize, Serialize};

pub(crate) use self::entry::Entry;
pub use self::import::{Import, ImportError, ImportReport, SettingsOutcome};

use crate::bookmarks;
use crate::storage::{Storage, VERSION};

/// The largest file that is imported. It is several times what a browser will store.
pub const MOST_BYTES: usize = 20_000_000;

#[derive(Serialize, Deserialize)]
struct Backup {
    version: u32,
    /// Each key's stored text.
    futoshiki: Vec<(String, String)>,
    /// Stored texts that could not be read. They go along for safe keeping, and are not imported.
    unreadable: Vec<(String, String)>,
}

pub(crate) fn export(storage: &mut Storage) -> String {
    let texts = storage.texts().into_iter().filter(|(name, _)| !name.starts_with(bookmarks::KEY_PREFIX));
    let (futoshiki, unreadable) = texts.partition(|(name, text)| Entry::read(name, text).is_some());
    serde_json::to_string(&Backup { version: VERSION, futoshiki, unreadable }).unwrap_or_default()
}
