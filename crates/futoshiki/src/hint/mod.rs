//! What to say next about a position: a mistake, or a number and just the deductions that it needs.

mod argument;
mod mistake;

pub(crate) use self::argument::{Argument, Exclusion};
pub use self::mistake::wrong_entries;

use self::argument::Log;
use crate::logic::{self, Deduction, Found, fish, sign, single, what_if};
use crate::puzzle::Options;
use crate::{Position, Puzzle};

/// Techniques in the order in which they are tried once singles and signs run out.
const TIERS: [fn(&Puzzle, &Options, Found<'_>); 4] = [
    logic::find_hard,
    fish::find,
    |puzzle, options, found| what_if::find(puzzle, options, what_if::SHORT, found),
    |puzzle, options, found| what_if::find(puzzle, options, what_if::ANY_LENGTH, found),
];

/// The simplest argument that places a digit. The position must lead to a solution.
pub(crate) fn next_argument(position: &Position) -> Option<Argument> {
    let (puzzle, size) = (position.puzzle(), position.size());
    let mut log = Log::new(position);
    loop {
        follow_signs(puzzle, &mut log);
        let mut arguments = Vec::new();
        single::find(
            size,
            &log.options,
            |cell| position.digit(cell).is_none(),
            |single| arguments.push(log.argument_for(single)),
        );
        if !arguments.is_empty() {
            return argument::simplest(position, arguments);
        }
        let mut deductions = Vec::new();
        TIERS.iter().find(|find| {
            find(puzzle, &log.options, &mut |deduction| deductions.push(deduction));
            !deductions.is_empty()
        })?;
        // A loss is credited to the first deduction that makes it, so the easiest go first.
        while let Some(least) = deductions.iter().map(argument::effort).min() {
            deductions
                .extract_if(.., |deduction| argument::effort(deduction) == least)
                .for_each(|deduction| log.push(deduction));
        }
    }
}

fn follow_signs(puzzle: &Puzzle, log: &mut Log<'_>) {
    loop {
        let before = log.options;
        for cell in puzzle.size().cells() {
            sign::find_from(puzzle, &before, cell, |bound| log.push(Deduction::Sign(bound)));
        }
        if log.options == before {
            return;
        }
    }
}
