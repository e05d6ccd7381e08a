//! Printed sheets: what to put on them, and the sheets themselves, which only paper shows.

use futoshiki::{Level, Position, Puzzle, Verdict};
use leptos::prelude::*;

use super::board::board;
use super::button::{self, Button};
use super::dialog::Dialog;
use super::kind::{self, Kind};
use super::picture::Picture;
use super::settings::checkbox;
use super::stage;
use crate::app::Shared;
use crate::browser;
use crate::reactive::{Derived, Handler, State, live};
use crate::worker::{Reply, Request, Task};

const MOST_PER_PAGE: usize = 6;
const MOST_PAGES: usize = 4;

#[derive(Clone)]
pub struct Sheets {
    puzzles: Vec<(Puzzle, Verdict, Option<Level>)>,
    /// What fresh puzzles are to be.
    kind: Kind,
    wanted: usize,
    per_page: usize,
    with_answers: bool,
}

pub fn options(dialog: Dialog, puzzle: Option<Puzzle>) -> AnyView {
    let (shared, task) = (Shared::get(), Task::new());
    // Each is an index into its row of choices.
    let [source, per_page, pages] = [usize::from(puzzle.is_none()), 3, 0].map(State::new);
    let with_answers = State::new(true);
    let kind = State::new(shared.settings.with_untracked(|settings| (settings.size, settings.level)));
    let choose = |label: &'static str, options: Vec<String>, chosen: State<usize>| {
        button::choice(
            label,
            options,
            Derived::new(move || chosen.get()),
            Handler::new(move |index: usize| chosen.set(index)),
        )
    };
    let up_to = |most: usize| (1..=most).map(|number| number.to_string()).collect();
    let what =
        puzzle.is_some().then(|| choose("What", vec!["This puzzle".to_owned(), "Fresh puzzles".to_owned()], source));
    let fresh = live(move || {
        let choices = || {
            vec![
                kind::choices(Derived::new(move || kind.get()), Handler::new(move |new: Kind| kind.set(new))),
                choose("To a page", up_to(MOST_PER_PAGE), per_page),
                choose("Pages", up_to(MOST_PAGES), pages),
            ]
        };
        (source.get() == 1).then(choices).into_any()
    });
    let print = move || {
        let current = puzzle.clone().filter(|_| source.get_untracked() == 0);
        let (per_page, pages) =
            if current.is_some() { (1, 1) } else { (per_page.get_untracked() + 1, pages.get_untracked() + 1) };
        let sheets = Sheets {
            puzzles: Vec::new(),
            kind: kind.get_untracked(),
            wanted: per_page * pages,
            per_page,
            with_answers: with_answers.get_untracked(),
        };
        gather(shared, task, dialog, sheets, current);
    };
    vec![
        what.into_any(),
        fresh,
        checkbox("Answers on a separate page", true, Box::new(move || with_answers.update(|with| *with ^= true))),
        stage::progress(task, Handler::new(move |()| task.cancel())),
        button::row("actions", vec![Button::new("Print", print).primary().enabled(move || !task.is_busy()).view()]),
    ]
    .into_any()
}

/// Asks the worker for one puzzle after another, then prints.
fn gather(shared: Shared, task: Task, dialog: Dialog, sheets: Sheets, current: Option<Puzzle>) {
    let (size, level) = sheets.kind;
    let request = current.map_or_else(|| Request::Generate(size, level, browser::random_seed()), Request::Grade);
    task.start(request, move |reply| match reply {
        Reply::Graded(puzzle, verdict, level) => {
            let mut sheets = sheets.clone();
            sheets.puzzles.push((puzzle, verdict, level));
            if sheets.puzzles.len() < sheets.wanted {
                return gather(shared, task, dialog, sheets, None);
            }
            shared.sheets.set(Some(sheets));
            dialog.close();
            browser::after(0, || _ = window().print());
        }
        Reply::Failed(cause) => {
            dialog.close();
            shared.toast(&cause);
        }
        _ => {}
    });
}

pub fn printed(sheets: State<Option<Sheets>>) -> AnyView {
    // Phones report the end of printing before they have drawn the pages, so the sheets stay until the next input.
    for event in ["pointerdown", "keydown"] {
        browser::listen(event, move |_| {
            if sheets.with_untracked(Option::is_some) {
                sheets.set(None)
            }
        });
    }
    live(move || {
        sheets
            .get()
            .map(|sheets| {
                let (mut puzzles, mut answers) = (Vec::new(), Vec::new());
                for (number, (puzzle, verdict, level)) in (1..).zip(&sheets.puzzles) {
                    let number = if sheets.wanted > 1 { format!("{number}. ") } else { String::new() };
                    let caption = format!(
                        "{number}{} {}",
                        puzzle.size(),
                        level.map(|level| level.to_string()).unwrap_or_default()
                    );
                    let mut picture = Picture::of(&Position::new(puzzle.clone()));
                    puzzles.push((caption.clone(), picture.clone()));
                    if let (Verdict::Unique(solution), true) = (verdict, sheets.with_answers) {
                        picture.fill(solution);
                        answers.push((caption, picture));
                    }
                }
                let rules = "Put each number once in every row and column. A sign points at the smaller number.";
                let puzzles =
                    puzzles.chunks(sheets.per_page).map(|figures| page("Futoshiki", rules, sheets.per_page, figures));
                let answers = answers.chunks(MOST_PER_PAGE).map(|figures| page("Answers", "", MOST_PER_PAGE, figures));
                button::row("printed", puzzles.chain(answers).collect())
            })
            .into_any()
    })
}

fn page(title: &'static str, note: &'static str, places: usize, figures: &[(String, Picture)]) -> AnyView {
    let figure = |(caption, picture): &(String, Picture)| {
        view! { <figure><figcaption>{caption.clone()}</figcaption>{board("Printed puzzle", Derived::fixed(picture.clone()), None)}</figure> }
    };
    view! {
        <section class="paper" data-places=places.to_string()>
            <header><h2>{title}</h2><p>{note}</p></header>
            {figures.iter().map(figure).collect::<Vec<_>>()}
        </section>
    }
    .into_any()
}
