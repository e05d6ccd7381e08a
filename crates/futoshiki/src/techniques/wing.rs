//! A wing: three corners of a rectangle with two options each. Whichever the middle one takes, one
//! of the other two is left with the digit that they share, so the fourth corner cannot have it.

use futoshiki_messages::message;

use super::{Deduction, Explained, Found, Nudge};
use crate::logic::{Exclusions, Grounds, Inference, Load};
use crate::puzzle::Options;
use crate::scene::Narrator;
use crate::{Cell, Digits, HintScene, Position, Puzzle, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Wing {
    pub pivot: Cell,
    /// The corner in the pivot's row, then the one in its column.
    pub tips: [Cell; 2],
    /// The option that each tip shares with the pivot.
    pub links: [u8; 2],
    /// The other option of both tips.
    pub digit: u8,
}

impl Wing {
    /// The fourth corner.
    pub fn target(&self) -> Cell {
        Cell::at(self.tips[1].row(), self.tips[0].column())
    }
}

impl Inference for Wing {
    fn premises(&self, _: Size, each: Exclusions<'_>) {
        each(self.pivot, Digits::ALL - self.links.into_iter().collect());
        for (tip, link) in self.tips.into_iter().zip(self.links) {
            each(tip, Digits::ALL - Digits::only(link) - Digits::only(self.digit));
        }
    }

    fn conclusions(&self, _: Size, each: Exclusions<'_>) {
        each(self.target(), Digits::only(self.digit));
    }

    fn grounds(&self, _: &Puzzle) -> Grounds {
        Grounds {
            cells: vec![self.pivot, self.tips[0], self.tips[1]],
            lines: [self.pivot.lines(), self.target().lines()].concat(),
            signs: Vec::new(),
        }
    }

    fn load(&self) -> Load {
        Load { moves: 3, cells: 4, lines: 4 }
    }
}

pub(crate) fn find(puzzle: &Puzzle, options: &Options, found: Found<'_>) {
    let size = puzzle.size();
    let has_two = |cell: &Cell| options[*cell].len() == 2;
    for pivot in size.cells().filter(has_two) {
        let [row, column] = pivot.lines().map(|line| line.cells(size).filter(has_two));
        for tips in row.flat_map(|across| column.clone().map(move |down| [across, down])) {
            let [Some(one), Some(other)] = tips.map(|tip| (options[tip] & options[pivot]).single()) else { continue };
            let Some(digit) = ((options[tips[0]] | options[tips[1]]) - options[pivot]).single() else { continue };
            let wing = Wing { pivot, tips, links: [one, other], digit };
            if one != other && options[wing.target()].contains(digit) {
                found(Deduction::Wing(wing));
            }
        }
    }
}

impl Explained for Wing {
    fn nudge(&self, _: &Position, _: &[HintScene]) -> Nudge {
        let [row, column] = self.pivot.lines();
        Nudge { sentence: message!("where-wing", row = row.name(), column = column.name()), lines: vec![row, column] }
    }

    fn why(&self, narrator: &mut Narrator<'_>) {
        narrator.state_aim(message!("aim-wing", cell = narrator.names.cell(self.pivot)), None);
        narrator.show_options(self.pivot, self.links.into_iter().collect());
        narrator.end_scene();
        for (case, (tip, link)) in (1u8..).zip(self.tips.into_iter().zip(self.links)) {
            narrator.say(message!("why-wing-case", case, cell = narrator.names.cell(self.pivot), digit = link));
            narrator.suppose(self.pivot, Digits::only(link));
            narrator.follow_options(tip, Digits::only(self.digit));
            narrator.end_supposition();
        }
        narrator.say(message!(
            "why-wing",
            one = narrator.names.cell(self.tips[0]),
            other = narrator.names.cell(self.tips[1]),
            digit = self.digit,
            cell = narrator.names.cell(self.target()),
        ));
        narrator.stress(self.tips, Digits::only(self.digit));
        narrator.conclude(self);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{cell, digits};

    #[test]
    fn the_fourth_corner_loses_the_digit_that_both_tips_share() {
        let puzzle = Puzzle::empty(Size::new(5).unwrap());
        let mut options = puzzle.options();
        (options[cell(1, 1)], options[cell(1, 4)], options[cell(3, 1)]) = (digits("12"), digits("13"), digits("23"));
        let mut expected = options;
        expected[cell(3, 4)] = digits("1245");
        find(&puzzle, &options.clone(), &mut |wing| wing.inference().apply(puzzle.size(), &mut options));
        assert_eq!(options, expected);
    }
}
