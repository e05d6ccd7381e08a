//! What goes to the clipboard or the share sheet. None of it holds an answer.

use futoshiki::{Date, Puzzle};

use crate::play::{Finish, GameId, OpenGame};
use crate::route::{Page, Route};
use crate::words;

/// What the person asks to share.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShareKind {
    LinkToPlay,
    LinkToSolve,
    Text,
    DailyResult,
    ProblemReport,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sharing {
    pub what: ShareKind,
    pub text: String,
    /// To follow the text, as a full address.
    pub link: Option<Route>,
}

impl ShareKind {
    pub(crate) fn prepare(self, puzzle: Option<&Puzzle>, game: Option<&OpenGame>) -> Option<Sharing> {
        let (text, link) = match self {
            Self::LinkToPlay => (String::new(), Some(game.map_or(GameId::of(puzzle?), |game| game.id.clone()).route())),
            Self::LinkToSolve => (String::new(), Some(Page::Solve.at(puzzle?))),
            Self::Text => (puzzle.map(|puzzle| futoshiki::text::draw(puzzle, |cell| puzzle.given(cell)))?, None),
            // A replay is no result: its player knew the answer.
            Self::DailyResult => {
                let date = game?.id.date()?;
                (result_text(date, game?.finish()?)?, Some(Page::Daily.at(&date)))
            }
            Self::ProblemReport => {
                (String::new(), Some(puzzle.map_or(Page::Solve.route(), |puzzle| Page::Solve.at(puzzle))))
            }
        };
        Some(Sharing { what: self, text, link })
    }
}

/// The day, the time and hints, and a square for each day of the week.
fn result_text(date: Date, Finish { first, week, .. }: &Finish) -> Option<String> {
    let week = week.as_ref()?;
    let squares: String = week.days.iter().map(|&(_, is_solved)| if is_solved { '🟦' } else { '⬜' }).collect();
    let streak = week.streak.map(|days| format!(" 🔥 {days}")).unwrap_or_default();
    let (day, time, hints) =
        (words::short_date(date), words::duration(first.seconds), words::counted(first.hints as usize, "hint"));
    Some(format!("Futoshiki · {day} · {}\n⏱️ {time} · 💡 {hints}\n{squares}{streak}\n", first.kind()))
}
