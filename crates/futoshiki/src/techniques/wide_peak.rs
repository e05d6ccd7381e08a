//! A cell that chains of signs put above several cells of one line. Those all differ, so if there
//! are three, it is above their third smallest option. A wide valley is the same upside down.

use futoshiki_messages::message;

use super::{Deduction, Explained, Found, Nudge};
use crate::grid::CellSet;
use crate::logic::chain::{SignPath, signs_between};
use crate::logic::{Exclusions, Grounds, Inference, Load, MOST_SIGNS, SignDirection};
use crate::puzzle::Options;
use crate::scene::{Narrator, all_of};
use crate::{Cell, Digits, HintScene, Line, Position, Puzzle, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct WidePeak {
    pub top: Cell,
    pub line: Line,
    /// The lower cells' places along the line, from 1.
    pub places: Digits,
    /// The way that the signs run from those cells to the top: rising for a peak, falling for a valley.
    pub direction: SignDirection,
    /// Their options that leave the top most room, one for each cell.
    pub best: Digits,
}

impl WidePeak {
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.line.cells_at(self.places)
    }

    /// The least that a peak can be, or the most that a valley can.
    pub fn limit(&self) -> u8 {
        self.direction.advance(self.direction.reversed().first(self.best), 1)
    }

    fn excluded(&self) -> Digits {
        self.direction.before(self.limit())
    }
}

impl Inference for WidePeak {
    fn premises(&self, _: Size, each: Exclusions<'_>) {
        for cell in self.cells() {
            each(cell, self.excluded() - self.best);
        }
    }

    fn conclusions(&self, _: Size, each: Exclusions<'_>) {
        each(self.top, self.excluded());
    }

    fn grounds(&self, puzzle: &Puzzle) -> Grounds {
        let signs = signs_between(puzzle, self.top, self.direction.reversed(), self.cells().collect());
        Grounds { cells: self.cells().collect(), lines: vec![self.line], signs }
    }

    fn load(&self) -> Load {
        Load { moves: 3, cells: self.places.len() + 1, lines: 1 }
    }
}

pub(crate) fn find(puzzle: &Puzzle, options: &Options, found: Found<'_>) {
    let size = puzzle.size();
    for top in size.cells().filter(|&cell| options[cell].has_several()) {
        for direction in SignDirection::BOTH {
            let lower: CellSet =
                SignPath::all_from(puzzle, top, direction.reversed()).iter().map(|path| path.to).collect();
            if !lower.has_several() {
                continue;
            }
            for line in size.lines() {
                let open = lower.filter(|&cell| line.contains(cell) && options[cell].has_several());
                let all: Digits = open.map(|cell| line.place_of(cell)).collect();
                for places in all.subsets().filter(|places| places.has_several()) {
                    let pooled = line.cells_at(places).fold(Digits::NONE, |pooled, cell| pooled | options[cell]);
                    let peak =
                        WidePeak { top, line, places, direction, best: first_few(pooled, direction, places.len()) };
                    if options[top].meets(peak.excluded()) && peak.grounds(puzzle).signs.len() <= MOST_SIGNS {
                        found(Deduction::WidePeak(peak));
                    }
                }
            }
        }
    }
}

fn first_few(digits: Digits, direction: SignDirection, count: usize) -> Digits {
    (0..count).fold(Digits::NONE, |few, _| few | Digits::only(direction.first(digits - few)))
}

impl Explained for WidePeak {
    fn nudge(&self, _: &Position, _: &[HintScene]) -> Nudge {
        Nudge::along(self.line, message!("where-wide-peak", line = self.line.name(), direction = self.direction.id()))
    }

    fn limit_on(&self, _: Cell) -> Option<(SignDirection, u8)> {
        Some((self.direction, self.limit()))
    }

    fn why(&self, narrator: &mut Narrator<'_>) {
        let (names, direction, out) = (narrator.names, self.direction.id(), self.excluded() - self.best);
        if self.cells().any(|cell| !narrator.unexplained(cell, out).is_empty()) {
            narrator.state_aim(
                message!("aim-peak", direction, cell = names.cell(self.top), cells = names.all(self.cells())),
                None,
            );
            narrator.light_grounds(self);
            narrator.show_out_of_all(self.line, self.cells().collect(), out);
            narrator.end_scene();
        }
        let mut numbers: Vec<u8> = self.best.iter().collect();
        if self.direction == SignDirection::Falling {
            numbers.reverse();
        }
        narrator.say(message!(
            "why-wide-peak",
            direction,
            cells = names.all(self.cells()),
            line = self.line.name(),
            numbers = all_of(numbers),
            furthest = self.direction.reversed().first(self.best),
            cell = names.cell(self.top),
            same_cell = names.again(self.top, message!("name-same-cell")),
            signs = names.signs_from(self.top, self.direction.reversed(), self.cells().collect()),
            range = narrator.range(self.direction, self.limit()),
        ));
        narrator.conclude(self);
    }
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
