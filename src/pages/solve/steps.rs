//! The Solve page while its steps are read.

use futoshiki::{Ending, Level, Mistakes};
use futoshiki_state::dialog::DialogKind;
use futoshiki_state::solve::{SolveAction, StepsReport};
use futoshiki_state::{Action, AppState};
use leptos::prelude::*;

use crate::components::{Button, Icon, ReasonText, WalkButtons, Working};
use crate::handle::AppHandle;
use crate::words::{say, t};

fn report(state: &AppState) -> Option<StepsReport> {
    Some(state.solve.steps()?.report(state.solve.position()))
}

#[component]
pub fn StepsStatus() -> impl IntoView {
    let report = AppHandle::get().watch(report);
    move || {
        report.get().map(|report| match report {
            StepsReport::Working => view! { <Working cancel=SolveAction::CancelWork /> }.into_any(),
            StepsReport::Step { number, of: Some(of), level: Some(level), reason } => {
                view! { <ReasonText label=t!("step-of", number, of, level = level.name()) reason /> }.into_any()
            }
            StepsReport::Step { number, reason, .. } => {
                view! { <ReasonText label=t!("step-number", number) reason /> }.into_any()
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
        Ending::Mistake(cells) if shows_which_are_wrong => {
            view! { <p>{say(&Mistakes::of_digits(cells.clone()).where_wrong())}</p> }.into_any()
        }
        Ending::Mistake(_) => {
            view! { <p><Button action=SolveAction::ShowWhichAreWrong>{t!("steps-show-which")}</Button></p> }.into_any()
        }
        Ending::Solved | Ending::Open | Ending::NoSolution => {
            level.map(|level| view! { <p class="quiet">{t!("steps-level", level = level.name())}</p> }).into_any()
        }
    };
    view! {
        <p class="verdict">{say(&ending.message())}</p>
        {detail}
    }
}

#[component]
pub fn StepsWalk() -> impl IntoView {
    let reason = AppHandle::get()
        .watch(|state| if let StepsReport::Step { reason, .. } = report(state)? { Some(reason) } else { None });
    view! { <WalkButtons reason action_for=|action| SolveAction::Walk(action).into() /> }
}

#[component]
pub fn StepsButtons() -> impl IntoView {
    let app = AppHandle::get();
    let has_steps = app.watch(|state| state.solve.steps().is_some_and(|steps| !steps.hints().is_empty()));
    let can_go_back = app.watch(|state| state.solve.steps().is_some_and(|steps| steps.step > 0));
    view! {
        <Button action=SolveAction::BackToEditor>{t!("solve-edit")}</Button>
        <Button action=Action::Open(DialogKind::AllSteps) icon=Icon::List label=t!("dialog-all-steps") enabled=has_steps />
        <Button action=SolveAction::PreviousStep label=t!("steps-back-label") enabled=can_go_back>{t!("steps-back")}</Button>
    }
}

/// The steps up to the one on show, which only a wide screen has room for.
#[component]
pub fn EarlierSteps() -> impl IntoView {
    let app = AppHandle::get();
    let ideas = app.watch(|state| {
        let read = state.solve.steps().map(|steps| &steps.hints()[..steps.step.min(steps.hints().len())]);
        read.unwrap_or_default().iter().map(|hint| hint.idea.text.clone()).collect::<Vec<String>>()
    });
    let item = |(index, idea): (usize, String)| view! { <li><Button action=SolveAction::GoToStep(index) class="reason">{idea}</Button></li> };
    view! { <ol class="earlier all-steps" reversed aria-label=t!("steps-earlier-label")>{move || ideas.get().into_iter().enumerate().rev().map(item).collect_view()}</ol> }
}
