//! Tells a what-if: first the facts that it uses, then the supposition, move by move, up to its contradiction.

use futoshiki_messages::message;

use super::{Explained, Nudge};
use crate::grid::CellSet;
use crate::logic::Inference;
use crate::logic::single::Single;
use crate::logic::what_if::{DeadEnd, WhatIf, WhatIfMove};
use crate::puzzle::Options;
use crate::scene::{Narrator, one_of};
use crate::{Cell, Digits, Line, Position};

impl Explained for WhatIf {
    fn nudge(&self, position: &Position) -> Nudge {
        let (cell, options) = (self.supposition.cell, position.all_options());
        let digit = (self.supposition.digits() & options[cell]).lowest();
        // The line with fewer places to try is the kinder one, unless it has just one and so gives the cell away.
        let places = |line: Line| options.places(line, digit).len();
        let [row, column] = cell.lines();
        let line = if places(row) < 2 || (2..places(row)).contains(&places(column)) { column } else { row };
        Nudge::along(line, message!("where-what-if", line = line.name(), digit))
    }

    fn why(&self, narrator: &mut Narrator<'_>) {
        narrator.open_with(message!("why-facts-first"), None);
        self.show_facts(narrator);
        narrator.forget_opening();
        let cell = self.supposition.cell;
        let digits = self.supposition.digits() & narrator.options(cell);
        narrator.say(message!("why-suppose", cell = narrator.names.cell(cell), digits = one_of(digits.iter())));
        narrator.suppose(cell, digits);
        for next in &self.moves {
            match *next {
                WhatIfMove::Suppose(_) => {}
                WhatIfMove::Chain(chain) => narrator.follow_chain(chain),
                WhatIfMove::Place(Single { cell, digit, line: None }) => narrator.follow_only_number(cell, digit),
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

impl WhatIf {
    /// Shows what is really so of each cell and line that a move uses, so that the supposition can run unbroken.
    fn show_facts(&self, narrator: &mut Narrator<'_>) {
        let size = narrator.position.size();
        // `supplied` has all that the moves so far rule out, and `trimmed` only what they say of the cell itself.
        let (mut supplied, mut trimmed) = (Options::default(), Options::default());
        let show_line =
            |narrator: &mut Narrator<'_>, supplied: &Options, line: Line, digit: u8, place: Option<Cell>| {
                let may_stay = |&cell: &Cell| Some(cell) == place || supplied[cell].contains(digit);
                narrator.show_places(line, digit, line.cells(size).filter(may_stay).collect::<CellSet>());
            };
        for &next in &self.moves {
            match next {
                WhatIfMove::Suppose(_) => {}
                WhatIfMove::Place(Single { cell, digit, line: Some(line) }) => {
                    show_line(narrator, &supplied, line, digit, Some(cell));
                }
                WhatIfMove::Place(Single { cell, digit, line: None }) => {
                    if !(size.digits() - Digits::only(digit) - trimmed[cell]).is_empty() {
                        narrator.show_options(cell, supplied[cell] | Digits::only(digit));
                    }
                }
                WhatIfMove::Chain(chain) => chain.premises(size, &mut |cell, digits| {
                    let left_to_the_moves = supplied[cell] & narrator.options(cell);
                    narrator.show_out(cell, digits - trimmed[cell] - left_to_the_moves);
                }),
            }
            next.conclusions(size, &mut |cell, digits| {
                supplied[cell] |= digits;
                if cell == next.cell() {
                    trimmed[cell] |= digits;
                }
            });
        }
        match self.dead_end {
            DeadEnd::NoPlace(line, digit) => show_line(narrator, &supplied, line, digit, None),
            DeadEnd::NoDigit(cell) if self.fills(cell) || (size.digits() - trimmed[cell]).is_empty() => {}
            DeadEnd::NoDigit(cell) => narrator.show_options(cell, supplied[cell]),
        }
    }

    fn fills(&self, cell: Cell) -> bool {
        self.moves.iter().any(|next| next.cell() == cell && next.digit().is_some())
    }
}
