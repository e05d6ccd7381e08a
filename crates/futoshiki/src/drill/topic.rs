//! What a lesson teaches, and the positions that call for it.

use super::walk;
use crate::hint::at_a_glance;
use crate::logic::{Deduction, Slope, chain};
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
    pub fn places(self) -> bool {
        matches!(self.technique(), Technique::OnlyNumber | Technique::OnlyPlace)
    }

    /// The easiest level at which a puzzle can need it.
    pub fn level(self) -> Level {
        match self.technique() {
            Technique::OnlyNumber | Technique::OnlyPlace => Level::Easy,
            Technique::Sign | Technique::Chain => Level::Medium,
            Technique::Peak | Technique::LockedDigit | Technique::NakedSet | Technique::HiddenSet => Level::Hard,
            _ => Level::Expert,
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

    /// The position, with just the notes that a person would have made before turning to this idea.
    pub fn view(self, position: &Position) -> Position {
        let (size, mut view) = (position.size(), position.with_puzzle(position.puzzle().clone()));
        match self.technique() {
            Technique::OnlyNumber | Technique::OnlyPlace => {}
            Technique::Sign => {
                let left = at_a_glance(&view);
                size.cells().for_each(|cell| view.rule_out(cell, view.options(cell) - left[cell]));
            }
            Technique::Chain => {
                for sign in super::uses::single_signs(&view) {
                    walk::apply(&sign, &mut view);
                }
            }
            _ => view = position.clone(),
        }
        view
    }

    /// Whether nothing easier is to be had in this view.
    pub fn is_next(self, view: &Position) -> bool {
        let singles = walk::singles(view);
        match self {
            Self::End(_) | Self::Technique(Technique::Sign) => singles.is_empty(),
            Self::Technique(Technique::OnlyNumber) => singles.iter().all(|single| !walk::ends_line(view, single.cell)),
            Self::Technique(Technique::OnlyPlace) => singles.iter().all(|single| single.line.is_some()),
            Self::Technique(Technique::Chain) => singles.is_empty() && chains_cover_signs(view),
            Self::Technique(technique) => {
                let easiest = || walk::easiest_deductions(view).first().map_or(Technique::WhatIf, Deduction::technique);
                singles.is_empty() && easiest() == technique
            }
        }
    }
}

/// Otherwise a person could follow a chain sign by sign, and be told that this was another idea.
fn chains_cover_signs(view: &Position) -> bool {
    let mut after = view.clone();
    let mut signs = super::uses::single_signs(view).into_iter().filter_map(|sign| sign.as_chain());
    chain::find(view.puzzle(), &view.all_options(), &mut |found| {
        if found.technique() == Technique::Chain {
            walk::apply(&found, &mut after);
        }
    });
    signs.all(|sign| !after.options(sign.route.to).meets(sign.excluded()))
}
