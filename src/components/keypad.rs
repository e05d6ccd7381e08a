//! The number pad. It is made of buttons, so a phone's own keyboard never comes up.

use futoshiki::{Digits, Size};
use futoshiki_state::Action;
use leptos::prelude::*;

use super::Button;

#[component]
pub fn Keypad(
    size: Size,
    #[prop(into)] action_for: Callback<u8, Action>,
    /// These are dimmed, but still work: one of them may be in the wrong place.
    #[prop(optional)]
    used_up: Option<Memo<Digits>>,
) -> impl IntoView {
    let key = |digit: u8| {
        let is_used_up = move || used_up.is_some_and(|digits| digits.get().contains(digit));
        view! {
            <span class="key" class:used-up=is_used_up>
                <Button action=action_for.run(digit)>{digit.to_string()}</Button>
            </span>
        }
    };
    view! {
        <div class="keypad" role="group" aria-label="Number pad" data-size=size.get().to_string()>
            {size.digits().iter().map(key).collect_view()}
        </div>
    }
}
