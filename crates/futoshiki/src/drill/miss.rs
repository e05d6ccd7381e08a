//! Why a try at a drill fails.

use futoshiki_messages::{Message, message};

use super::uses::{self, Use};
use super::walk;
use crate::hint::plain_options;
use crate::logic::SignDirection;
use crate::logic::chain::{Chain, SignPath};
use crate::scene::{one_of, range};
use crate::techniques::Deduction;
use crate::{Cell, Level, Line, Position, Solution, Technique, Topic, Verdict};

/// Finds the reason for a try that none of the uses gives.
pub struct Marker<'a> {
    topic: Topic,
    position: &'a Position,
    uses: &'a [Use],
    /// What every technique has to say, the easiest first.
    others: Vec<Use>,
    solution: Solution,
}

impl<'a> Marker<'a> {
    /// There is none unless the puzzle is proper.
    pub fn new(topic: Topic, position: &'a Position, uses: &'a [Use]) -> Option<Self> {
        let Verdict::Unique(solution) = crate::solve(position.puzzle()) else { return None };
        let mut others = if !topic.uses_notes() {
            uses::placing(position)
        } else {
            uses::ruling_out(position, walk::deductions(position, Level::Expert))
        };
        others.sort_by_key(Use::technique);
        Some(Self { topic, position, uses, others, solution })
    }

    /// Why the idea says nothing about the cell, and what another idea would do there.
    pub fn cell_miss(&self, cell: Cell) -> Vec<Message> {
        let other = self.others.iter().find(|found| found.is_about(cell)).map(|found| {
            let (technique, digit) = (found.technique().name(), found.digits(cell).lowest());
            match found {
                Use::Places(_) => message!("drill-other-idea-places", technique),
                Use::RulesOut(..) => message!("drill-other-idea-rules-out", digit, technique),
            }
        });
        [self.why_not_this_cell(cell)].into_iter().chain(other).collect()
    }

    /// Why the idea does not give this digit, in a cell that it is about.
    pub fn digit_miss(&self, cell: Cell, digit: u8) -> Vec<Message> {
        if !self.topic.uses_notes() {
            return vec![self.why_not_placed(cell, digit)];
        }
        let (options, spared) =
            (self.position.options(cell), message!("drill-spared", lesson = self.topic.id(), digit));
        if let Some(line) = self.line_holding(cell, digit) {
            vec![message!("drill-out-by-repeat", line = line.name(), digit)]
        } else if !options.contains(digit) {
            vec![message!("drill-out-already", digit, notes = one_of(options.iter()))]
        } else if digit == self.solution.digit(cell) {
            vec![spared]
        } else if let Some(other) = self.others.iter().find(|found| found.gives(cell, digit)) {
            vec![message!("drill-out-by-other-idea", digit, technique = other.technique().name())]
        } else {
            vec![spared, message!("drill-out-by-more-reasoning", digit)]
        }
    }

    fn why_not_this_cell(&self, cell: Cell) -> Message {
        if let Some(digit) = self.position.digit(cell) {
            return message!("drill-filled", digit);
        }
        if let Some(digit) = self.topic.digit(self.position.size()) {
            return self.why_not_placed(cell, digit);
        }
        let (left, technique) = (plain_options(self.position)[cell], self.topic.technique());
        let works_through_signs = matches!(
            technique,
            Technique::Sign
                | Technique::Chain
                | Technique::Peak
                | Technique::LockedDigit
                | Technique::WidePeak
                | Technique::TrappedDigit
                | Technique::Squeeze
        );
        let obeyed = match technique {
            Technique::OnlyNumber => Some(message!("drill-several-fit", digits = one_of(left.iter()))),
            Technique::OnlyPlace => {
                Some(message!("drill-other-places", count = left.len(), digits = one_of(left.iter())))
            }
            _ if self.is_in_pattern(cell) => Some(message!("drill-in-pattern")),
            _ if works_through_signs && self.position.puzzle().signs_around(cell) == 0 => {
                Some(message!("drill-no-sign"))
            }
            Technique::Chain => {
                self.tightest_chain(cell).map(|chain| message!("drill-chain-obeyed", range = self.range(chain)))
            }
            Technique::Peak => self.peak_direction(cell).map(|way| message!("drill-peak-obeyed", direction = way.id())),
            Technique::LockedDigit => {
                self.lock(cell).map(|(line, digit)| message!("drill-lock-obeyed", line = line.name(), digit))
            }
            _ => None,
        };
        let notes = one_of(self.position.options(cell).iter());
        obeyed.unwrap_or_else(|| message!("drill-keeps", lesson = self.topic.id(), notes))
    }

    fn why_not_placed(&self, cell: Cell, digit: u8) -> Message {
        match (self.line_holding(cell, digit), self.chain_against(cell, digit)) {
            (Some(line), _) => message!("drill-line-has", line = line.name(), digit),
            (None, Some(chain)) => message!("drill-barred", range = self.range(chain), digit),
            (None, None) => message!("drill-other-places", count = 1, digits = digit),
        }
    }

    fn line_holding(&self, cell: Cell, digit: u8) -> Option<Line> {
        cell.lines().into_iter().find(|&line| self.position.held(line).contains(digit))
    }

    fn range(&self, chain: Chain) -> Message {
        range(self.position.size(), chain.path.direction, chain.reached())
    }

    fn is_in_pattern(&self, cell: Cell) -> bool {
        let rests_on_it =
            |deduction: &Deduction| deduction.inference().grounds(self.position.puzzle()).cells.contains(&cell);
        self.uses.iter().any(|found| matches!(found, Use::RulesOut(deduction, _) if rests_on_it(deduction)))
    }

    /// The shortest chain that keeps the digit out of the cell and needs no notes.
    fn chain_against(&self, cell: Cell, digit: u8) -> Option<Chain> {
        let chains = walk::deductions(self.position, Level::Easy).into_iter().filter_map(|found| found.as_chain());
        let signs = uses::single_signs(self.position).into_iter().filter_map(|sign| sign.as_chain());
        let bars = |chain: &Chain| {
            chain.path.to == cell && chain.excluded().contains(digit) && chain.is_plain_to_see(self.position)
        };
        chains.chain(signs).filter(bars).min_by_key(|chain| (chain.path.steps, !chain.is_bare))
    }

    fn tightest_chain(&self, cell: Cell) -> Option<Chain> {
        let (size, options) = (self.position.size(), self.position.all_options());
        let away = SignPath::both_ways(self.position.puzzle(), cell);
        let back = |path: SignPath| SignPath { from: path.to, to: cell, direction: path.direction.reversed(), ..path };
        let chains = away.filter(|path| path.steps > 1).map(|path| Chain::within(back(path), &options, size));
        chains.max_by_key(|chain| (chain.excluded() & size.digits()).len())
    }

    fn peak_direction(&self, cell: Cell) -> Option<SignDirection> {
        SignDirection::BOTH.into_iter().find(|direction| {
            let sides = |line: Line| {
                direction.reversed().onward(self.position.puzzle(), cell).filter(move |&side| line.contains(side))
            };
            cell.lines().into_iter().any(|line| sides(line).count() == 2)
        })
    }

    fn lock(&self, cell: Cell) -> Option<(Line, u8)> {
        let options = self.position.all_options();
        let mut neighbours =
            SignDirection::BOTH.into_iter().flat_map(|direction| direction.onward(self.position.puzzle(), cell));
        neighbours.find_map(|other| {
            let line = cell.line_with(other);
            let mut shared = (options[cell] & options[other]).iter();
            Some((line, shared.find(|&digit| options.places(line, digit).len() == 2)?))
        })
    }
}
