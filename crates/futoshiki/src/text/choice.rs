//! Chooses among the ways that a drawing can be read.

use super::draft::{Draft, Fit};
use super::paper::{self, Ruler, Sheet};
use super::{ReadError, Reading, grid};
use crate::Puzzle;

pub struct Choice {
    likeliest: Puzzle,
    /// Each is a reason to refuse, for a caller that cannot warn.
    doubts: Vec<ReadError>,
    /// What the text says as it stands, if that is one of the readings that fit.
    face_value: Option<Puzzle>,
}

impl Choice {
    pub fn certain(puzzle: Puzzle) -> Self {
        Self { likeliest: puzzle, doubts: Vec::new(), face_value: None }
    }

    /// The first version of the text that can be read at all is the one that counts.
    pub fn of_drawing(text: &str) -> Result<Self, ReadError> {
        let mut first_error = None;
        for version in paper::versions(text) {
            let sheets = paper::sheets(&version);
            let mut drafts = Vec::new();
            for sheet in &sheets {
                match grid::read(sheet) {
                    Ok(draft) => drafts.push((sheet, draft)),
                    Err(error) => _ = first_error.get_or_insert(error),
                }
            }
            if let Some(choice) = Self::among(&drafts) {
                return Ok(choice);
            }
        }
        Err(first_error.unwrap_or_else(|| ReadError::no_grid(1)))
    }

    /// The drafts come likeliest first, but an exact fit goes before any other.
    fn among(drafts: &[(&Sheet<'_>, Draft)]) -> Option<Self> {
        let (sheet, best) = drafts.iter().find(|(_, draft)| draft.fit == Fit::Exact).or(drafts.first())?;
        let stands = |(other_sheet, other): &&(&Sheet<'_>, Draft)| {
            let needs = if other_sheet.ruler.is_far_fetched() { Fit::Exact } else { Fit::Ragged };
            // Labels that were clues would make the grid larger.
            let misplaces_labels =
                sheet.has_lost_labels && !other_sheet.has_lost_labels && other.puzzle.size() <= best.puzzle.size();
            other.puzzle == best.puzzle || (best.fit != Fit::Exact || other.fit >= needs) && !misplaces_labels
        };
        let standing: Vec<_> = drafts.iter().filter(stands).collect();

        let mut doubts: Vec<ReadError> = sheet.remarks(&best.lines).collect();
        let has_remarks = !doubts.is_empty();
        if let Some((rival, _)) = standing.iter().find(|(_, other)| other.puzzle != best.puzzle) {
            doubts.push(ReadError::new(*best.lines.start(), sheet.doubt_against(rival)));
        } else if best.fit == Fit::Loose && standing.iter().all(|(sheet, _)| sheet.ruler.is_far_fetched()) {
            doubts.push(ReadError::new(*best.lines.start(), sheet.ruler.doubt_against(Ruler::FACE_VALUE)));
        }
        doubts.extend(best.doubts.iter().cloned());

        // Of two, the later counts every character as one column.
        let face_value = standing.iter().rfind(|(sheet, _)| sheet.is_face_value() && !has_remarks);
        Some(Self { likeliest: best.puzzle.clone(), doubts, face_value: face_value.map(|(_, it)| it.puzzle.clone()) })
    }

    pub fn into_reading(self) -> Reading {
        let warn = |doubt: &ReadError| format!("{doubt} Check the grid against your puzzle.");
        Reading { puzzle: self.likeliest, warnings: self.doubts.iter().map(warn).collect() }
    }

    pub fn at_face_value(self) -> Result<Puzzle, ReadError> {
        match self.doubts.into_iter().next() {
            Some(doubt) => self.face_value.ok_or(doubt.with_sample()),
            None => Ok(self.likeliest),
        }
    }
}
