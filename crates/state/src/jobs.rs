//! Keeps the worker's jobs in line with those that the state wants.
//!
//! No action starts or cancels a job. Each part of the state says what it is missing, so an answer is asked for
//! again after a reload, and one that is no longer wanted can never be delivered.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JobId(u32);

/// What it takes to have just the wanted jobs running.
pub(crate) enum JobChange<Request> {
    Cancel(JobId),
    Start(JobId, Request),
}

pub(crate) struct Jobs<Request> {
    running: Vec<(JobId, Request)>,
    last_id: u32,
}

impl<Request: Clone + PartialEq> Jobs<Request> {
    pub fn new() -> Self {
        Self { running: Vec::new(), last_id: 0 }
    }

    /// Cancellations come first, so that no unwanted job is next in the queue.
    pub fn run_only(&mut self, wanted: &[Request]) -> Vec<JobChange<Request>> {
        let unwanted = self.running.extract_if(.., |(_, request)| !wanted.contains(request));
        let mut changes: Vec<_> = unwanted.map(|(id, _)| JobChange::Cancel(id)).collect();
        for request in wanted {
            if self.running.iter().all(|(_, running)| running != request) {
                self.last_id += 1;
                self.running.push((JobId(self.last_id), request.clone()));
                changes.push(JobChange::Start(JobId(self.last_id), request.clone()));
            }
        }
        changes
    }

    pub fn is_running(&self, job: JobId) -> bool {
        self.running.iter().any(|&(id, _)| id == job)
    }

    pub fn finish(&mut self, job: JobId) -> Option<Request> {
        let index = self.running.iter().position(|&(id, _)| id == job)?;
        Some(self.running.remove(index).1)
    }
}
