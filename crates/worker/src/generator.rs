//! The jobs that get puzzles ready. A game cannot start without them, so their worker is kept small.

use futoshiki::{ProperPuzzle, PuzzleSource, SourceError};
use serde::{Deserialize, Serialize};

/// Each has a [`GeneratorReply`] of the same name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum GeneratorRequest {
    /// A puzzle to play.
    Game(PuzzleSource),
    /// Puzzles for paper.
    Print(Vec<PuzzleSource>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[expect(clippy::large_enum_variant, reason = "a reply is made, sent and dropped")]
pub enum GeneratorReply {
    Game(Result<ProperPuzzle, SourceError>),
    Print(Vec<Result<ProperPuzzle, SourceError>>),
}

pub fn answer(request: GeneratorRequest) -> GeneratorReply {
    match request {
        GeneratorRequest::Game(source) => GeneratorReply::Game(source.prepare()),
        GeneratorRequest::Print(sources) => GeneratorReply::Print(PuzzleSource::prepare_set(sources)),
    }
}
