//! The jobs that search, explain or read text.

use futoshiki::text::{self, Parsed, TextError};
use futoshiki::{Diagnosis, Drill, Ending, Hint, Hints, Level, Position, Puzzle, SolutionCount, Target, Technique};
use serde::{Deserialize, Serialize};

/// Each has an [`EngineReply`] of the same name. A lesson is named by its id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum EngineRequest {
    Count(Puzzle),
    /// `doubts` are the cells and gaps that a photo left unsure.
    Diagnose {
        puzzle: Puzzle,
        doubts: Vec<Target>,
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
    Example {
        lesson: String,
    },
    Drill {
        lesson: String,
        seed: u64,
    },
    /// A puzzle that needs the lesson's idea.
    PuzzleForLesson {
        lesson: String,
        seed: u64,
    },
    ReadPaste(String),
    ReadLink(String),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[allow(clippy::large_enum_variant, reason = "a reply is made, sent and dropped")]
pub enum EngineReply {
    Count(SolutionCount),
    /// This is sent each time that the diagnosis grows.
    Diagnose {
        so_far: Diagnosis,
        is_last: bool,
    },
    Explain(Explanation),
    Hint(Result<Hint, Ending>),
    Hardest(Option<Technique>),
    Example(Option<(Position, Hint)>),
    Drill(Option<Drill>),
    PuzzleForLesson(Option<Puzzle>),
    ReadPaste(Result<Parsed, TextError>),
    ReadLink(Result<Puzzle, TextError>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Explanation {
    /// The puzzle's level, if it has exactly one solution.
    pub level: Option<Level>,
    pub hints: Vec<Hint>,
    /// Why there are no more hints, if there are none.
    pub ending: Option<Ending>,
}

/// Does a job, and sends one reply or more.
pub fn answer(request: EngineRequest, send: &mut dyn FnMut(EngineReply)) {
    let last = match request {
        EngineRequest::Count(puzzle) => EngineReply::Count(futoshiki::solve(&puzzle).count()),
        EngineRequest::Diagnose { puzzle, doubts } => {
            let report = |so_far: &Diagnosis| send(EngineReply::Diagnose { so_far: so_far.clone(), is_last: false });
            EngineReply::Diagnose { so_far: futoshiki::diagnose_with_doubts(&puzzle, &doubts, report), is_last: true }
        }
        EngineRequest::Explain { from, most } => EngineReply::Explain(explain(&from, most)),
        EngineRequest::Hint(position) => EngineReply::Hint(futoshiki::next_idea(&position)),
        EngineRequest::Hardest(puzzle) => EngineReply::Hardest(futoshiki::hardest_technique(&puzzle)),
        EngineRequest::Example { lesson } => EngineReply::Example(futoshiki::lesson_example(&lesson)),
        EngineRequest::Drill { lesson, seed } => EngineReply::Drill(futoshiki::drill(&lesson, seed)),
        EngineRequest::PuzzleForLesson { lesson, seed } => {
            EngineReply::PuzzleForLesson(futoshiki::puzzle_needing(&lesson, seed))
        }
        EngineRequest::ReadPaste(pasted) => EngineReply::ReadPaste(text::parse(&pasted)),
        EngineRequest::ReadLink(link) => EngineReply::ReadLink(text::parse_without_guessing(&link)),
    };
    send(last);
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
