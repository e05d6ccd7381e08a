//! Asks for a size and level, for New puzzle and Print.

use futoshiki::{Level, Size};
use leptos::prelude::*;

use super::button::choice;
use crate::reactive::{Derived, Handler};

pub type Kind = (Size, Level);

pub fn choices(kind: Derived<Kind>, choose: Handler<Kind>) -> AnyView {
    // A 3×3 can be solved, but is not generated.
    let sizes = || Size::all().skip(1);
    let size = choice(
        "Size",
        sizes().map(|size| size.to_string()).collect(),
        Derived::new(move || sizes().position(|size| size == kind.get().0).unwrap_or(0)),
        Handler::new(move |index: usize| choose.run((sizes().nth(index).unwrap_or(Size::MAX), kind.get_untracked().1))),
    );
    let level = choice(
        "Level",
        Level::PLAYABLE.iter().map(ToString::to_string).collect(),
        Derived::new(move || kind.get().1 as usize),
        Handler::new(move |index: usize| choose.run((kind.get_untracked().0, Level::PLAYABLE[index]))),
    );
    vec![size, level].into_any()
}
