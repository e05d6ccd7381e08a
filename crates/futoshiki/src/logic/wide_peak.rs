//! A cell that chains of signs put above several cells of one line. Those all differ, so if there
//! are three, it is above their third smallest option. A wide valley is the same upside down.

use super::chain::{Route, signs_between};
use super::{Deduction, Effort, Exclusions, Found, Grounds, MOST_SIGNS, Reason, Slope};
use crate::grid::CellSet;
use crate::puzzle::Options;
use crate::{Cell, Digits, Line, Puzzle, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct WidePeak {
    pub top: Cell,
    pub line: Line,
    /// The lower cells' places along the line, from 1.
    pub places: Digits,
    /// From those cells to the top: rising for a peak, falling for a valley.
    pub slope: Slope,
    /// Their options that leave the top most room, one for each cell.
    pub best: Digits,
}

impl WidePeak {
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.line.cells_at(self.places)
    }

    /// The least that a peak can be, or the most that a valley can.
    pub fn limit(&self) -> u8 {
        self.slope.advance(self.slope.reversed().first(self.best), 1)
    }

    fn excluded(&self) -> Digits {
        self.slope.before(self.limit())
    }
}

impl Reason for WidePeak {
    fn premises(&self, _: Size, each: Exclusions<'_>) {
        for cell in self.cells() {
            each(cell, self.excluded() - self.best);
        }
    }

    fn conclusions(&self, _: Size, each: Exclusions<'_>) {
        each(self.top, self.excluded());
    }

    fn grounds(&self, puzzle: &Puzzle) -> Grounds {
        let signs = signs_between(puzzle, self.top, self.slope.reversed(), self.cells().collect());
        Grounds { cells: self.cells().collect(), lines: vec![self.line], signs }
    }

    fn length(&self) -> Effort {
        30 + 2 * self.places.len() as Effort
    }
}

pub(crate) fn find(puzzle: &Puzzle, options: &Options, found: Found<'_>) {
    let size = puzzle.size();
    for top in size.cells().filter(|&cell| options[cell].has_several()) {
        for slope in Slope::BOTH {
            let lower: CellSet = Route::all_from(puzzle, top, slope.reversed()).iter().map(|route| route.to).collect();
            if !lower.has_several() {
                continue;
            }
            for line in size.lines() {
                let open = lower.filter(|&cell| line.contains(cell) && options[cell].has_several());
                let all: Digits = open.map(|cell| line.place_of(cell)).collect();
                for places in all.subsets().filter(|places| places.has_several()) {
                    let pooled = line.cells_at(places).fold(Digits::NONE, |pooled, cell| pooled | options[cell]);
                    let peak = WidePeak { top, line, places, slope, best: first_few(pooled, slope, places.len()) };
                    if options[top].meets(peak.excluded()) && peak.grounds(puzzle).signs.len() <= MOST_SIGNS {
                        found(Deduction::WidePeak(peak));
                    }
                }
            }
        }
    }
}

fn first_few(digits: Digits, slope: Slope, count: usize) -> Digits {
    (0..count).fold(Digits::NONE, |few, _| few | Digits::only(slope.first(digits - few)))
}

#[cfg(test)]
mod tests {
    use crate::testing::removals;

    #[test]
    fn a_cell_above_three_in_its_row_is_at_least_4() {
        let grid = [
            ".<.<.>. .", //
            ". . . . .", //
            ". . . . .", //
            ". . . . .", //
            ". . . . .",
        ];
        assert_eq!(removals(grid, super::find), ["r1c3 {3}"]);
    }
}
