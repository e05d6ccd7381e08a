//! Everything that searches, explains or reads text, as jobs for a Web Worker.
//!
//! The page links only these types. [`answer`] runs in the worker, and in native tests.

mod deal;
pub mod photo;
pub mod port;

use futoshiki::text::{self, ReadError};
use futoshiki::{Cell, Diagnosis, Drill, Ending, Hint, Hints, Level, Position, Puzzle, Technique, Verdict};
use serde::{Deserialize, Serialize};

pub use self::deal::{Deal, Kind, NoDeal, Order, fingerprint};

/// A job. Each has a [`Reply`] of its own name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Count(Puzzle),
    /// `doubts` are the places that a photo left unsure.
    Diagnose {
        puzzle: Puzzle,
        doubts: Vec<[Cell; 2]>,
    },
    /// The next few numbers, each with its reasons.
    Explain {
        from: Position,
        most: usize,
    },
    /// The next idea in a game.
    Hint(Position),
    /// The hardest technique that a puzzle needs.
    Hardest(Puzzle),
    /// Of the lesson with this id.
    Example(String),
    Drill {
        lesson: String,
        seed: u64,
    },
    Deal(Order),
    /// Puzzles for paper.
    Print(Vec<Order>),
    ReadPaste(String),
    ReadLink(String),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[allow(clippy::large_enum_variant, reason = "a message is made, sent and dropped")]
pub enum Reply {
    Count(SolutionCount),
    /// Sent each time that the diagnosis grows.
    Diagnose {
        so_far: Diagnosis,
        is_last: bool,
    },
    Explain(Explanation),
    Hint(Result<Hint, Ending>),
    Hardest(Option<Technique>),
    Example(Option<(Position, Hint)>),
    Drill(Option<Drill>),
    Deal(Result<Deal, NoDeal>),
    Print(Vec<Result<Deal, NoDeal>>),
    ReadPaste(Result<Pasted, Unreadable>),
    ReadLink(Result<Puzzle, String>),
}

impl Reply {
    /// Whether this ends its job.
    pub fn is_last(&self) -> bool {
        !matches!(self, Self::Diagnose { is_last: false, .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SolutionCount {
    None,
    One,
    Several,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Explanation {
    /// The puzzle's level, if it has exactly one solution.
    pub level: Option<Level>,
    pub hints: Vec<Hint>,
    /// Why there are no more, if there are none.
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pasted {
    pub puzzle: Puzzle,
    pub warnings: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unreadable {
    pub message: String,
    /// A layout that works. It needs a fixed-width font.
    pub sample: Option<String>,
}

impl From<ReadError> for Unreadable {
    fn from(error: ReadError) -> Self {
        let message = error.to_string().lines().next().unwrap_or_default().to_owned();
        Self { message, sample: error.sample.map(str::to_owned) }
    }
}

/// Does a job, and sends one reply or more.
pub fn answer(request: Request, send: &mut dyn FnMut(Reply)) {
    let last = match request {
        Request::Count(puzzle) => Reply::Count(count(&futoshiki::solve(&puzzle))),
        Request::Diagnose { puzzle, doubts } => {
            let report = |so_far: &Diagnosis| send(Reply::Diagnose { so_far: so_far.clone(), is_last: false });
            Reply::Diagnose { so_far: futoshiki::diagnose_doubting(&puzzle, &doubts, report), is_last: true }
        }
        Request::Explain { from, most } => Reply::Explain(explain(&from, most)),
        Request::Hint(position) => Reply::Hint(futoshiki::next_idea(&position)),
        Request::Hardest(puzzle) => Reply::Hardest(futoshiki::hardest_technique(&puzzle)),
        Request::Example(lesson) => Reply::Example(futoshiki::lesson_example(&lesson)),
        Request::Drill { lesson, seed } => Reply::Drill(futoshiki::drill(&lesson, seed)),
        Request::Deal(order) => Reply::Deal(deal::deal(order)),
        Request::Print(orders) => Reply::Print(deal::set(orders)),
        Request::ReadPaste(pasted) => Reply::ReadPaste(read_paste(&pasted)),
        Request::ReadLink(link) => Reply::ReadLink(text::read(&link).map_err(|error| error.cause)),
    };
    send(last);
}

fn count(verdict: &Verdict) -> SolutionCount {
    match verdict {
        Verdict::None => SolutionCount::None,
        Verdict::Unique(_) => SolutionCount::One,
        Verdict::Multiple(_) => SolutionCount::Several,
    }
}

fn explain(from: &Position, most: usize) -> Explanation {
    let mut source = Hints::new(from);
    let mut explanation = Explanation { level: source.level(), hints: Vec::new(), ending: None };
    while explanation.hints.len() < most && explanation.ending.is_none() {
        match source.next_hint() {
            Ok(hint) => explanation.hints.push(hint),
            Err(ending) => explanation.ending = Some(ending),
        }
    }
    explanation
}

fn read_paste(pasted: &str) -> Result<Pasted, Unreadable> {
    let reading = text::read_with_warnings(pasted)?;
    Ok(Pasted { puzzle: reading.puzzle, warnings: reading.warnings })
}
