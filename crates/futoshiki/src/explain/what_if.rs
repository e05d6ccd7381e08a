//! A what-if, told move by move.

use super::tell::Lead;
use super::text::Text;
use super::{Scene, catalogue};
use crate::grid::{CellMap, CellSet};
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
    /// What it has left is yet to be said.
    Narrowed {
        /// Whether the last move was about it.
        is_subject: bool,
        /// The digits before the limit that it cannot repeat.
        repeats: Digits,
        left: Digits,
    },
    /// Its limit is as it has been for a while.
    Limited,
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
    /// The cell that was just left one digit has it elsewhere in this line.
    Repeat(Cell, Line, u8),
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
        decided: CellSet::default(),
        last: None,
        just_lost: Digits::NONE,
        taken_by: CellMap::default(),
        scenes: Vec::new(),
    };
    let mut moves = what_if.moves.iter().copied().peekable();
    // Earlier steps may have left fewer options than the search saw, and then it fails sooner.
    let mut sooner = None;
    while let (None, Some(next)) = (sooner, moves.next()) {
        match next {
            Move::Suppose(_) => teller.say(Scene::saying(catalogue::suppose(supposition)), next),
            Move::Place(Single { cell, digit, line }) if !teller.options[cell].contains(digit) => {
                sooner = Some(line.map_or(Contradiction::NoDigit(cell), |line| Contradiction::NoPlace(line, digit)));
            }
            Move::Place(Single { cell, line: None, .. }) if teller.decided.contains(cell) => teller.make(next),
            Move::Place(single) => teller.place(single),
            Move::Chain(chain) if teller.is_known(chain) && !leads_into(chain, moves.peek()) => {}
            Move::Chain(chain) => {
                teller.follow(chain);
                sooner = teller.said[chain.route.to].is_empty().then_some(Contradiction::NoDigit(chain.route.to));
            }
        }
    }
    let contradiction = sooner.unwrap_or(contradiction);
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

fn leads_into(chain: Chain, next: Option<&Move>) -> bool {
    matches!(next, Some(Move::Chain(onward)) if onward.route.from == chain.route.to)
}

struct Teller<'a> {
    position: &'a Position,
    start: Options,
    /// The options that the moves so far would leave.
    options: Options,
    /// The same, but for the digits that have left a row or column without a word.
    said: Options,
    /// The cells that have been said to have one digit left.
    decided: CellSet,
    last: Option<Move>,
    /// What the last move took from the cell that it was about.
    just_lost: Digits,
    /// For each cell and digit, the supposed digit in its row or column that took it away.
    taken_by: CellMap<[Option<Cell>; 9]>,
    scenes: Vec<Scene>,
}

impl Teller<'_> {
    fn make(&mut self, next: Move) {
        let subject = next.cell();
        next.conclusions(self.position.size(), &mut |cell, digits| {
            if cell == subject {
                self.said[cell] -= digits;
            } else if let Some(digit) = (self.options[cell] & digits).single() {
                self.taken_by[cell][usize::from(digit - 1)] = Some(subject);
            }
            self.options[cell] -= digits;
        });
    }

    fn say(&mut self, scene: Scene, next: Move) {
        let (subject, before) = (next.cell(), self.said[next.cell()]);
        self.make(next);
        (self.last, self.just_lost) = (Some(next), before - self.said[subject]);
        if self.said[subject].single().is_some() {
            self.decided.insert(subject);
        }
        let scene =
            scene.on(next.grounds(self.position.puzzle())).about([subject]).striking([(subject, self.just_lost)]);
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
        self.say(scene, Move::Place(single));
    }

    /// Whether the steps before the what-if have set this limit already.
    fn is_known(&self, chain: Chain) -> bool {
        !self.start[chain.route.to].meets(chain.excluded())
    }

    fn overshoots(&self, chain: Chain) -> bool {
        !self.position.size().digits().contains(chain.reached())
    }

    fn follow(&mut self, chain: Chain) {
        let chain = match self.last {
            Some(Move::Chain(earlier)) => chain.onward_from(earlier, self.position.puzzle()).unwrap_or(chain),
            _ => chain,
        };
        let (size, route) = (self.position.size(), chain.route);
        let (origin, limit) = self.origin(chain);
        let chain = Chain::new(route, limit, size);
        let effect = match (self.said[route.to] - chain.excluded()).single() {
            Some(digit) => Effect::Forces(digit),
            None if self.overshoots(chain) => Effect::Overshoots,
            None => Effect::Limits,
        };
        let mut scene = Scene::saying(catalogue::would_follow(chain, origin, effect, size));
        if let Origin::Narrowed { repeats, left, .. } = origin {
            scene = self.losing(scene, [route.from], repeats);
            self.said[route.from] = left;
            if left.single().is_some() {
                self.decided.insert(route.from);
            }
        }
        self.say(scene, Move::Chain(chain));
    }

    /// How to bring in the chain's first cell, and the limit that the reader will then see there.
    /// That may be tighter than the search needed.
    fn origin(&self, chain: Chain) -> (Origin, u8) {
        let (from, slope) = (chain.route.from, chain.route.slope);
        let (is_subject, gone) = (self.is_subject(from), slope.before(chain.limit));
        let repeats = self.repeats(from) & gone;
        let left = self.said[from] - repeats;
        let told = match self.last.filter(|_| is_subject) {
            Some(Move::Chain(before)) if before.route.slope == slope => Some(before.reached()),
            Some(Move::Suppose(supposition)) if supposition.or_beyond == Some(slope) => Some(supposition.digit),
            _ => None,
        };
        match (left.single().filter(|_| self.decided.contains(from)), told) {
            (Some(digit), _) => (if is_subject { Origin::JustTold } else { Origin::Filled }, digit),
            (_, Some(limit)) if !gone.contains(limit) => (Origin::JustTold, limit),
            _ if left.is_empty() => (Origin::Limited, chain.limit),
            _ if repeats.is_empty() && !is_subject => (Origin::Limited, slope.first(left)),
            _ => (Origin::Narrowed { is_subject, repeats, left }, slope.first(left)),
        }
    }

    fn failure(&self, contradiction: Contradiction) -> Failure {
        match (contradiction, self.last) {
            (Contradiction::NoDigit(cell), Some(Move::Chain(chain)))
                if chain.route.to == cell && self.said[cell].is_empty() && !self.just_lost.is_empty() =>
            {
                Failure::OutOfReach(cell, self.just_lost)
            }
            (Contradiction::NoDigit(cell), _) => {
                let (is_subject, repeats) = (self.is_subject(cell), self.repeats(cell));
                let only = repeats.single().filter(|_| is_subject);
                match only.and_then(|digit| Some((self.taken_by[cell][usize::from(digit - 1)]?, digit))) {
                    Some((holder, digit)) => Failure::Repeat(cell, holder.line_with(cell), digit),
                    None => Failure::NoDigit { cell, is_subject, repeats },
                }
            }
            (Contradiction::NoPlace(line, digit), last) => {
                let places = self.start.places(line, digit);
                let is_place = |cell: Cell| line.cells_at(places).any(|place| place == cell);
                match last.and_then(|last| Some((last.cell(), self.said[last.cell()].single()?))) {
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
            Failure::OutOfReach(cell, _) | Failure::Repeat(cell, ..) | Failure::NoDigit { cell, .. } => {
                self.losing(scene.about([cell]), [cell], Digits::ALL)
            }
            Failure::Both { line, digit, .. } | Failure::NoPlace { line, digit, .. } => {
                self.losing(scene.along([line]), line.cells(self.position.size()), Digits::only(digit))
            }
        })
    }
}
