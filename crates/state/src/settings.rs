//! The person's preferences.

use futoshiki::{Level, Size};
use futoshiki_worker::Kind;
use serde::{Deserialize, Serialize};

use crate::storage::Key;

pub(crate) const KEY: Key<Settings> = Key::fixed("settings");

/// The size that a first visit starts with.
pub(crate) const USUAL_SIZE: Size = match Size::new(5) {
    Ok(size) => size,
    Err(_) => Size::MIN,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub tidy_notes: bool,
    pub mark_conflicts: bool,
    pub show_timer: bool,
    /// Speech input can set off keys that are a single letter, so they can be turned off.
    pub letter_keys: bool,
    /// A key picks a digit, and taps on cells then enter it.
    pub number_first: bool,
    pub notes_respect_signs: bool,
    pub theme: Theme,
    pub knows_rules: bool,
    /// What New puzzle makes.
    pub size: Size,
    pub level: Level,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            tidy_notes: true,
            mark_conflicts: true,
            show_timer: true,
            letter_keys: true,
            number_first: false,
            notes_respect_signs: false,
            theme: Theme::System,
            knows_rules: false,
            size: USUAL_SIZE,
            level: Level::Easy,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    NumberFirst,
    NotesRespectSigns,
    TidyNotes,
    MarkConflicts,
    ShowTimer,
    LetterKeys,
}

impl Switch {
    pub const ALL: [Self; 6] = [
        Self::NumberFirst,
        Self::NotesRespectSigns,
        Self::TidyNotes,
        Self::MarkConflicts,
        Self::ShowTimer,
        Self::LetterKeys,
    ];
}

impl Settings {
    pub fn is_on(mut self, switch: Switch) -> bool {
        *self.switch(switch)
    }

    pub fn kind(self) -> Kind {
        Kind { size: self.size, level: self.level }
    }

    pub(crate) fn switch(&mut self, switch: Switch) -> &mut bool {
        match switch {
            Switch::NumberFirst => &mut self.number_first,
            Switch::NotesRespectSigns => &mut self.notes_respect_signs,
            Switch::TidyNotes => &mut self.tidy_notes,
            Switch::MarkConflicts => &mut self.mark_conflicts,
            Switch::ShowTimer => &mut self.show_timer,
            Switch::LetterKeys => &mut self.letter_keys,
        }
    }

    /// Whether the two differ in nothing that the person chose.
    pub(crate) fn agrees_with(self, other: Self) -> bool {
        self == Self { knows_rules: self.knows_rules, ..other }
    }
}
