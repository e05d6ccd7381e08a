//! The Solve page while a grid is being entered.

use futoshiki::Side;
use futoshiki_state::dialog::DialogKind;
use futoshiki_state::solve::{Edit, Mode, Remark, SolveAction, SolvePage};
use futoshiki_state::{Action, NO_WORKER, Page};
use futoshiki_worker::SolutionCount;
use leptos::prelude::*;

use super::photo::PhotoStatus;
use crate::components::{Button, Icon, Keyed, Keypad};
use crate::store::Store;

/// The line under the grid. It says whether the copy is finished, and never a digit.
#[derive(Clone, PartialEq)]
enum Line {
    Remark(Remark),
    Blank,
    Photo,
    MissedClue,
    Count(SolutionCount, Mode),
}

fn line(page: &SolvePage) -> Option<Line> {
    match &page.remark {
        _ if !page.is_editing() => None,
        Some(remark) => Some(Line::Remark(remark.clone())),
        None if page.is_looking_for_a_missed_clue() => Some(Line::MissedClue),
        None if page.original().is_some() || page.doubt_count() > 0 => Some(Line::Photo),
        None if page.is_blank() && page.mode() == Mode::Clues => Some(Line::Blank),
        None => Some(Line::Count(page.solution_count()?, page.mode())),
    }
}

#[component]
pub fn EditorStatus() -> impl IntoView {
    let line = Store::get().watch(|state| line(&state.solve));
    move || {
        let (class, text) = match line.get()? {
            Line::Blank => return Some(view! { <Welcome /> }.into_any()),
            Line::Photo => return Some(view! { <PhotoStatus /> }.into_any()),
            Line::Remark(Remark::DamagedLink(cause)) => ("problem", format!("This link is damaged: {cause}.")),
            Line::MissedClue => {
                ("live strong", "Add what your paper has at a ring. A second tap turns a sign round.".to_owned())
            }
            Line::Remark(Remark::NoWorker) => ("problem", NO_WORKER.to_owned()),
            Line::Remark(Remark::CluesAreLocked) => {
                ("live strong", "To change the puzzle's numbers or signs, switch to Clues.".to_owned())
            }
            Line::Count(SolutionCount::None, _) => {
                ("live contradiction", "Contradiction: these clues have no solution".to_owned())
            }
            Line::Count(SolutionCount::One, Mode::Clues) => {
                ("live complete", "Complete: these clues have one solution".to_owned())
            }
            Line::Count(SolutionCount::One, Mode::OwnNumbers) => {
                ("live", "Add the numbers that you have worked out".to_owned())
            }
            Line::Count(SolutionCount::Several, _) => ("live", "Needs more clues".to_owned()),
        };
        Some(view! { <p class=class>{text}</p> }.into_any())
    }
}

#[component]
fn Welcome() -> impl IntoView {
    view! {
        <div class="welcome">
            <p class="lead">"Stuck? Photograph, paste or tap it in."</p>
            <p class="quiet">"For a sign, swipe from the larger cell to the smaller."</p>
            <div class="ways">
                <Button action=SolveAction::OpenExample class="button small">"Example"</Button>
                <a class="button small" href=Page::Daily.route().to_string()>"Here to play? Today's puzzle"</a>
            </div>
        </div>
    }
}

#[component]
pub fn Pad() -> impl IntoView {
    let store = Store::get();
    let size = move || store.peek(|state| state.solve.position().size());
    view! {
        <Keyed by=store.watch(|state| state.solve.position().size().to_string())>
            <Keypad size=size() on_press=|digit| SolveAction::Edit(Edit::Digit(digit)).into() />
        </Keyed>
        <div class="tools">
            <SignButton side=Side::Right is_less=true class="button sign" label="Less than the cell to the right" />
            <SignButton side=Side::Right is_less=false class="button sign greater" label="Greater than the cell to the right" />
            <SignButton side=Side::Down is_less=true class="button sign down" label="Less than the cell below" />
            <SignButton side=Side::Down is_less=false class="button sign down greater" label="Greater than the cell below" />
            <Button action=SolveAction::Edit(Edit::Erase) class="button stacked" icon=Icon::Erase>"Erase"</Button>
            <Button action=Action::Open(DialogKind::RecentGrids) class="button stacked" icon=Icon::Recent>"Recent"</Button>
        </div>
    }
}

#[component]
fn SignButton(side: Side, is_less: bool, class: &'static str, label: &'static str) -> impl IntoView {
    let store = Store::get();
    let enabled = store.watch(move |state| {
        state.solve.is_editing_clues() && state.solve.cursor().neighbour(side, state.solve.position().size()).is_some()
    });
    let pressed = store.watch(move |state| state.solve.sign_at_cursor(side) == Some(is_less));
    view! { <Button action=SolveAction::Edit(Edit::ToggleSign { side, is_less }) class icon=Icon::Sign label enabled pressed /> }
}

#[component]
pub fn EditorButtons() -> impl IntoView {
    view! {
        <Button action=Action::Open(DialogKind::Paste)>"Paste"</Button>
        <Button action=SolveAction::Solve class="button primary">"Solve"</Button>
    }
}
