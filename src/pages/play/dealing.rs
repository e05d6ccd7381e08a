//! Gets a puzzle from the worker, and shows its game once it is there.

use futoshiki::{Level, Puzzle, Solution, Verdict};
use leptos::prelude::*;

use crate::components::{button, stage};
use crate::pages::message;
use crate::reactive::{Handler, State, replaced};
use crate::route::Page;
use crate::worker::{Reply, Request, Task};

pub type Show = Box<dyn Fn(Puzzle, Solution, Level) -> AnyView + Send + Sync>;

/// `request` is one that is answered with a graded puzzle.
pub fn when_dealt(title: &'static str, request: Request, show: Show) -> AnyView {
    let (task, outcome) = (Task::new(), State::new(None::<std::sync::Arc<Reply>>));
    let settle = move |reply: Reply| outcome.set(Some(reply.into()));
    task.start(request, settle);
    let cancel = Handler::new(move |()| {
        task.cancel();
        settle(Reply::Failed("You cancelled it. Reload the page to try again.".to_owned()));
    });
    replaced(move || {
        let reply = outcome.get();
        untrack(|| match reply.as_deref() {
            Some(Reply::Graded(puzzle, Verdict::Unique(solution), Some(level))) => {
                show(puzzle.clone(), solution.clone(), *level)
            }
            Some(Reply::Graded(puzzle, verdict, _)) => {
                let cause = format!("{} A puzzle to play needs exactly one.", futoshiki::describe_verdict(verdict));
                message("Not a proper puzzle", &cause, Page::Solve.link_to(puzzle), "Find the slip")
            }
            Some(Reply::Failed(cause)) => message("No puzzle", cause, Page::Solve.link(), "Solve a puzzle"),
            _ => button::row("message waiting", vec![stage::heading(title.to_owned()), stage::progress(task, cancel)]),
        })
    })
}
