//! Reads simulated pictures through the public API.

mod by_hand;
mod reading;
mod refusals;
mod support;
