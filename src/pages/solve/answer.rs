//! The Solve page once Solve is pressed: the solution, or what to check against the paper.

use std::sync::Arc;

use futoshiki::{Diagnosis, Suspect, Verdict, describe_verdict};
use futoshiki_state::solve::{Answer, Focus, Search, SolveAction};
use futoshiki_state::{AppState, Page};
use leptos::prelude::*;

use crate::components::{Button, Working};
use crate::store::Store;

fn diagnosis(state: &AppState) -> Option<&Arc<Diagnosis>> {
    state.solve.answer()?.diagnosis.as_ref()
}

#[component]
pub fn AnswerStatus() -> impl IntoView {
    let found =
        Store::get().watch(|state| state.solve.answer().map(|answer| (answer.diagnosis.clone(), answer.search)));
    move || {
        found.get().map(|found| match found {
            (None, _) => view! { <Working cancel=SolveAction::CancelWork /> }.into_any(),
            (Some(diagnosis), _) if matches!(diagnosis.verdict, Verdict::Unique(_)) => {
                view! { <Solved diagnosis /> }.into_any()
            }
            (Some(diagnosis), search) => view! { <Broken diagnosis search /> }.into_any(),
        })
    }
}

#[component]
fn Solved(diagnosis: Arc<Diagnosis>) -> impl IntoView {
    let is_mistaken = Store::get().peek(|state| {
        let mut own = state.solve.position().entries();
        own.any(|(cell, digit)| diagnosis.verdict.solutions().iter().any(|solution| solution.digit(cell) != digit))
    });
    let key = if is_mistaken {
        "Where your own number was wrong, it is crossed out beside the right one."
    } else {
        "Your clues are bold. The rest is the answer."
    };
    view! {
        <p class="verdict">{describe_verdict(&diagnosis.verdict)}</p>
        <p class="quiet">{key}</p>
    }
}

#[component]
fn Broken(diagnosis: Arc<Diagnosis>, search: Search) -> impl IntoView {
    let suspects = diagnosis.suspects();
    let shows_a_solution = Store::get().watch(|state| {
        matches!(state.solve.answer().map(Answer::focus), Some(Focus::FirstSolution | Focus::SecondSolution))
    });
    // A summary leads only if it points at a clash, or if there is nothing else to say.
    let is_leading =
        |summary: &futoshiki::Scene| suspects.is_empty() || !(summary.targets.is_empty() && summary.signs.is_empty());
    let summary = diagnosis.summary().filter(is_leading).map(|summary| view! { <p>{summary.text}</p> });
    let closing = match search {
        Search::Running => view! { <Working cancel=SolveAction::CancelWork /> }.into_any(),
        Search::Cancelled | Search::Ended => view! { <p class="quiet">{diagnosis.caveat()}</p> }.into_any(),
    };
    view! {
        <p class="verdict">{describe_verdict(&diagnosis.verdict)}</p>
        {summary}
        <p class="quiet" hidden=move || !shows_a_solution.get()>"This is one solution. Small numbers show where another differs."</p>
        {suspects.into_iter().enumerate().map(|(index, suspect)| view! { <SuspectRow index suspect /> }).collect_view()}
        {closing}
    }
}

#[component]
fn SuspectRow(index: usize, suspect: Suspect) -> impl IntoView {
    let question = suspect.question().text;
    let pressed =
        Store::get().watch(move |state| state.solve.answer().map(Answer::focus) == Some(Focus::Suspect(index)));
    let remedy = match suspect {
        Suspect::Slip(repair) => {
            view! { <Button action=SolveAction::Fix(repair) label=format!("Fix: {question}")>"Fix"</Button> }
        }
        Suspect::MissedSign(_) | Suspect::MissedDigit(_) => {
            view! { <Button action=SolveAction::AddMissedClue(index) label=format!("Add it: {question}")>"Add it"</Button> }
        }
    };
    view! {
        <div class="suspect">
            <Button action=SolveAction::Pick(Focus::Suspect(index)) class="reason" pressed>{question}</Button>
            {remedy}
        </div>
    }
}

#[component]
pub fn AnswerButtons() -> impl IntoView {
    let store = Store::get();
    let solutions = store.watch(|state| diagnosis(state).map_or(0, |diagnosis| diagnosis.verdict.solutions().len()));
    let other = store.watch(|state| match state.solve.answer().map(Answer::focus) {
        Some(Focus::FirstSolution | Focus::SecondSolution) => "Other solution".to_owned(),
        Some(Focus::Clash | Focus::Suspect(_)) | None => "Show a solution".to_owned(),
    });
    let middle = move || {
        match solutions.get() {
        0 => view! { <span class="double"></span> }.into_any(),
        1 => view! { <a class="button double" href=store.peek(|state| Page::Play.at(state.solve.puzzle()).to_string())>"Play this"</a> }.into_any(),
        _ => view! { <Button action=SolveAction::OtherSolution class="button double">{other}</Button> }.into_any(),
    }
    };
    view! {
        <Button action=SolveAction::BackToEditor>"Edit"</Button>
        {middle}
    }
}
