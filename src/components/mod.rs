//! The parts that pages and dialogs are made of.

mod board;
mod button;
mod cell;
mod cell_label;
mod fields;
mod figure;
mod grid;
mod icon;
mod keeping;
mod keyed;
mod keypad;
mod paper;
mod reason;
mod stage;
mod thumbnail;

pub use self::board::{Board, Gesture, MainBoard};
pub use self::button::Button;
pub use self::fields::{Checkbox, Choices, FileButton, Picker, TextField};
pub use self::figure::Figure;
pub use self::icon::{Glyph, Icon};
pub use self::keeping::KeepingAdvice;
pub use self::keyed::Keyed;
pub use self::keypad::{KeyLook, Keypad};
pub use self::paper::Paper;
pub use self::reason::{ReasonText, SentenceText, WalkButtons};
pub use self::stage::{Shortcuts, Status, Toolbar, Working};
pub use self::thumbnail::Thumbnail;
