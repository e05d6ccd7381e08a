//! The last step of a hint: a single, and why each of its rivals is out.

use crate::grid::CellMap;
use crate::logic::chain::{Chain, Route};
use crate::logic::single::Single;
use crate::logic::{Effort, MOST_SIGNS, Slope};
use crate::puzzle::Options;
use crate::{Cell, Digits, Line, Position, Size};

/// What chains of signs show with no notes: those that start at a placed digit or at the end of the range.
pub(super) struct Glances(CellMap<Vec<Chain>>);

impl Glances {
    pub fn new(position: &Position) -> Self {
        let (size, mut chains) = (position.size(), CellMap::<Vec<Chain>>::default());
        for from in size.cells() {
            for slope in Slope::BOTH {
                let limit = position.digit(from).unwrap_or(slope.first(size.digits()));
                for route in Route::all_from(position.puzzle(), from, slope) {
                    chains[route.to].push(Chain::new(route, limit, size));
                }
            }
        }
        Self(chains)
    }

    pub fn excluded(&self, cell: Cell) -> Digits {
        self.0[cell].iter().fold(Digits::NONE, |excluded, chain| excluded | chain.excluded())
    }

    /// What is left of the options after a glance at every cell.
    pub fn trim(&self, size: Size, mut options: Options) -> Options {
        for cell in size.cells() {
            options[cell] -= self.excluded(cell);
        }
        options
    }

    /// The shortest chain that keeps all these digits out of the cell.
    fn against(&self, cell: Cell, digits: Digits) -> Option<Chain> {
        let chains = self.0[cell].iter().filter(|chain| (digits - chain.excluded()).is_empty());
        chains.min_by_key(|chain| (chain.route.steps, !chain.is_bare)).copied()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Placement {
    pub single: Single,
    /// The chains that it cites in passing.
    pub chains: Vec<Chain>,
    /// The rivals that notes or earlier steps rule out. A digit in their row or column rules out the rest.
    pub noted: Vec<(Cell, Digits)>,
}

impl Placement {
    /// The single, if a glance at the signs removes every rival that is still among the options.
    pub(super) fn new(single: Single, position: &Position, options: &Options, glances: &Glances) -> Option<Self> {
        let mut rivals = Vec::new();
        single.premises(position.size(), &mut |cell, digits| rivals.push((cell, digits)));
        let mut placement = Self { single, chains: Vec::new(), noted: Vec::new() };
        for (cell, digits) in rivals.into_iter().filter(|&(cell, _)| position.digit(cell).is_none()) {
            let mut noted = (digits & position.unused(cell)) - options[cell];
            for slope in Slope::BOTH {
                let open = digits & options[cell] & slope.through(single.digit);
                let cited = placement.chains.iter().any(|chain| chain.route.to == cell && chain.excluded().meets(open));
                if !open.is_empty() && !cited {
                    let chain = glances.against(cell, open)?;
                    noted -= chain.excluded();
                    placement.chains.push(chain);
                }
            }
            if !noted.is_empty() {
                placement.noted.push((cell, noted));
            }
        }
        placement.chains.sort_by_key(|chain| chain.shape());
        let signs: usize = placement.chains.iter().map(|chain| usize::from(chain.route.steps)).sum();
        (signs <= MOST_SIGNS).then_some(placement)
    }

    /// Its chains, in groups that one sentence can cover.
    pub fn alike_chains(&self) -> impl Iterator<Item = &[Chain]> {
        self.chains.chunk_by(|one, other| one.shape() == other.shape())
    }

    /// The empty cells of its line that a crossing line shuts the digit out of.
    pub fn crossed(&self, position: &Position, line: Line) -> impl Iterator<Item = Cell> {
        let empty = line.cells(position.size()).filter(|&cell| position.digit(cell).is_none());
        empty.filter(|&cell| !position.unused(cell).contains(self.single.digit))
    }

    /// The line that has every other digit, if there is one.
    pub fn full_line(&self, position: &Position) -> Option<Line> {
        let others = position.size().digits() - Digits::only(self.single.digit);
        self.single.cell.lines().into_iter().find(|&line| position.held(line) == others)
    }

    /// About how many words it takes to say.
    pub(super) fn effort(&self, position: &Position) -> Effort {
        let list = |items: usize, words: usize| if items == 0 { 0 } else { words + items };
        let chains: usize =
            self.alike_chains().map(|alike| list(alike.len(), if alike[0].route.steps > 1 { 13 } else { 11 })).sum();
        let rest = match self.single.line {
            None if self.full_line(position).is_some() => 13,
            None if self.chains.is_empty() && !self.noted.is_empty() => 17 + self.noted[0].1.len(),
            None => {
                let held = position.size().digits() - position.unused(self.single.cell);
                10 + list(held.len(), 7) + list(self.noted.len(), 5)
            }
            Some(_) if self.full_line(position).is_some() => 14,
            Some(line) => 10 + list(self.crossed(position, line).count(), 7) + list(self.noted.len(), 1),
        };
        (chains + rest) as Effort
    }
}
