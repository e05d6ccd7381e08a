//! What a lesson teaches, and the positions that call for it.

use super::uses::single_signs;
use super::walk::{self, Stage};
use crate::hint::at_a_glance;
use crate::logic::{Deduction, Slope};
use crate::{Level, Position, Size, Step, Technique};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    /// A line's only place for its largest digit, as signs fall to the other cells. Rising, for its 1.
    End(Slope),
    Technique(Technique),
}

impl Topic {
    pub fn of(lesson: &str) -> Option<Self> {
        match lesson {
            "small-end" => Some(Self::End(Slope::Falling)),
            "big-end" => Some(Self::End(Slope::Rising)),
            id => Technique::ALL.iter().copied().find(|technique| technique.id() == id).map(Self::Technique),
        }
    }

    pub fn technique(self) -> Technique {
        match self {
            Self::End(_) => Technique::OnlyPlace,
            Self::Technique(technique) => technique,
        }
    }

    /// Whether it places a digit, where the others rule one out.
    pub fn places_a_digit(self) -> bool {
        matches!(self.technique(), Technique::OnlyNumber | Technique::OnlyPlace)
    }

    /// Whether it is more than a single or a trim by signs.
    pub fn is_pattern(self) -> bool {
        self.technique() > Technique::Chain
    }

    /// A number that no other topic has.
    pub fn number(self) -> u64 {
        match self {
            Self::End(slope) => Technique::ALL.len() as u64 + slope as u64,
            Self::Technique(technique) => technique as u64,
        }
    }

    /// The level whose puzzles most often call for it.
    pub fn drill_level(self) -> Level {
        match self.technique() {
            Technique::TrappedDigit => Level::Expert,
            _ => self.smallest_kind().1,
        }
    }

    /// The side and level of the smallest puzzles whose hints use it often enough to look for.
    pub fn smallest_kind(self) -> (usize, Level) {
        match self.technique() {
            Technique::OnlyNumber | Technique::OnlyPlace => (4, Level::Easy),
            Technique::Sign => (4, Level::Medium),
            Technique::Chain => (5, Level::Medium),
            Technique::Peak | Technique::LockedDigit => (4, Level::Hard),
            Technique::NakedSet | Technique::HiddenSet | Technique::TrappedDigit => (5, Level::Hard),
            Technique::WidePeak => (6, Level::Hard),
            Technique::Fork | Technique::Fish | Technique::Wing => (5, Level::Expert),
            Technique::Squeeze | Technique::WhatIf | Technique::Reveal => (4, Level::Expert),
        }
    }

    pub fn is_used_in(self, step: &Step, size: Size) -> bool {
        step.technique == self.technique()
            && match self {
                Self::End(slope) => {
                    step.place.is_some_and(|(_, digit)| digit == slope.first(size.digits()))
                        && step.scenes.iter().any(|scene| !scene.signs.is_empty())
                }
                Self::Technique(_) => true,
            }
    }

    /// The stage's position, with just the notes that a person makes before turning to this idea.
    /// None if something far plainer is still to be had there.
    pub fn view(self, stage: &Stage) -> Option<Position> {
        if self.is_pattern() {
            let plainest = if self.technique() == Technique::WhatIf { Technique::WhatIf } else { Technique::Peak };
            return (stage.next >= plainest).then(|| stage.position.clone());
        }
        let mut view = stage.position.without_notes();
        match self.technique() {
            Technique::Sign => {
                let left = at_a_glance(&view);
                view.size().cells().for_each(|cell| view.rule_out(cell, view.options(cell) - left[cell]));
            }
            Technique::Chain => single_signs(&view).iter().for_each(|sign| walk::apply(sign, &mut view)),
            _ => {}
        }
        self.is_called_for(&view).then_some(view)
    }

    fn is_called_for(self, view: &Position) -> bool {
        let singles = walk::singles(view);
        match self {
            Self::Technique(Technique::OnlyNumber) => singles.iter().all(|single| !walk::ends_line(view, single.cell)),
            Self::Technique(Technique::OnlyPlace) => singles.iter().all(|single| single.line.is_some()),
            Self::Technique(Technique::Chain) => singles.is_empty() && chains_cover_signs(view),
            _ => singles.is_empty(),
        }
    }
}

/// Otherwise a person could follow a chain sign by sign, and be told that this was another idea.
fn chains_cover_signs(view: &Position) -> bool {
    let mut after = view.clone();
    for chain in walk::deductions(view, Level::Easy).iter().filter(|found| found.technique() == Technique::Chain) {
        walk::apply(chain, &mut after);
    }
    let signs = single_signs(view);
    signs.iter().filter_map(Deduction::as_chain).all(|sign| !after.options(sign.route.to).meets(sign.excluded()))
}
