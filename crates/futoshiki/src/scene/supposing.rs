//! Follows a supposition move by move. Each real fact is given by the move that uses it.

use futoshiki_messages::message;

use super::{Contradiction, Narrator, RuledOutBy, SupposedNumber, one_of};
use crate::grid::CellSet;
use crate::logic::chain::Chain;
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
        self.postponed.clear();
        for (cell, _) in self.struck.extract_if(.., |(_, note)| note.is_supposed) {
            self.in_play.remove(cell);
        }
        self.last_result = None;
    }

    /// Ends a supposition that has met its contradiction, with a scene that rules it out.
    pub fn refute(&mut self, cell: Cell, digits: Digits) {
        self.end_supposition();
        // The facts that its moves cited have served, and would only hide the conclusion.
        self.struck.retain(|(_, note)| matches!(note.cause, RuledOutBy::Sign(_)));
        self.in_play = CellSet::default();
        self.say(message!("why-impossible", cell = self.names.cell(cell), digits = one_of(digits.iter())));
        self.strike_options(cell, digits);
        self.end_scene();
    }

    /// Keeps a chain back until it answers the question of where a number can go.
    pub fn postpone(&mut self, chain: Chain) {
        self.postponed.push(chain);
    }

    /// Tells the postponed chains that keep the numbers out of these cells, and says whether there were any.
    pub(super) fn tell_postponed(&mut self, cells: CellSet, digits: Digits) -> bool {
        let mut has_told = false;
        for chain in self.postponed.clone() {
            if cells.contains(chain.path.to) && self.left(chain.path.to).meets(digits & chain.excluded()) {
                self.tell_chain(chain, digits);
                has_told = true;
            }
        }
        has_told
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
        let Some(digit) = self.digit(cell) else {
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
        let is_broken =
            |sign: &&Sign| self.digit(sign.smaller).zip(self.digit(sign.larger)).is_some_and(|(a, b)| a >= b);
        let broken = self.draft.signs.iter().find(is_broken).copied();
        self.contradict(broken.map_or(Contradiction::NoNumber(vec![cell]), Contradiction::BrokenSign));
    }

    /// The numbers that are supposed elsewhere in the cell's row and column.
    pub(super) fn repeats(&self, cell: Cell) -> Digits {
        cell.peers(self.position.size()).filter_map(|peer| self.supposed_digit(peer)).collect()
    }

    /// The number that is placed in the cell, or supposed there.
    pub(super) fn digit(&self, cell: Cell) -> Option<u8> {
        self.position.digit(cell).or(self.supposed_digit(cell))
    }

    pub(super) fn supposed_digit(&self, cell: Cell) -> Option<u8> {
        self.supposed.iter().find(|supposed| supposed.cell == cell && !self.is_aside)?.digits.single()
    }

    fn supposed_peer(&self, cell: Cell, digit: u8) -> Option<Cell> {
        cell.peers(self.position.size()).find(|&peer| self.supposed_digit(peer) == Some(digit))
    }
}
