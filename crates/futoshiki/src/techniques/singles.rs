//! Tells the only number left for a cell, and the only place for a number in a line.

use futoshiki_messages::{Message, message};

use super::{Explained, Nudge, Technique};
use crate::logic::single::Single;
use crate::scene::{Names, Narrator};
use crate::{Line, Position};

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
    fn nudge(&self, position: &Position) -> Nudge {
        if let Some(line) = self.line {
            return Nudge::along(line, message!("where-only-place", line = line.name(), digit = self.digit));
        }
        if let Some(line) = self.line_it_fills(position) {
            return Nudge::along(line, message!("where-last-cell", line = line.name()));
        }
        let [row, column] = self.cell.lines();
        let line = if position.held(column).len() > position.held(row).len() { column } else { row };
        Nudge::along(line, message!("where-only-number", line = line.name()))
    }

    fn what(&self, names: &Names<'_>) -> Option<Message> {
        Some(message!("what-place", cell = names.cell(self.cell), digit = self.digit))
    }

    fn why(&self, narrator: &mut Narrator<'_>) {
        match self.line {
            Some(line) => {
                narrator.open_with(message!("why-line-needs", line = line.name(), digit = self.digit), Some(line));
                narrator.place_in_line(line, self.cell, self.digit);
            }
            None => narrator.place_in_cell(self.cell, self.digit),
        }
    }
}
