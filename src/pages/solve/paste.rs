//! Text in: the paste box, Ctrl+V and dropped files. Each shows the grid that it read before replacing anything.

use futoshiki::Position;
use futoshiki::text::{self, MOST_BYTES, ReadError};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, File};

use super::desk::Desk;
use crate::browser::{self, files};
use crate::components::board::board;
use crate::components::button::{self, Button};
use crate::components::dialog::{Dialog, paragraph};
use crate::components::menu;
use crate::components::picture::Picture;
use crate::components::settings::file_button;
use crate::reactive::{Derived, State, live};

const PLACEHOLDER: &str = ".<. . 3\n  v\n. . .>.\n^\n. 2 . .\n\n. . . .";

#[derive(Clone, Copy)]
pub struct PasteBox {
    desk: Desk,
    dialog: Dialog,
    text: State<String>,
    /// Why the last file or paste never became text.
    refusal: State<Option<String>>,
}

impl PasteBox {
    /// Also takes pastes and drops anywhere on the page.
    pub fn new(desk: Desk, dialog: Dialog) -> Self {
        let paste =
            Self { desk, dialog, text: State::new(Default::default()), refusal: State::new(Default::default()) };
        browser::listen("paste", move |event| {
            let Some(data) = event.unchecked_ref::<ClipboardEvent>().clipboard_data() else { return };
            let is_huge = data.get_data("text").is_ok_and(|text| text.len() > MOST_BYTES);
            if is_huge || browser::target_within(&event, "textarea").is_none() {
                event.prevent_default();
                paste.take(&data);
            }
        });
        browser::listen("dragover", |event| event.prevent_default());
        browser::listen("drop", move |event| {
            event.prevent_default();
            event.unchecked_ref::<DragEvent>().data_transfer().iter().for_each(|data| paste.take(data));
        });
        paste
    }

    pub fn open(self) {
        self.dialog.open("Paste a puzzle", move || self.view());
    }

    fn take(self, data: &DataTransfer) {
        // A spreadsheet puts a picture of its cells beside their text.
        match (data.get_data("text").unwrap_or_default(), data.files().and_then(|files| files.get(0))) {
            (text, Some(file)) if text.is_empty() || text.starts_with("file:") || text == file.name() => {
                self.take_file(&file)
            }
            (text, _) => self.take_bytes(Ok(text.into_bytes())),
        }
        self.open();
    }

    fn take_file(self, file: &File) {
        files::read(file, MOST_BYTES, Box::new(move |bytes| self.take_bytes(bytes)));
    }

    fn take_bytes(self, bytes: files::Contents) {
        let text = bytes
            .map_err(str::to_owned)
            .and_then(|bytes| text::decode(&bytes).map(Into::into).map_err(|error| error.to_string()));
        self.refusal.set(text.map(|text: String| self.text.set(text)).err());
    }

    fn view(self) -> AnyView {
        let read = Derived::new(move || match self.refusal.get() {
            Some(refusal) => Some(Err((refusal, None))),
            None => self.text.with(|text| (!text.trim().is_empty()).then(|| text::read(text).map_err(split_sample))),
        });
        let preview = live(move || match read.get() {
            None => paragraph(
                "quiet",
                "Most ways of writing a grid work, and so do game ids and links. You can also drop a text file here.",
            ),
            Some(Ok(puzzle)) => {
                let summary = format!(
                    "Read a {} puzzle. Numbers: {}. Signs: {}.",
                    puzzle.size(),
                    puzzle.clues().count() - puzzle.signs().count(),
                    puzzle.signs().count()
                );
                vec![
                    paragraph("quiet", &summary),
                    board("Preview", Derived::fixed(Picture::of(&Position::new(puzzle))), None),
                ]
                .into_any()
            }
            Some(Err((cause, sample))) => {
                vec![paragraph("problem", &cause), sample.map(|sample| paragraph("sample", sample)).into_any()]
                    .into_any()
            }
        });
        let accept = menu::item(self.dialog, "Use this puzzle", move || {
            read.get_untracked().into_iter().flatten().for_each(|puzzle| self.desk.replace(&puzzle));
            self.text.set(String::new());
        });
        let accept: Button = accept.primary().enabled(move || matches!(read.get(), Some(Ok(_))));
        let on_input = move |event: web_sys::Event| {
            self.refusal.set(None);
            self.text.set(event_target_value(&event));
        };
        view! {
            <textarea aria-label="Puzzle text" rows="7" wrap="off" spellcheck="false" autocapitalize="off" autofocus placeholder=PLACEHOLDER prop:value=move || self.text.get() on:input=on_input></textarea>
            <div class="preview" aria-live="polite">{preview}</div>
            {button::row("actions", vec![file_button("Open a file", Box::new(move |file| self.take_file(&file))), accept.view()])}
        }
        .into_any()
    }
}

/// The message, and apart from it the sample that needs a fixed-width font.
fn split_sample(error: ReadError) -> (String, Option<&'static str>) {
    (error.to_string().lines().next().unwrap_or_default().to_owned(), error.sample)
}
