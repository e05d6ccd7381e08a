//! Sheets of puzzles, for paper and for its preview.

use std::sync::Arc;

use futoshiki_state::AppState;
use futoshiki_state::board::BoardLook;
use futoshiki_state::dialog::Dialog;
use futoshiki_state::print::{PrintStage, Sheet};
use leptos::prelude::*;

use super::Thumbnail;
use crate::store::Store;

fn sheets(state: &AppState) -> Option<Arc<[Sheet]>> {
    let Some(Dialog::Print(setup)) = &state.dialog else { return None };
    if let PrintStage::Preview(sheets) = &setup.stage { Some(sheets.clone()) } else { None }
}

#[component]
pub fn Paper(class: &'static str) -> impl IntoView {
    let sheets = Store::get().watch(sheets);
    let page = |sheet: &Sheet| view! { <div class="leaf"><PrintedPage sheet=sheet.clone() /></div> };
    move || sheets.get().map(|sheets| view! { <div class=class>{sheets.iter().map(page).collect_view()}</div> })
}

#[component]
fn PrintedPage(sheet: Sheet) -> impl IntoView {
    let figure = |(caption, look): (String, BoardLook)| {
        view! {
            <figure>
                <figcaption>{caption}</figcaption>
                <Thumbnail look />
            </figure>
        }
    };
    view! {
        <section class="paper" data-places=sheet.places.to_string()>
            <h2>{sheet.title}</h2>
            <div class="blanks" hidden=sheet.rule.is_none()>
                <span>"Name"</span>
                <span>"Date"</span>
            </div>
            <p>{sheet.rule}</p>
            <div class="puzzles">{sheet.figures.into_iter().map(figure).collect_view()}</div>
            <p class="code">{sheet.footer}</p>
        </section>
    }
}
