//! A digit whose every place in a line is below one cell, by chains of signs, or is that cell.
//! Wherever it goes, the cell is no smaller. So too for two digits with just one place elsewhere,
//! as one of them is left over. Likewise upside down.

use futoshiki_messages::message;

use super::{Deduction, Explained, Found, Nudge};
use crate::grid::CellSet;
use crate::logic::chain::{SignPath, signs_between};
use crate::logic::{Exclusions, Grounds, Inference, Load, MOST_SIGNS, SignDirection};
use crate::puzzle::Options;
use crate::scene::{Narrator, all_of};
use crate::{Cell, Contradiction, Digits, HintScene, Line, Position, Puzzle, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Trapped {
    /// The one or two digits that are trapped.
    pub digits: Digits,
    pub line: Line,
    /// Where they may go, counted along the line from 1.
    pub places: Digits,
    /// Those of the places that are the top or lie below it.
    pub inside: Digits,
    pub top: Cell,
    /// The way that the signs run from those places to the top.
    pub direction: SignDirection,
}

impl Trapped {
    pub fn cells_inside(&self) -> impl Iterator<Item = Cell> + use<> {
        self.line.cells_at(self.inside)
    }

    /// Whether the top may hold one of the digits itself.
    pub fn includes_top(&self) -> bool {
        self.cells_inside().any(|cell| cell == self.top)
    }

    /// The least that the top can be or, upside down, the most.
    pub fn limit(&self) -> u8 {
        self.direction.advance(self.direction.first(self.digits), u8::from(!self.includes_top()))
    }
}

impl Inference for Trapped {
    fn premises(&self, size: Size, each: Exclusions<'_>) {
        for cell in self.line.cells_at(size.digits() - self.places) {
            each(cell, self.digits);
        }
    }

    fn conclusions(&self, _: Size, each: Exclusions<'_>) {
        each(self.top, self.direction.before(self.limit()));
    }

    fn grounds(&self, puzzle: &Puzzle) -> Grounds {
        let signs = signs_between(puzzle, self.top, self.direction.reversed(), self.cells_inside().collect());
        Grounds { cells: self.line.cells_at(self.places).collect(), lines: vec![self.line], signs }
    }

    fn load(&self) -> Load {
        Load { moves: 2 * self.digits.len(), cells: self.places.len() + usize::from(!self.includes_top()), lines: 1 }
    }
}

pub(crate) fn find(puzzle: &Puzzle, options: &Options, found: Found<'_>) {
    let size = puzzle.size();
    for top in size.cells().filter(|&cell| options[cell].has_several()) {
        for direction in SignDirection::BOTH {
            let lower = SignPath::all_from(puzzle, top, direction.reversed());
            let trap: CellSet = lower.iter().map(|path| path.to).chain([top]).collect();
            for line in size.lines().filter(|_| trap.has_several()) {
                let reach: Digits = trap.filter(|&cell| line.contains(cell)).map(|cell| line.place_of(cell)).collect();
                if !reach.has_several() {
                    continue;
                }
                for (digits, places) in short_of_room(options, size, line, reach) {
                    let trapped = Trapped { digits, line, places, inside: places & reach, top, direction };
                    if options[top].meets(direction.before(trapped.limit()))
                        && trapped.grounds(puzzle).signs.len() <= MOST_SIGNS
                    {
                        found(Deduction::TrappedDigit(trapped));
                    }
                }
            }
        }
    }
}

/// Each digit, or pair of digits, with too few places outside `reach`, and all its places.
fn short_of_room(options: &Options, size: Size, line: Line, reach: Digits) -> Vec<(Digits, Digits)> {
    let (mut short, mut one_way_out) = (Vec::new(), Vec::<(u8, Digits)>::new());
    for digit in size.digits().iter() {
        let places = options.places(line, digit);
        match (places - reach).len() {
            _ if !places.has_several() => {}
            0 => short.push((Digits::only(digit), places)),
            1 => {
                let rivals = one_way_out.iter().filter(|&&(_, others)| others - reach == places - reach);
                let pairs = rivals.map(|&(rival, others)| (Digits::from_iter([digit, rival]), places | others));
                // With only two places between them, they are a hidden pair.
                short.extend(pairs.filter(|(_, places)| places.len() > 2));
                one_way_out.push((digit, places));
            }
            _ => {}
        }
    }
    short
}

impl Explained for Trapped {
    fn nudge(&self, _: &Position, _: &[HintScene]) -> Nudge {
        let line = self.line.name();
        let sentence = match self.digits.single() {
            Some(digit) => message!("where-places-and-signs", line, digit),
            None => message!("where-numbers", line, digits = all_of(self.digits.iter())),
        };
        Nudge::along(self.line, sentence)
    }

    fn limit_on(&self, _: Cell) -> Option<(SignDirection, u8)> {
        Some((self.direction, self.limit()))
    }

    fn why(&self, narrator: &mut Narrator<'_>) {
        let (names, places) = (narrator.names, self.line.cells_at(self.places).collect::<CellSet>());
        narrator.seek(self.line, self.digits);
        narrator.show_places(self.line, self.digits, places);

        let below: CellSet = self.cells_inside().filter(|&cell| cell != self.top).collect();
        let (direction, digit) = (self.direction.id(), self.direction.first(self.digits));
        let (cell, others) = (names.cell(self.top), names.all(below));
        let signs = names.signs_from(self.top, self.direction.reversed(), below);
        narrator.say(match self.includes_top() {
            true => message!("why-trapped-with", direction, cell, digit, others, signs),
            false => message!("why-trapped-beyond", direction, cell, digit, others, signs),
        });
        narrator.suppose(self.top, narrator.options(self.top) & self.direction.before(self.limit()));
        narrator.rest_on(self);
        below.for_each(|cell| narrator.strike_all_named(cell, self.digits));
        let (line, digits) = (self.line.name(), all_of(self.digits.iter()));
        narrator.say(match self.line.cells_at(self.places - self.inside).next() {
            Some(outside) => message!(
                "why-trapped-one-place",
                place = names.all_along(self.line, CellSet::from_iter([outside])),
                digits,
                line
            ),
            None => message!("why-trapped-no-place", digit, line),
        });
        narrator.stress(self.line.cells_at(self.places - self.inside), self.digits);
        narrator.contradict(Contradiction::NoPlace(self.line, digit));
        narrator.end_supposition();
        narrator.say(message!(
            "why-limit",
            cell = names.cell(self.top),
            range = narrator.range(self.direction, self.limit())
        ));
        narrator.stress(places, self.digits);
        narrator.conclude(self);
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

    #[test]
    fn of_two_digits_with_one_way_out_one_is_trapped() {
        let grid = [
            ".<. . . 3", //
            ". . . 4 .", //
            ". . . 5 .", //
            ". . . . .", //
            ". . . . .",
        ];
        assert_eq!(removals(grid, super::find), ["r1c2 {2}"]);
    }
}
