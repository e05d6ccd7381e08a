//! The slips that would explain a broken copy, in the order in which to check them.

use std::cmp::Ordering;

use super::slip::Slip;
use super::{Diagnosis, Suspect};
use crate::Clue;

/// How soon to check a slip. The fields are compared in order, so the odds decide only where the others are equal.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub(super) struct Priority {
    /// Whether undoing the slip makes all of the person's own digits right.
    pub fits_entries: bool,
    /// Whether the photo reader was unsure of the place.
    pub is_doubted: bool,
    pub odds: f64,
}

impl Priority {
    /// The priority of a suspect that stands for both slips, such as a sign missed in either of two gaps.
    fn or(self, other: Self) -> Self {
        match (self.fits_entries, self.is_doubted).cmp(&(other.fits_entries, other.is_doubted)) {
            Ordering::Greater => self,
            Ordering::Less => other,
            Ordering::Equal => Self { odds: self.odds + other.odds, ..self },
        }
    }
}

/// Items by falling priority. Ties keep the order in which they came.
struct Ranked<T>(Vec<(Priority, T)>);

impl<T> Ranked<T> {
    fn insert(&mut self, priority: Priority, item: T) {
        let index = self.0.partition_point(|(other, _)| *other >= priority);
        self.0.insert(index, (priority, item));
    }
}

/// The slips found so far, likeliest first.
pub(super) struct Ranking(Ranked<Slip>);

impl Ranking {
    pub fn new() -> Self {
        Self(Ranked(Vec::new()))
    }

    pub fn add(&mut self, slip: Slip, priority: Priority) {
        self.0.insert(priority, slip);
    }

    /// Sets the diagnosis's additions, repairs and suspects.
    pub fn write_to(&self, diagnosis: &mut Diagnosis) {
        let (mut additions, mut repairs, mut suspects) = (Vec::new(), Vec::new(), Ranked(Vec::new()));
        let (mut gaps, mut any_gap) = (Vec::new(), Priority::default());
        let (mut cells, mut any_cell) = (Vec::new(), Priority::default());
        for &(priority, slip) in &self.0.0 {
            match slip {
                Slip::Miscopied(repair) => {
                    repairs.push(repair);
                    suspects.insert(priority, Suspect::Slip(repair));
                }
                Slip::Missed(clue @ Clue::Sign(sign)) => {
                    additions.push(clue);
                    push_once(&mut gaps, sign.gap().cells());
                    any_gap = any_gap.or(priority);
                }
                Slip::Missed(clue @ Clue::Digit(cell, _)) => {
                    additions.push(clue);
                    push_once(&mut cells, cell);
                    any_cell = any_cell.or(priority);
                }
            }
        }
        if !gaps.is_empty() {
            suspects.insert(any_gap, Suspect::MissedSign(gaps));
        }
        if !cells.is_empty() {
            suspects.insert(any_cell, Suspect::MissedDigit(cells));
        }
        (diagnosis.additions, diagnosis.repairs) = (additions, repairs);
        diagnosis.suspects = suspects.0.into_iter().map(|(_, suspect)| suspect).collect();
    }
}

fn push_once<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}
