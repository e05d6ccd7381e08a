//! Shorthand for the drawn tests.

use crate::logic::wave;
use crate::puzzle::Options;
use crate::techniques::Found;
use crate::{Cell, Digits, Puzzle};

pub fn puzzle<const LINES: usize>(lines: [&str; LINES]) -> Puzzle {
    lines.join("\n").parse().unwrap()
}

/// Counted from 1, as in the drawings.
pub fn cell(row: u8, column: u8) -> Cell {
    Cell::at(row - 1, column - 1)
}

pub fn digits(text: &str) -> Digits {
    text.bytes().map(|digit| digit - b'0').collect()
}

/// The options once the Medium rules have nothing more to say.
pub fn settled(puzzle: &Puzzle) -> Options {
    let mut options = puzzle.options();
    wave::settle(puzzle, &mut options, puzzle.size().cells().collect(), usize::MAX).unwrap();
    options
}

/// What a technique rules out beyond the Medium rules, such as `r1c2 {2, 3}`.
pub fn removals<const LINES: usize>(lines: [&str; LINES], find: fn(&Puzzle, &Options, Found<'_>)) -> Vec<String> {
    let puzzle = puzzle(lines);
    let before = settled(&puzzle);
    let mut after = before;
    find(&puzzle, &before, &mut |deduction| deduction.inference().apply(puzzle.size(), &mut after));
    let changed = puzzle.size().cells().filter(|&cell| before[cell] != after[cell]);
    changed.map(|cell| format!("{cell:?} {:?}", before[cell] - after[cell])).collect()
}
