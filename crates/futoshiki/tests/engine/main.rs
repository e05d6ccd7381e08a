//! Tests of the engine through its public API.

mod diagnosis;
mod drills;
mod first_release;
mod generator;
mod ideas;
mod layouts;
mod packages;
mod picking;
mod reading;
mod reasoning;
mod search;
mod support;
mod wording;
