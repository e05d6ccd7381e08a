//! Screens with nothing to play: one that waits, a grid that is full already, and an address that leads nowhere.

use futoshiki::{Puzzle, describe_verdict};
use futoshiki_state::board::BoardLook;
use futoshiki_state::{Action, AppState, NO_WORKER, Page, Problem, words};
use leptos::prelude::*;

use crate::components::{Board, Button, Toolbar, Working};
use crate::store::Store;

/// A linked puzzle shows while the worker solves it. Otherwise this has the placeholder of `index.html`.
#[component]
pub fn WaitingPage() -> impl IntoView {
    let title = Store::get().peek(AppState::page).map_or("", Page::title);
    let linked = Store::get().peek(|state| state.puzzle().map(BoardLook::of_clues));
    let side = linked.as_ref().map(|look| look.size.get().to_string());
    let board = match linked {
        Some(look) => view! { <Board label="Puzzle" look /> }.into_any(),
        None => view! { <div class="board-frame placeholder"></div> }.into_any(),
    };
    view! {
        <div class="stage waiting" data-side=side>
            <Toolbar title />
            {board}
            <div class="panel">
                <Working />
            </div>
        </div>
    }
}

#[component]
pub fn FullGridPage(puzzle: Puzzle) -> impl IntoView {
    view! {
        <div class="stage">
            <Toolbar title=format!("{} grid", puzzle.size()) />
            <Board label="Puzzle" look=BoardLook::of_clues(&puzzle) />
            <div class="panel">
                <div class="status" role="status">
                    <p class="verdict">"This grid is already complete and correct."</p>
                    <p class="quiet">"The link leaves nothing to fill in."</p>
                </div>
                <div class="actions">
                    <Button action=Action::NewPuzzle class="button primary">"Play a fresh puzzle"</Button>
                </div>
            </div>
        </div>
    }
}

#[component]
pub fn ProblemPage(problem: Problem) -> impl IntoView {
    let (title, text) = match &problem {
        Problem::NoSuchPage => ("Page not found", "There is no page at this address.".to_owned()),
        Problem::DamagedLink(cause) => ("Damaged link", format!("This link is damaged: {cause}.")),
        Problem::NoSuchDay(cause) => ("No such day", format!("There is no daily for this link: {cause}.")),
        Problem::NotYet(date) => ("Not yet", format!("The puzzle for {} opens on that day.", words::long_date(*date))),
        Problem::Improper { verdict, .. } => {
            ("Not a proper puzzle", format!("{} A puzzle to play needs exactly one.", describe_verdict(verdict)))
        }
        Problem::NotMade(cause) => ("No puzzle", format!("No puzzle was made: {cause}.")),
        Problem::NoWorker => ("No puzzle", NO_WORKER.to_owned()),
    };
    let (way_on, route) = match &problem {
        Problem::NoSuchPage | Problem::NotMade(_) | Problem::NoWorker => ("Solve a puzzle", Page::Solve.route()),
        Problem::DamagedLink(_) => ("Play a puzzle", Page::Play.route()),
        Problem::NoSuchDay(_) | Problem::NotYet(_) => ("Play today's puzzle", Page::Daily.route()),
        Problem::Improper { puzzle, .. } => ("Find the slip", Page::Solve.at(puzzle)),
    };
    view! {
        <div class="message">
            <h1 tabindex="-1">{title}</h1>
            <p role="status">{text}</p>
            <a class="button primary" href=route.to_string()>{way_on}</a>
        </div>
    }
}
