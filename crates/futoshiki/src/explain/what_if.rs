//! A what-if, told move by move.

use super::tell::Lead;
use super::text::Text;
use super::{Scene, catalogue};
use crate::grid::Grid;
use crate::logic::chain::Chain;
use crate::logic::single::Single;
use crate::logic::what_if::{Contradiction, Move, WhatIf};
use crate::logic::{Grounds, Reason};
use crate::puzzle::Options;
use crate::{Cell, Digits, Line, Position};

/// How things stand with the cell at which a chain starts.
#[derive(Clone, Copy)]
pub enum Origin {
    /// The last move has just given it this limit, or this digit.
    JustTold,
    /// An earlier move put the limit in it.
    Filled,
    /// Its limit has yet to be said.
    Limited {
        /// Whether the last move was about it.
        is_subject: bool,
        /// The digits before the limit that it cannot repeat.
        repeats: Digits,
        /// The digits between the limit that was said and this one, which it never had.
        lacks: Digits,
    },
}

/// What a chain does to the cell at its end.
#[derive(Clone, Copy)]
pub enum Effect {
    Limits,
    Forces(u8),
    /// The limit lies outside the board's range.
    Overshoots,
}

/// Why a what-if fails.
#[derive(Clone, Copy)]
pub enum Failure {
    /// The cell that was just given a limit has only these options, all beyond it.
    OutOfReach(Cell, Digits),
    /// The cell's last options are digits that it cannot repeat.
    NoDigit { cell: Cell, is_subject: bool, repeats: Digits },
    /// The cell that was just filled with one digit is the line's last place for another.
    Both { cell: Cell, holds: u8, line: Line, digit: u8 },
    /// The line loses these last places, counted from 1.
    NoPlace { line: Line, digit: u8, places: Digits },
}

pub fn tell(position: &Position, what_if: &WhatIf) -> (Vec<Scene>, Lead) {
    let WhatIf { supposition, contradiction, .. } = *what_if;
    let start = position.all_options();
    let mut teller = Teller {
        position,
        start,
        options: start,
        said: start,
        last: None,
        taken_by: Grid::default(),
        scenes: Vec::new(),
    };
    let mut moves = what_if.moves.iter().copied().peekable();
    while let Some(next) = moves.next() {
        match next {
            Move::Suppose(_) => teller.say(Scene::saying(catalogue::suppose(supposition)), &[next]),
            Move::Place(single) => teller.place(single),
            Move::Chain(chain) => {
                let forced = moves.next_if(|&after| teller.is_forced_by(chain, after));
                teller.follow(chain, forced);
            }
        }
    }
    let failure = teller.failure(contradiction);
    let mut last = teller.fail(failure);
    if matches!(teller.last, Some(Move::Chain(chain)) if teller.overshoots(chain)) {
        last = teller.scenes.pop().unwrap_or_default();
    }
    let (cell, refuted) = (supposition.cell, start[supposition.cell] & supposition.digits());
    let settled = |text: Text| Scene::saying(text).about([cell]).striking([(cell, refuted)]);
    teller.scenes.extend([last, settled(catalogue::refuted(supposition.cell, refuted))]);
    let scene_of_failure = match contradiction {
        Contradiction::NoDigit(cell) => Grounds { cells: vec![cell], ..Grounds::default() },
        Contradiction::NoPlace(line, _) => Grounds { lines: vec![line], ..Grounds::default() },
    };
    let idea = settled(catalogue::what_if_idea(supposition, contradiction, failure)).on(scene_of_failure);
    (teller.scenes, Lead { nudge: Scene::saying(catalogue::what_if_nudge(cell)).about([cell]), idea })
}

struct Teller<'a> {
    position: &'a Position,
    start: Options,
    /// The options that the moves so far would leave.
    options: Options,
    /// The same, but for the digits that have left a row or column without a word.
    said: Options,
    last: Option<Move>,
    /// For each cell and digit, the supposed digit in its row or column that took it away.
    taken_by: Grid<[Option<Cell>; 9]>,
    scenes: Vec<Scene>,
}

impl Teller<'_> {
    fn say(&mut self, mut scene: Scene, moves: &[Move]) {
        for &next in moves {
            let (subject, before) = (next.cell(), self.options);
            next.conclusions(self.position.size(), &mut |cell, digits| {
                if cell == subject {
                    self.said[cell] -= digits;
                } else if let Some(digit) = (self.options[cell] & digits).single() {
                    self.taken_by[cell][usize::from(digit - 1)] = Some(subject);
                }
                self.options[cell] -= digits;
            });
            let lost = (subject, before[subject] - self.options[subject]);
            scene = scene.on(next.grounds(self.position.puzzle())).about([subject]).striking([lost]);
            self.last = Some(next);
        }
        self.scenes.push(self.supposing(scene));
    }

    fn supposing(&self, scene: Scene) -> Scene {
        let changed = self.position.size().cells().filter(|&cell| self.options[cell] != self.start[cell]);
        Scene { supposed: changed.map(|cell| (cell, self.options[cell])).collect(), ..scene }
    }

    /// Strikes the digits out of the cells, and shows the supposed digits that took any of them.
    fn losing(&self, mut scene: Scene, cells: impl IntoIterator<Item = Cell>, digits: Digits) -> Scene {
        for cell in cells {
            let lost = digits & self.start[cell];
            for holder in lost.iter().filter_map(|digit| self.taken_by[cell][usize::from(digit - 1)]) {
                scene =
                    scene.on(Grounds { cells: vec![holder], lines: vec![holder.line_with(cell)], signs: Vec::new() });
            }
            scene = scene.striking([(cell, lost)]);
        }
        scene
    }

    /// The digits that the cell has lost to its row or column without a word.
    fn repeats(&self, cell: Cell) -> Digits {
        self.said[cell] - self.options[cell]
    }

    fn is_subject(&self, cell: Cell) -> bool {
        self.last.is_some_and(|last| last.cell() == cell)
    }

    fn place(&mut self, single: Single) {
        let (cell, digit) = (single.cell, Digits::only(single.digit));
        let scene = match single.line {
            Some(line) => {
                let shut = self.start.places(line, single.digit) - Digits::only(line.place_of(cell));
                self.losing(Scene::saying(catalogue::would_go(single, line, shut)), line.cells_at(shut), digit)
            }
            None => {
                let text = catalogue::would_be(single, self.is_subject(cell), self.repeats(cell) - digit);
                self.losing(Scene::saying(text), [cell], self.repeats(cell) - digit)
            }
        };
        self.say(scene, &[Move::Place(single)]);
    }

    /// Whether the move only adds that the chain leaves its end one digit.
    fn is_forced_by(&self, chain: Chain, after: Move) -> bool {
        let to = chain.route.to;
        let left = (self.said[to] - chain.excluded()).single();
        left.is_some_and(|digit| after == Move::Place(Single { cell: to, digit, line: None }))
    }

    fn overshoots(&self, chain: Chain) -> bool {
        !self.position.size().digits().contains(chain.reached())
    }

    fn follow(&mut self, chain: Chain, forced: Option<Move>) {
        let from = chain.route.from;
        let origin = self.origin(chain);
        let effect = match forced.and_then(Move::digit) {
            Some(digit) => Effect::Forces(digit),
            None if self.overshoots(chain) => Effect::Overshoots,
            None => Effect::Limits,
        };
        let text = catalogue::would_follow(chain, origin, effect, self.position.size());
        let repeats = self.repeats(from) & chain.route.slope.before(chain.limit);
        let scene = self.losing(Scene::saying(text), [from], repeats);
        self.said[from] -= repeats;
        self.say(scene, &[Move::Chain(chain)].into_iter().chain(forced).collect::<Vec<_>>());
    }

    fn origin(&self, chain: Chain) -> Origin {
        let (from, slope) = (chain.route.from, chain.route.slope);
        let gone = slope.before(chain.limit);
        let told = match self.last.filter(|last| last.cell() == from) {
            Some(Move::Chain(before)) if before.route.slope == slope => Some(before.reached()),
            Some(Move::Suppose(supposition)) if supposition.or_beyond == Some(slope) => Some(supposition.digit),
            Some(other) => other.digit(),
            None => None,
        };
        let repeats = self.repeats(from) & gone;
        match told {
            Some(limit) if limit == chain.limit => Origin::JustTold,
            None if self.said[from] == Digits::only(chain.limit) => Origin::Filled,
            _ => {
                let lacks = told.map_or(Digits::NONE, |limit| gone - slope.before(limit) - repeats);
                Origin::Limited { is_subject: self.is_subject(from), repeats, lacks }
            }
        }
    }

    fn failure(&self, contradiction: Contradiction) -> Failure {
        match (contradiction, self.last) {
            (Contradiction::NoDigit(cell), Some(Move::Chain(chain)))
                if chain.route.to == cell && (self.start[cell] - chain.excluded()).is_empty() =>
            {
                Failure::OutOfReach(cell, self.start[cell])
            }
            (Contradiction::NoDigit(cell), _) => {
                Failure::NoDigit { cell, is_subject: self.is_subject(cell), repeats: self.repeats(cell) }
            }
            (Contradiction::NoPlace(line, digit), last) => {
                let places = self.start.places(line, digit);
                let is_place = |cell: Cell| line.cells_at(places).any(|place| place == cell);
                match last.and_then(|last| Some((last.cell(), last.digit()?))) {
                    Some((cell, holds)) if is_place(cell) && holds != digit => {
                        Failure::Both { cell, holds, line, digit }
                    }
                    _ => Failure::NoPlace { line, digit, places },
                }
            }
        }
    }

    fn fail(&self, failure: Failure) -> Scene {
        let scene = Scene::saying(catalogue::failure(failure));
        self.supposing(match failure {
            Failure::OutOfReach(cell, _) | Failure::NoDigit { cell, .. } => {
                self.losing(scene.about([cell]), [cell], Digits::ALL)
            }
            Failure::Both { line, digit, .. } | Failure::NoPlace { line, digit, .. } => {
                let scene = scene.on(Grounds { lines: vec![line], ..Grounds::default() });
                self.losing(scene, line.cells(self.position.size()), Digits::only(digit))
            }
        })
    }
}
