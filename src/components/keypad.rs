//! The number pad. It is made of buttons, so a phone's own keyboard never comes up.

use futoshiki::Size;
use futoshiki_state::{Action, AppState};
use leptos::prelude::*;

use crate::browser;
use crate::handle::AppHandle;
use crate::words::t;

const LONG_PRESS_MILLISECONDS: u32 = 400;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct KeyLook {
    /// How many of its digit the board still needs.
    pub left: Option<usize>,
    /// Whether its digit is the one that taps will enter. None unless the number-first setting is on.
    pub is_held: Option<bool>,
}

#[component]
pub fn Keypad(
    size: Size,
    on_press: fn(u8) -> Action,
    #[prop(optional)] on_long_press: Option<fn(u8) -> Action>,
    #[prop(default = |_, _| KeyLook::default())] look: fn(&AppState, u8) -> KeyLook,
) -> impl IntoView {
    let key = |digit: u8| {
        let look = AppHandle::get().watch(move |state| look(state, digit));
        view! { <DigitKey digit look on_press on_long_press /> }
    };
    view! {
        <div class="keypad" role="group" aria-label=t!("keypad-label") data-size=size.get().to_string()>
            {size.digits().iter().map(key).collect_view()}
        </div>
    }
}

/// A finger on a key.
#[derive(Clone, Copy, PartialEq)]
enum Press {
    None,
    /// The finger landed at this time, which tells this press from the next.
    Down(f64),
    /// The press was long and has done its work, so the click that follows it is ignored.
    Long,
}

#[component]
fn DigitKey(
    digit: u8,
    look: Memo<KeyLook>,
    on_press: fn(u8) -> Action,
    on_long_press: Option<fn(u8) -> Action>,
) -> impl IntoView {
    let (app, press) = (AppHandle::get(), StoredValue::new(Press::None));
    let on_down = move |event: web_sys::PointerEvent| {
        let Some(action) = on_long_press else { return };
        let this = Press::Down(event.time_stamp());
        press.set_value(this);
        browser::after(LONG_PRESS_MILLISECONDS, move || {
            if press.try_get_value() == Some(this) {
                press.set_value(Press::Long);
                app.send(action(digit));
            }
        });
    };
    let on_lift =
        move |_| press.update_value(|press| *press = if *press == Press::Long { Press::Long } else { Press::None });
    let on_click = move |event: web_sys::MouseEvent| {
        let was_long = std::mem::replace(&mut *press.write_value(), Press::None) == Press::Long;
        let is_from_keyboard = event.detail() == 0;
        if !was_long || is_from_keyboard {
            app.send(on_press(digit));
        }
    };
    view! {
        <span class="key" data-left=move || look.get().left.map(|left| left.to_string())>
            <button
                type="button"
                class="button"
                aria-pressed=move || look.get().is_held.map(|is_held| is_held.to_string())
                aria-description=move || look.get().left.map(|count| t!("keypad-left", count))
                on:pointerdown=on_down
                on:pointerup=on_lift
                on:pointerleave=on_lift
                on:contextmenu=|event| event.prevent_default()
                on:click=on_click
            >
                {digit.to_string()}
            </button>
        </span>
    }
}
