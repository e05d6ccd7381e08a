//! Tells a player what they have got wrong.

use futoshiki_messages::{Message, message};

use crate::Mistakes;

impl Mistakes {
    /// Says that something is wrong, but not where. Wrong digits come before wrong notes.
    pub fn what_is_wrong(&self) -> Message {
        match self.digits.len() {
            0 => message!("mistake-notes"),
            count => message!("mistake-digits", count),
        }
    }

    /// Names the cells, or where there are many, points to the marks on the board.
    pub fn where_wrong(&self) -> Message {
        match self.digits[..] {
            [] => message!("mistake-in-marked-notes"),
            [cell] => message!("mistake-in-one-cell", cell = cell.name()),
            [first, second] => message!("mistake-in-two-cells", first = first.name(), second = second.name()),
            [first, second, third] => {
                message!("mistake-in-three-cells", first = first.name(), second = second.name(), third = third.name())
            }
            _ => message!("mistake-in-marked-cells", count = self.digits.len()),
        }
    }
}
