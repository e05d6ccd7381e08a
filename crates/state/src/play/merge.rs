//! Joins two saves of one puzzle.
//!
//! The result has every finish, and every try that no finish has ended and no other try has gone beyond. That does not
//! depend on the order of the saves or on how often one comes, so devices that trade backups end up alike.

use super::saved::{Record, SavedGame, Session};

impl SavedGame {
    /// Takes in the same puzzle from elsewhere. A board that is on show stays, unless it is carried further or finished.
    pub(crate) fn merge(&mut self, other: Self) {
        let mut finishes: Vec<Record> = Vec::new();
        for finish in self.finishes().chain(other.finishes()) {
            if !finishes.contains(&finish) {
                finishes.insert(finishes.partition_point(|known| known.order() < finish.order()), finish);
            }
        }
        let is_live = |session: &Session| !finishes.last().is_some_and(|&latest| session.is_ended_by(latest));
        let on_show = self.session.take().filter(is_live);

        let mut tries = Vec::new();
        for session in on_show.iter().chain(&self.copies).chain(other.tries()) {
            // A game that was only left open has a clock, but nothing to add.
            if session.is_begun() && is_live(session) {
                keep(&mut tries, session.clone());
            }
        }
        share_time_and_hints(&mut tries, on_show.iter().chain(&self.copies).chain(other.tries()));

        // A replay from elsewhere waits behind the result, so that a solved game stays solved.
        let shows_result = on_show.is_none() && !finishes.is_empty();
        self.session = if shows_result || tries.is_empty() { on_show } else { Some(tries.remove(0)) };
        self.copies = tries;
        self.record = (!finishes.is_empty()).then(|| finishes.remove(0));
        self.replays = finishes;
    }

    /// Brings the tries in line with each other, as any merge would.
    pub(crate) fn tidy(&mut self) {
        self.merge(Self::default());
    }
}

/// Adds a try, unless one of those kept has gone beyond it. It takes the place of any that it has gone beyond.
fn keep(tries: &mut Vec<Session>, mut new: Session) {
    if let Some(ahead) = tries.iter_mut().find(|kept| kept.supersedes(&new)) {
        return ahead.take_checkpoint(&new);
    }
    let place = tries.iter().position(|kept| new.supersedes(kept)).unwrap_or(tries.len());
    tries.retain(|kept| {
        let is_behind = new.supersedes(kept);
        if is_behind {
            new.take_checkpoint(kept);
        }
        !is_behind
    });
    tries.insert(place, new);
}

/// Gives each try the longest time and all the hints of its copies. Were each to take only from those that it went
/// beyond, the outcome would depend on which of them it had met.
fn share_time_and_hints<'a>(tries: &mut [Session], all: impl Iterator<Item = &'a Session>) {
    for copy in all.filter(|copy| copy.is_begun()) {
        for session in tries.iter_mut().filter(|session| session.replay_began == copy.replay_began) {
            for about in &copy.hinted {
                if !session.hinted.contains(about) {
                    session.hinted.push(*about);
                }
            }
            session.seconds = session.seconds.max(copy.seconds);
            session.hints = session.hints.max(copy.hints).max(session.hinted.len() as u32);
        }
    }
}

impl Session {
    /// A finish ends every first try, and every replay that had begun by then.
    fn is_ended_by(&self, finish: Record) -> bool {
        self.replay_began.is_none_or(|began| began <= finish.at)
    }

    /// Whether this try makes the other needless. Of two with the same moves, the one that was played last does.
    fn supersedes(&self, other: &Self) -> bool {
        let rank = |session: &Self| (session.played, session.game.moves_done(), session.game.checkpoint());
        self.replay_began == other.replay_began
            && self.game.covers(&other.game)
            && (!other.game.covers(&self.game) || rank(self) >= rank(other))
    }

    /// Takes the checkpoint of a try that this one supersedes, unless it has its own.
    fn take_checkpoint(&mut self, other: &Self) {
        if let Some(checkpoint) = other.game.checkpoint().filter(|_| !self.game.has_checkpoint()) {
            let done = self.game.moves_done();
            self.game.go_to(checkpoint);
            self.game.set_checkpoint();
            self.game.go_to(done);
        }
    }
}
