//! A board in miniature. A list may hold dozens, so it is one drawing and not a grid of cells.

use std::fmt::Write;

use futoshiki::{Cell, Side};
use futoshiki_state::board::{BoardLook, Ink};
use leptos::prelude::*;

/// From one cell to the next. A cell is 10 wide.
const PITCH: u32 = 14;

#[component]
pub fn Thumbnail(look: BoardLook) -> impl IntoView {
    let corner = |cell: Cell| (u32::from(cell.column()) * PITCH, u32::from(cell.row()) * PITCH);
    let (mut boxes, mut signs) = (String::new(), String::new());
    for cell in look.size.cells() {
        let ((x, y), gaps) = (corner(cell), look.cell(cell).gaps);
        _ = write!(boxes, "M{x} {y}h10v10h-10z");
        let across =
            gaps[Side::Right as usize].is_less.map(|less| if less { "m13 3-2 2 2 2" } else { "m11 3 2 2-2 2" });
        let down = gaps[Side::Down as usize].is_less.map(|less| if less { "m3 13 2-2 2 2" } else { "m3 11 2 2 2-2" });
        for shape in across.into_iter().chain(down) {
            _ = write!(signs, "M{x} {y}{shape}");
        }
    }
    let digit = |cell: Cell| {
        let ((x, y), look) = (corner(cell), look.cell(cell));
        let class = if look.ink == Ink::Clue { "clue" } else { "entered" };
        let digit = look.writing.digit?.to_string();
        Some(view! { <text class=class x=(x + 5).to_string() y=(y + 8).to_string()>{digit}</text> })
    };
    let side = u32::from(look.size.get()) * PITCH - 2;
    view! {
        <svg class="thumbnail" viewBox=format!("-1 -1 {side} {side}") aria-hidden="true">
            <path class="boxes" d=boxes />
            <path class="signs" d=signs />
            {look.size.cells().filter_map(digit).collect_view()}
        </svg>
    }
}
