//! Reads a level's id, with a reason in English if it is none.

use std::str::FromStr;

use futoshiki_messages::message;

use super::static_english;
use crate::Level;

impl FromStr for Level {
    type Err = &'static str;

    /// Like [`Level::from_id`], with a reason in English where that gives none.
    fn from_str(id: &str) -> Result<Self, Self::Err> {
        Self::from_id(id).ok_or_else(|| static_english(&message!("level-unknown")))
    }
}
