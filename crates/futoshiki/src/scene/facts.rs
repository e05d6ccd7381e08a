//! Shows why numbers are out of one cell, so that no argument takes a cell's options as read.
//!
//! The chains come first. Then each sentence gives one kind of cause, and ends on what that leaves.

use futoshiki_messages::{Argument, Message, message};

use super::held::Mention;
use super::names::{a_digit_each, all_of, one_of, the, this_cell};
use super::{Narrator, RuledOutBy};
use crate::grid::CellSet;
use crate::logic::SignDirection;
use crate::logic::chain::Chain;
use crate::{Cell, Digits, Line};

/// What the argument wants to know of a cell, and so what each sentence about it ends on.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Gist {
    /// What it can be.
    Options,
    /// What it cannot be.
    Out,
    /// That it is this number or beyond.
    Limit(SignDirection, u8),
}

impl Narrator<'_> {
    /// Shows what the cell can be, which must come to no more than `allowed`.
    pub fn show_options(&mut self, cell: Cell, allowed: Digits) {
        self.account_for(cell, Digits::ALL - allowed, Gist::Options);
    }

    /// Shows that the cell is none of these numbers.
    pub fn show_out(&mut self, cell: Cell, digits: Digits) {
        self.account_for(cell, digits, Gist::Out);
    }

    /// Shows that these cells of one line are none of these numbers.
    pub fn show_out_of_all(&mut self, line: Line, cells: CellSet, digits: Digits) {
        let chains = self.chains_against(&Vec::from_iter(cells.map(|cell| (cell, digits))));
        self.tell_chains(&chains, Digits::NONE);
        let empty: CellSet = cells.filter(|&cell| self.position.digit(cell).is_none()).collect();
        let shared = empty.fold(digits & self.position.held(line), |shared, cell| self.unexplained(cell, shared));
        if empty.has_several() && !shared.is_empty() {
            self.begin_move();
            let result = message!("result-out", cell = self.names.all(empty), digits = one_of(shared.iter()));
            let (mention, numbers) = (Mention::Already.id(), a_digit_each(shared));
            self.say(message!("fact-line-has", mention, line = line.name(), numbers, result));
            self.light_line(line);
            for cell in empty {
                self.target(cell);
                self.strike_held_in(line, cell, shared);
            }
        }
        empty.for_each(|cell| self.show_out(cell, digits));
    }

    /// Shows that the cell has no other number left, and places it.
    pub fn place_in_cell(&mut self, cell: Cell, digit: u8) {
        let others = self.position.size().digits() - Digits::only(digit);
        // Where one move settles the cell, its aim is plain.
        let settles = |chain: &Chain| chain.leaves_one_number(self.position.size());
        let chains = self.chains_against(&[(cell, others)]);
        if !chains.is_empty() && !chains.iter().all(settles) {
            self.signpost(message!("aim-only-number", cell = self.names.cell(cell)));
            self.target(cell);
        }
        self.narrow_to(cell, Digits::only(digit));
        self.place(cell, digit);
    }

    /// Has the scene that is being written place the number.
    pub fn place(&mut self, cell: Cell, digit: u8) {
        self.target(cell);
        self.draft.place = Some((cell, digit));
    }

    /// Those of the numbers that no sentence has ruled out of the cell yet.
    pub fn unexplained(&self, cell: Cell, digits: Digits) -> Digits {
        if self.position.digit(cell).is_some() { Digits::NONE } else { digits & self.left(cell) }
    }

    /// Shows that the cell has just these numbers left, which may be none, and ends on saying so.
    pub fn narrow_to(&mut self, cell: Cell, digits: Digits) {
        let has_said = self.account_for(cell, Digits::ALL - digits, Gist::Options);
        let is_settled = self.last_result == Some((cell, true)) && !self.draft.sentences.is_empty();
        if !(has_said || is_settled && digits.len() == 1) {
            if self.last_result.is_none_or(|(last, _)| last != cell) || !self.is_supposing() {
                self.begin_move();
            }
            self.make_room(1);
            let (count, options) = (digits.len(), one_of(digits.iter()));
            self.say(message!("fact-leaves", cell = self.names.cell(cell), count, options));
            self.in_play.insert(cell);
            self.last_result = Some((cell, count == 1));
        }
        self.needed[cell] |= Digits::ALL - digits;
        self.target(cell);
    }

    /// Gives a cause against each of the numbers. It says whether any was needed but chains, and leaves the scene open.
    pub(super) fn account_for(&mut self, cell: Cell, digits: Digits, gist: Gist) -> bool {
        let chains = self.chains_against(&[(cell, digits - self.repeats(cell))]);
        self.tell_chains(&chains, Digits::NONE);
        let open = self.unexplained(cell, digits);
        if open.is_empty() {
            return false;
        }
        // A list of options would look wrong if it had a number that stands in the cell's row or column.
        let held = if gist == Gist::Options { self.left(cell) } else { open } & self.held_around(cell);
        let noted = open - held;

        let goes_on = self.last_result.is_some_and(|(last, _)| last == cell);
        if !(goes_on && self.is_supposing()) {
            self.begin_move();
        }
        match gist {
            _ if goes_on => {}
            Gist::Options => self.turn_to(cell, usize::from(!held.is_empty()) + usize::from(!noted.is_empty())),
            // The limit would seem not to follow without the numbers that other moves have struck.
            Gist::Limit(..) if self.has_room(2) => self.recall_struck(cell, digits),
            Gist::Limit(..) | Gist::Out => {}
        }
        if !held.is_empty() {
            // With notes to add, one result serves both sentences, unless that would part a detour from its signpost.
            let shares_result = !noted.is_empty() && (gist == Gist::Options || self.has_room(2));
            self.make_room(1 + usize::from(shares_result));
            let numbers = self.strike_held(cell, held);
            if shares_result {
                self.say(numbers.stated());
            } else {
                let result = self.result(cell, self.name_in_turn(cell), held, gist);
                self.say_result(cell, gist, numbers.leading_to(result));
            }
        }
        if !noted.is_empty() {
            self.make_room(1);
            noted.iter().for_each(|digit| self.strike_as_noted(cell, digit));
            let (digits, count, name) = (all_of(noted.iter()), noted.len(), self.names.cell(cell));
            let sentence = if self.has_reached(cell, gist) {
                let result = self.result(cell, self.names.again(cell, message!("name-same-cell")), noted | held, gist);
                message!("fact-noted", digits, count, cell = name, result)
            } else {
                message!("fact-noted-only", digits, count, cell = name)
            };
            self.say_result(cell, gist, sentence);
        }
        true
    }

    /// Recalls what earlier moves have left the cell, or else says that a supposition turns to it. That many
    /// sentences about the cell are to follow.
    fn turn_to(&mut self, cell: Cell, sentences: usize) {
        let left = self.left(cell);
        let struck = self.position.size().digits() - left;
        if self.is_supposing() {
            self.make_room(1 + sentences);
        }
        if !struck.is_empty() && self.has_room(1 + sentences) {
            let name = self.names.cell(cell);
            // A list of what is left would look wrong beside notes that an earlier hint has struck.
            self.say(match left.meets(self.position.ruled_out(cell) & self.position.unused(cell)) {
                true => message!("fact-struck-before", number = the(struck), cells = name),
                false => message!("fact-so-far", cell = name, count = left.len(), options = one_of(left.iter())),
            });
        } else if self.is_supposing() {
            self.signpost(message!("aim-next-cell", cell = self.names.cell(cell)));
        }
    }

    /// Points out those of the numbers that earlier moves have struck out of the cell, if there are any.
    pub(super) fn recall_struck(&mut self, cell: Cell, digits: Digits) {
        let struck = (digits & self.position.size().digits()) - self.left(cell);
        if !struck.is_empty() && self.digit(cell).is_none() {
            self.signpost(message!("fact-struck-before", number = the(struck), cells = self.names.cell(cell)));
        }
    }

    /// The cell's name, or "that cell" if the sentence before has ended on it.
    fn name_in_turn(&self, cell: Cell) -> Argument {
        match self.last_result {
            Some((last, _)) if last == cell && !self.draft.sentences.is_empty() => {
                self.names.again(cell, message!("name-that-cell"))
            }
            _ => self.names.cell(cell),
        }
    }

    /// Whether there is more to say of the cell by now than which numbers it has just lost.
    fn has_reached(&self, cell: Cell, gist: Gist) -> bool {
        match gist {
            Gist::Options => true,
            Gist::Out => false,
            Gist::Limit(direction, limit) => !self.left(cell).meets(direction.before(limit)),
        }
    }

    /// The clause that a sentence ends on, once it has struck the `lost` numbers.
    fn result(&self, cell: Cell, name: Argument, lost: Digits, gist: Gist) -> Message {
        let left = self.left(cell);
        match gist {
            Gist::Options => message!("result-options", cell = name, count = left.len(), options = one_of(left.iter())),
            Gist::Limit(direction, limit) if self.has_reached(cell, gist) => {
                message!("result-range", cell = name, range = self.range(direction, limit))
            }
            _ => message!("result-out", cell = name, digits = one_of(lost.iter())),
        }
    }

    /// Says a sentence that ends on a [result](Self::result), and has the board show it.
    fn say_result(&mut self, cell: Cell, gist: Gist, sentence: Message) {
        self.say(sentence);
        self.target(cell);
        self.last_result = Some((cell, false));
        if gist == Gist::Options {
            self.in_play.insert(cell);
            self.needed[cell] = Digits::ALL;
            self.stress([cell], Digits::ALL);
        }
    }

    pub(super) fn strike_as_noted(&mut self, cell: Cell, digit: u8) {
        let sentence = message!("fact-noted-only", digits = digit, count = 1_u8, cell = this_cell(cell));
        self.strike(cell, digit, RuledOutBy::EarlierIdea, None, sentence);
    }
}
