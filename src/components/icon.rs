//! Line icons on a 24-unit square.

use leptos::prelude::*;

/// Points left. Every sign is this one shape, turned, as fonts draw `<` and `∧` differently.
pub const SIGN: &str = "M17.5 4.5 6.5 12l11 7.5";
pub const UNDO: &str = "M9 5 4 10l5 5M4 10h10.5a5 5 0 0 1 0 10H11";
pub const REDO: &str = "m15 5 5 5-5 5m5-5H9.5a5 5 0 0 0 0 10H13";
pub const ERASE: &str = "M9 5h12v14H9l-6-7zm3 4 5 6m0-6-5 6";
pub const PENCIL: &str = "m4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4";
pub const MENU: &str = "M4 7h16M4 12h16M4 17h16";
pub const CLOSE: &str = "m6 6 12 12m0-12L6 18";
pub const PREVIOUS: &str = "m14.5 6-6 6 6 6";
pub const NEXT: &str = "m9.5 6 6 6-6 6";
pub const LIST: &str = "M9 7h11M9 12h11M9 17h11M4 7h.5M4 12h.5M4 17h.5";
pub const CALENDAR: &str = "M4 6h16v14H4zm0 5h16M8 3v5m8-5v5";
pub const PLUS: &str = "M12 5v14M5 12h14";

pub fn icon(path: &'static str) -> AnyView {
    view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=path /></svg> }.into_any()
}
