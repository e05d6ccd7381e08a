//! Tells the two moves that take no reasoning: a number from the solution, and one that its line has already.

use futoshiki_messages::{Message, message};

use super::{Explained, Nudge};
use crate::hint::{Repeat, Reveal};
use crate::scene::{Names, Narrator};
use crate::{Cell, Digits, HintScene, Position};

impl Explained for Reveal {
    fn nudge(&self, _: &Position, _: &[HintScene]) -> Nudge {
        Nudge { sentence: message!("where-reveal"), lines: Vec::new() }
    }

    fn what(&self, names: &Names<'_>, _: &[(Cell, Digits)]) -> Option<Message> {
        Some(message!("what-place", cell = names.cell(self.cell), digit = self.digit))
    }

    fn why(&self, narrator: &mut Narrator<'_>) {
        narrator.say(message!("why-reveal", cell = narrator.names.cell(self.cell), digit = self.digit));
        narrator.place(self.cell, self.digit);
    }
}

impl Explained for Repeat {
    fn nudge(&self, _: &Position, _: &[HintScene]) -> Nudge {
        Nudge { sentence: message!("where-repeat"), lines: self.cell.lines().into() }
    }

    fn why(&self, narrator: &mut Narrator<'_>) {
        narrator.show_out(self.cell, Digits::only(self.digit));
    }
}
