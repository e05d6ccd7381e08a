//! Tells what a sign, or a chain of signs, does to the cell at its end.
//!
//! A chain's `point` is the numbers that it is told in order to keep out of that cell. With none, it ends on its limit.

use futoshiki_messages::{Argument, Message, message};

use super::facts::Gist;
use super::names::{all_of, one_of, this_cell};
use super::narrator::RoutineMove;
use super::{Narrator, RuledOutBy};
use crate::logic::chain::{Chain, SignPath};
use crate::{Cell, Digits, Side};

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
        let retold = open.into_iter().filter_map(|(cell, digits)| self.sign_that_settles(cell, digits));
        retold.chain(chains).collect()
    }

    /// A sign from a placed number that leaves the cell one number, where an earlier hint struck out some of the
    /// others. It is quicker to see again than those notes are to recall.
    fn sign_that_settles(&self, to: Cell, digits: Digits) -> Option<Chain> {
        let (position, size) = (self.position, self.position.size());
        let signs = SignPath::both_ways(position.puzzle(), to).filter(|back| back.steps == 1);
        let mut chains = signs.filter_map(|back| {
            let path = SignPath { from: back.to, to, direction: back.direction.reversed(), steps: 1 };
            Some(Chain::new(path, position.digit(path.from)?, size))
        });
        chains.find(|chain| {
            let is_noted = chain.excluded().meets(digits & position.unused(to));
            is_noted && chain.leaves_one_number(size) && !chain.excluded().meets(position.options(to))
        })
    }

    /// The rest of the chain, from the last cell along it whose limit the reader has been told already.
    fn shortened(&self, chain: Chain) -> Chain {
        let SignPath { direction, steps, .. } = chain.path;
        let cells = chain.path.cells(self.position.puzzle());
        let mut rests = (1..steps).rev().map(|step| {
            let path = SignPath { from: cells[usize::from(step)], steps: steps - step, ..chain.path };
            Chain::new(path, direction.advance(chain.limit, step), self.position.size())
        });
        rests.find(|rest| !self.left(rest.path.from).meets(direction.before(rest.limit))).unwrap_or(chain)
    }

    /// The chain from the tightest limit that the reader has been told for its first cell. To quote a looser one
    /// would seem to take that back.
    fn tightened(&self, chain: Chain) -> Chain {
        let SignPath { from, to, direction, .. } = chain.path;
        let left = self.left(from);
        if chain.is_one_bare_sign() || left.is_empty() || left.meets(direction.through(chain.limit)) {
            return chain;
        }
        let tighter = Chain::new(chain.path, direction.first(left), self.position.size());
        // The tighter limit could leave this cell no number, when the what-if has announced a different dead end.
        if (self.options(to) - self.repeats(to) - tighter.excluded()).is_empty() { chain } else { tighter }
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
        let chain = self.tightened(self.shortened(chain));
        let SignPath { from, direction, steps, .. } = chain.path;
        let before = direction.before(chain.limit);
        self.begin_move();
        if let Some(trial) = self.as_tried(chain, point) {
            return self.tell_tried(trial);
        }
        // "A must be 1" needs no "which rules out the 4" after it.
        let point = if chain.leaves_one_number(self.position.size()) { Digits::NONE } else { point };
        if !self.unexplained(from, before).is_empty() && self.last_result.is_none_or(|(last, _)| last != from) {
            self.announce_detour(chain, point);
        }
        let sentences = if steps == 1 { 1 } else { 2 };
        if !self.account_for(from, before, Gist::Limit(direction, chain.limit)) {
            self.begin_move();
            self.recall_limit(from, before, sentences);
        }
        self.make_room(sentences);
        if steps == 1 {
            self.say(self.one_sign(chain, point));
        } else {
            let (direction, cell) = (direction.id(), self.names.cell(chain.path.to));
            self.signpost(message!("why-chain", direction, cell, chain = self.names.chain_back(chain.path)));
            let words = Argument::pictured(self.count_along(chain, point), self.whole_chain(chain));
            self.say(message!("either-reading", words));
        }
        self.strike_by(chain, point);
        let is_settled = chain.leaves_one_number(self.position.size());
        if is_settled {
            self.stress([chain.path.to], self.position.size().digits() - chain.excluded());
        }
        self.last_result = Some((chain.path.to, is_settled));
    }

    /// Points out where a cell's limit comes from, if earlier moves struck these numbers and never called that a
    /// limit. That many sentences are to follow.
    fn recall_limit(&mut self, cell: Cell, digits: Digits, sentences: usize) {
        let mut notes = self.struck.iter().filter(|(struck, note)| *struck == cell && digits.contains(note.digit));
        let is_unsaid = notes.any(|(_, note)| !matches!(note.cause, RuledOutBy::Sign(_)));
        if is_unsaid && self.last_result.is_none_or(|(last, _)| last != cell) {
            self.make_room(1 + sentences);
            self.recall_struck(cell, digits);
        }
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
        let signs = self.names.signs_back(chain.path);
        self.signpost(match point & chain.excluded() {
            Digits::NONE => message!("why-detour", direction, steps, cell, from, signs, same_from),
            point => message!("why-detour-for", direction, steps, digits = one_of(point.iter()), cell, from, signs),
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
            let neighbour = names.again(from, message!("name-that-cell"));
            message!("why-sign", direction, cell, neighbour, same_cell = same_cell(), range)
        } else {
            let (from, start) = (names.cell(from), self.start_of(chain));
            message!("why-sign-from-cell", direction, cell, from, start, same_cell = same_cell(), range)
        }
    }

    /// Counts along a chain that has just been written out, to the cell that it is about.
    fn count_along(&self, chain: Chain, point: Digits) -> Message {
        let (SignPath { from, to, direction, steps }, digit) = (chain.path, chain.limit);
        let is_placed = self.position.digit(from) == Some(digit);
        if chain.is_bare && !is_placed && self.supposed_digit(from).is_none() {
            let (cell, range) = (self.names.again(to, message!("name-same-cell")), self.reached(chain, point));
            return message!("why-chain-from-end", direction = direction.id(), count = steps, digit, cell, range);
        }
        let cells = chain.path.cells(self.position.puzzle());
        let result = |step: u8| -> Message {
            let on_the_way = || self.range(direction, direction.advance(digit, step)).into();
            let range = if step == steps { self.reached(chain, point) } else { on_the_way() };
            message!("result-is", cell = self.names.again(cells[usize::from(step)], message!("name-next-cell")), range)
        };
        let results = || Argument::all_of((1..=steps).map(result));
        if is_placed {
            return message!("why-chain-from-number", direction = direction.id(), digit, results = results());
        }
        let from = self.names.again(from, message!("name-far-end"));
        message!("why-chain-from-cell", from, start = self.start_of(chain), results = results())
    }

    /// The chain in one sentence, for the reading that has no letters to count along.
    fn whole_chain(&self, chain: Chain) -> Message {
        let SignPath { from, to, direction, steps } = chain.path;
        let start = if self.position.digit(from) == Some(chain.limit) {
            message!("name-number-in-cell", digit = chain.limit, cell = from.name())
        } else if chain.is_bare && self.supposed_digit(from).is_none() {
            from.name()
        } else {
            message!("name-cell-with-limit", cell = from.name(), range = self.start_of(chain))
        };
        let range = self.range(direction, chain.reached());
        message!("why-whole-chain", direction = direction.id(), cell = to.name(), count = steps + 1, start, range)
    }

    fn start_of(&self, chain: Chain) -> Message {
        match self.supposed_digit(chain.path.from).filter(|&digit| digit == chain.limit) {
            Some(digit) => message!("name-exactly", digit),
            None => self.range(chain.path.direction, chain.limit),
        }
    }

    /// "at most 4", or "at most 4, which rules out the 5".
    fn reached(&self, chain: Chain, point: Digits) -> Argument {
        let range = self.range(chain.path.direction, chain.reached());
        match point & chain.excluded() {
            Digits::NONE => range.into(),
            point => Argument::pictured(
                message!("name-range-and-point", range = range.clone(), digits = all_of(point.iter())),
                range,
            ),
        }
    }

    /// Several cells that lose the same number to a sign each take one sentence between them.
    fn tell_bare_signs(&mut self, chains: &[Chain]) {
        let (direction, digit) = (chains[0].path.direction.id(), chains[0].limit);
        self.make_room(1);
        let line = chains[0].path.to.line_with(chains[1].path.to);
        let cells = self.names.all_in_passing(line, chains.iter().map(|chain| chain.path.to).collect());
        self.say(message!("why-bare-signs", direction, cells, digit));
        chains.iter().for_each(|&chain| self.strike_by(chain, Digits::only(digit)));
    }

    /// The numbers to strike out at the chain's end. "At most 3, which rules out the 5" strikes only the 5. It strikes
    /// the 4 too if another chain starts from this limit, or if the hint leaves the 4 crossed out on the board.
    pub(super) fn losses_to_show(&self, chain: Chain, point: Digits) -> Digits {
        let to = chain.path.to;
        let lost = chain.excluded() & self.left(to);
        let is_written_down = self.leaves_notes && self.untold.iter().any(|routine| routine.path.to == to);
        let takes_more = is_written_down && (lost - point).meets(self.position.options(to));
        let leads_on = |next: &Chain| next.path.to != to && next.path.cells(self.position.puzzle()).contains(&to);
        if lost.meets(point) && !takes_more && !self.untold.iter().any(leads_on) { lost & point } else { lost }
    }

    pub(super) fn strike_by(&mut self, chain: Chain, point: Digits) {
        let SignPath { from, to, direction, .. } = chain.path;
        // The limit of the first cell was only a step on the way.
        self.draft.targets.retain(|&cell| cell != from);
        self.rest_on(&chain);
        self.target(to);
        let Some(&sign) = chain.path.signs(self.position.puzzle()).last() else { return };
        for digit in self.losses_to_show(chain, point).iter() {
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
