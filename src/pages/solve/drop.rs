//! Ctrl+V and dropped files, anywhere on the Solve page.

use futoshiki::text::MOST_BYTES;
use futoshiki_state::paste::{PasteAction, only_names_a_file};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, File};

use crate::browser;
use crate::handle::AppHandle;

pub fn take_pastes_and_drops(app: AppHandle) {
    browser::listen("paste", move |event| {
        let Some(data) = event.unchecked_ref::<ClipboardEvent>().clipboard_data() else { return };
        let is_for_text_box = browser::target_within(&event, "textarea").is_some()
            && file_in(&data).is_none()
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
    match file_in(data) {
        Some(file) => app.open_file(file),
        None => app.send(PasteAction::Take(Some(data.get_data("text").unwrap_or_default().into_bytes()))),
    }
}

/// The file, unless the text that came with it is what was meant.
fn file_in(data: &DataTransfer) -> Option<File> {
    data.files()?.get(0).filter(|_| only_names_a_file(&data.get_data("text").unwrap_or_default()))
}
