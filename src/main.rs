//! The futoshiki web app: Leptos components that draw `futoshiki-state` and send it actions.
//!
//! Each module uses only those below it: `app`, `late`, `pages`, `dialogs`, `components`, `store`, `browser`.

mod app;
mod browser;
mod components;
mod dialogs;
mod late;
mod pages;
mod store;

fn main() {
    leptos::mount::mount_to_body(app::App);
}
