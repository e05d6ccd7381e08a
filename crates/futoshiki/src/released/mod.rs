//! The functions that earlier releases gave programs, which return English.
//!
//! Each puts into words what the rest of the engine gives as data. A program that calls none of them, and
//! displays no engine type, has no English compiled into it.

mod english;
mod hints;
mod lessons;
mod levels;
mod verdicts;

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use futoshiki_messages::Message;

pub use self::hints::{Hints, Walkthrough, hint, next_idea, walkthrough};
pub use self::lessons::{Drill, Lesson, drill, lesson_example, lessons};
pub use self::verdicts::{describe_ending, describe_verdict, describe_wrong_entries};

/// The English of a message, for a signature that promises a `&'static str`. Each sentence is allocated only once.
fn static_english(message: &Message) -> &'static str {
    static KEPT: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let (english, mut kept) = (message.in_english(), KEPT.lock().unwrap_or_else(PoisonError::into_inner));
    let sentence = kept.get(english.as_str()).copied().unwrap_or_else(|| english.leak());
    kept.insert(sentence);
    sentence
}
