//! The Solve page while its steps are read.

use futoshiki::{Ending, Level, describe_ending, describe_wrong_entries};
use futoshiki_state::dialog::DialogKind;
use futoshiki_state::solve::{SolveAction, StepsReport};
use futoshiki_state::{Action, AppState};
use leptos::prelude::*;

use crate::components::{Button, Icon, ReasonText, WalkButtons, Working};
use crate::store::Store;

fn report(state: &AppState) -> Option<StepsReport> {
    Some(state.solve.steps()?.report(state.solve.position()))
}

#[component]
pub fn StepsStatus() -> impl IntoView {
    let report = Store::get().watch(report);
    move || {
        report.get().map(|report| match report {
            StepsReport::Working => view! { <Working cancel=SolveAction::CancelWork /> }.into_any(),
            StepsReport::Step { number, of: Some(of), level: Some(level), reason } => {
                view! { <ReasonText label=format!("{number}/{of} · {level}") reason /> }.into_any()
            }
            StepsReport::Step { number, reason, .. } => {
                view! { <ReasonText label=format!("Step {number}") reason /> }.into_any()
            }
            StepsReport::Ended { ending, level, shows_which_are_wrong } => {
                view! { <Ended ending level shows_which_are_wrong /> }.into_any()
            }
        })
    }
}

#[component]
fn Ended(ending: Ending, level: Option<Level>, shows_which_are_wrong: bool) -> impl IntoView {
    let detail = match &ending {
        Ending::Mistake(cells) if shows_which_are_wrong => view! { <p>{describe_wrong_entries(cells)}</p> }.into_any(),
        Ending::Mistake(_) => {
            view! { <p><Button action=SolveAction::ShowWhichAreWrong>"Show which"</Button></p> }.into_any()
        }
        Ending::Solved | Ending::Open | Ending::NoSolution => {
            level.map(|level| view! { <p class="quiet">{format!("Its level is {level}.")}</p> }).into_any()
        }
    };
    view! {
        <p class="verdict">{describe_ending(&ending)}</p>
        {detail}
    }
}

#[component]
pub fn StepsWalk() -> impl IntoView {
    let reason = Store::get()
        .watch(|state| if let StepsReport::Step { reason, .. } = report(state)? { Some(reason) } else { None });
    view! { <WalkButtons reason action_for=|action| SolveAction::Walk(action).into() /> }
}

#[component]
pub fn StepsButtons() -> impl IntoView {
    let store = Store::get();
    let has_steps = store.watch(|state| state.solve.steps().is_some_and(|steps| !steps.hints().is_empty()));
    let can_go_back = store.watch(|state| state.solve.steps().is_some_and(|steps| steps.step > 0));
    view! {
        <Button action=SolveAction::BackToEditor>"Edit"</Button>
        <Button action=Action::Open(DialogKind::AllSteps) icon=Icon::List label="All steps" enabled=has_steps />
        <Button action=SolveAction::PreviousStep label="Step back" enabled=can_go_back>"Back"</Button>
    }
}

/// The steps up to the one on show, which only a wide screen has room for.
#[component]
pub fn EarlierSteps() -> impl IntoView {
    let store = Store::get();
    let ideas = store.watch(|state| {
        let read = state.solve.steps().map(|steps| &steps.hints()[..steps.step.min(steps.hints().len())]);
        read.unwrap_or_default().iter().map(|hint| hint.idea.text.clone()).collect::<Vec<String>>()
    });
    let item = |(index, idea): (usize, String)| view! { <li><Button action=SolveAction::GoToStep(index) class="reason">{idea}</Button></li> };
    view! { <ol class="earlier all-steps" reversed aria-label="Earlier steps">{move || ideas.get().into_iter().enumerate().rev().map(item).collect_view()}</ol> }
}
