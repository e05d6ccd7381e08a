//! Tells the only number left for a cell, and the only place for a number in a line.

use futoshiki_messages::{Message, message};

use super::{Explained, Nudge, Technique};
use crate::logic::single::Single;
use crate::scene::{Names, Narrator};
use crate::{Cell, Digits, HintScene, Line, NoteRole, Position, RuledOutBy, StruckNote};

impl Single {
    pub fn technique(self) -> Technique {
        if self.line.is_some() { Technique::OnlyPlace } else { Technique::OnlyNumber }
    }

    /// The row or column in which this is the last empty cell.
    pub fn line_it_fills(self, position: &Position) -> Option<Line> {
        let others = position.size().digits().len() - 1;
        self.cell.lines().into_iter().find(|&line| position.held(line).len() == others)
    }
}

impl Explained for Single {
    fn nudge(&self, position: &Position, why: &[HintScene]) -> Nudge {
        if let Some(line) = self.line {
            return Nudge::along(line, message!("where-only-place", line = line.name(), digit = self.digit));
        }
        if let Some(line) = self.line_it_fills(position) {
            return Nudge::along(line, message!("where-last-cell", line = line.name()));
        }
        let [row, column] = self.cell.lines();
        // The line to look at is the one that has most of the causes.
        let notes = why.iter().flat_map(|scene| &scene.notes).filter(|notes| notes.cell == self.cell);
        let causes = notes.flat_map(|notes| &notes.struck).filter(|note| note.role == NoteRole::New);
        let merit = |line: Line| {
            let is_along = |note: &&StruckNote| match note.cause {
                RuledOutBy::Number(holder) => line.contains(holder),
                RuledOutBy::Sign(sign) => line.contains(sign.smaller) && line.contains(sign.larger),
                _ => false,
            };
            (causes.clone().filter(is_along).count(), position.held(line).len())
        };
        let line = if merit(column) > merit(row) { column } else { row };
        Nudge::along(line, message!("where-only-number", line = line.name()))
    }

    fn what(&self, names: &Names<'_>, _: &[(Cell, Digits)]) -> Option<Message> {
        Some(message!("what-place", cell = names.cell(self.cell), digit = self.digit))
    }

    fn why(&self, narrator: &mut Narrator<'_>) {
        let Some(line) = self.line else { return narrator.place_in_cell(self.cell, self.digit) };
        narrator.seek(line, Digits::only(self.digit));
        narrator.show_last_place(line, self.digit, Some(self.cell));
        narrator.place(self.cell, self.digit);
    }
}
