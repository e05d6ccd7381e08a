//! The table of techniques. Each has a file that finds it and tells it.

pub(crate) mod fish;
pub(crate) mod fork;
pub(crate) mod locked;
pub(crate) mod peak;
pub(crate) mod signs;
pub(crate) mod singles;
pub(crate) mod squeeze;
pub(crate) mod subset;
mod table;
pub(crate) mod trapped;
mod unreasoned;
pub(crate) mod what_if;
pub(crate) mod wide_peak;
pub(crate) mod wing;

pub(crate) use self::table::{Explained, Found, LessonSource, Nudge};
use crate::logic::chain::Chain;
use crate::logic::what_if::WhatIf;

// New rows go last, because serde numbers the variants in this order.
//
// `level` is the easiest level whose hints may use the technique, and `rank` is its place among the lessons.
// `effort` is what its unfamiliarity adds to each use. `lesson` gives the side and level of the smallest puzzles that
// often need it, a game id whose first hints show it, and the row and column, from 0, of the cell that they fill.
table::techniques! {
    /// The only number left for a cell.
    OnlyNumber {
        id: "only-number", level: Easy, rank: 0, effort: 0,
        lesson: (4, Easy, "5:5D,1,0,0,0,4D,0,0,0,5,3,0,0L,0,0,2,0L,0,0,0U,1,2,3,5L,4U", (1, 1)),
    }
    /// The only place for a number in a row or column.
    OnlyPlace {
        id: "only-place", level: Easy, rank: 1, effort: 0,
        lesson: (4, Easy, "4:0,0D,3,0,4U,0,0,0,0,0,0,0,0,0U,0U,3", (1, 1)),
    }
    /// A sign trims a cell by its neighbour's options.
    Sign(Chain) {
        id: "sign", level: Easy, rank: 2, effort: 0,
        lesson: (4, Medium, "4:2,0,4L,0,1,4,0D,0U,3,0,0,4,4,0U,0,0", (0, 1)),
    }
    /// The same along several signs.
    Chain(Chain) {
        id: "chain", level: Easy, rank: 3, effort: 0, finder: signs::find,
        lesson: (5, Medium, "5:0,0,0,0,0D,5,0,0RL,0,0,0,0,5L,2,4,0U,0,3L,0D,0,0U,0,0,0,0", (2, 1)),
    }
    /// A cell above, or below, both of its neighbours in a line.
    Peak(peak::Peak) {
        id: "peak", level: Hard, rank: 4, effort: 4, finder: peak::find,
        lesson: (4, Hard, "4:0,0D,0D,0,4,0,0,2,0,0U,0,0,0R,0,0,0", (1, 2)),
    }
    /// A digit locked in two cells that a sign joins.
    LockedDigit(locked::Locked) {
        id: "locked-digit", level: Hard, rank: 5, effort: 6, finder: locked::find,
        lesson: (4, Hard, "4:0,0,3,2,0D,0D,1,0L,0,0,0,0,3R,0,0,0", (1, 0)),
    }
    /// Two to four cells that share as many digits.
    NakedSet(subset::Subset) {
        id: "naked-set", level: Hard, rank: 6, effort: 3, finder: subset::find,
        lesson: (5, Hard, "5:0D,1,3,0L,2,0,0,0,1,0,0R,3D,0D,2U,1,0,2,0,3U,0,0,0,0,0U,0", (3, 0)),
    }
    /// Two to four digits that share as many cells.
    HiddenSet(subset::Subset) {
        id: "hidden-set", level: Hard, rank: 7, effort: 5,
        lesson: (5, Hard, "5:0,5L,1,4R,0,5,0,4,0,0,0,0L,0,0,0,0,0R,0,0D,0,4,0,5,0R,0", (3, 0)),
    }
    /// An X-wing or larger.
    Fish(fish::Fish) {
        id: "fish", level: Expert, rank: 12, effort: 8, finder: fish::find,
        lesson: (5, Expert, "5:0,0,0R,0,0,2,0L,1,0D,0L,5,0,4,0R,0,0,0,0,0,0L,1,0R,2,5,0U", (3, 4)),
    }
    /// An assumption that ends in a contradiction.
    WhatIf(WhatIf) {
        id: "what-if", level: Expert, rank: 14, effort: 24,
        lesson: (4, Expert, "4:3,0,0,1,0,0,0,4D,0U,0D,1,3L,0,0,0,2", (2, 0)),
    }
    /// No reasoning: a digit taken from the solution.
    Reveal {
        id: "reveal", level: Beyond, rank: 15, effort: 1000,
    }
    /// A cell that chains of signs put above, or below, several cells of one line.
    WidePeak(wide_peak::WidePeak) {
        id: "wide-peak", level: Hard, rank: 8, effort: 8, finder: wide_peak::find,
        lesson: (6, Hard, "5:0,0,0,0,0,0,0D,0,0D,0,5,0,0U,0L,1,2,1,0U,0L,0UD,0,0,0,0,0", (2, 2)),
    }
    /// A cell that signs put above, or below, every place that a line has for a digit.
    TrappedDigit(trapped::Trapped) {
        id: "trapped-digit", level: Hard, rank: 9, effort: 8, finder: trapped::find,
        lesson: (5, Hard, "5:0,0,0,0,0,0D,0L,0,0,0U,0,0,0,0L,1,0,0,0,0L,0,0,0U,0,4,5L", (2, 3)),
    }
    /// Two cells that signs join cannot take both options of a third in their line.
    Squeeze(squeeze::Squeeze) {
        id: "squeeze", level: Hard, rank: 10, effort: 8, finder: squeeze::find,
        lesson: (4, Expert, "4:0,2,4R,0,0U,0R,0,0,0,1,2,0,0,0L,0,0", (0, 3)),
    }
    /// A digit with two places in a line, in one of which signs would force another digit.
    Fork(fork::Fork) {
        id: "fork", level: Hard, rank: 11, effort: 8, finder: fork::find,
        lesson: (5, Expert, "5:1,0L,0D,0R,0,0,1,0,0,3,2,0L,3,0L,1,0D,0R,0,0,0,3,0U,0,0,0", (3, 1)),
    }
    /// A cell with two options, either of which puts the same digit in line with another cell.
    Wing(wing::Wing) {
        id: "wing", level: Expert, rank: 13, effort: 8, finder: wing::find,
        lesson: (5, Expert, "5:0,2,0D,0,0,1,5,2,3L,4L,0,4L,0,0,5U,0,3,0,0U,0,0,1,0,5,0", (3, 4)),
    }
}
