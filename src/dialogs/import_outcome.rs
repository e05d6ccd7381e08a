//! What came of an import, as Settings tells it.

use futoshiki_state::backup::{self, Import, ImportError, ImportReport, SettingsOutcome};
use futoshiki_state::{Action, AppState};
use leptos::prelude::*;
use web_sys::ScrollLogicalPosition;

use crate::browser;
use crate::components::Button;
use crate::handle::AppHandle;
use crate::words::t;

#[component]
pub fn ImportOutcome() -> impl IntoView {
    let app = AppHandle::get();
    let outcome = app.watch(|state| state.import.as_ref().map(describe));
    let has_other_settings = app.watch(has_declined_settings);
    Effect::new(move || {
        if outcome.read().is_some() {
            browser::after_drawing(|| {
                _ = browser::find(".import-report").map(|it| browser::scroll_to(&it, ScrollLogicalPosition::Start));
            });
        }
    });
    view! {
        <p class="import-report" aria-live="polite">{outcome}</p>
        <Show when=move || has_other_settings.get()>
            <Button action=Action::TakeImportedSettings>{t!("import-take-settings")}</Button>
        </Show>
    }
}

fn has_declined_settings(state: &AppState) -> bool {
    matches!(&state.import, Some(Ok(import)) if matches!(import.report.settings, SettingsOutcome::Declined(_)))
}

fn describe(import: &Result<Import, ImportError>) -> String {
    match import {
        Ok(import) if import.is_done() => describe_report(import.report),
        Ok(_) => t!("import-under-way"),
        Err(ImportError::CouldNotOpen) => t!("import-unreadable"),
        Err(ImportError::TooLarge) => t!("import-too-large", megabytes = backup::MOST_BYTES / 1_000_000),
        Err(ImportError::NotABackup) => t!("import-not-a-backup"),
        Err(ImportError::Newer) => t!("import-newer"),
    }
}

/// There is one line for each thing that happened, with the bad news first.
fn describe_report(report: ImportReport) -> String {
    let line = |count: usize, words: fn(usize) -> String| (count > 0).then(|| words(count));
    let lines = [
        line(report.games_without_room, |count| t!("import-games-without-room", count)),
        line(report.grids_without_room, |count| t!("import-grids-without-room", count)),
        line(report.damaged, |count| t!("import-damaged", count)),
        line(report.games_added, |count| t!("import-games-added", count)),
        line(report.games_updated, |count| t!("import-games-updated", count)),
        line(report.games_kept_twice, |count| t!("import-games-kept-twice", count)),
        line(report.games_already_here, |count| t!("import-games-already-here", count)),
        line(report.grids_added, |count| t!("import-grids-added", count)),
        line(report.grids_already_here, |count| t!("import-grids-already-here", count)),
    ];
    let mut lines: Vec<String> = lines.into_iter().flatten().collect();
    match report.settings {
        SettingsOutcome::Same if lines.is_empty() => lines.push(t!("import-empty")),
        SettingsOutcome::Same => {}
        SettingsOutcome::Taken => lines.push(t!("import-settings-taken")),
        SettingsOutcome::Declined(_) => lines.push(t!("import-settings-kept")),
    }
    lines.join("\n")
}
