//! Sentences as data, and the catalogue that puts them into words.
//!
//! Code says which sentence it means with [`message!`]. Only a [`Catalogue`] knows the words, which are
//! [Fluent](https://projectfluent.org) files, so no decision can depend on them.
//!
//! ```
//! use futoshiki_messages::{Catalogue, message};
//!
//! let catalogue = Catalogue::new("en", "greeting = Row { $row } is full.".to_owned())?;
//! assert_eq!(catalogue.format(&message!("greeting", row = 3)), "Row 3 is full.");
//! # Ok::<(), futoshiki_messages::CatalogueError>(())
//! ```

#![warn(missing_docs)]

mod catalogue;
mod message;

pub use catalogue::{Catalogue, CatalogueError, Span};
pub use message::{Argument, Message};
