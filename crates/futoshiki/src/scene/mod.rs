//! Scenes, and the narrator that writes them. A technique says its own sentences, and leaves it to the narrator to
//! show why each of its premises holds.

mod chains;
mod data;
mod facts;
mod held;
mod names;
mod narrator;
mod places;
mod supposing;
mod trial;

pub use self::data::{CellNotes, Contradiction, HintScene, NoteRole, RuledOutBy, StruckNote, SupposedNumber};
pub(crate) use self::names::{Names, all_lines, all_of, one_of, range, this_cell};
pub(crate) use self::narrator::{Narration, Narrator};
