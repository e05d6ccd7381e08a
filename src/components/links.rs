//! Arrows over the board, from a number to the cells in which it strikes that number out.

use futoshiki::{Cell, Size};
use futoshiki_state::board::{BoardLook, Link};
use futoshiki_state::touch::gap_percent;
use leptos::prelude::*;

/// The side of a cell, in the drawing's units.
const CELL: i32 = 100;
/// An arrow leaves and lands this far from a cell's middle, toward the other cell, so that it clears any sign.
const SHIFT: i32 = 36;
/// The length and half the width of an arrowhead.
const HEAD: i32 = 9;

#[component]
pub fn Links(look: Signal<BoardLook>) -> impl IntoView {
    let size = look.read_untracked().size;
    let links = Memo::new(move |_| look.read().links.clone());
    let side = start_of(size.get() - 1, size) + CELL;
    let path = move || links.read().iter().map(|&link| arrow(link, size)).collect::<String>();
    view! { <svg class="links" viewBox=format!("0 0 {side} {side}") aria-hidden="true"><path d=path /></svg> }
}

/// Where a row or column begins.
fn start_of(line: u8, size: Size) -> i32 {
    i32::from(line) * (CELL + i32::from(gap_percent(size)))
}

/// An SVG path that runs in the gap beside the two cells' line, so that it covers no number.
fn arrow(Link { from, to }: Link, size: Size) -> String {
    let is_in_row = from.row() == to.row();
    let along = |cell: Cell| start_of(if is_in_row { cell.column() } else { cell.row() }, size) + CELL / 2;
    let line = if is_in_row { from.row() } else { from.column() };
    // The last line has no gap after it, so its arrows run in the gap before it.
    let (edge, outward) =
        if line + 1 < size.get() { (start_of(line, size) + CELL, 1) } else { (start_of(line, size), -1) };
    let onward = (along(to) - along(from)).signum();
    let (start, end) = (along(from) + onward * SHIFT, along(to) - onward * SHIFT);
    let lane = edge + outward * i32::from(gap_percent(size)) * 7 / 8;
    let point =
        |along: i32, across: i32| if is_in_row { format!("{along} {across}") } else { format!("{across} {along}") };
    let turn = onward * 2 * HEAD;
    let shaft = [
        format!("M{}", point(start, edge)),
        format!("Q{} {}", point(start, lane), point(start + turn, lane)),
        format!("L{}", point(end - turn, lane)),
        format!("Q{} {}", point(end, lane), point(end, edge)),
    ];
    let barb = edge + outward * HEAD;
    shaft.concat() + &format!("M{}L{}L{}", point(end - HEAD, barb), point(end, edge), point(end + HEAD, barb))
}
