//! Timings and their summary.

use std::fmt;
use std::time::Instant;

/// The result of some work, and how long it took.
pub struct Timed<T> {
    pub result: T,
    pub seconds: f64,
}

pub fn timed<T>(work: impl FnOnce() -> T) -> Timed<T> {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    Timed { result, seconds: start.elapsed().as_secs_f64() }
}

pub fn geometric_mean(ratios: &[f64]) -> f64 {
    (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp()
}

/// Durations in seconds, sorted. They display as the three figures that [`Self::HEADING`] names.
pub struct Timings(Vec<f64>);

impl Timings {
    pub const HEADING: &str = "ms: median, 99th percentile, worst";

    pub fn total(&self) -> f64 {
        self.0.iter().sum()
    }
}

impl FromIterator<f64> for Timings {
    fn from_iter<I: IntoIterator<Item = f64>>(seconds: I) -> Self {
        let mut seconds: Vec<f64> = seconds.into_iter().collect();
        seconds.sort_by(f64::total_cmp);
        Self(seconds)
    }
}

impl fmt::Display for Timings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        [50, 99, 100]
            .iter()
            .try_for_each(|percent| write!(f, "{:9.3}", 1e3 * self.0[(self.0.len() * percent).div_ceil(100) - 1]))
    }
}
