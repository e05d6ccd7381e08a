//! A modal sheet. The browser's `<dialog>` traps and restores the focus.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::button::Button;
use super::icon;
use crate::browser;
use crate::reactive::{State, effect, replaced};

type Content = std::sync::Arc<dyn Fn() -> AnyView + Send + Sync>;

/// A page's one dialog, which goes when the page does.
#[derive(Clone, Copy)]
pub struct Dialog(State<Option<(&'static str, Content)>>);

impl Dialog {
    pub fn new() -> Self {
        Self(State::new(None))
    }

    pub fn open(self, title: &'static str, content: impl Fn() -> AnyView + Send + Sync + 'static) {
        self.0.set(Some((title, std::sync::Arc::new(content))));
    }

    pub fn close(self) {
        element().iter().for_each(HtmlDialogElement::close);
        self.0.set(None);
    }

    pub fn view(self) -> AnyView {
        effect(move || {
            if self.0.with(Option::is_some) {
                // After its content is drawn, so that the focus has somewhere to go.
                queue_microtask(|| _ = element().filter(|dialog| !dialog.open()).map(|dialog| dialog.show_modal()));
            }
        });
        let sheet = replaced(move || {
            self.0
                .get()
                .map(|(title, content)| {
                    view! {
                        <div class="sheet">
                            <header>
                                <h2 id="dialog-title">{title}</h2>
                                {Button::new("Close", move || self.close()).icon_only(icon::CLOSE).view()}
                            </header>
                            {untrack(|| content())}
                        </div>
                    }
                })
                .into_any()
        });
        let on_backdrop = move |event: web_sys::MouseEvent| {
            if event.target() == element().map(Into::into) {
                self.close();
            }
        };
        // The event comes late, by when the next dialog may be open.
        let on_close = move |_: web_sys::Event| {
            if element().is_some_and(|dialog| !dialog.open()) {
                self.0.set(None);
            }
        };
        view! { <dialog aria-labelledby="dialog-title" on:click=on_backdrop on:close=on_close>{sheet}</dialog> }
            .into_any()
    }
}

fn element() -> Option<HtmlDialogElement> {
    browser::find("dialog").map(JsCast::unchecked_into)
}

pub fn paragraph(class: &'static str, text: &str) -> AnyView {
    view! { <p class=class>{text.to_owned()}</p> }.into_any()
}
