//! Tests of the engine through its public API.

mod diagnosis;
mod drills;
mod first_release;
mod generator;
mod layouts;
mod packages;
mod picking;
mod reading;
mod reasoning;
mod search;
mod support;
mod wording;
