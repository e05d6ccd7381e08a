//! The Solve page's recent grids.

use futoshiki_state::board::BoardLook;
use futoshiki_state::dialog::Dialog;
use futoshiki_state::solve::{RecentGrid, SolveAction};
use futoshiki_state::words::counted;
use leptos::prelude::*;

use crate::components::{Button, Thumbnail};
use crate::store::Store;

#[component]
pub fn RecentGrids() -> impl IntoView {
    let store = Store::get();
    let grids = store
        .peek(|state| if let Some(Dialog::RecentGrids(grids)) = &state.dialog { grids.clone() } else { Vec::new() });
    let note = if grids.is_empty() {
        "Grids that you enter, paste or open from a link are kept here."
    } else {
        "Each keeps your own numbers, and its Undo."
    };
    view! {
        <p class="quiet">{note}</p>
        <div class="recent">{grids.into_iter().map(|grid| view! { <GridCard grid /> }).collect_view()}</div>
    }
}

#[component]
fn GridCard(grid: RecentGrid) -> impl IntoView {
    let RecentGrid { id, position } = grid;
    let is_open = Store::get().watch(move |state| state.solve.grid_id() == id);
    let clues = format!("{} · {}", position.size(), counted(position.puzzle().clues().count(), "clue"));
    let own = Some(position.entries().count()).filter(|&own| own > 0).map(|own| format!(" {own} of mine"));
    view! {
        <Button action=SolveAction::OpenRecent(id) class="card" pressed=is_open closes_dialog=true>
            <Thumbnail look=BoardLook::of(&position) />
            <b>{clues}</b>
            <span class="quiet">{own}</span>
        </Button>
    }
}
