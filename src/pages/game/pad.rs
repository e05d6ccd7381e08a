//! A game while no advice is open: the keys, and a line of news.

use futoshiki::{Cell, Digits, Puzzle, Size};
use futoshiki_state::play::{Advice, GameAction, GameScreen, Held};
use futoshiki_state::{AppState, Page, Route};
use leptos::prelude::*;

use super::advice::help_action;
use super::watch_game;
use crate::components::{Button, Icon, KeyLook, Keypad, StruckNotes};
use crate::handle::AppHandle;
use crate::words::t;

/// A newcomer sees the rules until they have made this many moves.
const MOVES_WITH_RULES: usize = 3;

/// What the line over the keypad has to say.
#[derive(Clone, PartialEq)]
enum News {
    FullButWrong,
    Jotting,
    Holding(Held),
    StruckNotes(Cell, Digits),
    NewDay,
    OtherCopy,
    LeftBehind(Box<Puzzle>),
    Rules(Size),
    LongPress,
}

fn news(state: &AppState) -> Option<News> {
    let screen = state.game().filter(|screen| *screen.advice() == Advice::None && !screen.is_paused())?;
    let game = screen.open.game()?;
    let struck = screen.struck_at_cursor();
    Some(match &screen.left_behind {
        _ if game.position().is_full() => News::FullButWrong,
        _ if screen.is_jotting() => News::Jotting,
        _ if screen.held().is_some() => News::Holding(screen.held()?),
        _ if struck.is_some() => News::StruckNotes(screen.cursor(), struck?.struck_earlier),
        _ if screen.open.has_copies() => News::OtherCopy,
        Some(puzzle) if game.moves_made() == 0 => News::LeftBehind(puzzle.clone().into()),
        _ if game.moves_made() < MOVES_WITH_RULES && !state.settings().knows_rules => News::Rules(game.puzzle().size()),
        _ if screen.has_newer_daily => News::NewDay,
        _ if game.moves_made() == 0 => News::LongPress,
        _ => return None,
    })
}

#[component]
pub fn IdleStatus() -> impl IntoView {
    let news = AppHandle::get().watch(news);
    let link = |text: String, route: Route| view! { <a href=route.to_string()>{text}</a> }.into_any();
    move || {
        let (text, way_on) = match news.get()? {
            News::StruckNotes(cell, digits) => {
                return Some(view! { <StruckNotes cell digits action_for=help_action /> }.into_any());
            }
            News::FullButWrong => (t!("news-full-but-wrong"), None),
            News::Jotting => (t!("news-jotting"), None),
            News::Holding(Held::Digit(digit)) => (t!("news-holding", digit), None),
            News::Holding(Held::Eraser) => (t!("news-holding-eraser"), None),
            News::NewDay => (t!("news-new-day"), Some(link(t!("play-today"), Page::Daily.route()))),
            News::OtherCopy => (
                t!("news-other-copy"),
                Some(
                    view! { <Button action=GameAction::SwitchCopy class="link">{t!("news-other-copy-link")}</Button> }
                        .into_any(),
                ),
            ),
            News::LeftBehind(puzzle) => {
                (t!("news-left-behind"), Some(link(t!("news-left-behind-link"), Page::Play.at(&puzzle))))
            }
            News::LongPress => (t!("news-long-press"), None),
            News::Rules(size) => {
                (t!("news-rules", side = size.get()), Some(link(t!("news-rules-link"), Page::Learn.route())))
            }
        };
        Some(view! { <p class="live">{text}" "{way_on}</p> }.into_any())
    }
}

#[component]
pub fn GamePad(size: Size) -> impl IntoView {
    let can_undo = watch_game(|screen| screen.game_is(|game| game.moves_done() > 0));
    let holds_eraser = watch_game(|screen| screen.held().map(|held| held == Held::Eraser));
    let can_redo = watch_game(|screen| screen.game_is(|game| game.moves_done() < game.moves_made()));
    view! {
        <GameKeypad size />
        <div class="tools">
            <Button action=GameAction::Undo class="button stacked" icon=Icon::Undo enabled=can_undo>{t!("undo")}</Button>
            <Button action=GameAction::Redo class="button stacked" icon=Icon::Redo enabled=can_redo>{t!("redo")}</Button>
            <Button action=GameAction::PadErase class="button stacked" icon=Icon::Erase pressed=holds_eraser>{t!("erase")}</Button>
            <Button action=GameAction::FillNotes class="button stacked" icon=Icon::FillNotes>{t!("game-fill-notes")}</Button>
            <Button action=GameAction::ToggleNotes class="button stacked" icon=Icon::Pencil pressed=watch_game(GameScreen::is_jotting)>
                {t!("game-notes")}
            </Button>
        </div>
        <div class="actions">
            <Button action=GameAction::Check>{t!("game-check")}</Button>
            <Button action=GameAction::Hint>{t!("hint")}</Button>
        </div>
    }
}

#[component]
pub fn GameKeypad(size: Size) -> impl IntoView {
    view! {
        <Keypad
            size
            on_press=|digit| GameAction::PadKey(digit).into()
            on_long_press=|digit| GameAction::Note(digit).into()
            look=key_look
        />
    }
}

fn key_look(state: &AppState, digit: u8) -> KeyLook {
    let is_held =
        state.game().filter(|_| state.settings().number_first).map(|screen| screen.held_digit() == Some(digit));
    KeyLook { left: state.game().map(|screen| screen.left_to_place(digit)), is_held }
}

#[component]
pub fn PausedButtons() -> impl IntoView {
    view! {
        <div class="actions">
            <Button action=GameAction::TogglePause class="button primary">{t!("game-resume")}</Button>
        </div>
    }
}
