//! The number pad. It is made of buttons, so a phone's own keyboard never comes up.

use futoshiki::{Digits, Size};
use leptos::prelude::*;

use super::button::Button;
use crate::reactive::{Derived, Handler, live};

/// `finished` digits are dimmed, but still work: one of them may be in the wrong place.
pub fn keypad(size: Derived<Size>, finished: Derived<Digits>, on_digit: Handler<u8>) -> AnyView {
    let key = move |digit: u8| {
        let class = move || if finished.get().contains(digit) { "key finished" } else { "key" };
        view! { <span class=class>{Button::new(&digit.to_string(), move || on_digit.run(digit)).view()}</span> }
            .into_any()
    };
    view! {
        <div class="keypad" role="group" aria-label="Number pad" data-size=move || size.get().get().to_string()>
            {live(move || size.get().digits().iter().map(key).collect::<Vec<_>>().into_any())}
        </div>
    }
    .into_any()
}
