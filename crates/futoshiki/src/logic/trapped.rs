//! A digit whose every place in a line is below one cell, by chains of signs, or is that cell.
//! Wherever it goes, the cell is no smaller. Likewise upside down.

use super::chain::{Route, signs_between};
use super::{Deduction, Effort, Exclusions, Found, Grounds, MOST_SIGNS, Reason, Slope};
use crate::grid::CellSet;
use crate::puzzle::Options;
use crate::{Cell, Digits, Line, Puzzle, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Trapped {
    pub digit: u8,
    pub line: Line,
    /// Where the digit may go, counted along the line from 1.
    pub places: Digits,
    pub top: Cell,
    /// From those places to the top.
    pub slope: Slope,
}

impl Trapped {
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.line.cells_at(self.places)
    }

    /// Whether the top may hold the digit itself.
    pub fn includes_top(&self) -> bool {
        self.cells().any(|cell| cell == self.top)
    }

    /// The least that the top can be or, upside down, the most.
    pub fn limit(&self) -> u8 {
        self.slope.advance(self.digit, u8::from(!self.includes_top()))
    }
}

impl Reason for Trapped {
    fn premises(&self, size: Size, each: Exclusions<'_>) {
        for cell in self.line.cells_at(size.digits() - self.places) {
            each(cell, Digits::only(self.digit));
        }
    }

    fn conclusions(&self, _: Size, each: Exclusions<'_>) {
        each(self.top, self.slope.before(self.limit()));
    }

    fn grounds(&self, puzzle: &Puzzle) -> Grounds {
        let signs = signs_between(puzzle, self.top, self.slope.reversed(), self.cells().collect());
        Grounds { cells: self.cells().collect(), lines: vec![self.line], signs }
    }

    fn length(&self) -> Effort {
        25 + self.places.len() as Effort
    }
}

pub(crate) fn find(puzzle: &Puzzle, options: &Options, found: Found<'_>) {
    let size = puzzle.size();
    for top in size.cells().filter(|&cell| options[cell].has_several()) {
        for slope in Slope::BOTH {
            let lower = Route::all_from(puzzle, top, slope.reversed());
            let trap: CellSet = lower.iter().map(|route| route.to).chain([top]).collect();
            if !trap.has_several() {
                continue;
            }
            for line in size.lines() {
                let inside: Digits = trap.filter(|&cell| line.contains(cell)).map(|cell| line.place_of(cell)).collect();
                if !inside.has_several() {
                    continue;
                }
                for digit in size.digits().iter() {
                    let trapped = Trapped { digit, line, places: options.places(line, digit), top, slope };
                    if trapped.places.has_several()
                        && (trapped.places - inside).is_empty()
                        && options[top].meets(slope.before(trapped.limit()))
                        && trapped.grounds(puzzle).signs.len() <= MOST_SIGNS
                    {
                        found(Deduction::TrappedDigit(trapped));
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::removals;

    #[test]
    fn a_cell_above_both_other_places_for_the_4_is_at_least_4() {
        let grid = [
            ".<.>. . . .", //
            ". . . 4 . .", //
            ". . . . 4 .", //
            ". . . . . 4", //
            ". . . . . .", //
            ". . . . . .",
        ];
        assert_eq!(removals(grid, super::find), ["r1c2 {2, 3}"]);
    }
}
