//! The Solve page once Solve is pressed: the solution, or what to check against the paper.

use std::sync::Arc;

use futoshiki::{Diagnosis, Finding, Suspect, Verdict};
use futoshiki_state::hint::HelpAction;
use futoshiki_state::solve::{Answer, DiagnosisProgress, Focus, SolveAction};
use futoshiki_state::{Action, AppState};
use leptos::prelude::*;

use super::checking::{MisreadWarning, PhotoPiece};
use super::help_action;
use super::mistake::RepairsForEntries;
use crate::components::{Button, Working};
use crate::handle::AppHandle;
use crate::words::{say, t};

/// A missed clue may be in many places, and its row has room for the photo of this many.
const MOST_PIECES: usize = 2;

fn diagnosis(state: &AppState) -> Option<&Arc<Diagnosis>> {
    state.solve.answer()?.diagnosis.as_ref()
}

#[component]
pub fn AnswerStatus() -> impl IntoView {
    let found = AppHandle::get().watch(|state| {
        let answer = state.solve.answer().filter(|_| state.solve.help().is_none())?;
        Some((answer.diagnosis.clone(), answer.progress))
    });
    move || {
        found.get().map(|found| match found {
            (None, _) => view! { <Working cancel=SolveAction::CancelWork /> }.into_any(),
            (Some(diagnosis), _) if matches!(diagnosis.verdict, Verdict::Unique(_)) => {
                view! { <Solved diagnosis /> }.into_any()
            }
            (Some(diagnosis), progress) => view! { <Broken diagnosis progress /> }.into_any(),
        })
    }
}

#[component]
fn Solved(diagnosis: Arc<Diagnosis>) -> impl IntoView {
    let is_mistaken = AppHandle::get().peek(|state| {
        let mut own = state.solve.position().entries();
        own.any(|(cell, digit)| diagnosis.verdict.solutions().iter().any(|solution| solution.digit(cell) != digit))
    });
    let repairs = AppHandle::get()
        .peek(|state| state.solve.answer().map(|it| it.repairs_for_entries().to_vec()))
        .unwrap_or_default();
    let key = if is_mistaken { t!("answer-key-with-mistakes") } else { t!("answer-key") };
    view! {
        <p class="verdict">{say(&diagnosis.verdict.message())}</p>
        <p class="quiet">{key}</p>
        {is_mistaken.then(|| view! { <MisreadWarning /> })}
        <RepairsForEntries repairs />
    }
}

#[component]
fn Broken(diagnosis: Arc<Diagnosis>, progress: DiagnosisProgress) -> impl IntoView {
    let suspects = diagnosis.suspects();
    let shows_a_solution = AppHandle::get().watch(|state| {
        matches!(state.solve.answer().map(Answer::focus), Some(Focus::FirstSolution | Focus::SecondSolution))
    });
    let is_in_place_of_help =
        AppHandle::get().peek(|state| state.solve.answer().is_some_and(|it| it.in_place_of.is_some()));
    // A summary leads only if it points at a clash, or if there is nothing else to say.
    let is_leading = |summary: &Finding| suspects.is_empty() || !summary.clues.is_empty();
    let summary = diagnosis.finding().filter(is_leading).map(|summary| view! { <p>{say(&summary.message)}</p> });
    let closing = match progress {
        DiagnosisProgress::Running => view! { <Working cancel=SolveAction::CancelWork /> }.into_any(),
        DiagnosisProgress::Cancelled | DiagnosisProgress::Ended => {
            view! { <p class="quiet">{diagnosis.limitation().as_ref().map(say)}</p> }.into_any()
        }
    };
    view! {
        <p class="verdict">{say(&diagnosis.verdict.message())}</p>
        {is_in_place_of_help.then(|| view! { <p>{t!("answer-check-copy-first")}</p> })}
        {summary}
        <p class="quiet" hidden=move || !shows_a_solution.get()>{t!("answer-key-two-solutions")}</p>
        {suspects.into_iter().enumerate().map(|(index, suspect)| view! { <SuspectRow index suspect /> }).collect_view()}
        {closing}
    }
}

#[component]
pub fn SuspectRow(index: usize, suspect: Suspect) -> impl IntoView {
    let question = say(&suspect.finding().message);
    let pressed = AppHandle::get().watch(move |state| state.solve.picked_suspect() == Some(index));
    let places = match &suspect {
        Suspect::Slip(repair) => vec![repair.remove.target()],
        Suspect::MissedSign(_) | Suspect::MissedDigit(_) => suspect.missed_at(),
    };
    let remedy = match suspect {
        Suspect::Slip(repair) => {
            view! { <Button action=SolveAction::Fix(repair) label=t!("answer-fix-label", question = question.clone())>{t!("answer-fix")}</Button> }
        }
        Suspect::MissedSign(_) | Suspect::MissedDigit(_) => {
            view! { <Button action=SolveAction::AddMissedClue(index) label=t!("answer-add-label", question = question.clone())>{t!("answer-add")}</Button> }
        }
    };
    view! {
        <div class="suspect">
            <Button action=SolveAction::Pick(Focus::Suspect(index)) class="reason" pressed>{question}</Button>
            {places.into_iter().take(MOST_PIECES).map(|place| view! { <PhotoPiece place /> }).collect_view()}
            {remedy}
        </div>
    }
}

#[component]
pub fn AnswerButtons() -> impl IntoView {
    let app = AppHandle::get();
    let solutions = app.watch(|state| diagnosis(state).map_or(0, |diagnosis| diagnosis.verdict.solutions().len()));
    let other = app.watch(|state| match state.solve.answer().map(Answer::focus) {
        Some(Focus::FirstSolution | Focus::SecondSolution) => t!("answer-other-solution"),
        Some(Focus::Clash | Focus::Suspect(_)) | None => t!("answer-show-solution"),
    });
    let can_go_on = app.watch(|state| state.solve.answer().and_then(Answer::can_go_on_with).is_some());
    let middle = move || match solutions.get() {
        _ if can_go_on.get() => {
            view! { <Button action=SolveAction::GoOnAnyway class="button double">{t!("answer-go-on-anyway")}</Button> }
                .into_any()
        }
        0 => view! { <span class="double"></span> }.into_any(),
        1 => view! {
            <Button action=help_action(HelpAction::ToggleQuestion)>{t!("why-not")}</Button>
            <Button action=Action::PlayThis>{t!("play-this")}</Button>
        }
        .into_any(),
        _ => view! { <Button action=SolveAction::OtherSolution class="button double">{other}</Button> }.into_any(),
    };
    view! {
        <Button action=SolveAction::BackToEditor>{t!("solve-edit")}</Button>
        {middle}
    }
}
