//! One component a screen.

mod game;
mod learn;
mod lesson;
mod notices;
mod progress;
mod solve;

pub use self::game::GamePage;
pub use self::learn::LearnPage;
pub use self::lesson::LessonPage;
pub use self::notices::{FullGridPage, ProblemPage, WaitingPage};
pub use self::progress::ProgressPage;
pub use self::solve::SolvePage;
