//! The Solve page's recent grids.

use futoshiki_state::board::BoardLook;
use futoshiki_state::dialog::Dialog;
use futoshiki_state::solve::{MOST_OWN_GRIDS, RecentGrid, SolveAction};
use leptos::prelude::*;

use crate::components::{Button, Thumbnail};
use crate::handle::AppHandle;
use crate::words::t;

#[component]
pub fn RecentGridsDialog() -> impl IntoView {
    let app = AppHandle::get();
    let grids =
        app.peek(|state| if let Some(Dialog::RecentGrids(grids)) = &state.dialog { grids.clone() } else { Vec::new() });
    let note = if grids.is_empty() { t!("recent-none") } else { t!("recent-some", most = MOST_OWN_GRIDS) };
    view! {
        <p class="quiet">{note}</p>
        <div class="recent">{grids.into_iter().map(|grid| view! { <GridCard grid /> }).collect_view()}</div>
    }
}

#[component]
fn GridCard(grid: RecentGrid) -> impl IntoView {
    let RecentGrid { id, position } = grid;
    let is_open = AppHandle::get().watch(move |state| state.solve.grid_id() == id);
    let clues = t!("recent-grid", side = position.size().get(), clues = position.puzzle().clues().count());
    let own = Some(position.entries().count()).filter(|&count| count > 0).map(|count| t!("recent-own-numbers", count));
    view! {
        <Button action=SolveAction::OpenRecent(id) class="card" pressed=is_open closes_dialog=true>
            <Thumbnail look=BoardLook::of(&position) />
            <b>{clues}</b>
            " "
            <span class="quiet">{own}</span>
        </Button>
    }
}
