//! One cell of a board, and one gap.

use futoshiki::{Cell, Digits, Size};
use futoshiki_state::board::{Aside, CellLook, GapState, Ink, Shade, Writing};
use leptos::prelude::*;

use super::icon::{Glyph, Icon};

/// What one cell follows. The board sets these where they differ: were they memos of its look, every tap would wake
/// the followers of all its cells.
#[derive(Clone, Copy)]
pub struct CellSignals {
    /// Without the shade that follows the selection, which changes in many cells at once.
    pub look: RwSignal<CellLook>,
    shade: RwSignal<Shade>,
    /// None on a board that takes no keys.
    has_cursor: RwSignal<Option<bool>>,
}

impl CellSignals {
    pub fn new(look: CellLook, has_cursor: Option<bool>) -> Self {
        Self {
            look: RwSignal::new(unshaded(look)),
            shade: RwSignal::new(look.shade),
            has_cursor: RwSignal::new(has_cursor),
        }
    }

    pub fn set(self, look: CellLook, has_cursor: Option<bool>) {
        set_if_changed(self.look, unshaded(look));
        set_if_changed(self.shade, look.shade);
        set_if_changed(self.has_cursor, has_cursor);
    }
}

fn unshaded(look: CellLook) -> CellLook {
    CellLook { shade: if look.shade < Shade::Cited { Shade::None } else { look.shade }, ..look }
}

fn set_if_changed<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}

#[component]
pub fn CellView(size: Size, cell: Cell, signals: CellSignals) -> impl IntoView {
    let CellSignals { look, shade, has_cursor } = signals;
    // Its own memo, so that being selected leaves the digits' nodes alone.
    let writing = Memo::new(move |_| look.get().writing);
    // Each attribute is followed alone: drawing the cell again would take its tabindex away, and the focus with it.
    view! {
        <div
            role="gridcell"
            class=move || classes(&CellLook { shade: shade.get(), ..look.get() })
            data-cell=cell.index(size).to_string()
            data-digit=move || writing.get().digit.map(|digit| digit.to_string())
            data-name=move || look.get().name.map(|name| name.to_string())
            aria-label=move || announce(cell, &look.get())
            aria-selected=move || look.get().is_selected.then_some("true")
            tabindex=move || has_cursor.get().map(|has_cursor| if has_cursor { "0" } else { "-1" })
        >
            {move || marks(writing.get())}
        </div>
    }
}

/// `look` is that of `cell`, which is the left or upper one.
#[component]
pub fn GapView(size: Size, cell: Cell, other: Cell, look: RwSignal<CellLook>) -> impl IntoView {
    let gap = Memo::new(move |_| cell.side_of(other).map(|side| look.get().gaps[side as usize]).unwrap_or_default());
    move || {
        let gap = gap.get();
        let class = match gap.state {
            GapState::Plain => "gap",
            GapState::Satisfied => "gap satisfied",
            GapState::Broken => "gap broken",
            GapState::Cited => "gap cited",
            GapState::Doubted => "gap doubted",
        };
        view! {
            <div
                class=class
                aria-hidden="true"
                data-gap=format!("{}-{}", cell.index(size), other.index(size))
                data-sign=gap.is_less.map(|is_less| if is_less { "<" } else { ">" })
            >
                {gap.is_less.map(|_| view! { <Glyph icon=Icon::Sign /> })}
            </div>
        }
    }
}

/// The digit, or else the notes. Spaces part them, so that the cell's text reads as its label does.
fn marks(writing: Writing) -> impl IntoView {
    let note =
        |digit: u8| (format!("note n{digit}{}", if writing.struck.contains(digit) { " struck" } else { "" }), digit);
    let marks: Vec<(String, u8)> = match writing.digit {
        Some(digit) => vec![("digit".to_owned(), digit)],
        None => writing.notes.iter().map(note).collect(),
    };
    let mark = |(index, (class, digit)): (usize, (String, u8))| {
        view! { {(index > 0).then_some(" ")}<span class=class aria-hidden="true">{digit.to_string()}</span> }
    };
    let aside = writing.aside.map(|aside| match aside {
        Aside::Rival(digit) => ("aside rival", digit),
        Aside::Mistaken(digit) => ("aside mistaken", digit),
    });
    view! {
        {marks.into_iter().enumerate().map(mark).collect_view()}
        {aside.map(|(class, digit)| view! { <span class=class aria-hidden="true" data-aside=digit.to_string()></span> })}
    }
}

fn classes(look: &CellLook) -> String {
    let ink = match look.ink {
        Ink::Clue => "cell clue",
        Ink::Own => "cell entered",
        Ink::Found => "cell found",
        Ink::Supposed => "cell supposed",
    };
    let shade = match look.shade {
        Shade::None => "",
        Shade::InLine => " in-line",
        Shade::SameDigit => " same-digit",
        Shade::Cited => " cited",
        Shade::Target => " target",
    };
    let flags = [
        (look.notes_are_own, " jotted"),
        (look.is_repeated || look.is_wrong, " faulty"),
        (look.is_doubted, " doubted"),
    ];
    [ink, shade].into_iter().chain(those_set(flags)).collect()
}

fn announce(cell: Cell, look: &CellLook) -> String {
    let Writing { digit, aside, notes, struck } = look.writing;
    let listed = |digits: Digits| digits.iter().map(|digit| digit.to_string()).collect::<Vec<String>>().join(" ");
    let mut parts = vec![match (digit, look.ink) {
        (Some(digit), Ink::Clue) => format!("clue {digit}"),
        (Some(digit), Ink::Supposed) => format!("supposed {digit}"),
        (Some(digit), Ink::Own | Ink::Found) => digit.to_string(),
        (None, _) if notes.is_empty() => "empty".to_owned(),
        (None, _) if struck.is_empty() => format!("notes {}", listed(notes)),
        (None, _) => format!("notes {}, ruling out {}", listed(notes), listed(struck)),
    }];
    parts.extend(aside.map(|aside| match aside {
        Aside::Rival(digit) => format!("or {digit}"),
        Aside::Mistaken(digit) => format!("not your {digit}"),
    }));
    let flags = [
        (look.is_repeated, "repeated"),
        (look.is_wrong, "wrong"),
        (look.shade >= Shade::Cited, "highlighted"),
        (look.is_doubted, "to check"),
    ];
    parts.extend(those_set(flags).map(str::to_owned));
    for (gap, place) in look.gaps.into_iter().zip(["above", "to the right", "below", "to the left"]) {
        if let Some(is_less) = gap.is_less {
            let broken = if gap.state == GapState::Broken { "should be " } else { "" };
            parts.push(format!("{broken}{} than the cell {place}", if is_less { "less" } else { "greater" }));
        }
        if gap.state == GapState::Doubted {
            parts.push(format!("check the gap {place}"));
        }
    }
    format!("Row {}, column {}: {}", cell.row() + 1, cell.column() + 1, parts.join(", "))
}

fn those_set(flags: impl IntoIterator<Item = (bool, &'static str)>) -> impl Iterator<Item = &'static str> {
    flags.into_iter().filter_map(|(is_set, word)| is_set.then_some(word))
}
