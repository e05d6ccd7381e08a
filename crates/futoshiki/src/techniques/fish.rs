//! Fish (X-wing and larger): some rows whose places for a digit lie in just as many columns use
//! up that digit in those columns. Likewise with rows and columns swapped.

use futoshiki_messages::{Argument, Message, message};

use super::subset::Choices;
use super::{Deduction, Explained, Found, Nudge};
use crate::logic::{Exclusions, Grounds, Inference, Load};
use crate::puzzle::Options;
use crate::scene::{Names, Narrator, all_lines};
use crate::{Cell, Digits, HintScene, Line, Position, Puzzle, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Fish {
    pub digit: u8,
    /// The lines that have few places for the digit, numbered from 1.
    pub confined: Digits,
    /// The crossing lines in which those places lie.
    pub covering: Digits,
    pub confined_are_columns: bool,
}

impl Fish {
    pub fn confined_lines(&self) -> impl Iterator<Item = Line> + Clone {
        self.confined.iter().map(|number| self.line(number, true))
    }

    pub fn covering_lines(&self) -> impl Iterator<Item = Line> + Clone {
        self.covering.iter().map(|number| self.line(number, false))
    }

    fn line(&self, number: u8, confined: bool) -> Line {
        if confined == self.confined_are_columns { Line::Column(number - 1) } else { Line::Row(number - 1) }
    }
}

impl Inference for Fish {
    fn premises(&self, size: Size, each: Exclusions<'_>) {
        for cell in self.confined_lines().flat_map(|line| line.cells_at(size.digits() - self.covering)) {
            each(cell, Digits::only(self.digit));
        }
    }

    fn conclusions(&self, size: Size, each: Exclusions<'_>) {
        for cell in self.covering_lines().flat_map(|line| line.cells_at(size.digits() - self.confined)) {
            each(cell, Digits::only(self.digit));
        }
    }

    fn grounds(&self, _: &Puzzle) -> Grounds {
        Grounds {
            cells: self.confined_lines().flat_map(|line| line.cells_at(self.covering)).collect(),
            lines: self.confined_lines().chain(self.covering_lines()).collect(),
            signs: Vec::new(),
        }
    }

    fn load(&self) -> Load {
        let count = self.confined.len();
        Load { moves: count + 1, cells: count * count, lines: 2 * count }
    }
}

pub(crate) fn find(puzzle: &Puzzle, options: &Options, found: Found<'_>) {
    for digit in puzzle.size().digits().iter() {
        let mut columns_by_row = Choices::default();
        for cell in puzzle.size().cells().filter(|&cell| options[cell].contains(digit)) {
            columns_by_row.0[usize::from(cell.row())] |= Digits::only(cell.column() + 1);
        }
        columns_by_row.closed_groups(&mut |confined_are_columns, rows, columns| {
            let (confined, covering) = if confined_are_columns { (columns, rows) } else { (rows, columns) };
            found(Deduction::Fish(Fish { digit, confined, covering, confined_are_columns }));
        });
    }
}

impl Explained for Fish {
    fn nudge(&self, _: &Position, _: &[HintScene]) -> Nudge {
        let sentence = message!("where-fish", lines = all_lines(self.confined_lines()), digit = self.digit);
        Nudge { sentence, lines: self.confined_lines().collect() }
    }

    fn what(&self, _: &Names<'_>, _: &[(Cell, Digits)]) -> Option<Message> {
        Some(message!("what-rule-out", cell = self.losers(), digits = self.digit))
    }

    fn why(&self, narrator: &mut Narrator<'_>) {
        let (digit, only) = (self.digit, Digits::only(self.digit));
        let (confined, covering) = (all_lines(self.confined_lines()), all_lines(self.covering_lines()));
        narrator.state_aim(
            message!(
                "aim-fish",
                lines = confined.clone(),
                digit,
                first = self.line(self.confined.lowest(), true).name()
            ),
            None,
        );
        self.confined_lines().for_each(|line| narrator.light_line(line));
        for line in self.confined_lines() {
            narrator.show_places_by_number(line, only, line.cells_at(self.covering).collect());
        }
        if let ([one, other], [near, far]) =
            (&Vec::from_iter(self.confined_lines())[..], &Vec::from_iter(self.covering_lines())[..])
        {
            self.tell_arrangement(narrator, 1, [(*one, *near), (*other, *far)]);
            self.tell_arrangement(narrator, 2, [(*one, *far), (*other, *near)]);
            narrator.say(message!("why-fish-either-way", covering, digit, confined));
        } else {
            let count = self.confined.len();
            narrator.say(message!("why-fish-count", confined, count, digit, covering));
        }
        narrator.say(message!("why-rule-out", cell = self.losers(), digits = digit));
        narrator.stress(self.confined_lines().flat_map(|line| line.cells_at(self.covering)), only);
        narrator.conclude(self);
    }
}

impl Fish {
    /// Names the cells that lose the digit.
    fn losers(&self) -> Argument {
        let (covering, confined) = (all_lines(self.covering_lines()), all_lines(self.confined_lines()));
        Argument::pictured(
            message!("name-crossed-cells", covering = covering.clone()),
            message!("name-fish-rest", covering, confined),
        )
    }

    /// Shows one of the two ways in which two lines can have the digit. Each is paired with the line that it has it in.
    fn tell_arrangement(&self, narrator: &mut Narrator<'_>, case: u8, pairs: [(Line, Line); 2]) {
        let [(line, place), (other, other_place)] = pairs.map(|(line, crossing)| (line.name(), crossing.name()));
        narrator.say(message!("why-fish-case", case, digit = self.digit, line, place, other, other_place));
        narrator.rest_on(self);
        for (line, crossing) in pairs {
            narrator.suppose(line.cell(crossing.index()), Digits::only(self.digit));
        }
        narrator.end_supposition();
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::removals;

    #[test]
    fn two_rows_with_a_4_in_the_same_two_columns_use_both_up() {
        let grid = [
            ".<. .<.", //
            ".<. .<.", //
            ". . . .", //
            ". . . .",
        ];
        let expected = ["r3c1 {1}", "r3c2 {4}", "r3c3 {1}", "r3c4 {4}", "r4c1 {1}", "r4c2 {4}", "r4c3 {1}", "r4c4 {4}"];
        assert_eq!(removals(grid, super::find), expected);
    }
}
