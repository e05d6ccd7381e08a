//! What goes to the clipboard or the share sheet. None of it holds an answer.

use futoshiki::Puzzle;

use crate::play::{GameId, OpenGame};
use crate::route::{Page, Route};
use crate::words;

/// What the person asks to share.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shared {
    LinkToPlay,
    LinkToSolve,
    Text,
    DailyResult,
    ProblemReport,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sharing {
    pub what: Shared,
    pub text: String,
    /// To follow the text, as a full address.
    pub link: Option<Route>,
}

impl Shared {
    pub(crate) fn prepare(self, puzzle: Option<&Puzzle>, game: Option<&OpenGame>) -> Option<Sharing> {
        let (text, link) = match self {
            Self::LinkToPlay => (String::new(), Some(game.map_or(GameId::of(puzzle?), |game| game.id.clone()).route())),
            Self::LinkToSolve => (String::new(), Some(Page::Solve.at(puzzle?))),
            Self::Text => (puzzle.map(|puzzle| futoshiki::text::draw(puzzle, |cell| puzzle.given(cell)))?, None),
            // A replay is no result: its player knew the answer.
            Self::DailyResult => {
                let (date, first) = (game?.id.date()?, game?.finish()?.first);
                (format!("Futoshiki daily, {}\n{first}\n", words::long_date(date)), Some(Page::Daily.at(&date)))
            }
            Self::ProblemReport => {
                (String::new(), Some(puzzle.map_or(Page::Solve.route(), |puzzle| Page::Solve.at(puzzle))))
            }
        };
        Some(Sharing { what: self, text, link })
    }
}
