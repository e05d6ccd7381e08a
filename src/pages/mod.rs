//! One module a page.

pub mod daily;
pub mod learn;
pub mod play;
pub mod solve;

use leptos::prelude::*;

use crate::components::dialog::paragraph;
use crate::components::{button, stage};

/// A page that only says what went wrong, and offers a way on.
pub fn message(title: &str, text: &str, href: String, label: &str) -> AnyView {
    let text = view! { <div role="status">{paragraph("", text)}</div> }.into_any();
    button::row("message", vec![stage::heading(title.to_owned()), text, button::link(label, href, "button primary")])
}
