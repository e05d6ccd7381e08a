//! The futoshiki web app. One wasm module is both the page and, in a worker, its engine.

mod app;
mod browser;
mod components;
mod pages;
mod reactive;
mod route;
mod storage;
mod worker;

fn main() {
    if web_sys::window().is_some() {
        leptos::mount::mount_to_body(app::App);
    } else {
        worker::serve();
    }
}
