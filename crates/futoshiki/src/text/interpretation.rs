//! Chooses among the puzzles that a drawing could mean, and works out what to warn about.

use super::align::{self, AlignedText, ColumnModel};
use super::candidate::{Candidate, Fit};
use super::{Ambiguity, Parsed, TextError, TextFault, TextWarning, grid};
use crate::Puzzle;

/// A candidate, with the alignment of the text that it was found in.
struct AlignedCandidate<'a> {
    aligned: &'a AlignedText<'a>,
    candidate: Candidate,
}

impl AlignedCandidate<'_> {
    /// Whether this candidate is still plausible, now that the best one is known.
    fn is_plausible_beside(&self, best: &Self) -> bool {
        let fit_needed = if self.aligned.model.is_unusual() { Fit::Exact } else { Fit::Ragged };
        let fits = best.candidate.fit != Fit::Exact || self.candidate.fit >= fit_needed;
        // If the labels were really clues, keeping them would have given a larger grid.
        let misplaces_labels = best.aligned.omits_labels
            && !self.aligned.omits_labels
            && self.candidate.puzzle.size() <= best.candidate.puzzle.size();
        self.candidate.puzzle == best.candidate.puzzle || fits && !misplaces_labels
    }

    /// What this candidate assumes that may be wrong, given all the candidates that are plausible.
    fn assumption(&self, plausible: &[&Self]) -> Option<Ambiguity> {
        if let Some(rival) = plausible.iter().find(|other| other.candidate.puzzle != self.candidate.puzzle) {
            return Some(self.aligned.ambiguity_against(rival.aligned));
        }
        let is_unsupported =
            self.candidate.fit == Fit::Loose && plausible.iter().all(|it| it.aligned.model.is_unusual());
        is_unsupported.then(|| self.aligned.model.ambiguity_against(ColumnModel::FACE_VALUE))
    }
}

/// What a text was taken to mean.
pub struct Interpretation {
    likeliest: Puzzle,
    warnings: Vec<TextWarning>,
    /// The puzzle that the text shows with no guessing, if there is one and it is plausible.
    face_value: Option<Puzzle>,
}

impl Interpretation {
    pub fn certain(puzzle: Puzzle) -> Self {
        Self { likeliest: puzzle, warnings: Vec::new(), face_value: None }
    }

    /// Reads a drawing with its prefixes and comments cut away, and with less cut away only if that gives no puzzle.
    pub fn of_drawing(text: &str) -> Result<Self, TextError> {
        let mut first_error = None;
        for version in align::versions(text) {
            let alignments = align::alignments(&version);
            let mut candidates = Vec::new();
            for aligned in &alignments {
                match grid::read(aligned) {
                    Ok(candidate) => candidates.push(AlignedCandidate { aligned, candidate }),
                    Err(error) => _ = first_error.get_or_insert(error),
                }
            }
            if let Some(interpretation) = Self::among(&candidates) {
                return Ok(interpretation);
            }
        }
        Err(first_error.unwrap_or_else(|| TextError::new(1, TextFault::NoGrid)))
    }

    /// Picks the first candidate that fits exactly, or else the first of all. They must come likeliest first.
    fn among(candidates: &[AlignedCandidate<'_>]) -> Option<Self> {
        let best = candidates.iter().find(|it| it.candidate.fit == Fit::Exact).or(candidates.first())?;
        let plausible: Vec<_> = candidates.iter().filter(|it| it.is_plausible_beside(best)).collect();
        let AlignedCandidate { aligned, candidate } = best;

        let mut warnings: Vec<TextWarning> = aligned.comment_warnings(&candidate.lines).collect();
        // Where two alignments count as face value, the later is the one in which every character is one column wide.
        // Cutting a comment away was a guess, so then none counts.
        let face_value = plausible.iter().rfind(|it| it.aligned.is_face_value()).filter(|_| warnings.is_empty());
        warnings.extend(best.assumption(&plausible).map(|cause| TextWarning::new(*candidate.lines.start(), cause)));
        warnings.extend(candidate.warnings.iter().cloned());
        Some(Self {
            likeliest: candidate.puzzle.clone(),
            warnings,
            face_value: face_value.map(|it| it.candidate.puzzle.clone()),
        })
    }

    pub fn with_warnings(self) -> Parsed {
        Parsed { puzzle: self.likeliest, warnings: self.warnings }
    }

    /// The puzzle if it needed no guess. Otherwise the first warning becomes the error.
    pub fn at_face_value(self) -> Result<Puzzle, TextError> {
        match self.warnings.into_iter().next() {
            Some(warning) => self.face_value.ok_or(warning.into_error()),
            None => Ok(self.likeliest),
        }
    }
}
