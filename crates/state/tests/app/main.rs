//! The app as a person uses it, in a browser made of plain Rust.

mod browser;
mod daily;
mod importing;
mod photos;
mod playing;
mod sessions;
mod solving;
mod storing;
mod support;
