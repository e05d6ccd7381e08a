//! Finds the shortest what-if against a supposition, by the same search as for whole arguments.

use super::agenda::Agenda;
use super::ledger::Ledger;
use super::order::reading_order;
use crate::grid::{CellMap, CellSet};
use crate::logic::chain::{Chain, Route};
use crate::logic::single::Single;
use crate::logic::what_if::{self, Contradiction, Move, Supposition, WhatIf};
use crate::logic::{Effort, Reason, Slope, Technique, wave};
use crate::puzzle::Options;
use crate::{Cell, Digits, Puzzle};

/// The words saved where a cell can be called "it".
const NAMING_A_CELL: Effort = 4;
/// The words that it takes to bring in a cell that no move has named, before following its sign.
const CHANGE_OF_SUBJECT: Effort = 13;

pub(super) enum Outcome {
    Refuted(WhatIf),
    /// Any contradiction lies beyond the horizon.
    TooLong,
    Stands,
}

/// What the what-ifs of one puzzle share.
pub(super) struct Stories<'a> {
    puzzle: &'a Puzzle,
    routes: CellMap<Vec<Route>>,
}

impl<'a> Stories<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let mut routes = CellMap::<Vec<Route>>::default();
        for cell in puzzle.size().cells() {
            routes[cell] = Route::both_ways(puzzle, cell).collect();
        }
        Self { puzzle, routes }
    }

    /// The suppositions that end in a contradiction, however long. That is far quicker to learn than how.
    pub fn doomed(&self, options: &Options) -> Vec<Supposition> {
        let (puzzle, mut settled) = (self.puzzle, *options);
        if wave::settle(puzzle, &mut settled, CellSet::all(puzzle.size()), usize::MAX).is_err() {
            return Vec::new();
        }
        let mut doomed = Vec::new();
        for cell in puzzle.size().cells().filter(|&cell| options[cell].has_several()) {
            let fails = |digits: Digits| what_if::fails(puzzle, &settled, cell, digits, usize::MAX);
            let wrong: Digits = options[cell].iter().filter(|&digit| fails(Digits::only(digit))).collect();
            for digit in wrong.iter() {
                doomed.push(Supposition { cell, digit, or_beyond: None });
                for slope in Slope::BOTH.into_iter().filter(|slope| slope.onward(puzzle, cell).next().is_some()) {
                    let range = Supposition { cell, digit, or_beyond: Some(slope) };
                    let digits = range.digits() & options[cell];
                    if digits.has_several() && (digits - wrong).is_empty() && fails(digits) {
                        doomed.push(range);
                    }
                }
            }
        }
        doomed
    }

    /// It may lean on what the ledger proves, which leaves these options, and pays for what it uses.
    pub fn shortest(
        &self,
        supposition: Supposition,
        ledger: &mut Ledger,
        options: &Options,
        horizon: Effort,
    ) -> Outcome {
        let real = ledger.len();
        let story = Story {
            stories: self,
            unaided: ledger.start,
            aided: *options,
            ledger,
            room: horizon.saturating_sub(Technique::WhatIf.thought() + Contradiction::LENGTH),
            was_cut_short: false,
            moves: Vec::new(),
            filled: CellSet::default(),
            agenda: Agenda::new(),
            ending: None,
        };
        let outcome = story.follow(supposition);
        ledger.truncate(real);
        outcome
    }
}

/// A move that could be made, and the words that it would take where it stands.
struct Offer {
    next: Move,
    length: Effort,
    /// It goes on from the end of a chain, which is quick to say even where it shows nothing new.
    carries_on: bool,
}

struct Story<'a> {
    stories: &'a Stories<'a>,
    /// The real deductions, and then the moves.
    ledger: &'a mut Ledger,
    /// The options that the moves alone leave.
    unaided: Options,
    /// The options that the moves and the real deductions leave.
    aided: Options,
    /// The most effort that is worth spending to reach a contradiction.
    room: Effort,
    was_cut_short: bool,
    moves: Vec<Move>,
    filled: CellSet,
    agenda: Agenda<Offer>,
    /// The easiest contradiction so far.
    ending: Option<Contradiction>,
}

impl Story<'_> {
    fn follow(mut self, supposition: Supposition) -> Outcome {
        let first = Move::Suppose(supposition);
        self.make(Offer { next: first, length: first.length(), carries_on: false });
        while let Some(offer) = self.agenda.next_within(self.room) {
            let is_news = match offer.next {
                Move::Chain(chain) => {
                    self.unaided[chain.route.to].meets(chain.excluded())
                        || offer.carries_on && !self.moves.contains(&offer.next)
                }
                other => {
                    !self.filled.contains(other.cell())
                        && other.digit().is_some_and(|digit| self.unaided[other.cell()].contains(digit))
                }
            };
            if is_news {
                self.make(offer);
            }
        }
        match self.ending {
            Some(contradiction) => Outcome::Refuted(self.what_if(supposition, contradiction)),
            None if self.was_cut_short => Outcome::TooLong,
            None => Outcome::Stands,
        }
    }

    fn make(&mut self, Offer { next, length, .. }: Offer) {
        self.ledger.record(&next, length);
        self.moves.push(next);
        if next.digit().is_some() {
            self.filled.insert(next.cell());
        }
        let mut losses = Vec::new();
        next.conclusions(self.stories.puzzle.size(), &mut |cell, digits| {
            if self.unaided[cell].meets(digits) {
                losses.push((cell, self.unaided[cell] & digits));
                self.unaided[cell] -= digits;
                self.aided[cell] -= digits;
            }
        });
        for (cell, lost) in losses {
            self.look_at_cell(cell, next);
            self.look_along_lines(cell, lost);
            self.look_along_signs(cell, lost, next);
        }
    }

    fn look_at_cell(&mut self, cell: Cell, cause: Move) {
        if self.aided[cell].is_empty() {
            self.offer_ending(Contradiction::NoDigit(cell));
        }
        if let Some(digit) = self.aided[cell].single().or(self.unaided[cell].single()) {
            let next = Move::Place(Single { cell, digit, line: None });
            let length = match cause {
                Move::Chain(chain) if (self.ledger.start[cell] - chain.excluded()).len() == 1 => 0,
                _ if cause.cell() == cell => next.length() - NAMING_A_CELL,
                _ => next.length(),
            };
            self.offer(Offer { next, length, carries_on: false });
        }
    }

    fn look_along_lines(&mut self, cell: Cell, lost: Digits) {
        for line in cell.lines() {
            for digit in lost.iter() {
                let mut places = self.aided.places(line, digit);
                if places.is_empty() {
                    self.offer_ending(Contradiction::NoPlace(line, digit));
                    places = self.unaided.places(line, digit);
                }
                if let Some(place) = places.single() {
                    let next = Move::Place(Single { cell: line.cell(place - 1), digit, line: Some(line) });
                    self.offer(Offer { next, length: next.length(), carries_on: false });
                }
            }
        }
    }

    fn look_along_signs(&mut self, cell: Cell, lost: Digits, cause: Move) {
        let size = self.stories.puzzle.size();
        for &route in &self.stories.routes[cell] {
            // Each limit that the loss helps to establish. The tighter ones lean on real deductions.
            let (slope, tightest) = (route.slope, route.slope.first(self.aided[cell]));
            for limit in ((self.unaided[cell] & slope.through(tightest)) - slope.through(slope.first(lost))).iter() {
                let chain = Chain::new(route, limit, size);
                let carries_on = matches!(cause, Move::Chain(before) if before.route.slope == slope);
                let options = if carries_on { &self.ledger.start } else { &self.unaided };
                if options[route.to].meets(chain.excluded()) {
                    let next = Move::Chain(chain);
                    let length = next.length() + if cause.cell() == cell { 0 } else { CHANGE_OF_SUBJECT };
                    self.offer(Offer { next, length, carries_on });
                }
            }
        }
    }

    fn offer(&mut self, offer: Offer) {
        let Offer { next, length, .. } = offer;
        if next.digit().is_some() && self.filled.contains(next.cell()) {
            return;
        }
        let effort = length + self.ledger.price(&|each| next.premises(self.stories.puzzle.size(), each));
        if effort <= self.room {
            self.agenda.add(effort, offer);
        } else {
            self.was_cut_short = true;
        }
    }

    fn offer_ending(&mut self, contradiction: Contradiction) {
        let effort = self.ledger.price(&|each| contradiction.premises(self.stories.puzzle.size(), each));
        if effort <= self.room {
            (self.ending, self.room) = (Some(contradiction), effort - 1);
        } else {
            self.was_cut_short = true;
        }
    }

    fn what_if(&mut self, supposition: Supposition, contradiction: Contradiction) -> WhatIf {
        let (size, real) = (self.stories.puzzle.size(), self.ledger.len() - self.moves.len());
        self.ledger.price(&|each| contradiction.premises(size, each));
        let used: Vec<usize> = self.ledger.proof().into_iter().filter(|&id| id >= real).collect();
        let reasons: Vec<&dyn Reason> = used.iter().map(|id| &self.moves[id - real] as &dyn Reason).collect();
        let order = reading_order(size, &self.ledger.start, &reasons, &|each| contradiction.premises(size, each));
        // The supposition has the lowest id, and is told first whatever else could be.
        let mut ids: Vec<usize> = order.into_iter().map(|index| used[index]).filter(|&id| id != real).collect();
        ids.insert(0, real);
        WhatIf {
            supposition,
            moves: ids.iter().map(|id| self.moves[id - real]).collect(),
            contradiction,
            length: Contradiction::LENGTH + ids.iter().map(|&id| self.ledger.effort(id)).sum::<Effort>(),
        }
    }
}
