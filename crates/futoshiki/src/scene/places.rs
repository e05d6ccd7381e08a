//! Shows where a line can have a number, in the same way that `facts` shows what a cell can be.
//!
//! The causes that take one glance come first, and then each cell that takes a chain.

use futoshiki_messages::{Argument, Message, message};

use super::Narrator;
use super::names::{a_digit_each, all_lines, all_of, any_line, the};
use crate::grid::CellSet;
use crate::logic::chain::Chain;
use crate::puzzle::Options;
use crate::{Cell, Digits, Line};

impl Narrator<'_> {
    /// Opens an argument about where these numbers go in the line.
    pub fn seek(&mut self, line: Line, digits: Digits) {
        self.state_aim(message!("aim-line-needs", line = line.name(), numbers = a_digit_each(digits)), Some(line));
    }

    /// Shows that the line can have the numbers only in the `allowed` cells.
    pub fn show_places(&mut self, line: Line, digits: Digits, allowed: CellSet) {
        self.sum_up_places(line, digits, allowed, |narrator| narrator.names.all_along(line, allowed));
        self.end_scene();
    }

    /// Like [`Self::show_places`], for a pattern that goes by rows and columns and needs no letters.
    pub fn show_places_by_number(&mut self, line: Line, digits: Digits, allowed: CellSet) {
        let allowed: CellSet = allowed.filter(|&cell| self.position.digit(cell).is_none()).collect();
        self.sum_up_places(line, digits, allowed, |_| all_lines(allowed.map(|cell| line.crossing(cell))).into());
        self.end_scene();
    }

    /// Shows that the line has no place for the number but this cell, or none at all. The scene stays open.
    pub fn show_last_place(&mut self, line: Line, digit: u8, cell: Option<Cell>) {
        let allowed = CellSet::from_iter(cell);
        self.sum_up_places(line, Digits::only(digit), allowed, |narrator| narrator.names.all_along(line, allowed));
    }

    fn sum_up_places(&mut self, line: Line, digits: Digits, allowed: CellSet, name: impl Fn(&Self) -> Argument) {
        let is_other = |&cell: &Cell| self.position.digit(cell).is_none() && !allowed.contains(cell);
        let others: CellSet = line.cells(self.position.size()).filter(is_other).collect();
        let (seen, open) = others.partition::<Vec<Cell>, _>(|&cell| !self.left(cell).meets(digits));
        self.begin_move();
        let is_named = !open.is_empty();
        if is_named && (self.is_supposing() || !self.narration.scenes.is_empty()) {
            self.end_scene();
            self.say(message!("aim-next-places", line = line.name(), digits = all_of(digits.iter())));
        }
        let has_told_chains = self.close_places(line, digits, CellSet::from_iter(open), allowed);
        // The chains are steps of their own, so what they leave is said in another scene.
        if has_told_chains {
            self.end_scene();
        }
        let (filled, struck) = seen.iter().partition::<Vec<Cell>, _>(|&&cell| self.supposed_digit(cell).is_some());
        self.recall_struck_places(line, digits, CellSet::from_iter(struck), is_named);
        seen.into_iter().for_each(|cell| self.light_cell(cell));

        let (count, number) = (allowed.count(), self.number_of(line, digits));
        let sentence = match others.is_empty() && count > 0 {
            true => message!(
                "fact-only-empty",
                line = line.name(),
                count,
                places = name(self),
                digits = all_of(digits.iter())
            ),
            false if !filled.is_empty() => {
                let filled = self.names.all_in_passing(line, CellSet::from_iter(filled));
                message!("fact-places-after-filling", filled, count, places = name(self), number)
            }
            false => message!("fact-places", count, places = name(self), number),
        };
        self.say(sentence);
        others.for_each(|cell| self.needed[cell] |= digits);
        for cell in allowed {
            self.target(cell);
            self.in_play.remove(cell);
        }
        self.show_sought(line, digits, allowed);
    }

    /// Gives a cause against the numbers in each of the `open` cells, and says whether any was a chain.
    fn close_places(&mut self, line: Line, digits: Digits, open: CellSet, allowed: CellSet) -> bool {
        let chains: Vec<Chain> =
            self.chains_against(&Vec::from_iter(open.map(|cell| (cell, digits - self.repeats(cell)))));
        let (mut held, mut noted) = <(Options, Options)>::default();
        for cell in open {
            let to_cell = chains.iter().filter(|chain| chain.path.to == cell);
            let rest = to_cell.fold(self.unexplained(cell, digits), |rest, chain| rest - chain.excluded());
            held[cell] = rest & self.held_in(line.crossing(cell), cell);
            noted[cell] = (rest - held[cell]) & self.position.ruled_out(cell);
        }
        for (digits, cells) in grouped(&held, open) {
            self.make_room(1);
            let crossing = cells.map(|cell| line.crossing(cell));
            let (number, lines, mention) =
                (the(digits), any_line(crossing.clone()), self.mention_of(crossing, digits).id());
            let (count, numbers) = (cells.count(), a_digit_each(digits));
            self.say(message!("fact-crossing-lines-have", mention, number, lines, count, numbers));
            cells.for_each(|cell| self.strike_held_in(line.crossing(cell), cell, digits));
        }
        for (digits, cells) in grouped(&noted, open) {
            self.make_room(1);
            let places = self.names.along_in_passing(line, cells);
            self.say(message!("fact-noted-in-line", number = the(digits), count = digits.len(), places));
            for cell in cells {
                self.light_cell(cell);
                digits.iter().for_each(|digit| self.strike_as_noted(cell, digit));
            }
        }
        self.light_line(line);
        if !chains.is_empty() {
            let to_try: CellSet = chains.iter().map(|chain| chain.path.to).chain(allowed).collect();
            let has_given_causes = [held, noted] != [Options::default(); 2];
            self.list_places_to_try(line, digits, to_try, has_given_causes);
            self.tell_chains(&chains, digits);
        }
        self.tell_postponed(open, digits) || !chains.is_empty()
    }

    /// At the start of an argument about this line, says which cells its chains have to decide between.
    fn list_places_to_try(&mut self, line: Line, digits: Digits, cells: CellSet, has_given_causes: bool) {
        if !self.narration.scenes.is_empty() || self.subject != Some(line) {
            return;
        }
        let is_closed = |&cell: &Cell| self.position.digit(cell).is_none() && !cells.contains(cell);
        let closed: CellSet = line.cells(self.position.size()).filter(is_closed).collect();
        if !closed.is_empty() || !has_given_causes {
            self.make_room(1);
            let places = self.names.all_in_passing(line, cells);
            self.signpost(match closed.is_empty() {
                true => message!("fact-empty-cells", places),
                false => message!("fact-to-try", places),
            });
            closed.for_each(|cell| self.needed[cell] |= digits);
        }
        self.show_sought(line, digits, cells);
    }

    /// Points out the cells that lost the numbers in earlier moves, and leaves room for one more sentence.
    fn recall_struck_places(&mut self, line: Line, digits: Digits, cells: CellSet, is_line_named: bool) {
        self.make_room(1 + usize::from(!cells.is_empty()));
        if !cells.is_empty() {
            let number = if is_line_named { the(digits) } else { self.number_of(line, digits) };
            self.say(message!("fact-struck-before", number, cells = self.names.all_in_passing(line, cells)));
        }
    }

    /// Draws the numbers in the cells where they may go. Those that the whole idea is about stay there.
    fn show_sought(&mut self, line: Line, digits: Digits, cells: CellSet) {
        self.light_line(line);
        self.stress(cells, digits);
        if self.supposed.is_empty() {
            cells.for_each(|cell| self.sought[cell] |= self.stressed[cell] & digits);
        }
    }

    /// "the 4 of row 2".
    fn number_of(&self, line: Line, digits: Digits) -> Message {
        message!("name-number-of-line", digits = all_of(digits.iter()), line = line.name())
    }
}

/// The cells that lose each number. Numbers that the same cells lose share a group.
fn grouped(lost: &Options, cells: CellSet) -> Vec<(Digits, CellSet)> {
    let mut groups: Vec<(Digits, CellSet)> = Vec::new();
    for digit in cells.fold(Digits::NONE, |all, cell| all | lost[cell]).iter() {
        let losers: CellSet = cells.filter(|&cell| lost[cell].contains(digit)).collect();
        match groups.iter_mut().find(|(_, cells)| *cells == losers) {
            Some((digits, _)) => *digits |= Digits::only(digit),
            None => groups.push((Digits::only(digit), losers)),
        }
    }
    groups
}
