//! Reads simulated pictures through the public API.

mod by_hand;
mod kinds;
mod reading;
mod refusals;
mod support;
