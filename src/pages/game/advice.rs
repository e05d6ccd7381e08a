//! Check, hints and mistakes in a game.

use futoshiki_state::Action;
use futoshiki_state::hint::{HelpAction, HelpPanel};
use futoshiki_state::play::{Advice, GameAction, GameNotice, GameScreen};
use leptos::prelude::*;

use super::watch_game;
use crate::components::{Button, HelpButtons, HelpText, Icon, NoWorker, describe_move_made};
use crate::handle::AppHandle;
use crate::words::{say, t};

#[component]
pub fn AdviceStatus() -> impl IntoView {
    let advice = watch_game(|screen| if screen.is_paused() { Advice::None } else { screen.advice().clone() });
    move || match advice.get() {
        Advice::None => ().into_any(),
        Advice::Notice(notice) => view! { <Notice notice /> }.into_any(),
        Advice::Mistake { shows_which } => view! { <MistakeStatus shows_which /> }.into_any(),
        Advice::Help(help) => view! { <HelpText panel=help.panel() action_for=help_action /> }.into_any(),
    }
}

#[component]
fn Notice(notice: GameNotice) -> impl IntoView {
    let text = match notice {
        GameNotice::AllRight => t!("notice-all-right"),
        GameNotice::SomethingIsWrong => t!("notice-something-wrong"),
        GameNotice::CheckpointSet => t!("notice-checkpoint-set"),
        GameNotice::Rewound { moves } => t!("notice-rewound", moves),
        GameNotice::MoveMade(made) => describe_move_made(made),
        GameNotice::HelpClosed => t!("hint-closed"),
        GameNotice::NoHint => return view! { <NoWorker try_again=GameAction::Hint /> }.into_any(),
    };
    view! { <p class="live strong">{text}</p> }.into_any()
}

#[component]
fn MistakeStatus(shows_which: bool) -> impl IntoView {
    let (mistakes, moves) =
        AppHandle::get().peek(|state| state.game().map(|screen| (screen.open.mistakes(), screen.moves_to_rewind())))?;
    Some(view! {
        <p class="verdict">{say(&mistakes.what_is_wrong())}</p>
        <p>{if shows_which { say(&mistakes.where_wrong()) } else { t!("mistake-ways-back", moves) }}</p>
    })
}

#[component]
pub fn MistakeButtons() -> impl IntoView {
    let remove = watch_game(|screen| t!("mistake-remove", count = screen.open.mistakes().digits.len()));
    let is_unshown = watch_game(|screen| *screen.advice() == Advice::Mistake { shows_which: false });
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

pub fn help_action(action: HelpAction) -> Action {
    GameAction::Help(action).into()
}

pub fn help_panel(game: &GameScreen) -> Option<HelpPanel> {
    Some(game.help()?.panel())
}

#[component]
pub fn HintButtons() -> impl IntoView {
    view! {
        <HelpButtons panel=watch_game(help_panel) action_for=help_action>
            <Button action=GameAction::ToggleNotes class="button square" icon=Icon::Pencil label=t!("game-notes") pressed=watch_game(GameScreen::is_jotting) />
        </HelpButtons>
    }
}
