//! The menu of rarer actions: the page's own, then those that every page has.

use futoshiki::Puzzle;
use leptos::prelude::*;

use super::button::{self, Button};
use super::dialog::Dialog;
use super::{icon, keys, print, settings};
use crate::app::Shared;
use crate::browser::{self, location, share};
use crate::reactive::State;
use crate::route::Page;

type Items = std::sync::Arc<dyn Fn() -> (Option<Puzzle>, Vec<Button>) + Send + Sync>;

/// Closes the menu and acts.
pub fn item(dialog: Dialog, label: &str, action: impl Fn() + 'static) -> Button {
    let action: Box<dyn Fn()> = Box::new(action);
    Button::new(label, move || {
        dialog.close();
        action();
    })
}

/// `own` gives the page's puzzle, if it has one, and its items.
pub fn button(dialog: Dialog, own: impl Fn() -> (Option<Puzzle>, Vec<Button>) + Send + Sync + 'static) -> AnyView {
    let (shared, own) = (Shared::get(), State::<Items>::new(std::sync::Arc::new(own)));
    let content = move || {
        let (puzzle, own) = own.with_untracked(|own| own());
        let groups = [
            own,
            puzzle.clone().map(|puzzle| sharing(dialog, shared, puzzle)).unwrap_or_default(),
            general(dialog, shared, puzzle),
        ];
        let groups = groups.into_iter().filter(|group| !group.is_empty());
        button::row(
            "menu",
            groups.map(|group| button::row("group", group.into_iter().map(Button::view).collect())).collect(),
        )
    };
    Button::new("Menu", move || dialog.open("Menu", content)).icon_only(icon::MENU).view()
}

pub fn show_keys(dialog: Dialog) {
    dialog.open("Keys", keys::help);
}

fn sharing(dialog: Dialog, shared: Shared, puzzle: Puzzle) -> Vec<Button> {
    let text = futoshiki::text::draw(&puzzle, |cell| puzzle.given(cell));
    let link = |label: &str, page: Page| {
        let link = location::absolute(&page.link_to(&puzzle));
        item(dialog, label, move || share::share(shared, link.clone(), "Link copied."))
    };
    vec![
        link("Share to play", Page::Play),
        link("Share to solve", Page::Solve),
        item(dialog, "Copy as text", move || share::copy(shared, text.clone(), "Puzzle copied as text.")),
    ]
}

fn general(dialog: Dialog, shared: Shared, puzzle: Option<Puzzle>) -> Vec<Button> {
    let link = puzzle.as_ref().map(|puzzle| Page::Solve.link_to(puzzle)).unwrap_or_default();
    let puzzle = State::new(puzzle);
    let open_print = move || {
        let puzzle = puzzle.get_untracked();
        dialog.open("Print", move || print::options(dialog, puzzle.clone()));
    };
    vec![
        Button::new("Print", open_print),
        Button::new("Settings", move || dialog.open("Settings", settings::settings)),
        Button::new("Keys", move || show_keys(dialog)),
        item(dialog, "Found a problem?", move || report(shared, &link)),
    ]
}

fn report(shared: Shared, link: &str) {
    let details = format!("{}\nBuild {}", location::absolute(link), browser::stamped("build"));
    share::copy(shared, details, "The puzzle's link and the build id are copied. Paste them into your report.");
    let address = browser::stamped("report-url");
    if !address.is_empty() {
        _ = window().open_with_url_and_target_and_features(&address, "_blank", "noopener");
    }
}
