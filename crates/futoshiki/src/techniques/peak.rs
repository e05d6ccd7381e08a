//! A cell above both of its neighbours in a line. They differ, so it is above their second
//! smallest option. A valley is the same upside down.

use futoshiki_messages::message;

use super::{Deduction, Explained, Found, Nudge};
use crate::logic::{Exclusions, Grounds, Inference, Load, SignDirection};
use crate::puzzle::Options;
use crate::scene::{Narrator, all_of};
use crate::{Cell, Digits, HintScene, Line, Position, Puzzle, Side, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Peak {
    pub middle: Cell,
    pub sides: [Cell; 2],
    /// From the sides to the middle: rising for a peak, falling for a valley.
    pub direction: SignDirection,
    /// The two options of the sides that leave the middle most room, the roomier first.
    pub best: [u8; 2],
}

impl Peak {
    pub fn excluded(&self) -> Digits {
        self.direction.through(self.best[1])
    }

    /// The least that a peak can be, or the most that a valley can.
    fn limit(&self) -> u8 {
        self.direction.advance(self.best[1], 1)
    }

    pub fn line(&self) -> Line {
        self.middle.line_with(self.sides[0])
    }
}

impl Inference for Peak {
    fn premises(&self, _: Size, each: Exclusions<'_>) {
        for side in self.sides {
            each(side, self.excluded() - self.best.into_iter().collect());
        }
    }

    fn conclusions(&self, _: Size, each: Exclusions<'_>) {
        each(self.middle, self.excluded());
    }

    fn grounds(&self, _: &Puzzle) -> Grounds {
        let signs = self.sides.map(|side| self.direction.sign(side, self.middle));
        Grounds { cells: self.sides.into(), lines: vec![self.line()], signs: signs.into() }
    }

    fn load(&self) -> Load {
        Load { moves: 2, cells: 3, lines: 1 }
    }
}

pub(crate) fn find(puzzle: &Puzzle, options: &Options, found: Found<'_>) {
    for middle in puzzle.size().cells().filter(|&cell| options[cell].has_several()) {
        for side in [Side::Left, Side::Up] {
            let (Some(one), Some(other)) = (puzzle.sign(middle, side), puzzle.sign(middle, side.opposite())) else {
                continue;
            };
            let (direction, sides) = match (one.larger == middle, other.larger == middle) {
                (true, true) => (SignDirection::Rising, [one.smaller, other.smaller]),
                (false, false) => (SignDirection::Falling, [one.larger, other.larger]),
                _ => continue,
            };
            let around = options[sides[0]] | options[sides[1]];
            let first = direction.first(around);
            let peak = Peak { middle, sides, direction, best: [first, direction.first(around - Digits::only(first))] };
            if around.has_several() && options[middle].meets(peak.excluded()) {
                found(Deduction::Peak(peak));
            }
        }
    }
}

impl Explained for Peak {
    fn nudge(&self, _: &Position, _: &[HintScene]) -> Nudge {
        Nudge::along(self.line(), message!("where-peak", line = self.line().name(), direction = self.direction.id()))
    }

    fn limit_on(&self, _: Cell) -> Option<(SignDirection, u8)> {
        Some((self.direction, self.limit()))
    }

    fn why(&self, narrator: &mut Narrator<'_>) {
        let (names, direction, out) =
            (narrator.names, self.direction.id(), self.excluded() - self.best.into_iter().collect());
        if self.sides.iter().any(|&side| !narrator.unexplained(side, out).is_empty()) {
            narrator.state_aim(
                message!("aim-peak", direction, cell = names.cell(self.middle), cells = names.all(self.sides)),
                None,
            );
            narrator.light_grounds(self);
            narrator.show_out_of_all(self.line(), self.sides.into_iter().collect(), out);
            narrator.end_scene();
        }
        narrator.say(message!(
            "why-peak",
            direction,
            sides = names.all(self.sides),
            line = self.line().name(),
            numbers = all_of(self.best),
            furthest = self.best[1],
            cell = names.cell(self.middle),
            same_cell = names.again(self.middle, message!("name-same-cell")),
            range = narrator.range(self.direction, self.limit())
        ));
        narrator.conclude(self);
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::removals;

    #[test]
    fn a_peak_is_at_least_3_and_a_valley_at_most_2() {
        let grid = [
            ".<.>. .", //
            ". . . .", //
            "      v", //
            ". . . .", //
            "      ^", //
            ". . . .",
        ];
        assert_eq!(removals(grid, super::find), ["r1c2 {2}", "r3c4 {3}"]);
    }
}
