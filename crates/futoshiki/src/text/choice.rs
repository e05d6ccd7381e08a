//! Chooses among the ways that a drawing can be read.

use super::draft::{Draft, Fit};
use super::paper::{self, Ruler, Sheet};
use super::{Ambiguity, Parsed, TextError, TextFault, TextWarning, grid};
use crate::Puzzle;

/// A draft, and the sheet that it was read from.
struct Candidate<'a> {
    sheet: &'a Sheet<'a>,
    draft: Draft,
}

impl Candidate<'_> {
    /// Whether this reading is still believable, beside the best one.
    fn stands_beside(&self, best: &Self) -> bool {
        let needs = if self.sheet.ruler.is_far_fetched() { Fit::Exact } else { Fit::Ragged };
        let fits = best.draft.fit != Fit::Exact || self.draft.fit >= needs;
        // Labels that were clues would make the grid larger.
        let misplaces_labels =
            best.sheet.omits_labels && !self.sheet.omits_labels && self.draft.puzzle.size() <= best.draft.puzzle.size();
        self.draft.puzzle == best.draft.puzzle || fits && !misplaces_labels
    }

    /// What this reading assumes that might be wrong, given all those that stand.
    fn assumption(&self, standing: &[&Self]) -> Option<Ambiguity> {
        if let Some(rival) = standing.iter().find(|other| other.draft.puzzle != self.draft.puzzle) {
            return Some(self.sheet.doubt_against(rival.sheet));
        }
        let is_a_stretch = self.draft.fit == Fit::Loose && standing.iter().all(|it| it.sheet.ruler.is_far_fetched());
        is_a_stretch.then(|| self.sheet.ruler.doubt_against(Ruler::FACE_VALUE))
    }
}

pub struct Choice {
    likeliest: Puzzle,
    /// Each is a reason to refuse, for a caller that cannot warn.
    warnings: Vec<TextWarning>,
    /// What the text says as it stands, if that is one of the readings that fit.
    face_value: Option<Puzzle>,
}

impl Choice {
    pub fn certain(puzzle: Puzzle) -> Self {
        Self { likeliest: puzzle, warnings: Vec::new(), face_value: None }
    }

    /// The first version of the text that can be read at all is the one that counts.
    pub fn of_drawing(text: &str) -> Result<Self, TextError> {
        let mut first_error = None;
        for version in paper::versions(text) {
            let sheets = paper::sheets(&version);
            let mut candidates = Vec::new();
            for sheet in &sheets {
                match grid::read(sheet) {
                    Ok(draft) => candidates.push(Candidate { sheet, draft }),
                    Err(error) => _ = first_error.get_or_insert(error),
                }
            }
            if let Some(choice) = Self::among(&candidates) {
                return Ok(choice);
            }
        }
        Err(first_error.unwrap_or_else(|| TextError::new(1, TextFault::NoGrid)))
    }

    /// The candidates come likeliest first, but an exact fit goes before any other.
    fn among(candidates: &[Candidate<'_>]) -> Option<Self> {
        let best = candidates.iter().find(|it| it.draft.fit == Fit::Exact).or(candidates.first())?;
        let standing: Vec<_> = candidates.iter().filter(|it| it.stands_beside(best)).collect();
        let Candidate { sheet, draft } = best;

        let mut warnings: Vec<TextWarning> = sheet.remarks(&draft.lines).collect();
        // Of two, the later counts every character as one column. With a remark cut off, neither is the text as it stands.
        let face_value = standing.iter().rfind(|it| it.sheet.is_face_value()).filter(|_| warnings.is_empty());
        warnings.extend(best.assumption(&standing).map(|cause| TextWarning::new(*draft.lines.start(), cause)));
        warnings.extend(draft.warnings.iter().cloned());
        Some(Self {
            likeliest: draft.puzzle.clone(),
            warnings,
            face_value: face_value.map(|it| it.draft.puzzle.clone()),
        })
    }

    pub fn with_warnings(self) -> Parsed {
        Parsed { puzzle: self.likeliest, warnings: self.warnings }
    }

    pub fn at_face_value(self) -> Result<Puzzle, TextError> {
        match self.warnings.into_iter().next() {
            Some(warning) => self.face_value.ok_or(warning.into_error()),
            None => Ok(self.likeliest),
        }
    }
}
