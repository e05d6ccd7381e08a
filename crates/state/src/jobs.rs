//! Keeps the worker's jobs in line with those that the state wants.
//!
//! No action starts or cancels a job. Each part of the state says what it is missing, so an answer is asked for
//! again after a reload, and one that is no longer wanted can never be delivered.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JobId(u32);

pub(crate) struct Jobs<Request> {
    running: Vec<(JobId, Request)>,
    last_id: u32,
}

impl<Request: Clone + PartialEq> Jobs<Request> {
    pub fn new() -> Self {
        Self { running: Vec::new(), last_id: 0 }
    }

    /// Forgets the jobs that are not wanted, and returns them.
    pub fn keep_only(&mut self, wanted: &[Request]) -> Vec<JobId> {
        self.running.extract_if(.., |(_, request)| !wanted.contains(request)).map(|(id, _)| id).collect()
    }

    /// None if it is running already.
    pub fn start(&mut self, request: &Request) -> Option<JobId> {
        if self.running.iter().any(|(_, running)| running == request) {
            return None;
        }
        self.last_id += 1;
        self.running.push((JobId(self.last_id), request.clone()));
        Some(JobId(self.last_id))
    }

    pub fn is_running(&self, job: JobId) -> bool {
        self.running.iter().any(|&(id, _)| id == job)
    }

    pub fn finish(&mut self, job: JobId) -> Option<Request> {
        let index = self.running.iter().position(|&(id, _)| id == job)?;
        Some(self.running.remove(index).1)
    }
}
