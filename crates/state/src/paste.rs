//! The paste box, which shows the grid that it read before anything is added.

use futoshiki::text::{self, Parsed, TextError};
use futoshiki_worker::EngineRequest;

use crate::storage::Storage;

/// The name of the box's text in the tab's own storage.
const DRAFT: &str = "paste";

#[derive(Default)]
pub struct PasteBox {
    pub text: String,
    /// While new text is read, the last outcome stays, so that the preview does not flicker.
    pub outcome: Option<Result<Parsed, PasteError>>,
    /// Whether the text has changed since `outcome` was worked out.
    is_unread: bool,
}

/// Why the paste box has no puzzle.
#[derive(Clone, Debug, PartialEq)]
pub enum PasteError {
    Text(TextError),
    /// The browser could not read the file.
    FileUnreadable,
    NoWorker,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PasteAction {
    Type(String),
    /// Fills the box from a file or the clipboard. None means that the browser could not read it.
    Take(Option<Vec<u8>>),
    Accept,
}

/// Whether the text that was pasted or dropped together with a file only says where that came from, as its name or
/// address does. A spreadsheet, on the other hand, puts a picture of its cells beside their text.
pub fn only_names_a_file(text: &str) -> bool {
    let is_one_value = !text.trim().contains(['\n', '\t']);
    let is_address = ["file:", "http:", "https:"].iter().any(|scheme| text.starts_with(scheme));
    (is_one_value || is_address) && text::read_game_id(text).is_none()
}

impl PasteBox {
    /// The box with the text that it had before the page was reloaded or left.
    pub(crate) fn resume(tab_storage: &Storage) -> Self {
        let mut paste = Self::default();
        paste.set_text(tab_storage.peek(DRAFT).unwrap_or_default());
        paste
    }

    pub(crate) fn keep_text(&self, tab_storage: &Storage) {
        tab_storage.write_if_room(DRAFT, &self.text);
    }

    /// The puzzle that the text as it stands holds.
    pub fn pasted(&self) -> Option<&Parsed> {
        self.outcome.as_ref().filter(|_| !self.is_unread)?.as_ref().ok()
    }

    /// Clears an old error. The text stays, as it may have taken work to type.
    pub(crate) fn forget_error(&mut self) {
        self.outcome.take_if(|outcome| outcome.is_err());
    }

    pub(crate) fn set_text(&mut self, text: String) {
        self.is_unread = !text.trim().is_empty();
        self.outcome.take_if(|outcome| !self.is_unread || *outcome == Err(PasteError::NoWorker));
        self.text = text;
    }

    pub(crate) fn take(&mut self, bytes: Option<&[u8]>) {
        match bytes.map(text::decode_bytes) {
            // Even an empty file goes to the text reader, which has the message for it.
            Some(Ok(text)) => (self.text, self.is_unread) = (text.into_owned(), true),
            Some(Err(error)) => self.receive(Err(PasteError::Text(error))),
            None => self.receive(Err(PasteError::FileUnreadable)),
        }
    }

    pub(crate) fn wanted(&self) -> Option<EngineRequest> {
        self.is_unread.then(|| EngineRequest::ReadPaste(self.text.clone()))
    }

    pub(crate) fn receive(&mut self, outcome: Result<Parsed, PasteError>) {
        (self.outcome, self.is_unread) = (Some(outcome), false);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_or_address_gives_way_to_its_file_and_a_puzzle_does_not() {
        for name in
            ["", "page 12.jpg", "https://example.org/a.png", "https://example.org/a.png\nTitle", "file:///a.txt"]
        {
            assert!(only_names_a_file(name), "{name}");
        }
        for puzzle in ["1\t<\t\r\n\t\t2\r\n", "1 . .\n. .<.\n. . .", "3:0,0L,0L,2,0,0,0,0,0"] {
            assert!(!only_names_a_file(puzzle), "{puzzle}");
        }
    }
}
