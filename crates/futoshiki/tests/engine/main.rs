//! Tests of the engine through its public API.

mod diagnosis;
mod drills;
mod generator;
mod layouts;
mod picking;
mod reading;
mod reasoning;
mod search;
mod support;
mod wording;
