//! Settings, and backing up to a file.

use leptos::prelude::*;

use super::button;
use super::dialog::paragraph;
use crate::app::Shared;
use crate::browser::files;
use crate::reactive::State;
use crate::storage::{self, Settings};

/// Twice what a browser will store.
const MOST_BACKUP_BYTES: usize = 10 << 20;

type Switch = (&'static str, fn(&mut Settings) -> &mut bool);

const SWITCHES: [Switch; 3] = [
    ("Tidy notes when I place a number", |settings| &mut settings.tidy_notes),
    ("Mark repeats and broken signs in play", |settings| &mut settings.mark_conflicts),
    ("Show the timer", |settings| &mut settings.show_timer),
];

pub fn settings() -> AnyView {
    let shared = Shared::get();
    let switch = move |(label, field): Switch| {
        let toggle = move || shared.change_settings(&|settings| *field(settings) ^= true);
        checkbox(label, *field(&mut shared.settings.get_untracked()), Box::new(toggle))
    };
    let outcome = State::new(String::new());
    let export = move || {
        let saved = files::download(&format!("futoshiki-{}.json", shared.today.get_untracked()), &storage::export());
        outcome.set(if saved.is_ok() { "Exported." } else { "The browser would not save the file." }.to_owned());
    };
    let import = move |bytes: files::Contents| {
        outcome.set(match bytes.map_err(str::to_owned).and_then(|bytes| storage::import(&bytes)) {
            Ok(1) => "Imported: 1 game added or updated.".to_owned(),
            Ok(games) => format!("Imported: {games} games added or updated."),
            Err(cause) => format!("{cause} Nothing was changed."),
        });
        shared.stored.set(());
    };
    let pick = file_button("Import", Box::new(move |file| files::read(&file, MOST_BACKUP_BYTES, Box::new(import))));
    view! {
        {SWITCHES.map(switch).into_iter().collect::<Vec<_>>()}
        <h3>"Your games"</h3>
        {paragraph("quiet", "They are kept in this browser only. Export them as a backup, or to take them to another device. Importing adds to what is here.")}
        {button::row("actions", vec![button::text("Export", export), pick])}
        <p aria-live="polite">{move || outcome.get()}</p>
    }
    .into_any()
}

pub fn checkbox(label: &'static str, is_on: bool, toggle: Box<dyn Fn()>) -> AnyView {
    view! { <label class="switch">{label}<input type="checkbox" checked=is_on on:change=move |_| toggle() /></label> }
        .into_any()
}

pub fn file_button(label: &'static str, on_file: Box<dyn Fn(web_sys::File)>) -> AnyView {
    let on_change = move |event: web_sys::Event| files::picked(&event).into_iter().for_each(&on_file);
    view! { <label class="button">{label}<input class="unseen" type="file" on:change=on_change /></label> }.into_any()
}
