//! Tests of the engine through its public API.

mod diagnosis;
mod generator;
mod layouts;
mod reading;
mod reasoning;
mod search;
mod support;
mod wording;
