//! Tells a what-if: the supposition, and then one move a scene, up to its contradiction.

use futoshiki_messages::message;

use super::{Explained, Nudge};
use crate::logic::single::Single;
use crate::logic::what_if::{DeadEnd, WhatIf, WhatIfMove};
use crate::scene::{Narrator, one_of};
use crate::{Digits, HintScene, Position};

impl Explained for WhatIf {
    fn nudge(&self, position: &Position, _: &[HintScene]) -> Nudge {
        let cell = self.supposition.cell;
        let ([row, column], digits) =
            (cell.lines(), one_of((self.supposition.digits() & position.options(cell)).iter()));
        let sentence = message!("where-what-if", row = row.name(), column = column.name(), digits);
        Nudge { sentence, lines: vec![row, column] }
    }

    fn why(&self, narrator: &mut Narrator<'_>) {
        let cell = self.supposition.cell;
        let digits = self.supposition.digits() & narrator.options(cell);
        narrator.say(message!("why-suppose", cell = narrator.names.cell(cell), digits = one_of(digits.iter())));
        // The moves are easier to follow for knowing where they lead.
        match self.dead_end {
            DeadEnd::NoPlace(line, digit) => narrator.signpost(message!("aim-no-place", line = line.name(), digit)),
            DeadEnd::NoDigit(end) if end != cell && narrator.position.digit(end).is_none() => {
                narrator.signpost(message!("aim-no-number", cell = narrator.names.cell(end)));
            }
            DeadEnd::NoDigit(_) => {}
        }
        narrator.suppose(cell, digits);
        for next in &self.moves {
            match *next {
                WhatIfMove::Suppose(_) => {}
                WhatIfMove::Chain(chain) => narrator.tell_chain(chain, Digits::NONE),
                WhatIfMove::Place(Single { cell, digit, line: None }) => {
                    narrator.follow_options(cell, Digits::only(digit))
                }
                WhatIfMove::Place(Single { cell, digit, line: Some(line) }) => {
                    narrator.follow_only_place(line, cell, digit);
                }
            }
        }
        match self.dead_end {
            DeadEnd::NoDigit(cell) => narrator.follow_no_number(cell),
            DeadEnd::NoPlace(line, digit) => narrator.follow_no_place(line, digit),
        }
        narrator.end_supposition();
        narrator.say(message!("why-impossible", cell = narrator.names.cell(cell), digits = one_of(digits.iter())));
        narrator.rule_out(cell, digits);
        narrator.end_scene();
    }
}
