//! Follows a supposition move by move. The real facts that the moves use must have been shown already.

use futoshiki_messages::message;

use super::names::{one_of, this_cell};
use super::{Contradiction, Narrator, RuledOutBy, SupposedNumber};
use crate::grid::CellSet;
use crate::logic::chain::Chain;
use crate::{Cell, Digits, Line};

impl Narrator<'_> {
    /// Writes supposed numbers in the cell. They stay until [`Self::end_supposition`].
    pub fn suppose(&mut self, cell: Cell, digits: Digits) {
        self.before_supposing.get_or_insert_with(|| self.known.clone());
        // Every number but the first is forced, and so rests on the cell's struck notes.
        if !self.supposed.is_empty() {
            self.needed[cell] |= Digits::ALL - digits;
        }
        match self.supposed.iter_mut().find(|supposed| supposed.cell == cell) {
            Some(supposed) => supposed.digits = digits,
            None => self.supposed.push(SupposedNumber { cell, digits }),
        }
        self.known.options[cell] = digits;
        self.known.explained[cell] |= self.position.size().digits() - digits;
        self.target(cell);
    }

    /// Ends the scene, and takes back all that followed from the supposition.
    pub fn end_supposition(&mut self) {
        self.end_scene();
        self.supposed.clear();
        if let Some(known) = self.before_supposing.take() {
            self.known = known;
        }
    }

    pub fn contradict(&mut self, contradiction: Contradiction) {
        self.draft.contradiction = Some(contradiction);
    }

    /// Passes a supposed limit along signs. The scene stays open, so that a move on the far cell can join it.
    pub fn follow_chain(&mut self, chain: Chain) {
        let is_just_supposed = self.has_only_supposed() && self.supposed_digit(chain.path.from).is_some();
        if !is_just_supposed {
            self.end_scene();
        }
        self.follow_repeats(chain.path.from, chain.path.direction.before(chain.limit));
        self.make_room(Self::sentences_for(chain));
        self.say_chain(chain, is_just_supposed);
        let (cell, only) = (chain.path.to, Digits::only(chain.reached()));
        if chain.leaves_one_number(self.position.size()) && self.options(cell) == only {
            self.suppose(cell, only);
        }
    }

    /// Supposes the one number that the cell has left.
    pub fn follow_only_number(&mut self, cell: Cell, digit: u8) {
        let others = self.position.size().digits() - Digits::only(digit);
        // A chain that leaves only 1 or the largest number has supposed it already.
        if self.supposed_digit(cell) == Some(digit) {
            return;
        }
        self.turn_to(cell);
        self.follow_repeats(cell, others);
        self.make_room(1);
        let is_just_named = self.draft.targets.last() == Some(&cell);
        let was_so_already = self.before_supposing.as_ref().is_some_and(|real| !real.options[cell].has_several());
        self.say(if was_so_already {
            message!("why-only-as-seen", cell = self.names.cell(cell), digit)
        } else if is_just_named {
            message!("why-leaves-only-that", digit)
        } else {
            message!("why-leaves-only", digits = digit, cell = self.names.cell(cell))
        });
        self.suppose(cell, Digits::only(digit));
    }

    /// Supposes the number in the one place that the line has left for it.
    pub fn follow_only_place(&mut self, line: Line, cell: Cell, digit: u8) {
        let places = self.close_places(line, digit, Some(cell));
        let (places, place) =
            (self.names.any_along(line, places), self.names.any_along(line, CellSet::from_iter([cell])));
        self.say(message!("why-only-place-now", line = line.name(), digit, places, place));
        self.suppose(cell, Digits::only(digit));
    }

    /// Shows that the line has no place left for the number.
    pub fn follow_no_place(&mut self, line: Line, digit: u8) {
        let places = self.close_places(line, digit, None);
        self.say(message!("why-no-place", line = line.name(), digit, places = self.names.any_along(line, places)));
        self.contradict(Contradiction::NoPlace(line, digit));
    }

    /// Shows that the cell has no number left, or that the one supposed there breaks a rule.
    pub fn follow_no_number(&mut self, cell: Cell) {
        self.turn_to(cell);
        let Some(digit) = self.supposed_digit(cell).or(self.position.digit(cell)) else {
            self.follow_repeats(cell, Digits::ALL);
            self.make_room(1);
            self.say(message!("why-no-number", cell = self.names.cell(cell)));
            self.needed[cell] = Digits::ALL;
            self.target(cell);
            return self.contradict(Contradiction::NoNumber(vec![cell]));
        };
        self.make_room(1);
        self.target(cell);
        if let Some(twin) = self.supposed_peer(cell, digit) {
            let line = cell.line_with(twin);
            self.say(message!("why-repeat", line = line.name(), digit, cells = self.names.all([cell, twin])));
            self.light_line(line);
            self.target(twin);
            return self.contradict(Contradiction::Repeat(line, digit));
        }
        self.say(message!("why-already", cell = self.names.cell(cell), digit));
        let value = |cell: Cell| self.supposed_digit(cell).or(self.position.digit(cell));
        let is_broken = |sign: &&crate::Sign| value(sign.smaller).zip(value(sign.larger)).is_some_and(|(a, b)| a >= b);
        let broken = self.draft.signs.iter().find(is_broken).copied();
        self.contradict(broken.map_or(Contradiction::NoNumber(vec![cell]), Contradiction::BrokenSign));
    }

    /// Says which of these numbers the cell loses to supposed numbers in its row and column.
    pub fn follow_repeats(&mut self, cell: Cell, digits: Digits) {
        for digit in (digits & self.options(cell)).iter() {
            let Some(holder) = self.supposed_peer(cell, digit) else { continue };
            self.make_room(1);
            let line = cell.line_with(holder);
            let (place, name) = (self.names.any_along(line, CellSet::from_iter([holder])), self.names.cell(cell));
            self.say(message!("why-repeat-ruled-out", line = line.name(), digit, place, cell = name));
            self.strike_repeats(cell, Digits::only(digit));
        }
    }

    /// Like [`Self::follow_repeats`], where the technique has a sentence of its own.
    pub fn strike_repeats(&mut self, cell: Cell, digits: Digits) {
        for digit in (digits & self.options(cell)).iter() {
            let Some(holder) = self.supposed_peer(cell, digit) else { continue };
            let line = cell.line_with(holder);
            let sentence = message!("note-supposed-number", line = line.name(), digit, cell = this_cell(cell));
            self.strike(cell, digit, RuledOutBy::SupposedNumber(holder), Some(holder), sentence);
            self.light_line(line);
            self.target(cell);
        }
    }

    pub(super) fn supposed_digit(&self, cell: Cell) -> Option<u8> {
        self.supposed.iter().find(|supposed| supposed.cell == cell)?.digits.single()
    }

    fn supposed_peer(&self, cell: Cell, digit: u8) -> Option<Cell> {
        cell.peers(self.position.size()).find(|&peer| self.supposed_digit(peer) == Some(digit))
    }

    /// Starts a new scene, unless the one in hand is about this cell already or has only made the supposition.
    fn turn_to(&mut self, cell: Cell) {
        if self.draft.targets.last() != Some(&cell) && !self.has_only_supposed() {
            self.end_scene();
        }
    }

    fn has_only_supposed(&self) -> bool {
        matches!(&self.supposed[..], [only] if self.draft.targets == [only.cell] && self.draft.sentences.len() == 1)
    }

    /// Says why each place that the line really has for the number, but the one kept, is closed under the supposition.
    /// It leaves room for one more sentence, and returns all of those places.
    fn close_places(&mut self, line: Line, digit: u8, kept: Option<Cell>) -> CellSet {
        self.end_scene();
        let real = self.before_supposing.as_ref().unwrap_or(&self.known).options;
        let places: CellSet = line.cells_at(real.places(line, digit)).collect();
        let closed: CellSet = places.filter(|&cell| Some(cell) != kept).collect();
        let taken: CellSet = closed.filter(|&cell| self.supposed_digit(cell).is_some_and(|it| it != digit)).collect();
        let seen: CellSet =
            closed.filter(|&cell| !taken.contains(cell) && !self.options(cell).contains(digit)).collect();
        closed.for_each(|cell| self.follow_repeats(cell, Digits::only(digit)));
        self.make_room(1 + usize::from(!taken.is_empty()) + usize::from(!seen.is_empty()));
        if !taken.is_empty() {
            let digits = one_of(taken.filter_map(|cell| self.supposed_digit(cell)));
            self.say(message!("why-taken", cells = self.names.all(taken), count = taken.count(), digits, digit));
        }
        if !seen.is_empty() {
            self.say(message!("why-seen", cells = self.names.all(seen), digit));
        }
        closed.for_each(|cell| self.light_cell(cell));
        line.cells(self.position.size()).for_each(|cell| self.needed[cell] |= Digits::only(digit));
        self.light_line(line);
        places
    }
}
