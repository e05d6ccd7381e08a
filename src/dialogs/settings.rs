//! Settings, and backing up to a file.

use futoshiki_state::backup::{self, Import, ImportReport, Refusal, SettingsOutcome};
use futoshiki_state::words::counted;
use futoshiki_state::{Action, AppState, Switch, Theme};
use leptos::prelude::*;
use web_sys::ScrollLogicalPosition;

use crate::browser;
use crate::components::{Button, Checkbox, Choices, FileButton, KeepingAdvice};
use crate::store::Store;

const THEMES: [(Theme, &str); 3] = [(Theme::System, "Automatic"), (Theme::Light, "Light"), (Theme::Dark, "Dark")];

#[component]
pub fn Settings() -> impl IntoView {
    let store = Store::get();
    let checkbox = move |switch: Switch| {
        let checked = store.watch(move |state| state.settings().is_on(switch));
        view! { <Checkbox label=label(switch) checked action_for=move |is_on| Action::SetSwitch(switch, is_on) /> }
    };
    let outcome = store.watch(|state| state.import.as_ref().map(describe).unwrap_or_default());
    Effect::new(move || {
        if !outcome.read().is_empty() {
            browser::after_drawing(|| {
                _ = browser::find(".import-report")
                    .map(|report| browser::scroll_to(&report, ScrollLogicalPosition::Start))
            });
        }
    });
    let has_other_settings = store.watch(has_declined_settings);
    let theme_button = move |(theme, name): (Theme, &'static str)| {
        view! { <Button action=Action::SetTheme(theme) pressed=store.watch(move |state| state.settings().theme == theme)>{name}</Button> }
    };
    view! {
        <Choices label="Theme">{THEMES.into_iter().map(theme_button).collect_view()}</Choices>
        <div>{Switch::ALL.into_iter().map(checkbox).collect_view()}</div>
        <h3>"Your games"</h3>
        <p class="quiet">
            "They are kept in this browser only. Export them as a backup, or to take them to another device. "
            "Importing adds to what is here."
        </p>
        <KeepingAdvice />
        <div class="actions">
            <Button action=Action::Export>"Export"</Button>
            <FileButton label="Import" most_bytes=backup::MOST_BYTES action_for=Action::Import />
        </div>
        <p class="import-report" aria-live="polite">{outcome}</p>
        <Show when=move || has_other_settings.get()>
            <Button action=Action::TakeImportedSettings>"Use the file's settings"</Button>
        </Show>
    }
}

fn label(switch: Switch) -> &'static str {
    match switch {
        Switch::NumberFirst => "Pick a number first, then its cells",
        Switch::NotesRespectSigns => "Filled-in notes respect the signs",
        Switch::TidyNotes => "Tidy notes when I place a number",
        Switch::MarkConflicts => "Mark repeats and broken signs in play",
        Switch::ShowTimer => "Show the timer",
        Switch::LetterKeys => "Use letter keys as shortcuts",
    }
}

fn has_declined_settings(state: &AppState) -> bool {
    matches!(&state.import, Some(Ok(import)) if matches!(import.report.settings, SettingsOutcome::Declined(_)))
}

fn describe(import: &Result<Import, Refusal>) -> String {
    let cause = match import {
        Ok(import) if import.is_done() => return describe_report(import.report),
        Ok(_) => return "Importing…".to_owned(),
        Err(Refusal::CouldNotOpen) => "The browser could not read that file.".to_owned(),
        Err(Refusal::TooLarge) => {
            format!("That file is over {} MB, too large for a backup.", backup::MOST_BYTES / 1_000_000)
        }
        Err(Refusal::NotABackup) => "That file is not a whole Futoshiki backup.".to_owned(),
        Err(Refusal::Newer) => "That backup is from a newer version of this app. Update, then try again.".to_owned(),
    };
    format!("{cause} Nothing was changed.")
}

/// One line for each thing that happened.
fn describe_report(report: ImportReport) -> String {
    let counts = [
        (report.games_without_room, "game", "did not fit, as storage is full. Keep the file."),
        (report.grids_without_room, "Solve grid", "did not fit. Keep the file."),
        (report.damaged, "damaged item", "could not be read."),
        (report.games_added, "game", "added."),
        (report.games_updated, "game", "brought up to date from the file."),
        (
            report.games_kept_twice,
            "game",
            "went another way here, so both copies are kept. A game's menu opens the other.",
        ),
        (report.games_already_here, "game", "kept, as the file had nothing more."),
        (report.grids_added, "Solve grid", "added to Recent."),
        (report.grids_already_here, "Solve grid", "already here."),
    ];
    let happened = counts.into_iter().filter(|&(count, ..)| count > 0);
    let mut lines: Vec<String> =
        happened.map(|(count, noun, what)| format!("{} {what}", counted(count, noun))).collect();
    match report.settings {
        SettingsOutcome::Same if lines.is_empty() => lines.push("That backup holds no games.".to_owned()),
        SettingsOutcome::Same => {}
        SettingsOutcome::Taken => lines.push("The file's settings are now in use.".to_owned()),
        SettingsOutcome::Declined(_) => lines.push("Your settings are kept. The file's differ.".to_owned()),
    }
    lines.join("\n")
}
