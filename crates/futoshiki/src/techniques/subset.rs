//! Pairs, triples and quads: some cells of a line that share just as many digits (naked), or
//! some digits that share just as many cells (hidden).

use futoshiki_messages::{Argument, Message, message};

use super::{Deduction, Explained, Found, Nudge};
use crate::grid::CellSet;
use crate::logic::{Exclusions, Grounds, Inference, Load};
use crate::puzzle::Options;
use crate::scene::{Names, Narrator, all_of, one_of};
use crate::{Cell, Digits, HintScene, Line, Position, Puzzle, Size};

pub(crate) const LARGEST_GROUP: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Subset {
    pub line: Line,
    /// The cells' places along the line, from 1.
    pub places: Digits,
    pub digits: Digits,
    pub hidden: bool,
}

impl Subset {
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.line.cells_at(self.places)
    }

    fn digits_stay_inside(&self, size: Size, each: Exclusions<'_>) {
        for cell in self.line.cells_at(size.digits() - self.places) {
            each(cell, self.digits);
        }
    }

    fn others_stay_outside(&self, each: Exclusions<'_>) {
        for cell in self.cells() {
            each(cell, Digits::ALL - self.digits);
        }
    }
}

impl Inference for Subset {
    fn premises(&self, size: Size, each: Exclusions<'_>) {
        if self.hidden { self.digits_stay_inside(size, each) } else { self.others_stay_outside(each) }
    }

    fn conclusions(&self, size: Size, each: Exclusions<'_>) {
        if self.hidden { self.others_stay_outside(each) } else { self.digits_stay_inside(size, each) }
    }

    fn grounds(&self, _: &Puzzle) -> Grounds {
        Grounds { cells: self.cells().collect(), lines: vec![self.line], signs: Vec::new() }
    }

    fn load(&self) -> Load {
        Load { moves: self.digits.len(), cells: self.digits.len(), lines: 1 }
    }
}

pub(crate) fn find(puzzle: &Puzzle, options: &Options, found: Found<'_>) {
    for line in puzzle.size().lines() {
        Choices(options.along(line)).closed_groups(&mut |hidden, places, digits| {
            let subset = Subset { line, places, digits, hidden };
            found(if hidden { Deduction::HiddenSet(subset) } else { Deduction::NakedSet(subset) });
        });
    }
}

/// The values that each of the keys 1 to 9 may take, where every value goes to one key.
#[derive(Default)]
pub(super) struct Choices(pub [Digits; 9]);

impl Choices {
    /// Reports 2 to 4 keys that are confined to as many values, or (`true`) the other way round,
    /// wherever that excludes something.
    pub fn closed_groups(&self, found: &mut dyn FnMut(bool, Digits, Digits)) {
        // A group of over half of the undecided keys has a smaller twin, seen the other way round.
        let largest = LARGEST_GROUP.min(self.0.iter().filter(|values| values.has_several()).count() / 2);
        if largest >= 2 {
            self.confined(largest, &mut |keys, values| found(false, keys, values));
            self.transposed().confined(largest, &mut |values, keys| found(true, keys, values));
        }
    }

    fn transposed(&self) -> Self {
        let mut keys = Self::default();
        for (key, values) in (1..).zip(self.0) {
            for value in values.iter() {
                keys.0[usize::from(value - 1)] |= Digits::only(key);
            }
        }
        keys
    }

    fn of(&self, key: u8) -> Digits {
        self.0[usize::from(key - 1)]
    }

    fn confined(&self, largest: usize, found: &mut dyn FnMut(Digits, Digits)) {
        let candidates = (1..=9).filter(|&key| (2..=largest).contains(&self.of(key).len())).collect();
        self.grow(Digits::NONE, Digits::NONE, candidates, largest, found);
    }

    fn grow(
        &self,
        keys: Digits,
        values: Digits,
        candidates: Digits,
        largest: usize,
        found: &mut dyn FnMut(Digits, Digits),
    ) {
        for key in candidates.iter() {
            let (keys, values) = (keys | Digits::only(key), values | self.of(key));
            if values.len() > largest {
                continue;
            }
            if keys.len() < values.len() {
                self.grow(keys, values, candidates - Digits::up_to(key), largest, found);
            } else if (Digits::ALL - keys).iter().any(|other| self.of(other).meets(values)) {
                found(keys, values);
            }
        }
    }
}

impl Subset {
    /// Whether the cells that lose numbers are the several others of the line, which the argument need not tell apart.
    fn spares_letters(&self, losses: &[(Cell, Digits)]) -> bool {
        !self.hidden && losses.len() > 1
    }
}

impl Explained for Subset {
    fn nudge(&self, _: &Position, _: &[HintScene]) -> Nudge {
        let line = self.line.name();
        let sentence = if self.hidden {
            message!("where-numbers", line, digits = all_of(self.digits.iter()))
        } else {
            message!("where-naked-set", line, count = self.digits.len())
        };
        Nudge::along(self.line, sentence)
    }

    fn what(&self, names: &Names<'_>, losses: &[(Cell, Digits)]) -> Option<Message> {
        if self.hidden {
            return Some(message!(
                "what-hidden-set",
                cells = names.all(self.cells()),
                digits = all_of(self.digits.iter())
            ));
        }
        let cells: CellSet = losses.iter().map(|&(cell, _)| cell).collect();
        let cells = if self.spares_letters(losses) { names.marked(self.line, cells) } else { names.all(cells) };
        Some(message!("what-rule-out", cell = cells, digits = one_of(all_lost(losses).iter())))
    }

    fn why(&self, narrator: &mut Narrator<'_>) {
        let (names, line, count) = (narrator.names, self.line.name(), self.digits.len());
        let digits = all_of(self.digits.iter());
        if self.hidden {
            narrator.seek(self.line, self.digits);
            narrator.show_places(self.line, self.digits, self.cells().collect());
            let cells = Argument::pictured(names.all(self.cells()), message!("name-those-cells"));
            narrator.say(message!("why-hidden-set", count, cells, digits));
        } else {
            let aim = message!("aim-naked-set", cells = names.all(self.cells()), digits = one_of(self.digits.iter()));
            narrator.foretell(aim, self.line);
            self.cells().for_each(|cell| narrator.light_cell(cell));
            self.cells().for_each(|cell| narrator.show_options(cell, self.digits));
            narrator.end_scene();
            narrator.say(message!("why-naked-set", cells = names.all(self.cells()), digits, count, line));
        }
        let losses = narrator.losses(self);
        let (cells, lost) = (losses.iter().map(|&(cell, _)| cell), all_lost(&losses));
        let digits = one_of(lost.iter());
        if !self.hidden {
            narrator.say(match self.spares_letters(&losses) {
                true => message!("why-no-other-cell", line = self.line.name(), digits),
                false => message!("why-rule-out", cell = names.all(cells.clone()), digits),
            });
        }
        cells.for_each(|cell| narrator.strike_all_named(cell, lost));
        narrator.stress(self.cells(), self.digits);
        narrator.conclude(self);
    }
}

/// All that the cells lose between them. None of them can be any of it.
fn all_lost(losses: &[(Cell, Digits)]) -> Digits {
    losses.iter().fold(Digits::NONE, |all, &(_, digits)| all | digits)
}

#[cfg(test)]
mod tests {
    use crate::testing::removals;

    #[test]
    fn two_cells_below_a_3_use_up_1_and_2() {
        let grid = [
            ".<3>. . .", //
            ". . . . .", //
            ". . . . .", //
            ". . . . .", //
            ". . . . .",
        ];
        assert_eq!(removals(grid, super::find), ["r1c4 {1, 2}", "r1c5 {1, 2}"]);
    }

    #[test]
    fn two_digits_with_the_same_two_places_fill_them() {
        let grid = [
            ".<.<. .<.<.", //
            "^     ^    ", //
            ". . . . . .", //
            ". 5 . . . .", //
            ". . . . 5 .", //
            ". . . . . .", //
            ". . . . . .",
        ];
        assert_eq!(removals(grid, super::find), ["r1c3 {3, 4}", "r1c6 {3, 4}"]);
    }
}
