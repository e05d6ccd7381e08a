//! A limit on work. It counts steps, never seconds, so that every device gives the same answer.

/// The steps that are left. A step is about one look at a learned rule.
pub(crate) struct Budget(pub u64);

/// The budget ran out before the work was done.
#[derive(Debug)]
pub(crate) struct Spent;

impl Budget {
    pub fn spend(&mut self, steps: u64) -> Result<(), Spent> {
        let left = self.0.checked_sub(steps);
        self.0 = left.unwrap_or(0);
        left.map(drop).ok_or(Spent)
    }

    /// Lets a job use up to `steps` of what is left, so that it cannot starve the jobs after it.
    pub fn lend<T>(&mut self, steps: u64, job: impl FnOnce(&mut Self) -> T) -> T {
        let mut loan = Self(steps.min(self.0));
        self.0 -= loan.0;
        let outcome = job(&mut loan);
        self.0 += loan.0;
        outcome
    }
}
