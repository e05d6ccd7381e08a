//! Finds the shortest what-if against a supposition, by the same search as for whole arguments.

use super::order::reading_order;
use super::proof_table::ProofTable;
use super::queue::EffortQueue;
use crate::grid::{CellMap, CellSet};
use crate::logic::chain::{Chain, SignPath};
use crate::logic::single::Single;
use crate::logic::what_if::{self, DeadEnd, Supposition, WhatIf, WhatIfMove};
use crate::logic::{Effort, Inference, SignDirection, wave};
use crate::puzzle::Options;
use crate::{Cell, Digits, Position, Technique};

/// The effort of turning to a cell that the last move was not about, before following its sign.
const CHANGE_OF_SUBJECT: Effort = 12;

pub(super) enum WhatIfResult {
    Refuted(WhatIf),
    /// Any contradiction lies beyond the horizon.
    TooLong,
    /// The moves run out before anything goes wrong.
    Stands,
}

/// What the searches for the what-ifs of one position share.
pub(super) struct WhatIfSearch<'a> {
    position: &'a Position,
    paths: CellMap<Vec<SignPath>>,
}

impl<'a> WhatIfSearch<'a> {
    pub fn new(position: &'a Position) -> Self {
        let puzzle = position.puzzle();
        let mut paths = CellMap::<Vec<SignPath>>::default();
        for cell in puzzle.size().cells() {
            paths[cell] = SignPath::both_ways(puzzle, cell).collect();
        }
        Self { position, paths }
    }

    /// The suppositions that end in a contradiction, however long. That is far quicker to learn than how.
    pub fn doomed(&self, options: &Options) -> Vec<Supposition> {
        let (puzzle, mut settled) = (self.position.puzzle(), *options);
        if wave::settle(puzzle, &mut settled, CellSet::all(puzzle.size()), usize::MAX).is_err() {
            return Vec::new();
        }
        let mut doomed = Vec::new();
        for cell in puzzle.size().cells().filter(|&cell| options[cell].has_several()) {
            let fails = |digits: Digits| what_if::fails(puzzle, &settled, cell, digits, usize::MAX);
            let wrong: Digits = options[cell].iter().filter(|&digit| fails(Digits::only(digit))).collect();
            for digit in wrong.iter() {
                doomed.push(Supposition { cell, digit, or_beyond: None });
                for direction in
                    SignDirection::BOTH.into_iter().filter(|direction| direction.onward(puzzle, cell).next().is_some())
                {
                    let range = Supposition { cell, digit, or_beyond: Some(direction) };
                    let digits = range.digits() & options[cell];
                    if digits.has_several() && (digits - wrong).is_empty() && fails(digits) {
                        doomed.push(range);
                    }
                }
            }
        }
        doomed
    }

    /// The what-if may lean on the deductions in the table, which leave these options. It is charged for those it uses.
    pub fn shortest(
        &self,
        supposition: Supposition,
        proofs: &mut ProofTable,
        options: &Options,
        horizon: Effort,
    ) -> WhatIfResult {
        let real = proofs.len();
        let run = WhatIfRun {
            search: self,
            unaided: proofs.start,
            aided: *options,
            proofs,
            room: WhatIf::most_effort_of_moves(horizon.saturating_sub(Technique::WhatIf.unfamiliarity()))
                .saturating_sub(DeadEnd::LEAST_EFFORT),
            was_cut_short: false,
            moves: Vec::new(),
            filled: CellSet::default(),
            queue: EffortQueue::new(),
            ending: None,
        };
        let outcome = run.follow(supposition);
        proofs.truncate(real);
        outcome
    }
}

/// A move that could be made, and the effort that it would take at that point.
struct Candidate {
    next: WhatIfMove,
    effort: Effort,
    /// Whether it continues the chain before it. Such a move is worth making even where another has had the same effect.
    carries_on: bool,
}

/// The search from one supposition.
struct WhatIfRun<'a> {
    search: &'a WhatIfSearch<'a>,
    /// The deductions that hold without the supposition come first in it, and the moves follow.
    proofs: &'a mut ProofTable,
    /// The options that the moves alone leave.
    unaided: Options,
    /// The options that the moves and the real deductions leave.
    aided: Options,
    /// The most effort that is worth spending to reach a contradiction.
    room: Effort,
    was_cut_short: bool,
    moves: Vec<WhatIfMove>,
    filled: CellSet,
    queue: EffortQueue<Candidate>,
    /// The easiest contradiction so far.
    ending: Option<DeadEnd>,
}

impl WhatIfRun<'_> {
    fn follow(mut self, supposition: Supposition) -> WhatIfResult {
        let first = WhatIfMove::Suppose(supposition);
        self.make(Candidate { next: first, effort: first.effort(self.search.position), carries_on: false });
        while let Some(candidate) = self.queue.next_within(self.room) {
            let is_news = match candidate.next {
                WhatIfMove::Chain(chain) => {
                    self.unaided[chain.path.to].meets(chain.excluded())
                        || candidate.carries_on && !self.moves.contains(&candidate.next)
                }
                other => {
                    !self.filled.contains(other.cell())
                        && other.digit().is_some_and(|digit| self.unaided[other.cell()].contains(digit))
                }
            };
            if is_news {
                self.make(candidate);
            }
        }
        match self.ending {
            Some(contradiction) => WhatIfResult::Refuted(self.what_if(supposition, contradiction)),
            None if self.was_cut_short => WhatIfResult::TooLong,
            None => WhatIfResult::Stands,
        }
    }

    fn make(&mut self, Candidate { next, effort, .. }: Candidate) {
        self.proofs.record(&next, effort);
        self.moves.push(next);
        if next.digit().is_some() {
            self.filled.insert(next.cell());
        }
        let mut losses = Vec::new();
        next.conclusions(self.search.position.size(), &mut |cell, digits| {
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

    fn look_at_cell(&mut self, cell: Cell, cause: WhatIfMove) {
        if self.aided[cell].is_empty() {
            self.offer_ending(DeadEnd::NoDigit(cell));
        }
        if let Some(digit) = self.aided[cell].single().or(self.unaided[cell].single()) {
            let next = WhatIfMove::Place(Single { cell, digit, line: None });
            // After a chain to the same cell, the reader is looking at its options already.
            let effort = next.effort(self.search.position) / if cause.cell() == cell { 2 } else { 1 };
            self.offer(Candidate { next, effort, carries_on: false });
        }
    }

    fn look_along_lines(&mut self, cell: Cell, lost: Digits) {
        for line in cell.lines() {
            for digit in lost.iter() {
                let mut places = self.aided.places(line, digit);
                if places.is_empty() {
                    self.offer_ending(DeadEnd::NoPlace(line, digit));
                    places = self.unaided.places(line, digit);
                }
                if let Some(place) = places.single() {
                    let next = WhatIfMove::Place(Single { cell: line.cell(place - 1), digit, line: Some(line) });
                    self.offer(Candidate { next, effort: next.effort(self.search.position), carries_on: false });
                }
            }
        }
    }

    fn look_along_signs(&mut self, cell: Cell, lost: Digits, cause: WhatIfMove) {
        let size = self.search.position.size();
        for &path in &self.search.paths[cell] {
            // Each limit that the loss helps to establish. The tighter ones lean on real deductions.
            let (direction, tightest) = (path.direction, path.direction.first(self.aided[cell]));
            for limit in
                ((self.unaided[cell] & direction.through(tightest)) - direction.through(direction.first(lost))).iter()
            {
                let chain = Chain::new(path, limit, size);
                let carries_on = matches!(cause, WhatIfMove::Chain(before) if before.path.direction == direction);
                let options = if carries_on { &self.proofs.start } else { &self.unaided };
                if options[path.to].meets(chain.excluded()) {
                    let next = WhatIfMove::Chain(chain);
                    let effort =
                        next.effort(self.search.position) + if cause.cell() == cell { 0 } else { CHANGE_OF_SUBJECT };
                    self.offer(Candidate { next, effort, carries_on });
                }
            }
        }
    }

    fn offer(&mut self, candidate: Candidate) {
        let Candidate { next, effort, .. } = candidate;
        if next.digit().is_some() && self.filled.contains(next.cell()) {
            return;
        }
        let effort = effort + self.proofs.price(&|each| next.premises(self.search.position.size(), each));
        if effort <= self.room {
            self.queue.add(effort, candidate);
        } else {
            self.was_cut_short = true;
        }
    }

    fn offer_ending(&mut self, contradiction: DeadEnd) {
        let effort = self.proofs.price(&|each| contradiction.premises(self.search.position.size(), each))
            + contradiction.effort(self.search.position).saturating_sub(DeadEnd::LEAST_EFFORT);
        if effort <= self.room {
            (self.ending, self.room) = (Some(contradiction), effort - 1);
        } else {
            self.was_cut_short = true;
        }
    }

    fn what_if(&mut self, supposition: Supposition, contradiction: DeadEnd) -> WhatIf {
        let (size, real) = (self.search.position.size(), self.proofs.len() - self.moves.len());
        self.proofs.price(&|each| contradiction.premises(size, each));
        let used: Vec<usize> = self.proofs.proof().into_iter().filter(|&id| id >= real).collect();
        let inferences: Vec<&dyn Inference> = used.iter().map(|id| &self.moves[id - real] as &dyn Inference).collect();
        let order = reading_order(size, &self.proofs.start, &inferences, &|each| contradiction.premises(size, each));
        // The supposition has the lowest id, and is told first whatever else could be.
        let mut ids: Vec<usize> = order.into_iter().map(|index| used[index]).filter(|&id| id != real).collect();
        ids.insert(0, real);
        WhatIf {
            supposition,
            moves: ids.iter().map(|id| self.moves[id - real]).collect(),
            dead_end: contradiction,
            effort_of_moves: contradiction.effort(self.search.position)
                + ids.iter().map(|&id| self.proofs.effort(id)).sum::<Effort>(),
        }
    }
}
