//! Keeps the workers' jobs in line with those that the state wants.
//!
//! No action starts or cancels a job. Each part of the state says what it is missing, so an answer is asked for
//! again after a reload, and one that is no longer wanted can never be delivered.

use futoshiki_worker::Request;

use crate::action::{JobId, SideEffect};

#[derive(Default)]
pub(crate) struct Jobs {
    running: Vec<(JobId, Request)>,
    last_id: u32,
}

impl Jobs {
    /// Cancels and starts jobs so that just the wanted ones run. The cancellations come first, so that no unwanted
    /// job is next in a worker's queue.
    pub fn run_only(&mut self, wanted: Vec<Request>) -> Vec<SideEffect> {
        let unwanted = self.running.extract_if(.., |(_, request)| !wanted.contains(request));
        let mut effects: Vec<SideEffect> = unwanted.map(|(id, _)| SideEffect::CancelJob(id)).collect();
        for request in wanted {
            if self.running.iter().all(|(_, running)| *running != request) {
                self.last_id += 1;
                self.running.push((JobId(self.last_id), request.clone()));
                effects.push(SideEffect::StartJob(JobId(self.last_id), request));
            }
        }
        effects
    }

    pub fn is_running(&self, job: JobId) -> bool {
        self.running.iter().any(|&(id, _)| id == job)
    }

    /// Forgets a job, and returns what it asked for. None if it had been cancelled.
    pub fn finish(&mut self, job: JobId) -> Option<Request> {
        let index = self.running.iter().position(|&(id, _)| id == job)?;
        Some(self.running.remove(index).1)
    }
}
