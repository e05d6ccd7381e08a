//! Every button. One builder means one copy of the view code in the download.

use std::sync::Arc;

use crate::reactive::{Derived, Handler};
use leptos::prelude::*;

type Flag = Arc<dyn Fn() -> bool + Send + Sync>;

pub struct Button {
    class: &'static str,
    icon: Option<&'static str>,
    text: String,
    /// The accessible name, where the text is missing or too short to stand alone.
    name: Option<String>,
    enabled: Option<Flag>,
    pressed: Option<Flag>,
    action: Box<dyn Fn()>,
}

pub fn text(label: &str, action: impl Fn() + 'static) -> AnyView {
    Button::new(label, action).view()
}

/// The button that a panel is for.
pub fn primary(label: &str, action: impl Fn() + 'static) -> AnyView {
    Button::new(label, action).primary().view()
}

pub fn link(label: &str, href: String, class: &'static str) -> AnyView {
    view! { <a class=class href=href>{label.to_owned()}</a> }.into_any()
}

/// Buttons side by side.
pub fn row(class: &'static str, buttons: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{buttons}</div> }.into_any()
}

/// A labelled row of buttons of which one is pressed.
pub fn choice(label: &'static str, options: Vec<String>, chosen: Derived<usize>, choose: Handler<usize>) -> AnyView {
    let option = |(index, text): (usize, &String)| {
        Button::new(text, move || choose.run(index)).pressed(move || chosen.get() == index).view()
    };
    let buttons = row("choices", options.iter().enumerate().map(option).collect());
    view! { <fieldset><legend>{label}</legend>{buttons}</fieldset> }.into_any()
}

impl Button {
    pub fn new(label: &str, action: impl Fn() + 'static) -> Self {
        Self::boxed(label, Box::new(action))
    }

    fn boxed(label: &str, action: Box<dyn Fn()>) -> Self {
        Self { class: "button", icon: None, text: label.to_owned(), name: None, enabled: None, pressed: None, action }
    }

    /// Shows the icon in place of the label.
    pub fn icon_only(mut self, icon: &'static str) -> Self {
        Self { name: Some(std::mem::take(&mut self.text)), class: "button square", ..self.icon(icon) }
    }

    pub fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn named(self, name: String) -> Self {
        Self { name: Some(name), ..self }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn primary(self) -> Self {
        Self { class: "button primary", ..self }
    }

    pub fn enabled(self, enabled: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { enabled: Some(Arc::new(enabled)), ..self }
    }

    pub fn pressed(self, pressed: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { pressed: Some(Arc::new(pressed)), ..self }
    }

    pub fn view(self) -> AnyView {
        let Self { class, icon, text, name, enabled, pressed, action } = self;
        // Not the `disabled` attribute, which would drop the focus.
        let is_disabled = move || enabled.as_ref().is_some_and(|enabled| !enabled());
        let is_inert = is_disabled.clone();
        view! {
            <button
                type="button"
                class=class
                aria-label=name.clone()
                title=name
                aria-disabled=move || is_disabled().then_some("true")
                aria-pressed=move || pressed.as_ref().map(|pressed| if pressed() { "true" } else { "false" })
                on:click=move |_| if !untrack(&is_inert) { action() }
            >
                {icon.map(super::icon::icon)}
                {text}
            </button>
        }
        .into_any()
    }
}
