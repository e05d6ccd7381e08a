//! The Solve page while a grid is being entered.

use futoshiki::{Cell, Digits, Level, Side, SolutionCount};
use futoshiki_state::dialog::DialogKind;
use futoshiki_state::solve::{Edit, Mode, SolveAction, SolveNotice, SolveScreen};
use futoshiki_state::{Action, Page};
use leptos::prelude::*;

use super::checking::PhotoStatus;
use super::help_action;
use super::photo::PhotoButton;
use crate::components::{Button, Icon, Keyed, Keypad, NoWorker, StruckNotes, describe_move_made};
use crate::handle::AppHandle;
use crate::words::{say, t};

/// The line under the grid. It says whether the copy is finished, and never a digit.
#[derive(Clone, PartialEq)]
enum StatusLine {
    Notice(SolveNotice),
    Blank,
    Photo,
    MissedClue,
    StruckNotes(Cell, Digits),
    Complete(Level),
    Count(SolutionCount),
}

fn line(screen: &SolveScreen) -> Option<StatusLine> {
    match &screen.notice {
        _ if !screen.is_editing() => None,
        Some(notice) => Some(StatusLine::Notice(notice.clone())),
        None if screen.is_looking_for_a_missed_clue() => Some(StatusLine::MissedClue),
        None if screen.is_comparing() || screen.doubt_count() > 0 => Some(StatusLine::Photo),
        None if screen.has_photo() && screen.struck_at_cursor().is_none() => Some(StatusLine::Photo),
        None if screen.is_blank() && screen.mode() == Mode::Clues => Some(StatusLine::Blank),
        None => Some(match (screen.struck_at_cursor(), screen.level(), screen.mode()) {
            (Some(struck), ..) => StatusLine::StruckNotes(struck.cell, struck.struck_earlier),
            (None, Some(level), Mode::Clues) => StatusLine::Complete(level),
            (None, ..) => StatusLine::Count(screen.solution_count()?),
        }),
    }
}

#[component]
pub fn EditorStatus() -> impl IntoView {
    let line = AppHandle::get().watch(|state| line(&state.solve));
    move || {
        let (class, text) = match line.get()? {
            StatusLine::Blank => return Some(view! { <Welcome /> }.into_any()),
            StatusLine::StruckNotes(cell, digits) => {
                return Some(view! { <StruckNotes cell digits action_for=help_action /> }.into_any());
            }
            StatusLine::Photo => return Some(view! { <PhotoStatus /> }.into_any()),
            StatusLine::Notice(SolveNotice::DamagedLink(error)) => {
                ("problem", t!("link-damaged", cause = error.cause_message()))
            }
            StatusLine::MissedClue => ("live strong", t!("editor-missed-clue")),
            StatusLine::Notice(SolveNotice::NoWorker) => {
                return Some(view! { <NoWorker try_again=SolveAction::TryAgain /> }.into_any());
            }
            StatusLine::Notice(SolveNotice::CluesAreLocked) => ("live strong", t!("editor-clues-locked")),
            StatusLine::Notice(SolveNotice::MoveMade(made)) => ("live complete", describe_move_made(made)),
            StatusLine::Notice(SolveNotice::Repaired) => ("live complete", t!("editor-repaired")),
            StatusLine::Notice(SolveNotice::HelpClosed) => ("live", t!("hint-closed")),
            StatusLine::Notice(SolveNotice::NoMoreHints(ending)) => ("live strong", say(&ending.message())),
            StatusLine::Complete(level) => ("live complete", t!("editor-complete", level = level.name())),
            StatusLine::Count(SolutionCount::None) => ("live contradiction", t!("editor-no-solution")),
            StatusLine::Count(SolutionCount::One) => ("live", t!("editor-add-own")),
            StatusLine::Count(SolutionCount::Several) => ("live", t!("editor-needs-more")),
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
pub fn SolveKeypad() -> impl IntoView {
    let size = AppHandle::get().watch(|state| state.solve.position().size());
    view! {
        <Keyed by=size>
            <Keypad size=size.get() on_press=|digit| SolveAction::Edit(Edit::Digit(digit)).into() />
        </Keyed>
    }
}

#[component]
pub fn EditorTools() -> impl IntoView {
    view! {
        <div class="tools">
            <SignButton side=Side::Right is_less=true class="button sign" label=t!("sign-less-right") />
            <SignButton side=Side::Right is_less=false class="button sign greater" label=t!("sign-greater-right") />
            <SignButton side=Side::Down is_less=true class="button sign down" label=t!("sign-less-below") />
            <SignButton side=Side::Down is_less=false class="button sign down greater" label=t!("sign-greater-below") />
            <Button action=SolveAction::Edit(Edit::Erase) class="button stacked" icon=Icon::Erase>{t!("erase")}</Button>
            <OwnerButton />
            <Button action=Action::Open(DialogKind::RecentGrids) class="button stacked" icon=Icon::Recent>{t!("solve-recent")}</Button>
        </div>
    }
}

#[component]
fn OwnerButton() -> impl IntoView {
    let app = AppHandle::get();
    let enabled = app.watch(|state| state.solve.owner_at_cursor().is_some());
    let text = app.watch(|state| match state.solve.owner_at_cursor() {
        Some(Mode::Clues) => t!("owner-to-mine"),
        Some(Mode::OwnNumbers) | None => t!("owner-to-clue"),
    });
    view! { <Button action=SolveAction::SwitchOwner class="button stacked" icon=Icon::Swap enabled>{text}</Button> }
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
        <PhotoButton class="button" />
        <Button action=Action::Open(DialogKind::Paste)>{t!("solve-paste")}</Button>
        <Button action=SolveAction::Solve class="button primary">{t!("solve-solve")}</Button>
    }
}
