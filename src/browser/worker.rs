//! The page's side of a worker: one job at a time, and any job can be cancelled.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use futoshiki_state::{Event, JobId};
use futoshiki_worker::Reply;
use futoshiki_worker::photo::PhotoReply;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

/// A cancelled job usually ends by itself within this, which is cheaper than a new worker.
const GRACE_MILLISECONDS: u32 = 200;

#[derive(Clone, Copy, PartialEq)]
pub enum Module {
    Engine,
    /// Its worker ends with each job, which frees the picture's memory.
    Reader,
}

impl Module {
    fn name(self) -> &'static str {
        match self {
            Self::Engine => "engine",
            Self::Reader => "reader",
        }
    }

    /// With whether it ends the job.
    fn decode(self, job: JobId, reply: &[u8]) -> postcard::Result<(bool, Event)> {
        match self {
            Self::Engine => {
                postcard::from_bytes(reply).map(|reply: Reply| (reply.is_last(), Event::Replied(job, reply.into())))
            }
            Self::Reader => postcard::from_bytes(reply)
                .map(|reply| (matches!(reply, PhotoReply::Done(_)), Event::PhotoReplied(job, reply))),
        }
    }

    fn failure(self, job: JobId) -> Event {
        match self {
            Self::Engine => Event::JobFailed(job),
            Self::Reader => Event::PhotoJobFailed(job),
        }
    }
}

#[derive(Clone)]
pub struct JobRunner {
    module: Module,
    queue: Rc<RefCell<Queue>>,
    report: Rc<dyn Fn(Event)>,
}

#[derive(Default)]
struct Queue {
    worker: Option<Worker>,
    /// A message that is posted before the worker says that it has started is lost.
    is_ready: bool,
    running: Option<JobId>,
    waiting: VecDeque<(JobId, Array)>,
}

impl JobRunner {
    /// The worker is downloaded for the first job.
    pub fn new(module: Module, report: impl Fn(Event) + 'static) -> Self {
        Self { module, queue: Rc::default(), report: Rc::new(report) }
    }

    pub fn start(&self, job: JobId, request: &impl serde::Serialize, pixels: Option<Uint8Array>) {
        let request = Uint8Array::from(postcard::to_allocvec(request).unwrap_or_default().as_slice());
        self.queue.borrow_mut().waiting.push_back((job, [request].into_iter().chain(pixels).collect()));
        self.advance();
    }

    pub fn cancel(&self, job: JobId) {
        self.queue.borrow_mut().waiting.retain(|&(waiting, _)| waiting != job);
        let runner = self.clone();
        super::after(GRACE_MILLISECONDS, move || {
            if runner.queue.borrow().running == Some(job) {
                runner.queue.borrow_mut().discard_worker();
                runner.advance();
            }
        });
    }

    /// Starts the worker, or the next job, if either is due.
    fn advance(&self) {
        if self.try_to_advance(&mut self.queue.borrow_mut()).is_err() {
            // Not at once, as the state is still handing over its effects.
            let runner = self.clone();
            super::after(0, move || runner.fail_all());
        }
    }

    fn try_to_advance(&self, queue: &mut Queue) -> Result<(), JsValue> {
        if queue.worker.is_none() && !queue.waiting.is_empty() {
            queue.worker = Some(self.start_worker()?);
        }
        if let Some(worker) = queue.worker.as_ref().filter(|_| queue.is_ready && queue.running.is_none())
            && let Some((job, request)) = queue.waiting.pop_front()
        {
            queue.running = Some(job);
            worker.post_message(&request)?;
        }
        Ok(())
    }

    fn start_worker(&self) -> Result<Worker, JsValue> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        // `worker.js` loads the files that bear the worker's name. With the build's id in that name, a page can never
        // start a worker of another build.
        options.set_name(&format!("{}-{}", self.module.name(), super::stamped("build")));
        let worker = Worker::new_with_options("worker.js", &options)?;
        let (receiver, failed) = (self.clone(), self.clone());
        let on_message =
            Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| receiver.receive(&event.data()));
        worker.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
        worker.set_onerror(Some(Closure::<dyn Fn()>::new(move || failed.fail_all()).into_js_value().unchecked_ref()));
        Ok(worker)
    }

    fn receive(&self, message: &JsValue) {
        let running = self.queue.borrow().running;
        let Some(job) = running else {
            self.queue.borrow_mut().is_ready = true;
            return self.advance();
        };
        let Ok((is_last, event)) = self.module.decode(job, &Uint8Array::new(message).to_vec()) else {
            return self.fail_all();
        };
        match self.module {
            Module::Engine if is_last => self.queue.borrow_mut().running = None,
            Module::Reader if is_last => self.queue.borrow_mut().discard_worker(),
            Module::Engine | Module::Reader => {}
        }
        (self.report)(event);
        self.advance();
    }

    fn fail_all(&self) {
        let mut queue = self.queue.take();
        let jobs: Vec<JobId> = queue.running.into_iter().chain(queue.waiting.iter().map(|&(job, _)| job)).collect();
        queue.discard_worker();
        for job in jobs {
            (self.report)(self.module.failure(job));
        }
    }
}

impl Queue {
    fn discard_worker(&mut self) {
        (self.is_ready, self.running) = (false, None);
        if let Some(worker) = self.worker.take() {
            worker.set_onmessage(None);
            worker.set_onerror(None);
            worker.terminate();
        }
    }
}
