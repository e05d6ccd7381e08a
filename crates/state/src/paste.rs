//! The paste box, which shows the grid that it read before anything is added.

use futoshiki::text::{self, Parsed, TextError};
use futoshiki_worker::EngineRequest;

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

impl PasteBox {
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
        self.outcome.take_if(|_| !self.is_unread);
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
