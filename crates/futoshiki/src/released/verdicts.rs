//! Verdicts, mistakes and diagnoses in English.

use super::static_english;
use crate::{Cell, Clue, Diagnosis, Ending, Finding, Mistakes, Phrase, Repair, Scene, Suspect, Verdict};

/// [`Verdict::message`] in English.
pub fn describe_verdict(verdict: &Verdict) -> &'static str {
    static_english(&verdict.message())
}

/// [`Ending::message`] in English.
pub fn describe_ending(ending: &Ending) -> String {
    ending.message().in_english()
}

/// Names the cells of an [`Ending::Mistake`], in English.
pub fn describe_wrong_entries(cells: &[Cell]) -> String {
    Mistakes::of_digits(cells.to_vec()).where_wrong().in_english()
}

impl Mistakes {
    /// [`Self::what_is_wrong`] in English.
    pub fn verdict(&self) -> &'static str {
        static_english(&self.what_is_wrong())
    }

    /// [`Self::where_wrong`] in English.
    pub fn places(&self) -> String {
        self.where_wrong().in_english()
    }
}

impl Diagnosis {
    /// [`Self::finding`] in English.
    pub fn summary(&self) -> Option<Scene> {
        self.finding().map(scene_of)
    }

    /// [`Self::limitation`] in English.
    pub fn caveat(&self) -> Option<&'static str> {
        self.limitation().as_ref().map(static_english)
    }
}

impl Suspect {
    /// [`Self::finding`] in English.
    pub fn question(&self) -> Scene {
        scene_of(self.finding())
    }
}

impl Repair {
    /// [`Self::finding`] in English.
    pub fn question(self) -> Scene {
        scene_of(self.finding())
    }
}

fn scene_of(Finding { message, clues, cells }: Finding) -> Scene {
    let text = message.in_english();
    let mut scene = Scene { phrases: vec![Phrase::Words(text.clone())], text, cells, ..Scene::default() };
    for clue in clues {
        match clue {
            Clue::Digit(cell, _) => scene.targets.push(cell),
            Clue::Sign(sign) => scene.signs.push(sign),
        }
    }
    scene
}
