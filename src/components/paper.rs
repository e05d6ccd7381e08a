//! Printed sheets, which only paper shows.

use futoshiki_state::print::{Figure, Sheet};
use leptos::prelude::*;

use super::Board;
use crate::store::Store;

const RULES: &str = "Put each number once in every row and column. A sign points at the smaller number.";

#[component]
pub fn Paper() -> impl IntoView {
    let sheets = Store::get().watch(|state| state.sheets.clone());
    move || {
        let pages: Vec<_> = sheets.get().into_iter().map(|sheet| view! { <PrintedPage sheet /> }).collect();
        (!pages.is_empty()).then(|| view! { <div class="printed">{pages}</div> })
    }
}

#[component]
fn PrintedPage(sheet: Sheet) -> impl IntoView {
    let figure = |figure: Figure| {
        view! {
            <figure>
                <figcaption>{caption(&figure)}</figcaption>
                <Board label="Printed puzzle" look=figure.board />
            </figure>
        }
    };
    let (title, note) = if sheet.is_answers { ("Answers", "") } else { ("Futoshiki", RULES) };
    view! {
        <section class="paper" data-places=sheet.places.to_string()>
            <header>
                <h2>{title}</h2>
                <p>{note}</p>
            </header>
            {sheet.figures.into_iter().map(figure).collect_view()}
        </section>
    }
}

fn caption(figure: &Figure) -> String {
    let number = figure.number.map(|number| format!("{number}. ")).unwrap_or_default();
    match figure.level {
        Some(level) => format!("{number}{} {level}", figure.size),
        None => format!("{number}{}. It does not have exactly one solution, so there is no answer.", figure.size),
    }
}
