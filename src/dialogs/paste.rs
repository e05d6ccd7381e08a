//! The paste box.

use futoshiki::text::{Parsed, SAMPLE};
use futoshiki_state::board::BoardLook;
use futoshiki_state::paste::{PasteAction, PasteError};
use leptos::prelude::*;

use crate::components::{Board, Button, FileButton, NoWorker};
use crate::handle::AppHandle;
use crate::words::{say, t};

#[component]
pub fn PasteDialog() -> impl IntoView {
    let app = AppHandle::get();
    let text = app.watch(|state| state.paste.text.clone());
    let outcome = app.watch(|state| state.paste.outcome.clone());
    let preview = move || match outcome.get() {
        None => view! { <p class="quiet">{t!("paste-help")}</p> }.into_any(),
        Some(Ok(parsed)) => view! { <PastePreview parsed /> }.into_any(),
        Some(Err(error)) => view! { <PasteProblem error /> }.into_any(),
    };
    view! {
        <textarea
            aria-label=t!("paste-box-label")
            rows="7"
            wrap="off"
            spellcheck="false"
            autocapitalize="off"
            autofocus
            placeholder=SAMPLE
            prop:value=text
            on:input=move |event| app.send(PasteAction::Type(event_target_value(&event)))
        ></textarea>
        <div class="preview" aria-live="polite">{preview}</div>
        <div class="actions">
            <FileButton label=t!("paste-open-file") on_pick=AppHandle::open_file />
            <Button action=PasteAction::Accept class="button primary" enabled=app.watch(|state| state.paste.pasted().is_some())>
                {t!("paste-accept")}
            </Button>
        </div>
    }
}

#[component]
fn PastePreview(parsed: Parsed) -> impl IntoView {
    let Parsed { puzzle, warnings, .. } = parsed;
    let signs = puzzle.signs().count();
    let summary = t!("paste-summary", side = puzzle.size().get(), numbers = puzzle.clues().count() - signs, signs);
    view! {
        {warnings.iter().map(|warning| view! { <p class="warning">{say(&warning.message())}</p> }).collect_view()}
        <p class="quiet">{summary}</p>
        <Board label=t!("paste-preview-label") look=BoardLook::of_clues(&puzzle) />
    }
}

#[component]
fn PasteProblem(error: PasteError) -> impl IntoView {
    let (text, sample) = match error {
        PasteError::Text(error) => match error.sample() {
            Some(sample) => (t!("paste-error-with-sample", error = error.message()), Some(sample)),
            None => (say(&error.message()), None),
        },
        PasteError::FileUnreadable => (t!("file-unreadable"), None),
        PasteError::NoWorker => {
            let text = AppHandle::get().peek(|state| state.paste.text.clone());
            return view! { <NoWorker try_again=PasteAction::Type(text) /> }.into_any();
        }
    };
    view! {
        <p class="problem">{text}</p>
        {sample.map(|sample| view! { <p class="sample">{sample}</p> })}
    }
    .into_any()
}
