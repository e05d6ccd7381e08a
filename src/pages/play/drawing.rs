//! What the board shows during a game.

use futoshiki::Position;

use super::table::{Advice, Table};
use crate::components::picture::{Ink, Picture, Shade, SignState};
use crate::components::reason;

pub fn picture(table: Table) -> Picture {
    if table.result.with(Option::is_some) {
        let mut picture = Picture::of(&Position::new(table.puzzle()));
        table.deal.with_untracked(|deal| picture.fill(&deal.solution));
        return picture;
    }
    let position = table.game.with(futoshiki::Game::position);
    table.advice.with(|advice| {
        let mut picture = match advice {
            // A reason rests on what hints have ruled out, never on jottings, so those step aside.
            Advice::Why(hint) => reason::picture(&position, hint, table.scene.get(), &Picture::of),
            _ => with_notes(table, &position),
        };
        match advice {
            // Its number is not in until the player says so.
            Advice::Why(hint) => {
                let placed = hint.steps.iter().filter_map(|step| step.place);
                placed.for_each(|(cell, _)| picture.change(cell, |look| look.ink = Ink::Supposed));
            }
            Advice::WhereToLook(hint) => picture.show(&hint.nudge),
            Advice::Mistake(mistakes) if table.pointing.get() => {
                picture.mark_wrong(&[&mistakes.digits[..], &mistakes.notes].concat())
            }
            Advice::Mistake(_) => {}
            Advice::None | Advice::Remark(_) => show_selection(table, &position, &mut picture),
        }
        picture
    })
}

fn with_notes(table: Table, position: &Position) -> Picture {
    let mut picture = Picture::of(position);
    for cell in position.size().cells() {
        let jotted = table.game.with(|game| game.notes(cell));
        if !jotted.is_empty() {
            picture.change(cell, |look| (look.notes, look.notes_are_jotted) = (jotted, true));
        }
    }
    let satisfied = position.puzzle().signs().filter(|&sign| position.obeys(sign) == Some(true));
    satisfied.for_each(|sign| picture.mark_sign(sign, SignState::Satisfied));
    if table.shared.settings.get().mark_conflicts {
        picture.mark_conflicts(position);
    }
    picture
}

fn show_selection(table: Table, position: &Position, picture: &mut Picture) {
    let (size, cursor) = (position.size(), table.cursor.get());
    cursor.peers(size).for_each(|cell| picture.shade(cell, Shade::InLine));
    let same =
        size.cells().filter(|&cell| position.digit(cell).is_some() && position.digit(cell) == position.digit(cursor));
    same.for_each(|cell| picture.shade(cell, Shade::SameDigit));
    picture.change(cursor, |look| look.is_selected = true);
}
