//! Shows why options are out, so that no argument takes a cell's options as read.
//!
//! Each fact first has the routine chains that it needs told. It then names the placed numbers and struck notes that
//! no sentence has named yet, and sums up. A fact with no such cause takes no scene.

use futoshiki_messages::{Argument, Message, message};

use super::names::{one_of, this_cell};
use super::{Narrator, NotesFrom, RuledOutBy};
use crate::grid::CellSet;
use crate::logic::chain::Chain;
use crate::{Cell, Digits, Line};

impl Narrator<'_> {
    /// Shows what the cell can be, which must come to no more than `allowed`.
    pub fn show_options(&mut self, cell: Cell, allowed: Digits) {
        self.tell_chains_against(&[(cell, Digits::ALL - allowed)]);
        if !self.unexplained(cell, Digits::ALL).is_empty() {
            self.say_options(cell);
            self.end_scene();
        }
        self.known.in_play.insert(cell);
    }

    /// Shows what the far end of a chain can be, if it takes more than the chain to leave it just the `forced` numbers.
    pub fn show_options_beyond(&mut self, chain: Chain, forced: Digits) {
        if !(self.position.size().digits() - chain.excluded() - forced).is_empty() {
            self.show_options(chain.path.to, chain.excluded() | forced);
        }
    }

    /// Shows that the cell is none of these numbers.
    pub fn show_out(&mut self, cell: Cell, digits: Digits) {
        self.tell_chains_against(&[(cell, digits)]);
        let fresh = self.unexplained(cell, digits);
        if !fresh.is_empty() {
            self.say_causes(cell, fresh);
            self.say(message!("fact-out", cells = self.names.cell(cell), digits = one_of(fresh.iter())));
            self.end_scene();
        }
    }

    /// Shows that these cells of one line are none of these numbers.
    pub fn show_out_of_all(&mut self, line: Line, cells: &[Cell], digits: Digits) {
        self.tell_chains_against(&cells.iter().map(|&cell| (cell, digits)).collect::<Vec<_>>());
        let empty: CellSet = cells.iter().copied().filter(|&cell| self.position.digit(cell).is_none()).collect();
        let shared = empty.fold(digits & self.position.held(line), |shared, cell| self.unexplained(cell, shared));
        if empty.has_several() && !shared.is_empty() {
            self.say(message!("fact-line-has", line = line.name(), numbers = a_digit_each(shared)));
            self.say(message!("fact-out", cells = self.names.all(empty), digits = one_of(shared.iter())));
            self.light_line(line);
            for cell in empty {
                self.target(cell);
                shared.iter().for_each(|digit| self.strike_as_held(cell, digit, line));
            }
            self.end_scene();
        }
        empty.for_each(|cell| self.show_out(cell, digits));
    }

    /// Shows that the cell has no other number left, and places it.
    pub fn place_in_cell(&mut self, cell: Cell, digit: u8) {
        let others = self.position.size().digits() - Digits::only(digit);
        self.tell_chains_against(&[(cell, others)]);
        // A chain that leaves only 1 or the largest number has said all that there is to say.
        let settles = |chain: &Chain| chain.path.to == cell && chain.leaves_one_number(self.position.size());
        if self.narration.routine.last().is_some_and(|last| last.chains.iter().any(settles))
            && let Some(last) = self.narration.scenes.last_mut()
        {
            last.place = Some((cell, digit));
            return;
        }
        self.say_options(cell);
        self.place(cell, digit);
    }

    /// Has the scene that is being written place the number.
    pub fn place(&mut self, cell: Cell, digit: u8) {
        self.target(cell);
        self.draft.place = Some((cell, digit));
    }

    /// Those of the numbers that are out of the cell with no cause given yet.
    pub(super) fn unexplained(&self, cell: Cell, digits: Digits) -> Digits {
        match self.position.digit(cell) {
            Some(_) => Digits::NONE,
            None => (digits & self.position.size().digits()) - self.options(cell) - self.known.explained[cell],
        }
    }

    /// Names the placed numbers, and then the struck notes, that keep these numbers out of the cell.
    pub(super) fn say_causes(&mut self, cell: Cell, digits: Digits) {
        let [row, column] = cell.lines();
        let (mut in_row, mut in_column) = (self.position.held(row) & digits, self.position.held(column) & digits);
        // One line is easier to check than two.
        if (in_row - in_column).is_empty() {
            in_row = Digits::NONE;
        }
        in_column -= in_row;
        match (in_row.is_empty(), in_column.is_empty()) {
            (true, true) => {}
            (false, true) => self.say(message!("fact-line-has", line = row.name(), numbers = a_digit_each(in_row))),
            (true, false) => {
                self.say(message!("fact-line-has", line = column.name(), numbers = a_digit_each(in_column)));
            }
            (false, false) => self.say(message!(
                "fact-lines-have",
                row = row.name(),
                in_row = a_digit_each(in_row),
                column = column.name(),
                in_column = a_digit_each(in_column),
            )),
        }
        for (line, held) in [(row, in_row), (column, in_column)].into_iter().filter(|(_, held)| !held.is_empty()) {
            self.light_line(line);
            held.iter().for_each(|digit| self.strike_as_held(cell, digit, line));
        }
        let noted = digits - in_row - in_column;
        if !noted.is_empty() {
            let (source, digits) = (self.notes_source(), super::all_of(noted.iter()));
            self.say(message!("fact-noted", source, digits, cell = self.names.cell(cell)));
            noted.iter().for_each(|digit| self.strike_as_noted(cell, digit));
        }
        self.target(cell);
    }

    fn say_options(&mut self, cell: Cell) {
        let (seen, left) = (self.known.explained[cell], self.options(cell));
        self.needed[cell] |= seen;
        let fresh = self.unexplained(cell, Digits::ALL);
        let is_just_named = seen.is_empty() && fresh.meets(self.position.unused(cell));
        self.say_causes(cell, fresh);
        self.stress([cell], left);
        let cell =
            if is_just_named { self.names.again(cell, message!("name-same-cell")) } else { self.names.cell(cell) };
        let (count, options) = (left.len(), one_of(left.iter()));
        self.say(if seen.is_empty() {
            message!("fact-options", cell, count, options)
        } else {
            message!("fact-options-after", cell, seen = one_of(seen.iter()), count, options)
        });
    }

    pub(super) fn strike_as_held(&mut self, cell: Cell, digit: u8, line: Line) {
        let holder = line.cells(self.position.size()).find(|&other| self.position.digit(other) == Some(digit));
        if let Some(holder) = holder {
            let sentence = message!("note-number", line = line.name(), digit, cell = this_cell(cell));
            self.strike(cell, digit, RuledOutBy::Number(holder), Some(holder), sentence);
        }
    }

    pub(super) fn strike_as_noted(&mut self, cell: Cell, digit: u8) {
        let sentence = message!("fact-noted", source = self.notes_source(), digits = digit, cell = this_cell(cell));
        self.strike(cell, digit, RuledOutBy::EarlierIdea, None, sentence);
    }

    pub(super) fn notes_source(&self) -> &'static str {
        match self.notes_from {
            NotesFrom::Hints => "hint",
            NotesFrom::Drill => "drill",
        }
    }
}

/// "a 2 and a 5", or "1, 2, 4 and 5" where the articles would get in the way.
fn a_digit_each(digits: Digits) -> Argument {
    if digits.len() > 2 {
        return super::all_of(digits.iter());
    }
    Argument::all_of(digits.iter().map(|digit| -> Message { message!("a-digit", digit) }))
}
