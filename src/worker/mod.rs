//! Everything that searches runs in a Web Worker. This is what the page asks of it.

mod client;

use futoshiki::{Date, Diagnosis, Ending, Hint, Level, Position, Puzzle, Size, Verdict, Walkthrough};
use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

pub use self::client::Task;

#[derive(Serialize, Deserialize)]
pub enum Request {
    Solve(Puzzle),
    /// The verdict, and the level of a proper puzzle.
    Grade(Puzzle),
    Diagnose(Puzzle),
    Hint(Position),
    Walkthrough(Position),
    Generate(Size, Level, u64),
    Daily(Date),
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// The worker has started. Anything posted before this is lost.
    Ready,
    Verdict(Verdict),
    /// For `Grade`, `Generate` and `Daily`.
    Graded(Puzzle, Verdict, Option<Level>),
    /// The only reply that more follow.
    DiagnosisSoFar(Diagnosis),
    Diagnosis(Diagnosis),
    Hint(Result<Hint, Ending>),
    Walkthrough(Walkthrough),
    Failed(String),
}

/// The worker's `main`.
pub fn serve() {
    let scope = || js_sys::global().unchecked_into::<DedicatedWorkerGlobalScope>();
    let send = move |reply: Reply| _ = scope().post_message(&encode(&reply));
    let on_message =
        Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            send(postcard::from_bytes(&bytes_of(&event)).map_or_else(
                |_| Reply::Failed("The request was garbled.".to_owned()),
                |request| answer(request, &send),
            ));
        });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    send(Reply::Ready);
}

fn answer(request: Request, send: &dyn Fn(Reply)) -> Reply {
    let graded = |puzzle: Puzzle, level: Option<Level>| Reply::Graded(puzzle.clone(), futoshiki::solve(&puzzle), level);
    let made = |made: Result<Puzzle, futoshiki::GenerateError>, level: Level| match made {
        Ok(puzzle) => graded(puzzle, Some(level)),
        Err(error) => Reply::Failed(format!("No puzzle was made: {error}.")),
    };
    match request {
        Request::Solve(puzzle) => Reply::Verdict(futoshiki::solve(&puzzle)),
        Request::Grade(puzzle) => graded(puzzle.clone(), futoshiki::grade(&puzzle)),
        Request::Diagnose(puzzle) => {
            Reply::Diagnosis(futoshiki::diagnose(&puzzle, |so_far| send(Reply::DiagnosisSoFar(so_far.clone()))))
        }
        Request::Hint(position) => Reply::Hint(futoshiki::hint(&position)),
        Request::Walkthrough(position) => Reply::Walkthrough(futoshiki::walkthrough(&position)),
        Request::Generate(size, level, seed) => made(futoshiki::generate(size, level, seed), level),
        Request::Daily(date) => made(futoshiki::daily(date), futoshiki::daily_kind(date).1),
    }
}

fn encode(message: &impl Serialize) -> JsValue {
    Uint8Array::from(&postcard::to_allocvec(message).unwrap_or_default()[..]).into()
}

fn bytes_of(event: &MessageEvent) -> Vec<u8> {
    Uint8Array::new(&event.data()).to_vec()
}
