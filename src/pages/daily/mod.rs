//! The Daily page: the puzzle for the player's local date, or for a day gone by.

mod calendar;
mod diary;

use futoshiki::{Date, Level, Puzzle, Solution};
use leptos::prelude::*;

use self::diary::Diary;
use super::play::dealing::when_dealt;
use super::play::table::{Deal, Table};
use super::play::view::{Setting, game_view, summary};
use crate::app::Shared;
use crate::browser::{location, share};
use crate::components::button::{self, Button};
use crate::components::dialog::{Dialog, paragraph};
use crate::components::icon;
use crate::route::{Page, Route};
use crate::storage::Key;
use crate::worker::Request;

pub fn page(route: &Route) -> AnyView {
    let today = Shared::get().today.get_untracked();
    let refuse = |title: &str, text: &str| super::message(title, text, Page::Daily.link(), "Play today's puzzle");
    match route.date().unwrap_or(Ok(today)) {
        Err(cause) => refuse("No such day", &cause),
        Ok(date) if date > today => {
            refuse("Not yet", &format!("The puzzle for {} opens on that day.", calendar::long_name(date)))
        }
        Ok(date) => when_dealt(
            "Daily",
            Request::Daily(date),
            Box::new(move |puzzle, solution, level| game(date, puzzle, solution, level)),
        ),
    }
}

fn game(date: Date, puzzle: Puzzle, solution: Solution, level: Level) -> AnyView {
    let title = format!("{} · {level}", calendar::short_name(date));
    let table = Table::new(Deal { key: Key::daily(date), puzzle, solution, level });
    let (shared, dialog) = (table.shared, Dialog::new());
    let opened_on = shared.today.get_untracked();
    let news = move || {
        let today = Some(shared.today.get()).filter(|&today| today > opened_on)?;
        let open = button::link("Play today's puzzle", Page::Daily.link_to(&today), "");
        Some(view! { <p class="live">"A new day! This one stays saved. "{open}</p> }.into_any())
    };
    let praise = move || {
        let streak = Diary::load().streak(shared.today.get());
        news().unwrap_or_else(|| {
            paragraph("quiet", &if streak > 1 { format!("That makes {streak} days in a row.") } else { String::new() })
        })
    };
    let share_result = move || {
        if let Some(result) = table.result.get_untracked() {
            let link = location::absolute(&Page::Daily.link_to(&date));
            share::share(
                shared,
                format!("Futoshiki daily, {}\n{}\n{link}", calendar::long_name(date), summary(&result)),
                "Result copied.",
            );
        }
    };
    let next = move || {
        button::row(
            "actions reading",
            vec![
                button::link("Play another", Page::Play.link(), "button"),
                button::primary("Share result", share_result),
            ],
        )
    };
    let tool = Button::new("Calendar", move || dialog.open("Calendar", move || calendar::calendar(date, dialog)))
        .icon_only(icon::CALENDAR)
        .view();
    game_view(
        table,
        dialog,
        Setting { title, tool, news: Box::new(news), praise: Box::new(praise), next: Box::new(next) },
    )
}
