//! Tells what a sign, or a chain of signs, does to the cell at its end.
//!
//! A chain's `point` is the numbers that it is told in order to keep out of that cell. With none, it ends on its limit.

use futoshiki_messages::{Argument, Message, message};

use super::facts::Gist;
use super::names::{one_of, this_cell};
use super::narrator::RoutineMove;
use super::{Narrator, RuledOutBy};
use crate::logic::chain::{Chain, SignPath};
use crate::{Cell, Digits, Side};

/// A chain of up to this many signs is quicker to see again than an earlier hint is to recall.
const MOST_SIGNS_RETOLD: u8 = 2;

impl Narrator<'_> {
    /// The chains to tell against these numbers in these cells.
    pub(super) fn chains_against(&self, needs: &[(Cell, Digits)]) -> Vec<Chain> {
        let mut open = Vec::from_iter(needs.iter().map(|&(cell, digits)| (cell, self.unexplained(cell, digits))));
        let mut chains = Vec::new();
        for &chain in &self.untold {
            let taken = chain.excluded() & self.position.options(chain.path.to);
            if let Some((_, digits)) =
                open.iter_mut().find(|(cell, digits)| *cell == chain.path.to && digits.meets(taken))
            {
                *digits -= chain.excluded();
                chains.push(chain);
            }
        }
        let retold = open.into_iter().filter_map(|(cell, digits)| self.chain_behind_notes(cell, digits));
        retold.chain(chains).collect()
    }

    /// A short chain that needs no notes, and explains all those of the numbers that only an earlier hint struck out.
    fn chain_behind_notes(&self, to: Cell, digits: Digits) -> Option<Chain> {
        let (position, size) = (self.position, self.position.size());
        let noted = digits & position.unused(to);
        let chains = SignPath::both_ways(position.puzzle(), to).map(|back| {
            let path = SignPath { from: back.to, to, direction: back.direction.reversed(), steps: back.steps };
            Chain::new(path, position.digit(path.from).unwrap_or(path.direction.first(size.digits())), size)
        });
        let explains = |chain: &Chain| {
            chain.path.steps <= MOST_SIGNS_RETOLD
                && (noted - chain.excluded()).is_empty()
                && !chain.excluded().meets(position.options(to))
        };
        let chains = chains.filter(|chain| !noted.is_empty() && explains(chain));
        chains.min_by_key(|chain| (chain.path.steps, (digits - chain.excluded()).len()))
    }

    /// Tells chains that are really so, even inside a supposition. The cells at their ends share a line.
    pub(super) fn tell_chains(&mut self, chains: &[Chain], point: Digits) {
        for &first in chains {
            let is_news = |chain: &Chain| self.left(chain.path.to).meets(chain.excluded());
            if !is_news(&first) {
                continue;
            }
            let is_alike = |chain: &Chain| {
                first.is_one_bare_sign() && chain.is_one_bare_sign() && chain.path.direction == first.path.direction
            };
            let mut together =
                Vec::from_iter(chains.iter().copied().filter(|it| *it == first || is_alike(it) && is_news(it)));
            if self.has_just_supposed() {
                self.end_scene();
            }
            self.begin_move();
            let (start, was_aside) = (self.narration.scenes.len(), std::mem::replace(&mut self.is_aside, true));
            match together[..] {
                [only] => self.tell_chain(only, point),
                _ => self.tell_bare_signs(&together),
            }
            self.is_aside = was_aside;
            together.retain(|chain| self.untold.contains(chain));
            self.untold.retain(|chain| !together.contains(chain));
            self.record_routine(together, start);
        }
    }

    /// The chains have the scenes from this one on, but for those of the earlier chains that they rest on.
    fn record_routine(&mut self, chains: Vec<Chain>, start: usize) {
        let (routine, open) = (&mut self.narration.routine, self.narration.scenes.len());
        let scenes = (start..=open).filter(|scene| routine.iter().all(|other| !other.scenes.contains(scene))).collect();
        if !chains.is_empty() {
            routine.push(RoutineMove { chains, scenes });
        }
        // What follows from a supposition must not share a scene with a step that stands without it.
        if self.is_supposing() {
            self.end_scene();
        }
    }

    /// Shows where the chain's limit comes from, and follows it to its end. The scene stays open.
    pub fn tell_chain(&mut self, chain: Chain, point: Digits) {
        let SignPath { from, direction, steps, .. } = chain.path;
        let before = direction.before(chain.limit);
        self.begin_move();
        if !self.unexplained(from, before).is_empty() && self.last_result.is_none_or(|(last, _)| last != from) {
            self.announce_detour(chain, point);
        }
        if !self.account_for(from, before, Gist::Limit(direction, chain.limit)) {
            self.begin_move();
        }
        self.make_room(if steps == 1 { 1 } else { 2 });
        let sentences =
            if steps == 1 { vec![self.one_sign(chain, point)] } else { self.several_signs(chain, point).into() };
        sentences.into_iter().for_each(|sentence| self.say(sentence));
        self.strike_by(chain, point);
        self.last_result = Some((chain.path.to, chain.leaves_one_number(self.position.size())));
    }

    /// Says why the argument is about to turn to the cell where the chain starts.
    fn announce_detour(&mut self, chain: Chain, point: Digits) {
        let SignPath { from, to, direction, steps } = chain.path;
        let earlier = self.chains_against(&[(from, direction.before(chain.limit))]);
        let sentences = if earlier.first().is_some_and(|chain| chain.path.steps > 1) { 3 } else { 2 };
        // A scene that lists the places of a number can stand by itself.
        if self.position.size().cells().any(|cell| !self.stressed[cell].is_empty()) {
            self.make_room(sentences);
        }
        if !self.has_room(sentences) {
            return;
        }
        let (cell, start, direction) = (self.names.cell(to), self.names.cell(from), direction.id());
        let (from, same_from) = (start, self.names.again(from, message!("name-that-cell")));
        self.say(match point & chain.excluded() {
            Digits::NONE => message!("why-detour", direction, steps, cell, from, same_from),
            point => message!("why-detour-for", direction, steps, digits = one_of(point.iter()), cell, from),
        });
        self.light_grounds(&chain);
        self.light_cell(to);
    }

    fn one_sign(&self, chain: Chain, point: Digits) -> Message {
        let (SignPath { from, to, .. }, names) = (chain.path, self.names);
        let (direction, side, cell) = (chain.path.direction.id(), side_id(to, from), names.cell(to));
        let same_cell = || names.again(to, message!("name-same-cell"));
        let range = self.reached(chain, point);
        if self.position.digit(from) == Some(chain.limit) {
            let neighbour = message!("name-neighbouring-number", side, digit = chain.limit);
            message!("why-sign", direction, cell, neighbour, same_cell = same_cell(), range)
        } else if chain.is_bare && self.supposed_digit(from).is_none() {
            let neighbour = message!("name-neighbour", side);
            message!("why-bare-sign", direction, cell, neighbour, same_cell = same_cell(), digit = chain.limit)
        } else if self.last_result.is_some_and(|(last, _)| last == from) && !self.draft.sentences.is_empty() {
            message!("why-sign-next", direction, cell, from = names.again(from, message!("name-that-cell")), range)
        } else {
            let (from, start) = (names.cell(from), self.start_of(chain));
            message!("why-sign-from-cell", direction, cell, from, start, same_cell = same_cell(), range)
        }
    }

    /// The chain is written out from the cell that it is about, and then counted back to there.
    fn several_signs(&self, chain: Chain, point: Digits) -> [Message; 2] {
        let (SignPath { from, to, steps, .. }, names) = (chain.path, self.names);
        let direction = chain.path.direction.id();
        let shape = message!("why-chain", direction, cell = names.cell(to), chain = names.chain_back(chain.path));

        let cells = chain.path.cells(self.position.puzzle());
        let each_step = (1..=steps).map(|step| {
            let on_the_way =
                || self.range(chain.path.direction, chain.path.direction.advance(chain.limit, step)).into();
            (cells[usize::from(step)], if step == steps { self.reached(chain, point) } else { on_the_way() })
        });
        let last = names.again(to, message!("name-near-end"));
        let at_once = message!("result-after-signs", count = steps, cell = last, range = self.reached(chain, point));
        let results = || names.each_is(each_step.collect(), at_once);
        let count = if self.position.digit(from) == Some(chain.limit) {
            message!("why-chain-from-number", direction, digit = chain.limit, results = results())
        } else {
            let (start, is_bare) = (self.start_of(chain), chain.is_bare && self.supposed_digit(from).is_none());
            let from = names.again(from, message!("name-far-end"));
            match is_bare {
                true => message!("why-chain-from-end", direction, from, digit = chain.limit, results = results()),
                false => message!("why-chain-from-cell", from, start, results = results()),
            }
        };
        [shape, count]
    }

    fn start_of(&self, chain: Chain) -> Message {
        match self.supposed_digit(chain.path.from).filter(|&digit| digit == chain.limit) {
            Some(digit) => message!("name-exactly", digit),
            None => self.range(chain.path.direction, chain.limit),
        }
    }

    /// "at most 4", or "at most 4, too small for the 5".
    fn reached(&self, chain: Chain, point: Digits) -> Argument {
        let (direction, range) = (chain.path.direction, self.range(chain.path.direction, chain.reached()));
        match point & chain.excluded() {
            Digits::NONE => range.into(),
            point => message!("name-range-and-point", direction = direction.id(), range, digits = one_of(point.iter()))
                .into(),
        }
    }

    /// Several cells that lose the same number to a sign each take one sentence between them.
    fn tell_bare_signs(&mut self, chains: &[Chain]) {
        let (direction, digit) = (chains[0].path.direction.id(), chains[0].limit);
        self.make_room(1);
        let cells = self.names.all(chains.iter().map(|chain| chain.path.to));
        self.say(message!("why-bare-signs", direction, cells, digit));
        chains.iter().for_each(|&chain| self.strike_by(chain, Digits::only(digit)));
    }

    fn strike_by(&mut self, chain: Chain, point: Digits) {
        let SignPath { from, to, direction, .. } = chain.path;
        self.rest_on(&chain);
        self.target(to);
        // Numbers that were gone for other causes are struck too, so that the board shows the limit in the sentence.
        let mut lost = chain.excluded() & self.left(to);
        let is_written_down = self.leaves_notes && self.untold.contains(&chain);
        if point.is_empty() {
            self.in_play.insert(to);
        } else if !is_written_down && lost.meets(point) && self.untold.iter().all(|next| next.path.from != to) {
            lost &= point;
        }
        let Some(&sign) = chain.path.signs(self.position.puzzle()).last() else { return };
        for digit in lost.iter() {
            let range = self.range(direction, chain.reached());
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
