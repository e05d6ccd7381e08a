//! Follows a supposition move by move. Each real fact is given by the move that uses it.

use futoshiki_messages::message;

use super::facts::Gist;
use super::names::{a_digit_each, this_cell};
use super::{Contradiction, Narrator, RuledOutBy, SupposedNumber};
use crate::{Cell, Digits, Line, Sign};

impl Narrator<'_> {
    /// Writes supposed numbers in the cell. They stay until [`Self::end_supposition`].
    pub fn suppose(&mut self, cell: Cell, digits: Digits) {
        match self.supposed.iter_mut().find(|supposed| supposed.cell == cell) {
            Some(supposed) => supposed.digits = digits,
            None => self.supposed.push(SupposedNumber { cell, digits }),
        }
        self.last_result = Some((cell, !digits.has_several()));
        self.target(cell);
    }

    /// Ends the scene, and takes back all that followed from the supposition.
    pub fn end_supposition(&mut self) {
        self.end_scene();
        self.supposed.clear();
        for (cell, _) in self.struck.extract_if(.., |(_, note)| note.is_supposed) {
            self.in_play.remove(cell);
        }
        self.last_result = None;
    }

    pub fn contradict(&mut self, contradiction: Contradiction) {
        self.draft.contradiction = Some(contradiction);
    }

    /// Shows that the cell has only these numbers left, and supposes them.
    pub fn follow_options(&mut self, cell: Cell, digits: Digits) {
        self.narrow_to(cell, digits);
        self.suppose(cell, digits);
    }

    /// Supposes the number in the one place that the line has left for it.
    pub fn follow_only_place(&mut self, line: Line, cell: Cell, digit: u8) {
        self.show_last_place(line, digit, Some(cell));
        self.suppose(cell, Digits::only(digit));
    }

    /// Shows that the line has no place left for the number.
    pub fn follow_no_place(&mut self, line: Line, digit: u8) {
        self.show_last_place(line, digit, None);
        self.contradict(Contradiction::NoPlace(line, digit));
    }

    /// Shows that the cell has no number left, or that the one supposed there breaks a rule.
    pub fn follow_no_number(&mut self, cell: Cell) {
        let Some(digit) = self.supposed_digit(cell).or(self.position.digit(cell)) else {
            self.narrow_to(cell, Digits::NONE);
            return self.contradict(Contradiction::NoNumber(vec![cell]));
        };
        self.make_room(1);
        self.target(cell);
        self.needed[cell] = Digits::ALL;
        if let Some(twin) = self.supposed_peer(cell, digit) {
            let line = cell.line_with(twin);
            self.say(message!("why-repeat", line = line.name(), digit, cells = self.names.all([cell, twin])));
            self.light_line(line);
            self.target(twin);
            return self.contradict(Contradiction::Repeat(line, digit));
        }
        self.say(message!("why-already", cell = self.names.cell(cell), digit));
        let value = |cell: Cell| self.supposed_digit(cell).or(self.position.digit(cell));
        let is_broken = |sign: &&Sign| value(sign.smaller).zip(value(sign.larger)).is_some_and(|(a, b)| a >= b);
        let broken = self.draft.signs.iter().find(is_broken).copied();
        self.contradict(broken.map_or(Contradiction::NoNumber(vec![cell]), Contradiction::BrokenSign));
    }

    /// The numbers that are supposed elsewhere in the cell's row and column.
    pub(super) fn repeats(&self, cell: Cell) -> Digits {
        cell.peers(self.position.size()).filter_map(|peer| self.supposed_digit(peer)).collect()
    }

    /// Says that the cell loses these numbers to those supposed in its row, and then in its column.
    pub(super) fn say_repeats(&mut self, cell: Cell, digits: Digits, gist: Gist) {
        for line in cell.lines() {
            let is_in_line = |&digit: &u8| self.supposed_peer(cell, digit).is_some_and(|peer| line.contains(peer));
            let lost: Digits = digits.iter().filter(is_in_line).collect();
            if !lost.is_empty() {
                self.make_room(1);
                self.strike_repeats(cell, lost);
                let name = match self.last_result {
                    Some((last, _)) if last == cell => self.names.again(cell, message!("name-that-cell")),
                    _ => self.names.cell(cell),
                };
                let (numbers, result) = (a_digit_each(lost), self.result(cell, name, lost, gist));
                self.say_result(cell, gist, message!("fact-line-now-has", line = line.name(), numbers, result));
            }
        }
    }

    /// Strikes out those of the numbers that are supposed in the cell's row or column, for a sentence that says so.
    pub fn strike_repeats(&mut self, cell: Cell, digits: Digits) {
        for digit in (digits & self.left(cell)).iter() {
            let Some(holder) = self.supposed_peer(cell, digit) else { continue };
            let line = cell.line_with(holder);
            let sentence = message!("note-supposed-number", line = line.name(), digit, cell = this_cell(cell));
            self.strike(cell, digit, RuledOutBy::SupposedNumber(holder), Some(holder), sentence);
            self.light_line(line);
            self.target(cell);
        }
    }

    pub(super) fn supposed_digit(&self, cell: Cell) -> Option<u8> {
        self.supposed.iter().find(|supposed| supposed.cell == cell && !self.is_aside)?.digits.single()
    }

    fn supposed_peer(&self, cell: Cell, digit: u8) -> Option<Cell> {
        cell.peers(self.position.size()).find(|&peer| self.supposed_digit(peer) == Some(digit))
    }
}
