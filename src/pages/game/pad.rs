//! A game while no advice is open: the keys, and a line of news.

use futoshiki::{Puzzle, Size};
use futoshiki_state::play::{Advice, GameAction, GamePage};
use futoshiki_state::{AppState, Page};
use leptos::prelude::*;

use super::watch;
use crate::components::{Button, Icon, KeyLook, Keypad};
use crate::store::Store;

/// Until so many moves are made, a newcomer sees the rules.
const MOVES_WITH_RULES: usize = 3;

#[derive(Clone, PartialEq)]
enum News {
    FullButWrong,
    Jotting,
    Holding(u8),
    NewDay,
    OtherCopy,
    LeftBehind(Box<Puzzle>),
    Rules(Size),
    LongPress,
}

fn news(state: &AppState) -> Option<News> {
    let page = state.game().filter(|page| *page.advice() == Advice::None && !page.is_paused())?;
    let game = page.open.game()?;
    Some(match &page.left_behind {
        _ if game.position().is_full() => News::FullButWrong,
        _ if page.is_jotting() => News::Jotting,
        _ if page.held_digit().is_some() => News::Holding(page.held_digit()?),
        _ if page.has_seen_midnight(state.today()) => News::NewDay,
        _ if page.open.has_copies() => News::OtherCopy,
        Some(puzzle) if game.moves_made() == 0 => News::LeftBehind(puzzle.clone().into()),
        _ if game.moves_made() < MOVES_WITH_RULES && !state.settings().knows_rules => News::Rules(game.puzzle().size()),
        _ if game.moves_made() == 0 => News::LongPress,
        _ => return None,
    })
}

#[component]
pub fn IdleStatus() -> impl IntoView {
    let news = Store::get().watch(news);
    let link =
        |text: &'static str, route: futoshiki_state::Route| view! { <a href=route.to_string()>{text}</a> }.into_any();
    move || {
        let (text, way_on) = match news.get()? {
            News::FullButWrong => ("The grid is full, but something is wrong.".to_owned(), None),
            News::Jotting => ("Numbers now go in as notes.".to_owned(), None),
            News::Holding(digit) => (format!("Tap a cell for a {digit}, or drag over cells to jot it."), None),
            News::NewDay => {
                ("A new day! This one stays saved. ".to_owned(), Some(link("Play today's puzzle", Page::Daily.route())))
            }
            News::OtherCopy => (
                "There is another copy of this game. ".to_owned(),
                Some(view! { <Button action=GameAction::SwitchCopy class="link">"Switch to it"</Button> }.into_any()),
            ),
            News::LeftBehind(puzzle) => {
                ("Your unfinished game is saved. ".to_owned(), Some(link("Go back to it", Page::Play.at(&puzzle))))
            }
            News::LongPress => ("Hold a number down to jot it as a note.".to_owned(), None),
            News::Rules(size) => (
                format!("1 to {} once in each row and column. Signs point at the smaller number. ", size.get()),
                Some(link("More", Page::Learn.route())),
            ),
        };
        Some(view! { <p class="live">{text}{way_on}</p> })
    }
}

#[component]
pub fn Pad(size: Size) -> impl IntoView {
    let can_undo = watch(|page| page.game_is(|game| game.moves_done() > 0));
    let can_redo = watch(|page| page.game_is(|game| game.moves_done() < game.moves_made()));
    view! {
        <Keypad
            size
            on_press=|digit| GameAction::PadKey(digit).into()
            on_long_press=|digit| GameAction::Note(digit).into()
            look=key_look
        />
        <div class="tools">
            <Button action=GameAction::Undo class="button stacked" icon=Icon::Undo enabled=can_undo>"Undo"</Button>
            <Button action=GameAction::Redo class="button stacked" icon=Icon::Redo enabled=can_redo>"Redo"</Button>
            <Button action=GameAction::Erase class="button stacked" icon=Icon::Erase>"Erase"</Button>
            <Button action=GameAction::FillNotes class="button stacked" icon=Icon::FillNotes>"Fill notes"</Button>
            <Button action=GameAction::ToggleNotes class="button stacked" icon=Icon::Pencil pressed=watch(GamePage::is_jotting)>
                "Notes"
            </Button>
        </div>
        <div class="actions">
            <Button action=GameAction::Check>"Check"</Button>
            <Button action=GameAction::Hint>"Hint"</Button>
        </div>
    }
}

fn key_look(state: &AppState, digit: u8) -> KeyLook {
    let is_held = state.game().filter(|_| state.settings().number_first).map(|page| page.held_digit() == Some(digit));
    KeyLook { left: state.game().map(|page| page.left_to_place(digit)), is_held }
}

#[component]
pub fn PausedButtons() -> impl IntoView {
    view! {
        <div class="actions">
            <Button action=GameAction::TogglePause class="button primary">"Resume"</Button>
        </div>
    }
}
