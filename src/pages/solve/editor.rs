//! The Solve page while a grid is being entered.

use futoshiki::{Side, SolutionCount};
use futoshiki_state::dialog::DialogKind;
use futoshiki_state::solve::{Edit, Mode, SolveAction, SolveNotice, SolveScreen};
use futoshiki_state::{Action, Page};
use leptos::prelude::*;

use super::photo::PhotoStatus;
use crate::components::{Button, Icon, Keyed, Keypad};
use crate::handle::AppHandle;
use crate::words::t;

/// The line under the grid. It says whether the copy is finished, and never a digit.
#[derive(Clone, PartialEq)]
enum StatusLine {
    Notice(SolveNotice),
    Blank,
    Photo,
    MissedClue,
    Count(SolutionCount, Mode),
}

fn line(page: &SolveScreen) -> Option<StatusLine> {
    match &page.notice {
        _ if !page.is_editing() => None,
        Some(notice) => Some(StatusLine::Notice(notice.clone())),
        None if page.is_looking_for_a_missed_clue() => Some(StatusLine::MissedClue),
        None if page.source_photo().is_some() || page.doubt_count() > 0 => Some(StatusLine::Photo),
        None if page.is_blank() && page.mode() == Mode::Clues => Some(StatusLine::Blank),
        None => Some(StatusLine::Count(page.solution_count()?, page.mode())),
    }
}

#[component]
pub fn EditorStatus() -> impl IntoView {
    let line = AppHandle::get().watch(|state| line(&state.solve));
    move || {
        let (class, text) = match line.get()? {
            StatusLine::Blank => return Some(view! { <Welcome /> }.into_any()),
            StatusLine::Photo => return Some(view! { <PhotoStatus /> }.into_any()),
            StatusLine::Notice(SolveNotice::DamagedLink(error)) => {
                ("problem", t!("link-damaged", cause = error.cause_message()))
            }
            StatusLine::MissedClue => ("live strong", t!("editor-missed-clue")),
            StatusLine::Notice(SolveNotice::NoWorker) => ("problem", t!("no-worker")),
            StatusLine::Notice(SolveNotice::CluesAreLocked) => ("live strong", t!("editor-clues-locked")),
            StatusLine::Count(SolutionCount::None, _) => ("live contradiction", t!("editor-no-solution")),
            StatusLine::Count(SolutionCount::One, Mode::Clues) => ("live complete", t!("editor-complete")),
            StatusLine::Count(SolutionCount::One, Mode::OwnNumbers) => ("live", t!("editor-add-own")),
            StatusLine::Count(SolutionCount::Several, _) => ("live", t!("editor-needs-more")),
        };
        Some(view! { <p class=class>{text}</p> }.into_any())
    }
}

#[component]
fn Welcome() -> impl IntoView {
    view! {
        <div class="welcome">
            <p class="lead">{t!("welcome")}</p>
            <p class="quiet">{t!("welcome-signs")}</p>
            <div class="ways">
                <Button action=SolveAction::OpenExample class="button small">{t!("open-example")}</Button>
                <a class="button small" href=Page::Daily.route().to_string()>{t!("welcome-daily")}</a>
            </div>
        </div>
    }
}

#[component]
pub fn EditorPad() -> impl IntoView {
    let app = AppHandle::get();
    let size = move || app.peek(|state| state.solve.position().size());
    view! {
        <Keyed by=app.watch(|state| state.solve.position().size())>
            <Keypad size=size() on_press=|digit| SolveAction::Edit(Edit::Digit(digit)).into() />
        </Keyed>
        <div class="tools">
            <SignButton side=Side::Right is_less=true class="button sign" label=t!("sign-less-right") />
            <SignButton side=Side::Right is_less=false class="button sign greater" label=t!("sign-greater-right") />
            <SignButton side=Side::Down is_less=true class="button sign down" label=t!("sign-less-below") />
            <SignButton side=Side::Down is_less=false class="button sign down greater" label=t!("sign-greater-below") />
            <Button action=SolveAction::Edit(Edit::Erase) class="button stacked" icon=Icon::Erase>{t!("erase")}</Button>
            <Button action=Action::Open(DialogKind::RecentGrids) class="button stacked" icon=Icon::Recent>{t!("solve-recent")}</Button>
        </div>
    }
}

#[component]
fn SignButton(side: Side, is_less: bool, class: &'static str, #[prop(into)] label: String) -> impl IntoView {
    let app = AppHandle::get();
    let enabled = app.watch(move |state| {
        state.solve.is_editing_clues() && state.solve.cursor().neighbour(side, state.solve.position().size()).is_some()
    });
    let pressed = app.watch(move |state| state.solve.sign_at_cursor(side) == Some(is_less));
    view! { <Button action=SolveAction::Edit(Edit::ToggleSign { side, is_less }) class icon=Icon::Sign label enabled pressed /> }
}

#[component]
pub fn EditorButtons() -> impl IntoView {
    view! {
        <Button action=Action::Open(DialogKind::Paste)>{t!("solve-paste")}</Button>
        <Button action=SolveAction::Solve class="button primary">{t!("solve-solve")}</Button>
    }
}
