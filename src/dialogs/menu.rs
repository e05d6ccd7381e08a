//! The menu of rarer actions: the page's own, then those that every page has.

use futoshiki::Game;
use futoshiki_state::dialog::DialogKind;
use futoshiki_state::photo::PhotoAction;
use futoshiki_state::play::GameAction;
use futoshiki_state::share::ShareKind;
use futoshiki_state::solve::SolveAction;
use futoshiki_state::{Action, Page, Screen};
use futoshiki_worker::SolutionCount;
use leptos::prelude::*;

use crate::components::Button;
use crate::store::Store;

#[component]
pub fn Menu() -> impl IntoView {
    let store = Store::get();
    let own = store.peek(|state| match &state.screen {
        Screen::Solve => Some(view! { <SolveItems /> }.into_any()),
        Screen::Game(page) if page.open.finish().is_some() => Some(view! { <FinishedItems /> }.into_any()),
        Screen::Game(page) if !page.is_paused() => Some(view! { <GameItems /> }.into_any()),
        _ => None,
    });
    let has_clues = store.peek(|state| state.puzzle().is_some_and(|puzzle| puzzle.clues().next().is_some()));
    view! {
        <div class="menu">
            {own}
            {has_clues.then(|| view! { <SharingItems /> })}
            <div class="group">
                <Button action=Action::Open(DialogKind::Print)>"Print"</Button>
                <Button action=Action::Open(DialogKind::Settings)>"Settings"</Button>
                <Button action=Action::Open(DialogKind::Keys)>"Keys"</Button>
                <Button action=Action::Share(ShareKind::ProblemReport) closes_dialog=true>"Found a problem?"</Button>
            </div>
        </div>
    }
}

#[component]
fn SolveItems() -> impl IntoView {
    let store = Store::get();
    let play = Action::Go(store.peek(|state| Page::Play.at(state.solve.puzzle())));
    let has_photo = store.peek(|state| state.photo.is_decoded());
    let is_proper = store.watch(|state| state.solve.solution_count() == Some(SolutionCount::One));
    view! {
        <div class="group">
            <Button action=Action::Open(DialogKind::Paste)>"Paste a puzzle"</Button>
            <Button action=Action::Open(DialogKind::RecentGrids)>"Recent grids"</Button>
            <Button action=SolveAction::OpenExample closes_dialog=true>"Example"</Button>
            <Button action=SolveAction::Clear closes_dialog=true>"Clear"</Button>
            <Button action=play enabled=is_proper>"Play this"</Button>
            {has_photo.then(|| view! { <Button action=PhotoAction::PlaceCorners>"Place the photo's corners"</Button> })}
        </div>
    }
}

#[component]
fn GameItems() -> impl IntoView {
    let store = Store::get();
    let has_checkpoint = store.watch(|state| state.game().is_some_and(|page| page.game_is(Game::has_checkpoint)));
    let has_copies = store.peek(|state| state.game().is_some_and(|page| page.open.has_copies()));
    view! {
        <div class="group">
            <Button action=GameAction::SetCheckpoint closes_dialog=true>"Set checkpoint"</Button>
            <Button action=GameAction::BackToCheckpoint closes_dialog=true enabled=has_checkpoint>"Back to checkpoint"</Button>
            <Button action=GameAction::FillNotes closes_dialog=true>"Fill in all notes"</Button>
            <Button action=GameAction::Restart closes_dialog=true>"Restart"</Button>
            {has_copies.then(|| view! { <Button action=GameAction::SwitchCopy closes_dialog=true>"Open the other copy"</Button> })}
        </div>
    }
}

#[component]
fn FinishedItems() -> impl IntoView {
    view! {
        <div class="group">
            <Button action=GameAction::PlayAgain closes_dialog=true>"Play again"</Button>
        </div>
    }
}

#[component]
fn SharingItems() -> impl IntoView {
    view! {
        <div class="group">
            <Button action=Action::Share(ShareKind::LinkToPlay) closes_dialog=true>"Share to play"</Button>
            <Button action=Action::Share(ShareKind::LinkToSolve) closes_dialog=true>"Share to solve"</Button>
            <Button action=Action::Share(ShareKind::Text) closes_dialog=true>"Copy as text"</Button>
        </div>
    }
}
