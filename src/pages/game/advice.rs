//! Check, hints and mistakes in a game.

use futoshiki_state::NO_WORKER;
use futoshiki_state::play::{Advice, GameAction, GamePage, HintStage, Remark};
use futoshiki_state::walk::Sentence;
use futoshiki_state::words::counted;
use leptos::prelude::*;

use super::watch;
use crate::components::{Button, ReasonText, SentenceText, WalkButtons, Working};
use crate::store::Store;

#[component]
pub fn AdviceStatus() -> impl IntoView {
    let advice = watch(|page| if page.is_paused() { Advice::None } else { page.advice().clone() });
    move || match advice.get() {
        Advice::None => ().into_any(),
        Advice::Remark(remark) => view! { <p class="live strong">{describe(remark)}</p> }.into_any(),
        Advice::Mistake { shows_which } => view! { <MistakeStatus shows_which /> }.into_any(),
        Advice::Hint { hint: None, .. } => view! { <Working cancel=GameAction::CloseAdvice /> }.into_any(),
        Advice::Hint { hint: Some(hint), stage: HintStage::WhereToLook } => {
            view! { <div class="nudge"><SentenceText sentence=Sentence::of(&hint.nudge, &hint) /></div> }.into_any()
        }
        Advice::Hint { hint: Some(hint), stage: HintStage::Why(walk) } => {
            view! { <ReasonText label="Hint" reason=walk.reason(&hint) /> }.into_any()
        }
    }
}

fn describe(remark: Remark) -> String {
    match remark {
        Remark::AllRight => "All right so far.".to_owned(),
        Remark::SomethingIsWrong => "Something is wrong. Hint can help.".to_owned(),
        Remark::CheckpointSet => "Checkpoint set. The menu brings you back here.".to_owned(),
        Remark::Rewound { moves } => format!("Went back {}. One Undo returns.", counted(moves, "move")),
        Remark::NoHint => NO_WORKER.to_owned(),
    }
}

#[component]
fn MistakeStatus(shows_which: bool) -> impl IntoView {
    let (mistakes, moves) =
        Store::get().peek(|state| state.game().map(|page| (page.open.mistakes(), page.moves_to_rewind())))?;
    let ways_back = format!(
        "Put right only what is wrong, or rewind {} to before the first slip. Undo takes either back.",
        counted(moves, "move")
    );
    Some(view! {
        <p class="verdict">{mistakes.verdict()}</p>
        <p>{if shows_which { mistakes.places() } else { ways_back }}</p>
    })
}

#[component]
pub fn MistakeButtons() -> impl IntoView {
    let remove = watch(|page| match page.open.mistakes().digits.len() {
        0 => "Restore the note".to_owned(),
        1 => "Remove it".to_owned(),
        _ => "Remove them".to_owned(),
    });
    let is_unshown = watch(|page| *page.advice() == Advice::Mistake { shows_which: false });
    view! {
        <div class="actions">
            <Button action=GameAction::RemoveMistakes>{remove}</Button>
            <Button action=GameAction::Rewind>"Rewind"</Button>
        </div>
        <div class="actions">
            <Button action=GameAction::CloseAdvice>"Close"</Button>
            <Button action=GameAction::Hint class="button primary" enabled=is_unshown>"Show me"</Button>
        </div>
    }
}

#[component]
pub fn HintWalk() -> impl IntoView {
    let reason = watch(|page| match page.advice() {
        Advice::Hint { hint: Some(hint), stage: HintStage::Why(walk) } if !page.is_paused() => Some(walk.reason(hint)),
        _ => None,
    });
    view! { <WalkButtons reason action_for=|action| GameAction::Walk(action).into() /> }
}

#[component]
pub fn HintButtons() -> impl IntoView {
    let next = |page: &GamePage| match page.advice() {
        Advice::Hint { hint: Some(hint), stage: HintStage::Why(_) } if hint.outcome().is_some() => "Place it",
        Advice::Hint { stage: HintStage::Why(_), .. } => "Cross it out",
        _ => "Why?",
    };
    let next = Store::get().peek(|state| state.game().map(next));
    view! {
        <div class="actions">
            <Button action=GameAction::CloseAdvice>"Close"</Button>
            <Button action=GameAction::Hint class="button primary">{next}</Button>
        </div>
    }
}
