//! How often the reader is right on simulated pictures, and how fast it is on large ones.

mod accuracy;
mod speed;

pub use self::accuracy::accuracy;
pub use self::speed::speed;
