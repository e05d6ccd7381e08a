//! The page's side of the worker: one job at a time, and any job can be cancelled.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};

use super::{Reply, Request, bytes_of, encode};
use crate::browser;
use crate::reactive::State;

/// A cancelled job usually ends by itself within this, which is cheaper than a new worker.
const GRACE_MS: i32 = 200;
const NO_WORKER: &str = "The solver could not run. Check your connection, then reload the page.";

#[wasm_bindgen]
extern "C" {
    /// Defined in `boot.js`.
    #[wasm_bindgen(js_name = startEngineWorker, catch)]
    fn start_engine_worker() -> Result<Worker, JsValue>;
}

struct Job {
    id: u32,
    request: Request,
    /// None once it is cancelled.
    on_reply: Option<Rc<dyn Fn(Reply)>>,
}

#[derive(Default)]
struct Queue {
    worker: Option<Worker>,
    is_ready: bool,
    running: Option<Job>,
    waiting: VecDeque<Job>,
    last_id: u32,
}

thread_local! {
    static QUEUE: RefCell<Queue> = RefCell::default();
}

/// A slot for one job. Starting another, or leaving the view, cancels the one that it holds.
#[derive(Clone, Copy)]
pub struct Task(State<Option<u32>>);

impl Task {
    pub fn new() -> Self {
        let task = Self(State::new(None));
        on_cleanup(move || task.0.get_untracked().into_iter().for_each(cancel));
        task
    }

    pub fn is_busy(self) -> bool {
        self.0.get().is_some()
    }

    pub fn start(self, request: Request, on_reply: impl Fn(Reply) + 'static) {
        self.start_boxed(request, Box::new(on_reply));
    }

    fn start_boxed(self, request: Request, on_reply: Box<dyn Fn(Reply)>) {
        self.cancel();
        let on_reply = Rc::new(move |reply: Reply| {
            if !matches!(reply, Reply::DiagnosisSoFar(_)) {
                self.0.set(None);
            }
            on_reply(reply);
        });
        let id = QUEUE.with_borrow_mut(|queue| {
            queue.last_id += 1;
            queue.waiting.push_back(Job { id: queue.last_id, request, on_reply: Some(on_reply) });
            queue.last_id
        });
        self.0.set(Some(id));
        advance();
    }

    pub fn cancel(self) {
        if let Some(id) = self.0.get_untracked() {
            self.0.set(None);
            cancel(id);
        }
    }
}

fn cancel(id: u32) {
    QUEUE.with_borrow_mut(|queue| {
        queue.waiting.retain(|job| job.id != id);
        if let Some(job) = queue.running.as_mut().filter(|job| job.id == id) {
            job.on_reply = None;
            browser::after(GRACE_MS, move || stop_if_running(id));
        }
    });
}

fn stop_if_running(id: u32) {
    QUEUE.with_borrow_mut(|queue| {
        if queue.running.take_if(|job| job.id == id).is_some() {
            queue.discard_worker();
        }
    });
    advance();
}

/// Starts the worker, or the next job, if either is due.
fn advance() {
    let started = QUEUE.with_borrow_mut(|queue| match &queue.worker {
        None if !queue.waiting.is_empty() => start_worker().map(|worker| queue.worker = Some(worker)),
        Some(worker) if queue.is_ready && queue.running.is_none() => {
            queue.running = queue.waiting.pop_front();
            queue.running.as_ref().map_or(Ok(()), |job| worker.post_message(&encode(&job.request)))
        }
        _ => Ok(()),
    });
    if started.is_err() {
        fail_all();
    }
}

fn start_worker() -> Result<Worker, JsValue> {
    let worker = start_engine_worker()?;
    worker.set_onmessage(Some(Closure::<dyn Fn(MessageEvent)>::new(receive).into_js_value().unchecked_ref()));
    worker.set_onerror(Some(Closure::<dyn Fn()>::new(fail_all).into_js_value().unchecked_ref()));
    Ok(worker)
}

fn receive(event: MessageEvent) {
    let Ok(reply) = postcard::from_bytes::<Reply>(&bytes_of(&event)) else { return fail_all() };
    let on_reply = QUEUE.with_borrow_mut(|queue| {
        queue.is_ready = true;
        match reply {
            Reply::Ready => None,
            Reply::DiagnosisSoFar(_) => queue.running.as_ref()?.on_reply.clone(),
            _ => queue.running.take()?.on_reply,
        }
    });
    if let Some(on_reply) = on_reply {
        on_reply(reply);
    }
    advance();
}

fn fail_all() {
    let jobs: Vec<Job> = QUEUE.with_borrow_mut(|queue| {
        queue.discard_worker();
        queue.running.take().into_iter().chain(queue.waiting.drain(..)).collect()
    });
    jobs.into_iter().filter_map(|job| job.on_reply).for_each(|on_reply| on_reply(Reply::Failed(NO_WORKER.to_owned())));
}

impl Queue {
    fn discard_worker(&mut self) {
        self.is_ready = false;
        if let Some(worker) = self.worker.take() {
            worker.set_onmessage(None);
            worker.set_onerror(None);
            worker.terminate();
        }
    }
}
