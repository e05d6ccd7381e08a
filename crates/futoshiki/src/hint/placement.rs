//! The move that places a number: a single, and the chains of signs that it can cite with no notes.

use crate::grid::CellMap;
use crate::logic::chain::{Chain, SignPath};
use crate::logic::single::Single;
use crate::logic::{Effort, Inference, Load, MOST_SIGNS, SignDirection, effort};
use crate::puzzle::Options;
use crate::{Cell, Digits, Position, Size};

/// For each cell, the chains that end there and need no notes: those that start at a placed digit, at 1, or at the
/// largest number.
pub(super) struct PlainChains(CellMap<Vec<Chain>>);

impl PlainChains {
    pub fn new(position: &Position) -> Self {
        let (size, mut chains) = (position.size(), CellMap::<Vec<Chain>>::default());
        for from in size.cells() {
            for direction in SignDirection::BOTH {
                let limit = position.digit(from).unwrap_or(direction.first(size.digits()));
                for path in SignPath::all_from(position.puzzle(), from, direction) {
                    chains[path.to].push(Chain::new(path, limit, size));
                }
            }
        }
        Self(chains)
    }

    pub fn excluded(&self, cell: Cell) -> Digits {
        self.0[cell].iter().fold(Digits::NONE, |excluded, chain| excluded | chain.excluded())
    }

    /// What the chains leave of the options.
    pub fn trim(&self, size: Size, mut options: Options) -> Options {
        for cell in size.cells() {
            options[cell] -= self.excluded(cell);
        }
        options
    }

    /// The shortest chain that keeps all these digits out of the cell.
    fn against(&self, cell: Cell, digits: Digits) -> Option<Chain> {
        let chains = self.0[cell].iter().filter(|chain| (digits - chain.excluded()).is_empty());
        chains.min_by_key(|chain| (chain.path.steps, !chain.is_bare)).copied()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Placement {
    pub single: Single,
    /// The plain chains that it cites, shortest first. One may go on from the end of another.
    pub chains: Vec<Chain>,
}

impl Placement {
    /// The single, if plain chains remove every rival that is still among the options.
    pub(super) fn new(single: Single, position: &Position, options: &Options, plain: &PlainChains) -> Option<Self> {
        let (mut rivals, mut chains) = (Vec::new(), Vec::new());
        single.premises(position.size(), &mut |cell, digits| rivals.push((cell, digits & options[cell])));
        for (cell, mut open) in rivals {
            for direction in SignDirection::BOTH {
                let on_this_side = open & direction.through(single.digit);
                if !on_this_side.is_empty() {
                    // A rival that is the digit itself lies on both sides, and one chain against it is enough.
                    let chain = plain.against(cell, on_this_side)?;
                    open -= chain.excluded();
                    chains.push(chain);
                }
            }
        }
        chains.sort_by_key(|chain| (chain.path.steps, chain.is_bare));
        for index in 0..chains.len() {
            let (chain, mut earlier) = (chains[index], chains[..index].iter().rev());
            let onward = earlier.find_map(|&earlier| chain.onward_from(earlier, position.puzzle()));
            chains[index] = onward.filter(|onward| onward.path.steps < chain.path.steps).unwrap_or(chain);
        }
        let signs: usize = chains.iter().map(|chain| usize::from(chain.path.steps)).sum();
        (signs <= MOST_SIGNS).then_some(Self { single, chains })
    }

    pub fn effort(&self, position: &Position) -> Effort {
        // Single signs that each rule out 1, or the largest number, make one move between them.
        let together = self.chains.iter().filter(|chain| chain.is_one_bare_sign()).count().saturating_sub(1);
        let chains = self.chains.iter().map(|chain| chain.load().effort()).sum::<Effort>()
            - Load { moves: together, cells: 0, lines: 0 }.effort();
        if self.single.line.is_none() && self.single.line_it_fills(position).is_some() {
            return chains + Load { moves: 1, cells: 1, lines: 1 }.effort();
        }
        let by_chains = |cell: Cell| {
            let to_cell = self.chains.iter().filter(|chain| chain.path.to == cell);
            to_cell.fold(Digits::NONE, |excluded, chain| excluded | chain.excluded())
        };
        let facts = effort::of_facts(position, &|each| {
            self.single.premises(position.size(), &mut |cell, digits| each(cell, digits - by_chains(cell)));
        });
        // A chain that leaves a cell one number needs no look along any line.
        let lines = if self.single.line.is_none() && facts == 0 { 0 } else { 2 };
        chains + Load { moves: 1, cells: 1, lines }.effort() + facts
    }
}
