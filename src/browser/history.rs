//! The address bar, and the browser's history.

use std::cell::Cell;

use futoshiki_state::solve::GridId;
use futoshiki_state::{Address, Layer, Route};
use js_sys::Array;
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};

const RETRY_MILLISECONDS: u32 = 1000;

thread_local! {
    /// The latest address that the browser refused, to be tried again. Safari refuses a burst of changes.
    static REFUSED: Cell<Option<Address>> = const { Cell::new(None) };
}

pub fn address() -> Address {
    let state = window().history().and_then(|history| history.state()).unwrap_or_default();
    // Earlier releases stored the grid's id alone.
    let parts = state.dyn_into::<Array>().unwrap_or_else(|grid| Array::of1(&grid));
    let number = |index: u32| parts.get(index).as_f64().map(|number| number as u32);
    Address {
        hash: window().location().hash().unwrap_or_default(),
        grid: number(0).map(GridId),
        layer: number(1).map(Layer::UnderDialog).or(number(2).map(Layer::Dialog)).unwrap_or_default(),
    }
}

pub fn go_back() {
    _ = window().history().and_then(|history| history.back());
}

pub fn push(address: &Address) {
    _ = window().history().and_then(|history| history.push_state_with_url(&state_of(address), "", Some(&address.hash)));
}

pub fn replace(new: Address) {
    let outcome =
        window().history().and_then(|history| history.replace_state_with_url(&state_of(&new), "", Some(&new.hash)));
    REFUSED.set(outcome.is_err().then_some(new));
    if outcome.is_err() {
        let before = address();
        super::after(RETRY_MILLISECONDS, move || _ = REFUSED.take().filter(|_| address() == before).map(replace));
    }
}

/// The full address of a page of the app.
pub fn absolute(route: &Route) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{route}", here.split(['#', '?']).next().unwrap_or_default())
}

/// An entry's state is a list of its grid, its pair if it is under a dialog, and its pair if it is a dialog's.
fn state_of(address: &Address) -> JsValue {
    let (under_dialog, dialog) = match address.layer {
        Layer::Page => (None, None),
        Layer::UnderDialog(pair) => (Some(pair), None),
        Layer::Dialog(pair) => (None, Some(pair)),
    };
    Array::of3(&address.grid.map(|GridId(id)| id).into(), &under_dialog.into(), &dialog.into()).into()
}
