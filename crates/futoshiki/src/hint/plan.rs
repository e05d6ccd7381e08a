//! One idea before it has words: some routine chains, and the move that they prepare.

use super::Placement;
use crate::logic::chain::Chain;
use crate::logic::single::Single;
use crate::logic::{Effort, Inference};
use crate::techniques::Deduction;
use crate::{Cell, Digits, Position, Technique, Topic};

#[derive(Clone, Debug)]
pub(crate) struct Plan {
    /// The position that it starts from.
    pub position: Position,
    /// They are in an order in which they hold.
    pub chains: Vec<Chain>,
    /// Whether what the chains rule out is written down. It is not where they only serve a number and are plain to
    /// see, so that an Easy puzzle needs no notes.
    pub leaves_notes: bool,
    pub last: LastMove,
    pub effort: Effort,
    /// The number that it works toward, if the way there is long.
    pub shortcut: Option<(Cell, u8)>,
}

#[derive(Clone, Debug)]
pub(crate) enum LastMove {
    Place(Single),
    RuleOut(Deduction),
    Reveal(Reveal),
    Repeat(Repeat),
}

/// A digit that is taken from the solution, as no reasoning gives one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reveal {
    pub cell: Cell,
    pub digit: u8,
}

/// A digit that the cell's row or column has already. Only someone who asks why not needs to be told this.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Repeat {
    pub cell: Cell,
    pub digit: u8,
}

impl Plan {
    pub fn placing(position: &Position, mut chains: Vec<Chain>, placement: &Placement) -> Self {
        let (effort, leaves_notes) = (effort_of(&chains, position) + placement.effort(position), !chains.is_empty());
        chains.extend(&placement.chains);
        Self { chains, leaves_notes, ..Self::of(position, LastMove::Place(placement.single), effort) }
    }

    pub fn ruling_out(position: &Position, chains: Vec<Chain>, deduction: Deduction) -> Self {
        let effort = effort_of(&chains, position) + deduction.effort(position);
        Self { chains, ..Self::of(position, LastMove::RuleOut(deduction), effort) }
    }

    /// A plan of one move.
    pub fn of(position: &Position, last: LastMove, effort: Effort) -> Self {
        Self { position: position.clone(), chains: Vec::new(), leaves_notes: true, last, effort, shortcut: None }
    }

    pub fn technique(&self) -> Technique {
        match &self.last {
            LastMove::Place(single) => single.technique(),
            LastMove::RuleOut(deduction) => deduction.technique(),
            LastMove::Reveal(_) => Technique::Reveal,
            LastMove::Repeat(_) => Technique::OnlyNumber,
        }
    }

    /// The technique of each move that is written down, in order.
    pub fn techniques(&self) -> impl Iterator<Item = Technique> {
        let noted = self.chains.iter().filter(|_| self.leaves_notes);
        noted.map(|&chain| Deduction::from(chain).technique()).chain([self.technique()])
    }

    /// The lesson that teaches it.
    pub fn lesson(&self) -> Option<Topic> {
        let LastMove::Place(Single { digit, line: Some(_), .. }) = self.last else {
            return Topic::teaching(self.technique());
        };
        let is_one_plain_sign = |chain: &Chain| chain.path.steps == 1 && chain.is_plain_to_see(&self.position);
        let uses_only_ends = !self.chains.is_empty() && self.chains.iter().all(is_one_plain_sign);
        let end =
            [Topic::SmallEnd, Topic::BigEnd].into_iter().find(|end| end.digit(self.position.size()) == Some(digit));
        end.filter(|_| uses_only_ends).or(Topic::teaching(self.technique()))
    }

    pub fn place(&self) -> Option<(Cell, u8)> {
        match self.last {
            LastMove::Place(Single { cell, digit, .. }) | LastMove::Reveal(Reveal { cell, digit }) => {
                Some((cell, digit))
            }
            LastMove::RuleOut(_) | LastMove::Repeat(_) => None,
        }
    }

    /// The options that the last move takes, beyond those that the chains do.
    pub fn last_removals(&self) -> Vec<(Cell, Digits)> {
        let LastMove::RuleOut(deduction) = &self.last else { return Vec::new() };
        removals(&self.after_chains(), &[deduction.inference()])
    }

    /// The position that it leads to.
    pub fn outcome(&self) -> Position {
        let mut position = self.after_chains();
        self.last_removals().into_iter().for_each(|(cell, digits)| position.rule_out(cell, digits));
        if let Some((cell, digit)) = self.place() {
            position.enter(cell, Some(digit));
        }
        position
    }

    fn after_chains(&self) -> Position {
        let mut position = self.position.clone();
        for chain in self.chains.iter().filter(|_| self.leaves_notes) {
            position.rule_out(chain.path.to, chain.excluded() & position.options(chain.path.to));
        }
        position
    }
}

fn effort_of(chains: &[Chain], position: &Position) -> Effort {
    chains.iter().map(|chain| chain.effort(position)).sum()
}

/// The options that the inferences take from the position.
pub(crate) fn removals(position: &Position, inferences: &[&dyn Inference]) -> Vec<(Cell, Digits)> {
    let (size, before) = (position.size(), position.all_options());
    let mut after = before;
    inferences.iter().for_each(|inference| inference.apply(size, &mut after));
    size.cells().map(|cell| (cell, before[cell] - after[cell])).filter(|(_, lost)| !lost.is_empty()).collect()
}
