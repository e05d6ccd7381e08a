//! What fills the page.

use futoshiki::{Date, DateError, Puzzle, Verdict};
use futoshiki_worker::Order;

use crate::play::GamePage;
use crate::progress::Progress;

pub enum Screen {
    Solve,
    Game(Box<GamePage>),
    /// The rules and the list of lessons, with the article to scroll to.
    Learn(Option<String>),
    /// By its index.
    Lesson(usize),
    Progress(Progress),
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
