//! The paste box.

use futoshiki::text::{MOST_BYTES, SAMPLE};
use futoshiki_state::board::BoardLook;
use futoshiki_state::paste::PasteAction;
use futoshiki_state::words::counted;
use futoshiki_worker::{Pasted, Unreadable};
use leptos::prelude::*;

use crate::components::{Board, Button, FileButton};
use crate::store::Store;

#[component]
pub fn Paste() -> impl IntoView {
    let store = Store::get();
    let text = store.watch(|state| state.paste.text.clone());
    let outcome = store.watch(|state| state.paste.outcome.clone());
    let preview = move || {
        match outcome.get() {
        None => view! {
            <p class="quiet">"Most ways of writing a grid work, and so do game ids and links. You can also drop a text file here."</p>
        }
        .into_any(),
        Some(Ok(pasted)) => view! { <Preview pasted /> }.into_any(),
        Some(Err(Unreadable { message, sample })) => view! {
            <p class="problem">{message}</p>
            {sample.map(|sample| view! { <p class="sample">{sample}</p> })}
        }
        .into_any(),
    }
    };
    view! {
        <textarea
            aria-label="Puzzle text"
            rows="7"
            wrap="off"
            spellcheck="false"
            autocapitalize="off"
            autofocus
            placeholder=SAMPLE
            prop:value=text
            on:input=move |event| store.send(PasteAction::Type(event_target_value(&event)))
        ></textarea>
        <div class="preview" aria-live="polite">{preview}</div>
        <div class="actions">
            <FileButton label="Open a file" most_bytes=MOST_BYTES action_for=|bytes| PasteAction::Take(bytes).into() />
            <Button action=PasteAction::Accept class="button primary" enabled=store.watch(|state| state.paste.pasted().is_some())>
                "Use this puzzle"
            </Button>
        </div>
    }
}

#[component]
fn Preview(pasted: Pasted) -> impl IntoView {
    let Pasted { puzzle, warnings } = pasted;
    let signs = puzzle.signs().count();
    let numbers = counted(puzzle.clues().count() - signs, "number");
    view! {
        {warnings.into_iter().map(|warning| view! { <p class="warning">{warning}</p> }).collect_view()}
        <p class="quiet">{format!("Read a {} puzzle with {numbers} and {}.", puzzle.size(), counted(signs, "sign"))}</p>
        <Board label="Preview" look=BoardLook::of_clues(&puzzle) />
    }
}
