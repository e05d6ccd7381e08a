//! The next puzzle's size and level, and the unfinished games.

use futoshiki::{Level, Size};
use futoshiki_state::dialog::Dialog;
use futoshiki_state::play::UnfinishedGame;
use futoshiki_state::{Action, Page, words};
use futoshiki_worker::Kind;
use leptos::prelude::*;

use crate::components::{Button, Choices, Icon};
use crate::store::Store;

#[component]
pub fn NewPuzzle() -> impl IntoView {
    let list = Store::get().watch(|state| {
        if let Some(Dialog::NewPuzzle(list)) = &state.dialog { list.clone() } else { Default::default() }
    });
    let unfinished = move || {
        let list = list.get();
        let row = |game: &UnfinishedGame| view! { <UnfinishedRow game=game.clone() is_doomed=list.to_discard.as_ref() == Some(&game.puzzle) /> };
        view! {
            {(!list.games.is_empty()).then(|| view! { <p class="subhead">"Unfinished games"</p> })}
            {list.games.iter().map(row).collect_view()}
            {list.has_more.then(|| view! { <Button action=Action::ShowMoreGames>"Show more"</Button> })}
        }
    };
    view! {
        <KindChoices />
        <div class="actions">
            <Button action=Action::NewPuzzle class="button primary">"Start"</Button>
        </div>
        {unfinished}
    }
}

#[component]
fn KindChoices() -> impl IntoView {
    let store = Store::get();
    let size_button = move |size: Size| {
        let pressed = store.watch(move |state| state.settings().size == size);
        view! { <Button action=Action::SetSize(size) pressed>{size.to_string()}</Button> }
    };
    let level_button = move |level: Level| {
        let pressed = store.watch(move |state| state.settings().level == level);
        view! { <Button action=Action::SetLevel(level) pressed>{level.to_string()}</Button> }
    };
    view! {
        <Choices label="Size">{Kind::sizes().map(size_button).collect_view()}</Choices>
        <Choices label="Level">{Level::PLAYABLE.into_iter().map(level_button).collect_view()}</Choices>
    }
}

#[component]
fn UnfinishedRow(game: UnfinishedGame, is_doomed: bool) -> impl IntoView {
    let label = format!("{} · {} filled · {}", game.kind, game.filled, words::duration(game.seconds));
    if is_doomed {
        return view! {
            <div class="unfinished">
                <p>{format!("Discard this {} for good?", game.kind)}</p>
                <Button action=Action::DiscardGame class="button danger">"Discard"</Button>
                <Button action=Action::AskToDiscard(None)>"Keep"</Button>
            </div>
        }
        .into_any();
    }
    view! {
        <div class="unfinished">
            <a class="button" href=Page::Play.at(&game.puzzle).to_string()>{label.clone()}</a>
            <Button
                action=Action::AskToDiscard(Some(game.puzzle.into()))
                class="button square"
                icon=Icon::Close
                label=format!("Discard {label}")
            />
        </div>
    }
    .into_any()
}
