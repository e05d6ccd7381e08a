//! Ctrl+V and dropped files, anywhere on the Solve page.

use futoshiki::text::MOST_BYTES;
use futoshiki_state::paste::PasteAction;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent};

use crate::browser::{self, files};
use crate::handle::AppHandle;

pub fn take_pastes_and_drops(app: AppHandle) {
    browser::listen("paste", move |event| {
        let Some(data) = event.unchecked_ref::<ClipboardEvent>().clipboard_data() else { return };
        let is_for_text_box = browser::target_within(&event, "textarea").is_some()
            && data.get_data("text").is_ok_and(|text| !text.is_empty() && text.len() <= MOST_BYTES);
        if !is_for_text_box && browser::target_within(&event, "input[type=text]").is_none() {
            event.prevent_default();
            take(app, &data);
        }
    });
    browser::listen("dragover", |event| event.prevent_default());
    browser::listen("drop", move |event| {
        event.prevent_default();
        if let Some(data) = event.unchecked_ref::<DragEvent>().data_transfer() {
            take(app, &data);
        }
    });
}

fn take(app: AppHandle, data: &DataTransfer) {
    let text = data.get_data("text").unwrap_or_default();
    // A spreadsheet puts a picture of its cells beside their text, and a file manager its name beside a file.
    let file = data.files().and_then(|files| files.get(0));
    match file.filter(|file| text.is_empty() || text.starts_with("file:") || text == file.name()) {
        Some(file) if file.type_().starts_with("image/") => app.open_picture(file),
        Some(file) => files::read(&file, MOST_BYTES, Box::new(move |bytes| app.send(PasteAction::Take(bytes)))),
        None => app.send(PasteAction::Take(Some(text.into_bytes()))),
    }
}
