//! The sentences of the futoshiki crates and app, as [Fluent](https://projectfluent.org) source.

/// Every file in `en/`, joined.
pub const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));
