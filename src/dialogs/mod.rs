//! The modal sheet, and what it can hold. The browser's `<dialog>` traps and restores the focus.

mod all_steps;
mod calendar;
mod keys;
mod menu;
mod new_puzzle;
mod paste;
mod photo;
mod print;
mod recent;
mod settings;

use futoshiki_state::Action;
use futoshiki_state::dialog::{Dialog, DialogKind};
use leptos::html;
use leptos::prelude::*;

use self::all_steps::AllSteps;
use self::calendar::Calendar;
use self::keys::Keys;
use self::menu::Menu;
use self::new_puzzle::NewPuzzle;
use self::paste::Paste;
use self::photo::Photo;
use self::print::Print;
use self::recent::RecentGrids;
use self::settings::Settings;
use crate::components::{Button, Icon, Keyed};
use crate::store::Store;

#[component]
pub fn Dialogs() -> impl IntoView {
    let store = Store::get();
    let title = store.watch(|state| state.dialog.as_ref().map(Dialog::kind).map(title).unwrap_or_default().to_owned());
    let element = NodeRef::<html::Dialog>::new();
    Effect::new(move || match (element.get(), title.read().is_empty()) {
        (Some(dialog), true) => dialog.close(),
        // After its content is drawn, so that the focus has somewhere to go.
        (Some(dialog), false) if !dialog.open() => queue_microtask(move || _ = dialog.show_modal()),
        (Some(_) | None, _) => {}
    });
    // A click on the sheet bubbles up too, and so does the `cancel` of a file picker.
    let close = move |event: web_sys::Event| {
        if event.target() == element.get_untracked().map(Into::into) {
            store.send(Action::CloseDialog);
        }
    };
    // `close` would come too late: a key pressed straight after Esc would find the dialog still open.
    view! {
        <dialog node_ref=element aria-labelledby="dialog-title" on:click=move |click| close(click.into()) on:cancel=close>
            <Keyed by=title>
                {store.peek(|state| state.dialog.as_ref().map(Dialog::kind)).map(|kind| view! { <Sheet kind /> })}
            </Keyed>
        </dialog>
    }
}

#[component]
fn Sheet(kind: DialogKind) -> impl IntoView {
    let content = match kind {
        DialogKind::Menu => view! { <Menu /> }.into_any(),
        DialogKind::Keys => view! { <Keys /> }.into_any(),
        DialogKind::Settings => view! { <Settings /> }.into_any(),
        DialogKind::Paste => view! { <Paste /> }.into_any(),
        DialogKind::Photo => view! { <Photo /> }.into_any(),
        DialogKind::AllSteps => view! { <AllSteps /> }.into_any(),
        DialogKind::Print => view! { <Print /> }.into_any(),
        DialogKind::RecentGrids => view! { <RecentGrids /> }.into_any(),
        DialogKind::NewPuzzle => view! { <NewPuzzle /> }.into_any(),
        DialogKind::Calendar => view! { <Calendar /> }.into_any(),
    };
    view! {
        <div class="sheet">
            <header>
                <h2 id="dialog-title">{title(kind)}</h2>
                <Button action=Action::CloseDialog class="button square" icon=Icon::Close label="Close" />
            </header>
            {content}
        </div>
    }
}

fn title(kind: DialogKind) -> &'static str {
    match kind {
        DialogKind::Menu => "Menu",
        DialogKind::Keys => "Keys",
        DialogKind::Settings => "Settings",
        DialogKind::Paste => "Paste a puzzle",
        DialogKind::Photo => "Your photo",
        DialogKind::AllSteps => "All steps",
        DialogKind::Print => "Print",
        DialogKind::RecentGrids => "Recent grids",
        DialogKind::NewPuzzle => "New puzzle",
        DialogKind::Calendar => "Calendar",
    }
}
