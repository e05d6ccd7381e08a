//! Tells what a sign, or a chain of signs, does to the cell at its end.

use futoshiki_messages::{Argument, Message, message};

use super::names::this_cell;
use super::narrator::RoutineMove;
use super::{Narrator, RuledOutBy};
use crate::logic::SignDirection;
use crate::logic::chain::{Chain, SignPath};
use crate::{Cell, Digits, Side};

impl Narrator<'_> {
    /// Tells each routine chain that takes one of these numbers from its cell. The cells share a line.
    pub(super) fn tell_chains_against(&mut self, needs: &[(Cell, Digits)]) {
        loop {
            let helps = |chain: &Chain| {
                let open = chain.excluded() & self.options(chain.path.to);
                needs.iter().any(|&(cell, digits)| cell == chain.path.to && digits.meets(open))
            };
            let Some(&first) = self.untold.iter().find(|chain| helps(chain)) else { return };
            let is_alike = |chain: &Chain| {
                first.is_one_bare_sign()
                    && chain.is_one_bare_sign()
                    && chain.path.direction == first.path.direction
                    && chain.path.to != first.path.to
            };
            let alike = self.untold.iter().filter(|chain| is_alike(chain) && helps(chain));
            let chains: Vec<Chain> = [first].into_iter().chain(alike.copied()).collect();
            self.untold.retain(|chain| !chains.contains(chain));
            self.tell_earlier_chains(first);
            let start = self.narration.scenes.len();
            if chains.len() == 1 {
                self.tell_chain(first)
            } else {
                self.tell_bare_signs(&chains)
            }
            self.narration.routine.push(RoutineMove { chains, scenes: start..self.narration.scenes.len() });
        }
    }

    /// Shows where the chain's limit comes from, and follows it to its end.
    pub fn tell_chain(&mut self, chain: Chain) {
        let SignPath { from, direction, .. } = chain.path;
        self.tell_earlier_chains(chain);
        let (before, seen) = (direction.before(chain.limit), self.known.explained[from]);
        let fresh = self.unexplained(from, before);
        if !fresh.is_empty() {
            self.say_causes(from, fresh);
            self.needed[from] |= before;
            let (cell, range, seen) = (self.names.cell(from), self.range(direction, chain.limit), seen & before);
            self.say(if seen.is_empty() {
                message!("fact-range", cell, range)
            } else {
                message!("fact-range-after", cell, seen = super::one_of(seen.iter()), range)
            });
            self.make_room(Self::sentences_for(chain));
        }
        let is_limit_just_said = !self.draft.sentences.is_empty();
        self.say_chain(chain, is_limit_just_said);
        self.end_scene();
    }

    pub(super) fn sentences_for(chain: Chain) -> usize {
        if chain.path.steps == 1 { 1 } else { 2 }
    }

    /// Says what the chain does to its far end, and strikes that out. The limit must be known by now.
    pub(super) fn say_chain(&mut self, chain: Chain, is_limit_just_said: bool) {
        let SignPath { from, to, direction, steps } = chain.path;
        let (range, id) = (self.range(direction, chain.reached()), direction.id());
        let start = match self.supposed_digit(from) {
            Some(digit) => message!("name-exactly", digit),
            None => self.range(direction, chain.limit),
        };
        let (names, placed) = (self.names, self.position.digit(from));
        let needs_no_limit = placed.is_some() || chain.is_bare && self.supposed_digit(from).is_none();
        let same_cell = || names.again(to, message!("name-same-cell"));
        if steps > 1 {
            self.say(if needs_no_limit {
                message!("why-chain", direction = id, chain = names.chain(chain.path))
            } else {
                let from = names.cell(from);
                message!("why-chain-from-cell", direction = id, from, start, chain = names.rest_of_chain(chain.path))
            });
            let step = if direction == SignDirection::Rising { 1 } else { -1 };
            let numbers = Argument::all_of((0..=i32::from(steps)).map(|index| i32::from(chain.limit) + step * index));
            let last = names.again(to, message!("name-last"));
            self.say(message!("why-chain-end", direction = id, numbers, last, range));
        } else if let Some(digit) = placed.filter(|&digit| digit == chain.limit) {
            let (cell, neighbour) =
                (names.cell(to), message!("name-neighbouring-number", side = side_id(to, from), digit));
            self.say(message!("why-sign", direction = id, cell, neighbour, same_cell = same_cell(), range));
        } else if needs_no_limit {
            let (cell, neighbour) = (names.cell(to), message!("name-neighbour", side = side_id(to, from)));
            self.say(message!(
                "why-bare-sign",
                direction = id,
                cell,
                neighbour,
                same_cell = same_cell(),
                digit = chain.limit
            ));
        } else if is_limit_just_said {
            let (cell, neighbour) = (names.cell(to), names.again(from, message!("name-that-cell")));
            self.say(message!("why-sign", direction = id, cell, neighbour, same_cell = same_cell(), range));
        } else {
            let (from, cell) = (names.cell(from), names.cell(to));
            self.say(message!("why-sign-from-cell", direction = id, from, start, cell, same_cell = same_cell(), range));
        }
        self.strike_by(chain);
    }

    fn tell_earlier_chains(&mut self, chain: Chain) {
        self.tell_chains_against(&[(chain.path.from, chain.path.direction.before(chain.limit))]);
    }

    /// Several cells that lose the same number to a sign each take one sentence between them.
    fn tell_bare_signs(&mut self, chains: &[Chain]) {
        let (direction, digit) = (chains[0].path.direction.id(), chains[0].limit);
        let cells = self.names.all(chains.iter().map(|chain| chain.path.to));
        self.say(message!("why-bare-signs", direction, cells, digit));
        chains.iter().for_each(|&chain| self.strike_by(chain));
        self.end_scene();
    }

    fn strike_by(&mut self, chain: Chain) {
        let SignPath { from, to, direction, .. } = chain.path;
        self.rest_on(&chain);
        self.target(to);
        if !chain.is_bare {
            self.known.in_play.insert(from);
        }
        let Some(&sign) = chain.path.signs(self.position.puzzle()).last() else { return };
        // Numbers that were gone for other causes are struck too, so that the board shows the limit in the sentence.
        let lost = (chain.excluded() & self.position.size().digits()) - self.known.explained[to];
        for digit in lost.iter() {
            let range: Message = self.range(direction, chain.reached());
            let sentence = message!("note-sign", cell = this_cell(to), range, digit);
            self.strike(to, digit, RuledOutBy::Sign(sign), Some(from), sentence);
        }
    }
}

/// The id by which a message says on which side of the cell its neighbour is.
fn side_id(cell: Cell, neighbour: Cell) -> &'static str {
    match cell.side_of(neighbour) {
        Some(Side::Up) => "up",
        Some(Side::Down) => "down",
        Some(Side::Left) => "left",
        Some(Side::Right) | None => "right",
    }
}
