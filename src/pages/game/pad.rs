//! A game while no advice is open: the keys, and a line of news.

use futoshiki::{Puzzle, Size};
use futoshiki_state::play::{Advice, GameAction, GamePage};
use futoshiki_state::{AppState, Page};
use leptos::prelude::*;

use super::watch;
use crate::components::{Button, Icon, Keypad};
use crate::store::Store;

/// Until so many moves are made, a newcomer sees the rules.
const MOVES_WITH_RULES: usize = 3;

#[derive(Clone, PartialEq)]
enum News {
    FullButWrong,
    Jotting,
    NewDay,
    OtherCopy,
    LeftBehind(Box<Puzzle>),
    Rules(Size),
}

fn news(state: &AppState) -> Option<News> {
    let page = state.game().filter(|page| *page.advice() == Advice::None)?;
    let game = page.open.game()?;
    Some(match &page.left_behind {
        _ if game.position().is_full() => News::FullButWrong,
        _ if page.is_jotting() => News::Jotting,
        _ if page.has_seen_midnight(state.today()) => News::NewDay,
        _ if page.open.has_copies() => News::OtherCopy,
        Some(puzzle) if game.moves_made() == 0 => News::LeftBehind(puzzle.clone().into()),
        _ if game.moves_made() < MOVES_WITH_RULES && !state.settings().knows_rules => News::Rules(game.puzzle().size()),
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
        <Keypad size action_for=|digit| GameAction::Digit(digit).into() used_up=watch(GamePage::used_up_digits) />
        <div class="tools">
            <Button action=GameAction::Undo icon=Icon::Undo label="Undo" enabled=can_undo />
            <Button action=GameAction::Redo icon=Icon::Redo label="Redo" enabled=can_redo />
            <Button action=GameAction::Erase icon=Icon::Erase label="Erase" />
            <Button action=GameAction::ToggleNotes class="button wide" icon=Icon::Pencil pressed=watch(GamePage::is_jotting)>"Notes"</Button>
        </div>
        <div class="actions">
            <Button action=GameAction::Check>"Check"</Button>
            <Button action=GameAction::Hint>"Hint"</Button>
        </div>
    }
}
