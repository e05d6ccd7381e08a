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
    Address {
        hash: window().location().hash().unwrap_or_default(),
        grid: parts.get(0).as_f64().map(|id| GridId(id as u32)),
        layer: parts.get(1).as_f64().and_then(|layer| Layer::from_repr(layer as u8)).unwrap_or_default(),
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

fn state_of(address: &Address) -> JsValue {
    Array::of2(&address.grid.map(|GridId(id)| id).into(), &(address.layer as u8).into()).into()
}
