//! The board: an ARIA grid of cells, with a gap for a sign between each two.

use futoshiki::{Cell, Side, Size};
use leptos::prelude::*;

use super::icon::{self, icon};
use super::picture::{CellLook, Ink, Picture, Shade, SignState};
use crate::browser;
use crate::reactive::{Derived, Handler, State, live, replaced};

/// What makes a board the page's main one.
#[derive(Clone, Copy)]
pub struct Controls {
    /// The board's one tab stop.
    pub cursor: State<Cell>,
    pub on_cell: Handler<Cell>,
    /// With the left or upper cell. None where signs cannot be changed.
    pub on_gap: Option<Handler<(Cell, Side)>>,
}

pub fn board(label: &'static str, picture: Derived<Picture>, controls: Option<Controls>) -> AnyView {
    let size = Derived::new(move || picture.with(|picture| picture.size));
    let grid = replaced(move || {
        let size = size.get();
        let cells: Vec<Cell> = size.cells().collect();
        let rows: Vec<AnyView> =
            cells.chunks(size.get().into()).flat_map(|cells| rows(size, cells, picture, controls)).collect();
        view! {
            <div class="board" role="grid" aria-label=label data-size=size.get().to_string() data-board=controls.is_some()>
                {rows}
            </div>
        }.into_any()
    });
    let on_tap = move |event: web_sys::MouseEvent| tapped(&event, size.get_untracked(), controls);
    let class = if controls.is_some_and(|controls| controls.on_gap.is_some()) {
        "board-frame signs-editable"
    } else {
        "board-frame"
    };
    view! { <div class=class on:click=on_tap>{grid}</div> }.into_any()
}

/// One listener serves the whole board.
fn tapped(event: &web_sys::Event, size: Size, controls: Option<Controls>) {
    let Some(controls) = controls else { return };
    let attribute = |name: &str| browser::target_within(event, &format!("[{name}]"))?.get_attribute(name);
    let cell = |index: &str| size.nth_cell(index.parse().ok()?);
    if let Some(cell) = attribute("data-cell").and_then(|index| cell(&index)) {
        controls.on_cell.run(cell);
    } else if let Some((gap, on_gap)) = attribute("data-gap").zip(controls.on_gap)
        && let Some((first, second)) = gap.split_once('-').and_then(|(first, second)| cell(first).zip(cell(second)))
        && let Some(side) = first.side_of(second)
    {
        on_gap.run((first, side));
    }
}

/// A row of cells, and the row of gaps below it unless it is the last.
fn rows(size: Size, cells: &[Cell], picture: Derived<Picture>, controls: Option<Controls>) -> Vec<AnyView> {
    let (mut across, mut below) = (Vec::new(), Vec::new());
    for &cell in cells {
        let look = Derived::new(move || picture.with(|picture| picture.cell(cell)));
        across.push(cell_view(size, cell, look, controls.map(|controls| controls.cursor)));
        across.extend(gap_view(size, cell, Side::Right, look));
        below.extend(gap_view(size, cell, Side::Down, look));
    }
    let mut rows = vec![view! { <div class="cells" role="row">{across}</div> }.into_any()];
    rows.extend((!below.is_empty()).then(|| view! { <div class="gaps" aria-hidden="true">{below}</div> }.into_any()));
    rows
}

fn cell_view(size: Size, cell: Cell, look: Derived<CellLook>, cursor: Option<State<Cell>>) -> AnyView {
    // Its own memo, so that a change of shade leaves the digits' nodes alone.
    let written = Derived::new(move || {
        let CellLook { digit, rival, notes, struck, .. } = look.get();
        CellLook { digit, rival, notes, struck, ..CellLook::default() }
    });
    // Each attribute is followed alone: drawing the cell again would take its tabindex away, and the focus with it.
    view! {
        <div
            role="gridcell"
            class=move || look.with(classes)
            data-cell=cell.index(size).to_string()
            data-digit=move || written.get().digit.map(|digit| digit.to_string())
            aria-label=move || announce(cell, &look.get())
            aria-selected=move || look.get().is_selected.then_some("true")
            tabindex=move || cursor.map(|cursor| if cursor.get() == cell { "0" } else { "-1" })
        >
            {live(move || written.with(marks).into_any())}
        </div>
    }
    .into_any()
}

/// The digit, or else the notes.
fn marks(look: &CellLook) -> Vec<AnyView> {
    let mark =
        |class: String, digit: u8| view! { <span class=class aria-hidden="true">{digit.to_string()}</span> }.into_any();
    let note =
        |digit: u8| mark(format!("note n{digit}{}", if look.struck.contains(digit) { " struck" } else { "" }), digit);
    match look.digit {
        Some(digit) => [mark("digit".to_owned(), digit)]
            .into_iter()
            .chain(look.rival.map(|rival| mark("rival".to_owned(), rival)))
            .collect(),
        None => look.notes.iter().map(note).collect(),
    }
}

fn gap_view(size: Size, cell: Cell, side: Side, look: Derived<CellLook>) -> Option<AnyView> {
    let cells = format!("{}-{}", cell.index(size), cell.neighbour(side, size)?.index(size));
    let sign = Derived::new(move || look.get().signs[side as usize]);
    Some(live(move || {
        let sign = sign.get();
        let class = match sign.map(|sign| sign.state).unwrap_or_default() {
            SignState::Plain => "gap",
            SignState::Satisfied => "gap satisfied",
            SignState::Broken => "gap broken",
            SignState::Cited => "gap cited",
        };
        let points = sign.map(|sign| if sign.is_less { "<" } else { ">" });
        let shape = sign.map(|_| icon(icon::SIGN));
        view! { <div class=class aria-hidden="true" data-gap=cells.clone() data-sign=points>{shape}</div> }.into_any()
    }))
}

fn classes(look: &CellLook) -> String {
    let ink = ["clue", "entered", "found", "supposed"][look.ink as usize];
    let shade = ["", " in-line", " same-digit", " cited", " target"][look.shade as usize];
    let flag = |is_set: bool, class: &'static str| if is_set { class } else { "" };
    ["cell ", ink, shade, flag(look.notes_are_jotted, " jotted"), flag(look.is_repeated || look.is_wrong, " faulty")]
        .concat()
}

fn announce(cell: Cell, look: &CellLook) -> String {
    let notes = || (look.notes - look.struck).iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join(" ");
    let mut parts = vec![match (look.digit, look.ink) {
        (Some(digit), Ink::Clue) => format!("clue {digit}"),
        (Some(digit), Ink::Supposed) => format!("supposed {digit}"),
        (Some(digit), _) => digit.to_string(),
        (None, _) if look.notes.is_empty() => "empty".to_owned(),
        (None, _) => format!("notes {}", notes()),
    }];
    parts.extend(look.rival.map(|rival| format!("or {rival}")));
    let flags = [(look.is_repeated, "repeated"), (look.is_wrong, "wrong"), (look.shade >= Shade::Cited, "highlighted")];
    parts.extend(flags.into_iter().filter(|&(is_set, _)| is_set).map(|(_, word)| word.to_owned()));
    for (sign, place) in look.signs.into_iter().zip(["above", "to the right", "below", "to the left"]) {
        let Some(sign) = sign else { continue };
        let broken = if sign.state == SignState::Broken { "should be " } else { "" };
        parts.push(format!("{broken}{} than the cell {place}", if sign.is_less { "less" } else { "greater" }));
    }
    format!("Row {}, column {}: {}", cell.row() + 1, cell.column() + 1, parts.join(", "))
}
