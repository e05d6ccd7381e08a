//! The Learn page: the rules, a strategy guide with live boards, and how the app works.

mod exercise;
mod lessons;

use futoshiki::Position;
use leptos::prelude::*;

use self::lessons::LESSONS;
use crate::app::Shared;
use crate::browser::{self, focus};
use crate::components::board::board;
use crate::components::dialog::{Dialog, paragraph};
use crate::components::keys::{self, Key};
use crate::components::picture::Picture;
use crate::components::{button, menu, stage};
use crate::pages::play::next::Upcoming;
use crate::reactive::{Derived, Handler};
use crate::route::{Page, Route};

const RULES: [&str; 3] = [
    "Fill the grid so that each row and each column has every number once: 1 to 4 in a 4×4, 1 to 5 in a 5×5, and so on.",
    "Obey the signs. Across or down, a sign points at the smaller number and opens toward the larger.",
    "There is one solution, and logic alone reaches it. The name is Japanese for “not equal”.",
];
const SOLVED_EXAMPLE: &str = "3:1,2L,3L,2U,3R,1,3,1,2U";

/// Anchor, title and text.
const ARTICLES: [(&str, &str, &str); 4] = [
    (
        "reveal",
        "When logic runs out",
        "Our own puzzles never need more than a short what-if. One from elsewhere may defeat even a long one. Then Next step says so, and reveals a number from the solution rather than pretend.",
    ),
    (
        "entering",
        "Entering a printed puzzle",
        "On the Solve page, choose the size. Tap a cell and then a number. Tap a gap for a sign, and again to turn it, or use the sign buttons. The line under the grid says “Complete” once your copy has one solution. Stuck halfway? Press Mine and add your own numbers: Next step checks them, then goes on from there. The menu also takes pasted text.",
    ),
    (
        "solver",
        "How the solver works",
        "Solve keeps each cell's options, and crosses them off by row, column and sign. When that stalls it guesses, and learns from each dead end. It goes on after one solution, to prove whether there is a second. Next step never guesses: it uses the techniques above, easiest first. All of it runs on your device.",
    ),
    (
        "relatives",
        "Relatives",
        "A grid with each number once in every row and column is a Latin square. Skyscrapers and calcudoku use the same square with other clues: sight lines in one, sums and products in the other.",
    ),
];

pub fn page(route: &Route) -> AnyView {
    let (shared, dialog) = (Shared::get(), Dialog::new());
    shared.change_settings(&|settings| settings.knows_rules = true);
    keys::listen_for(Key::Help, Handler::new(move |()| menu::show_keys(dialog)));
    let anchor = route.detail.clone().unwrap_or_default();
    browser::after(0, move || {
        if let Some(heading) = document().get_element_by_id(&anchor) {
            focus::move_to(&heading);
            heading.scroll_into_view();
        }
    });

    let menu = menu::button(dialog, || (None, Vec::new()));
    let solved = SOLVED_EXAMPLE
        .parse()
        .ok()
        .map(|puzzle| board("A solved puzzle", Derived::fixed(Picture::of(&Position::new(puzzle))), None));
    let rules =
        button::row("rules", vec![button::row("", RULES.map(|rule| paragraph("", rule)).into()), solved.into_any()]);
    let contents =
        LESSONS.iter().map(|lesson| button::link(lesson.title, Page::Learn.link_to(&lesson.id), "technique"));
    let mut parts = vec![
        button::row("toolbar", vec![stage::heading("How to play".to_owned()), menu]),
        rules,
        section("strategy", "Strategy, easiest first", vec![button::row("contents", contents.collect())]),
    ];
    parts.extend(LESSONS.iter().map(|lesson| {
        section(lesson.id, lesson.title, vec![paragraph("", lesson.text), exercise::exercise(lesson).into_any()])
    }));
    parts.extend(ARTICLES.map(|(id, title, text)| section(id, title, vec![paragraph("", text)])));
    let upcoming = Upcoming::new(shared);
    parts.push(button::row("actions", vec![button::primary("Play a fresh puzzle", move || upcoming.start())]));
    parts.push(dialog.view());
    button::row("learn", parts)
}

fn section(id: &'static str, title: &'static str, content: Vec<AnyView>) -> AnyView {
    view! { <section><h2 id=id tabindex="-1">{title}</h2>{content}</section> }.into_any()
}
