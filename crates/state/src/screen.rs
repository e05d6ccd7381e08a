//! What fills the page.

use futoshiki::{Date, DateError, Puzzle, Verdict};
use futoshiki_worker::Order;

use crate::play::GamePage;

pub enum Screen {
    Solve,
    Game(Box<GamePage>),
    /// With the lesson to scroll to.
    Learn(Option<String>),
    /// The worker is reading a link that is not a plain game id.
    ReadingLink(String),
    /// The worker is making or grading a puzzle.
    Dealing(Box<Order>),
    /// A link to play that leaves nothing to fill in.
    FullGrid(Box<Puzzle>),
    Problem(Problem),
}

/// Why an address leads nowhere.
#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    NoSuchPage,
    /// With the cause.
    DamagedLink(String),
    NoSuchDay(DateError),
    NotYet(Date),
    Improper {
        puzzle: Box<Puzzle>,
        verdict: Box<Verdict>,
    },
    /// With the cause.
    NotMade(String),
    NoWorker,
}
