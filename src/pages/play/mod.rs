//! The Play page: a fresh puzzle, or any proper one from a link.

pub mod dealing;
mod drawing;
pub mod next;
pub mod table;
pub mod view;

use futoshiki::{Level, Puzzle, Solution};
use leptos::prelude::*;

use self::next::Upcoming;
use self::table::{Deal, Table};
use self::view::{Setting, game_view};
use crate::app::Shared;
use crate::browser::{self, clock, location};
use crate::components::button::{self, Button};
use crate::components::dialog::{Dialog, paragraph};
use crate::components::icon;
use crate::reactive::Derived;
use crate::route::{Page, Route};
use crate::storage::{self, Key, Record};
use crate::worker::Request;

pub fn page(route: &Route) -> AnyView {
    let settings = Shared::get().settings.get_untracked();
    let is_finished = |puzzle: &Puzzle| storage::load(&Key::game(puzzle)).is_some_and(|slot| slot.session.is_none());
    let resumed = || storage::load(&storage::CURRENT).filter(|puzzle| !is_finished(puzzle));
    let request = match route.puzzle().or_else(|| resumed().map(Ok)) {
        Some(Ok(puzzle)) => Request::Grade(puzzle),
        Some(Err(damage)) => return super::message("Damaged link", &damage, Page::Play.link(), "Play a puzzle"),
        None => Request::Generate(settings.size, settings.level, browser::random_seed()),
    };
    dealing::when_dealt("Play", request, Box::new(game))
}

fn game(puzzle: Puzzle, solution: Solution, level: Level) -> AnyView {
    let left_behind = storage::load(&storage::CURRENT).filter(|last| *last != puzzle && is_under_way(last));
    storage::save(&storage::CURRENT, &puzzle);
    location::replace(Page::Play.link_to(&puzzle));
    let title = format!("{} {level}", puzzle.size());
    let table = Table::new(Deal { key: Key::game(&puzzle), puzzle, solution, level });
    let (dialog, upcoming) = (Dialog::new(), Upcoming::new(table.shared));
    let is_untouched = Derived::new(move || table.game.with(|game| game.moves_made() == 0));
    let news = move || {
        let back =
            button::link("Go back to it", Page::Play.link_to(left_behind.as_ref().filter(|_| is_untouched.get())?), "");
        Some(view! { <p class="live">"Your unfinished game is saved. "{back}</p> }.into_any())
    };
    let choose = move || dialog.open("New puzzle", move || next::chooser(upcoming, dialog, &table.puzzle()));
    let next = move || {
        button::row(
            "actions reading",
            vec![button::text("Size and level", choose), button::primary("Next puzzle", move || upcoming.start())],
        )
    };
    let praise = move || table.result.get().map(|result| paragraph("quiet", &against_best(&result))).into_any();
    let tool = Button::new("New", choose).icon(icon::PLUS).named("New puzzle".to_owned()).view();
    game_view(
        table,
        dialog,
        Setting { title, tool, news: Box::new(news), praise: Box::new(praise), next: Box::new(next) },
    )
}

fn is_under_way(puzzle: &Puzzle) -> bool {
    storage::load(&Key::game(puzzle)).and_then(|slot| slot.session).is_some_and(|session| session.game.moves_made() > 0)
}

/// Best times count only games without hints.
fn against_best(result: &Record) -> String {
    let records = storage::slots().into_iter().filter_map(|(_, slot)| slot.record);
    let alike = records.filter(|record| (record.size, record.level, record.hints) == (result.size, result.level, 0));
    match alike.map(|record| record.seconds).min() {
        Some(best) if result.hints == 0 && result.seconds == best => {
            "That is your best time at this size and level.".to_owned()
        }
        Some(best) => format!("Your best without hints is {}.", clock::duration(best)),
        None => String::new(),
    }
}
