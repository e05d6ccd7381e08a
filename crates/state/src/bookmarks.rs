//! Where the person was in each of their latest grids or games: the mode, the selected cell, the open hint.
//!
//! A tab keeps its own, which outlive a reload. A new tab starts with those of the last one used.

use crate::device::Device;
use crate::storage::{Value, decode, encode};

const MOST: usize = 8;
pub(crate) const KEY_START: &str = "bookmarks:";

pub(crate) struct Bookmarks<Id, View> {
    name: String,
    /// Latest first.
    marks: Vec<(Id, View)>,
    last_saved: String,
}

impl<Id: Value + PartialEq, View: Value + Clone> Bookmarks<Id, View> {
    pub fn load(device: &Device, of: &str) -> Self {
        let name = format!("{KEY_START}{of}");
        let saved = device.tab.peek(&name).or_else(|| device.store.peek(&name)).unwrap_or_default();
        Self { name, marks: decode(&saved).unwrap_or_default(), last_saved: String::new() }
    }

    /// Latest first.
    pub fn ids(&self) -> impl Iterator<Item = &Id> {
        self.marks.iter().map(|(id, _)| id)
    }

    pub fn get(&self, id: &Id) -> Option<View> {
        self.marks.iter().find(|(marked, _)| marked == id).map(|(_, view)| view.clone())
    }

    pub fn set(&mut self, device: &Device, id: Id, view: View) {
        self.marks.retain(|(marked, _)| *marked != id);
        self.marks.insert(0, (id, view));
        self.marks.truncate(MOST);
        let text = encode(&self.marks);
        if text != self.last_saved {
            device.tab.write_if_room(&self.name, &text);
            device.store.write_if_room(&self.name, &text);
            self.last_saved = text;
        }
    }
}
