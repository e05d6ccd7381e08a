//! The frame around every page: navigation, notices, and what the pages share.

use futoshiki::Date;
use leptos::prelude::*;

use crate::browser::{self, clock, focus, location};
use crate::components::print::{self, Sheets};
use crate::pages;
use crate::reactive::{Derived, State, live, on_change, replaced};
use crate::route::{Page, Route};
use crate::storage::{self, Settings};

const TOAST_MS: i32 = 5000;

/// Made afresh for each page, because a signal holds on to followers that have gone.
#[derive(Clone, Copy)]
pub struct Shared {
    pub settings: State<Settings>,
    pub today: Derived<Date>,
    /// Notified when another tab, or an import, changes what is stored.
    pub stored: State<()>,
    pub sheets: State<Option<Sheets>>,
    /// A passing message, numbered so that only its own timer clears it.
    toast: State<(u32, String)>,
}

impl Shared {
    fn provide(sheets: State<Option<Sheets>>, toast: State<(u32, String)>) {
        let load_settings = || storage::load(&storage::SETTINGS).unwrap_or_default();
        let (settings, stored) = (State::new(load_settings()), State::new(()));
        browser::listen("storage", move |_| stored.set(()));
        on_change(stored, move || settings.set(load_settings()));
        provide_context(Self { settings, today: clock::today(), stored, sheets, toast });
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn toast(self, text: &str) {
        let number = self.toast.with_untracked(|(number, _)| number + 1);
        self.toast.set((number, text.to_owned()));
        browser::after(TOAST_MS, move || self.toast.update(|(shown, text)| text.retain(|_| *shown != number)));
    }

    pub fn change_settings(self, change: &dyn Fn(&mut Settings)) {
        let mut settings = storage::load(&storage::SETTINGS).unwrap_or_default();
        change(&mut settings);
        storage::save(&storage::SETTINGS, &settings);
        self.settings.set(settings);
    }
}

#[component]
pub fn App() -> impl IntoView {
    let trouble = State::new(None);
    storage::on_trouble(move |new| trouble.set(Some(new)));
    let (sheets, toast) = (State::new(None), State::new((0, String::new())));

    let route = State::new(location::route());
    browser::listen("hashchange", move |_| route.set(location::route()));
    focus::keep();

    let tab = move |page: Page| {
        let current = move || route.with(|route| route.page == page).then_some("page");
        view! { <a href=page.link() aria-current=current>{page.title()}</a> }
    };
    let notice = live(move || {
        trouble
            .get()
            .map(|shown: storage::Trouble| {
                view! {
                    <div class="banner" role="alert">
                        <p>{shown.message()}</p>
                        {crate::components::button::text("OK", move || trouble.set(None))}
                    </div>
                }
            })
            .into_any()
    });
    let page = replaced(move || {
        Shared::provide(sheets, toast);
        page(route.get())
    });
    view! {
        <header class="masthead">
            <span class="brand">"Futoshiki"</span>
            <nav aria-label="Pages">{Vec::from(Page::ALL.map(tab))}</nav>
        </header>
        {notice}
        <main>{page}</main>
        <p class="toast" aria-live="polite">{move || toast.get().1}</p>
        {print::printed(sheets)}
    }
}

fn page(route: Route) -> AnyView {
    document().set_title(&format!("{} · Futoshiki", route.page.title()));
    window().scroll_to_with_x_and_y(0.0, 0.0);
    untrack(|| match route.page {
        Page::Solve => pages::solve::page(&route),
        Page::Play => pages::play::page(&route),
        Page::Daily => pages::daily::page(&route),
        Page::Learn => pages::learn::page(&route),
        Page::Unknown => {
            pages::message("Page not found", "There is no page at this address.", Page::Solve.link(), "Solve a puzzle")
        }
    })
}
