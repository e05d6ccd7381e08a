//! Each date's puzzle. It never changes: a test pins ten years of them.

use crate::{Date, GenerateError, Level, Puzzle, Size};

/// Monday first.
const WEEK: [(usize, Level); 7] = [
    (4, Level::Easy),
    (5, Level::Easy),
    (5, Level::Medium),
    (5, Level::Hard),
    (6, Level::Medium),
    (6, Level::Hard),
    (6, Level::Expert),
];

/// The size and level of a date's puzzle.
pub fn daily_kind(date: Date) -> (Size, Level) {
    let (side, level) = WEEK[date.weekday() as usize];
    (Size::new(side).unwrap_or(Size::MIN), level)
}

/// The date's puzzle, the same for everyone.
pub fn daily(date: Date) -> Result<Puzzle, GenerateError> {
    let (size, level) = daily_kind(date);
    // The top bit keeps dailies apart from the small seeds that people type.
    crate::generate(size, level, 1 << 63 | u64::from(date.year() * 10_000 + date.month() * 100 + date.day()))
}
