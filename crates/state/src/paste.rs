//! The paste box, which shows the grid that it read before anything is added.

use futoshiki::text;
use futoshiki_worker::{Pasted, Request, Unreadable};

#[derive(Default)]
pub struct PasteBox {
    pub text: String,
    /// While new text is read, the last outcome stays, so that the preview does not flicker.
    pub outcome: Option<Result<Pasted, Unreadable>>,
    is_unread: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PasteAction {
    Type(String),
    /// A file or the clipboard, or None if the browser could not read it.
    Take(Option<Vec<u8>>),
    Accept,
}

impl PasteBox {
    /// The puzzle that the text as it stands holds.
    pub fn pasted(&self) -> Option<&Pasted> {
        self.outcome.as_ref().filter(|_| !self.is_unread)?.as_ref().ok()
    }

    /// The text stays, as it may have taken work.
    pub(crate) fn forget_error(&mut self) {
        self.outcome.take_if(|outcome| outcome.is_err());
    }

    pub(crate) fn set_text(&mut self, text: String) {
        self.is_unread = !text.trim().is_empty();
        self.outcome.take_if(|_| !self.is_unread);
        self.text = text;
    }

    pub(crate) fn take(&mut self, bytes: Option<&[u8]>) {
        match bytes.map(text::decode) {
            // The reader says what an empty file is.
            Some(Ok(text)) => (self.text, self.is_unread) = (text.into_owned(), true),
            Some(Err(error)) => self.receive(Err(error.into())),
            None => self.refuse("The browser could not read that file."),
        }
    }

    pub(crate) fn wanted(&self) -> Option<Request> {
        self.is_unread.then(|| Request::ReadPaste(self.text.clone()))
    }

    pub(crate) fn receive(&mut self, outcome: Result<Pasted, Unreadable>) {
        (self.outcome, self.is_unread) = (Some(outcome), false);
    }

    pub(crate) fn refuse(&mut self, message: &str) {
        self.receive(Err(Unreadable { message: message.to_owned(), sample: None }));
    }
}
