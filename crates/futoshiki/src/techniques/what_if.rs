//! Tells a what-if: the supposition, and then one move a scene, up to its contradiction.

use futoshiki_messages::message;

use super::{Explained, Nudge};
use crate::logic::Inference;
use crate::logic::chain::Chain;
use crate::logic::single::Single;
use crate::logic::what_if::{DeadEnd, WhatIf, WhatIfMove};
use crate::puzzle::Options;
use crate::scene::{Narrator, one_of};
use crate::{Digits, HintScene, Position, Size};

impl Explained for WhatIf {
    fn nudge(&self, _: &Position, _: &[HintScene]) -> Nudge {
        let [row, column] = self.supposition.cell.lines();
        let sentence = message!("where-what-if", row = row.name(), column = column.name());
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
        narrator.end_scene();
        for (index, next) in self.moves.iter().enumerate() {
            match *next {
                WhatIfMove::Suppose(_) => {}
                WhatIfMove::Chain(chain) if self.serves_one_place(index, chain, narrator.position.size()) => {
                    narrator.postpone(chain)
                }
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
        narrator.refute(cell, digits);
    }
}

impl WhatIf {
    /// Whether the chain at this index is needed only to keep one number out of one place in a line.
    fn serves_one_place(&self, index: usize, chain: Chain, size: Size) -> bool {
        let (mut for_lines, mut for_cells) = (Options::default(), Options::default());
        for later in &self.moves[index + 1..] {
            let is_along_a_line = matches!(later, WhatIfMove::Place(Single { line: Some(_), .. }));
            let needs = if is_along_a_line { &mut for_lines } else { &mut for_cells };
            later.premises(size, &mut |cell, digits| needs[cell] |= digits);
        }
        let needs = if matches!(self.dead_end, DeadEnd::NoPlace(..)) { &mut for_lines } else { &mut for_cells };
        self.dead_end.premises(size, &mut |cell, digits| needs[cell] |= digits);
        let to = chain.path.to;
        (for_lines[to] & chain.excluded()).len() == 1 && !for_cells[to].meets(chain.excluded())
    }
}
