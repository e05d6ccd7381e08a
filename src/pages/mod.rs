//! One component a screen.

mod game;
mod learn;
mod notices;
mod solve;

pub use self::game::GamePage;
pub use self::learn::LearnPage;
pub use self::notices::{FullGridPage, ProblemPage, WaitingPage};
pub use self::solve::SolvePage;
