//! Tells a chain backwards: if its end had the number, its first cell would need one that is taken. Where that is all
//! that the chain is for, this is plainer than passing a limit along it.

use futoshiki_messages::{Argument, Message, message};

use super::Narrator;
use super::held::Mention;
use super::names::one_of;
use crate::Digits;
use crate::logic::chain::{Chain, SignPath};

pub(super) struct TriedChain {
    /// It has the loosest limit that rules the numbers out.
    chain: Chain,
    /// The numbers that are tried at the chain's end.
    tried: Digits,
    /// What they would leave for its first cell.
    forced: Digits,
}

impl Narrator<'_> {
    /// The chain as "if A were 2, B would be 1, but B's row has a 1". That serves only if no more than the point is to
    /// be struck, and if every number that it would force stands in the row or column of the chain's first cell.
    pub(super) fn as_tried(&self, chain: Chain, point: Digits) -> Option<TriedChain> {
        let (SignPath { from, direction, steps, .. }, size) = (chain.path, self.position.size());
        let (tried, back) = (self.losses_to_show(chain, point), direction.reversed());
        let nearest = (!tried.is_empty()).then(|| back.first(tried)).filter(|&digit| point.contains(digit))?;
        let limit = Some(back.advance(nearest, steps - 1)).filter(|&limit| size.digits().contains(limit))?;
        let forced = direction.before(limit) & size.digits();
        let is_taken = !forced.is_empty() && self.unexplained(from, forced) & self.held_around(from) == forced;
        is_taken.then(|| TriedChain { chain: Chain::new(chain.path, limit, size), tried, forced })
    }

    pub(super) fn tell_tried(&mut self, trial: TriedChain) {
        let TriedChain { chain, tried, forced } = trial;
        let SignPath { from, to, direction, steps } = chain.path;
        self.make_room(if steps == 1 { 2 } else { 3 });
        let (back, direction, cell) = (direction.reversed(), direction.id(), self.names.cell(to));
        let digits: Argument = match tried.len() {
            1 | 2 => one_of(tried.iter()),
            _ => message!("name-and-beyond", direction = back.id(), digit = back.first(tried)).into(),
        };
        if steps == 1 {
            let (other, forced) = (self.names.cell(from), one_of(forced.iter()));
            self.say(message!("why-try", direction, cell, digits = digits.clone(), other, forced));
        } else {
            self.signpost(message!(
                "why-chain",
                direction,
                cell = cell.clone(),
                chain = self.names.chain_back(chain.path)
            ));
            let counting = message!("why-try-along", cell, digits = digits.clone(), results = self.count_back(&trial));
            let (cell, other, forced) = (to.name(), from.name(), one_of(forced.iter()));
            let at_once = message!("why-try-far", direction, cell, digits = digits.clone(), other, steps, forced);
            self.say(message!("either-reading", words = Argument::pictured(counting, at_once)));
        }
        let mut held = self.strike_held(from, forced);
        held.mention = Mention::But;
        self.say(held.leading_to(message!("result-out", cell = self.names.cell(to), digits)));
        self.strike_by(chain, tried);
    }

    /// What each cell would have to be, from the one beside the chain's end back to its first.
    fn count_back(&self, trial: &TriedChain) -> Argument {
        let SignPath { direction, steps, .. } = trial.chain.path;
        let (back, cells) = (direction.reversed(), trial.chain.path.cells(self.position.puzzle()));
        let result = |step: u8| -> Message {
            let cell = self.names.again(cells[usize::from(steps - step)], message!("name-next-cell"));
            message!("result-would-be", cell, range = self.range(back, back.advance(back.first(trial.tried), step)))
        };
        Argument::all_of((1..=steps).map(result))
    }
}
