//! Why a try at a drill fails.

use super::{Topic, Use, uses, walk};
use crate::hint::at_a_glance;
use crate::logic::chain::{Chain, Route};
use crate::logic::{Deduction, Slope};
use crate::{Cell, Digits, Level, Line, Position, Solution, Technique, Verdict};

/// Why the idea says nothing about a cell.
#[derive(Clone, Copy)]
pub(crate) enum CellMiss {
    Filled(u8),
    /// The digit that the drill is about does not go there, or not for certain.
    Digit(u8, DigitMiss),
    /// All of these still fit.
    SeveralFit(Digits),
    /// Each of these has another place in both lines.
    OtherPlaces(Digits),
    /// It is part of the pattern, but loses nothing.
    InPattern,
    NoSign,
    NoChain,
    /// This is the tightest chain that ends there, and the notes obey it.
    ChainObeyed(Chain),
    NoPeak,
    /// It is a peak, rising, or a valley, and the notes allow for that.
    PeakObeyed(Slope),
    NotLocked,
    /// The line's digit is locked under one of its signs, and the notes allow for that.
    LockObeyed(Line, u8),
    /// The idea leaves it all of these.
    Keeps(Digits),
}

/// Why the idea does not give a digit.
#[derive(Clone, Copy)]
pub(crate) enum DigitMiss {
    /// This line has it already.
    Held(Line),
    /// It cannot be placed, because of this chain.
    Barred(Chain),
    /// It cannot be placed yet, as both lines have other room for it.
    OtherPlaces,
    /// It is not among these, the cell's notes.
    NotNoted(Digits),
    /// It is out, by this technique.
    OtherIdea(Technique),
    /// The idea spares it. It is out all the same, though no one pattern shows that.
    Unproved,
    /// The idea spares it, and it is the cell's digit.
    Spared,
}

/// What another technique does to a cell: it places the digit or, in a drill of ruling out, takes it away.
#[derive(Clone, Copy)]
pub(crate) struct OtherIdea {
    pub technique: Technique,
    pub digit: u8,
}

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
    /// None unless the puzzle is proper.
    pub fn new(topic: Topic, position: &'a Position, uses: &'a [Use]) -> Option<Self> {
        let Verdict::Unique(solution) = crate::solve(position.puzzle()) else { return None };
        let mut others = if topic.places_a_digit() {
            uses::placing(position)
        } else {
            uses::ruling_out(position, walk::deductions(position, Level::Expert))
        };
        others.sort_by_key(Use::technique);
        Some(Self { topic, position, uses, others, solution })
    }

    pub fn other_idea(&self, cell: Cell) -> Option<OtherIdea> {
        let found = self.others.iter().find(|found| found.is_about(cell))?;
        Some(OtherIdea { technique: found.technique(), digit: found.digits(cell).lowest() })
    }

    pub fn cell_miss(&self, cell: Cell) -> CellMiss {
        if let Some(digit) = self.position.digit(cell) {
            return CellMiss::Filled(digit);
        }
        let technique = match self.topic {
            Topic::Technique(technique) => technique,
            Topic::End(slope) => {
                let digit = slope.first(self.position.size().digits());
                return CellMiss::Digit(digit, self.digit_miss(cell, digit));
            }
        };
        let has_sign = self.position.puzzle().signs_around(cell) > 0;
        match technique {
            Technique::OnlyNumber => CellMiss::SeveralFit(at_a_glance(self.position)[cell]),
            Technique::OnlyPlace => CellMiss::OtherPlaces(at_a_glance(self.position)[cell]),
            _ if self.is_in_pattern(cell) => CellMiss::InPattern,
            Technique::Sign
            | Technique::Chain
            | Technique::Peak
            | Technique::LockedDigit
            | Technique::WidePeak
            | Technique::TrappedDigit
            | Technique::Squeeze
                if !has_sign =>
            {
                CellMiss::NoSign
            }
            Technique::Chain => self.tightest_chain(cell).map_or(CellMiss::NoChain, CellMiss::ChainObeyed),
            Technique::Peak => self.peak_slope(cell).map_or(CellMiss::NoPeak, CellMiss::PeakObeyed),
            Technique::LockedDigit => {
                self.lock(cell).map_or(CellMiss::NotLocked, |(line, digit)| CellMiss::LockObeyed(line, digit))
            }
            _ => CellMiss::Keeps(self.position.options(cell)),
        }
    }

    pub fn digit_miss(&self, cell: Cell, digit: u8) -> DigitMiss {
        let options = self.position.options(cell);
        if let Some(line) = cell.lines().into_iter().find(|&line| self.position.held(line).contains(digit)) {
            DigitMiss::Held(line)
        } else if self.topic.places_a_digit() {
            self.chain_against(cell, digit).map_or(DigitMiss::OtherPlaces, DigitMiss::Barred)
        } else if !options.contains(digit) {
            DigitMiss::NotNoted(options)
        } else if digit == self.solution.digit(cell) {
            DigitMiss::Spared
        } else {
            let other = self.others.iter().find(|found| found.gives(cell, digit));
            other.map_or(DigitMiss::Unproved, |found| DigitMiss::OtherIdea(found.technique()))
        }
    }

    fn is_in_pattern(&self, cell: Cell) -> bool {
        let rests_on_it =
            |deduction: &Deduction| deduction.reason().grounds(self.position.puzzle()).cells.contains(&cell);
        self.uses.iter().any(|found| matches!(found, Use::RulesOut(deduction, _) if rests_on_it(deduction)))
    }

    /// The shortest chain that needs no notes.
    fn chain_against(&self, cell: Cell, digit: u8) -> Option<Chain> {
        let chains = walk::deductions(self.position, Level::Easy).into_iter().filter_map(|found| found.as_chain());
        let signs = uses::single_signs(self.position).into_iter().filter_map(|sign| sign.as_chain());
        let bars = |chain: &Chain| {
            chain.route.to == cell && chain.excluded().contains(digit) && chain.is_plain_to_see(self.position)
        };
        chains.chain(signs).filter(bars).min_by_key(|chain| (chain.route.steps, !chain.is_bare))
    }

    fn tightest_chain(&self, cell: Cell) -> Option<Chain> {
        let (size, options) = (self.position.size(), self.position.all_options());
        let away = Route::both_ways(self.position.puzzle(), cell);
        let back = |route: Route| Route { from: route.to, to: cell, slope: route.slope.reversed(), ..route };
        let chains = away.filter(|route| route.steps > 1).map(|route| Chain::within(back(route), &options, size));
        chains.max_by_key(|chain| (chain.excluded() & size.digits()).len())
    }

    fn peak_slope(&self, cell: Cell) -> Option<Slope> {
        Slope::BOTH.into_iter().find(|slope| {
            let sides = |line: Line| {
                slope.reversed().onward(self.position.puzzle(), cell).filter(move |&side| line.contains(side))
            };
            cell.lines().into_iter().any(|line| sides(line).count() == 2)
        })
    }

    fn lock(&self, cell: Cell) -> Option<(Line, u8)> {
        let options = self.position.all_options();
        let mut neighbours = Slope::BOTH.into_iter().flat_map(|slope| slope.onward(self.position.puzzle(), cell));
        neighbours.find_map(|other| {
            let line = cell.line_with(other);
            let mut shared = (options[cell] & options[other]).iter();
            Some((line, shared.find(|&digit| options.places(line, digit).len() == 2)?))
        })
    }
}
