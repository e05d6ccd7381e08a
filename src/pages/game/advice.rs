//! Check, hints and mistakes in a game.

use futoshiki_state::play::{Advice, GameAction, GameNotice, GameScreen, HintStage};
use futoshiki_state::walk::Sentence;
use leptos::prelude::*;

use super::watch;
use crate::components::{Button, ReasonText, SentenceText, WalkButtons, Working};
use crate::handle::AppHandle;
use crate::words::{say, t};

#[component]
pub fn AdviceStatus() -> impl IntoView {
    let advice = watch(|page| if page.is_paused() { Advice::None } else { page.advice().clone() });
    move || match advice.get() {
        Advice::None => ().into_any(),
        Advice::Notice(notice) => view! { <p class="live strong">{describe(notice)}</p> }.into_any(),
        Advice::Mistake { shows_which } => view! { <MistakeStatus shows_which /> }.into_any(),
        Advice::Hint { hint: None, .. } => view! { <Working cancel=GameAction::CloseAdvice /> }.into_any(),
        Advice::Hint { hint: Some(hint), stage: HintStage::WhereToLook } => {
            view! { <div class="nudge"><SentenceText sentence=Sentence::of(&hint.nudge, &hint) /></div> }.into_any()
        }
        Advice::Hint { hint: Some(hint), stage: HintStage::Why(walk) } => {
            view! { <ReasonText label=t!("game-hint") reason=walk.reason(&hint) /> }.into_any()
        }
    }
}

fn describe(notice: GameNotice) -> String {
    match notice {
        GameNotice::AllRight => t!("notice-all-right"),
        GameNotice::SomethingIsWrong => t!("notice-something-wrong"),
        GameNotice::CheckpointSet => t!("notice-checkpoint-set"),
        GameNotice::Rewound { moves } => t!("notice-rewound", moves),
        GameNotice::NoHint => t!("no-worker"),
    }
}

#[component]
fn MistakeStatus(shows_which: bool) -> impl IntoView {
    let (mistakes, moves) =
        AppHandle::get().peek(|state| state.game().map(|page| (page.open.mistakes(), page.moves_to_rewind())))?;
    Some(view! {
        <p class="verdict">{say(&mistakes.what_is_wrong())}</p>
        <p>{if shows_which { say(&mistakes.where_wrong()) } else { t!("mistake-ways-back", moves) }}</p>
    })
}

#[component]
pub fn MistakeButtons() -> impl IntoView {
    let remove = watch(|page| t!("mistake-remove", count = page.open.mistakes().digits.len()));
    let is_unshown = watch(|page| *page.advice() == Advice::Mistake { shows_which: false });
    view! {
        <div class="actions">
            <Button action=GameAction::RemoveMistakes>{remove}</Button>
            <Button action=GameAction::Rewind>{t!("mistake-rewind")}</Button>
        </div>
        <div class="actions">
            <Button action=GameAction::CloseAdvice>{t!("close")}</Button>
            <Button action=GameAction::Hint class="button primary" enabled=is_unshown>{t!("mistake-show")}</Button>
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
    let next = |page: &GameScreen| match page.advice() {
        Advice::Hint { hint: Some(hint), stage: HintStage::Why(_) } if hint.outcome().is_some() => t!("hint-place"),
        Advice::Hint { stage: HintStage::Why(_), .. } => t!("hint-cross-out"),
        _ => t!("hint-why"),
    };
    let next = AppHandle::get().peek(|state| state.game().map(next));
    view! {
        <div class="actions">
            <Button action=GameAction::CloseAdvice>{t!("close")}</Button>
            <Button action=GameAction::Hint class="button primary">{next}</Button>
        </div>
    }
}
