//! The device's time and local date.

use crate::reactive::{Derived, State};
use futoshiki::Date;

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// The local date, kept up to date through midnight and sleep.
pub fn today() -> Derived<Date> {
    let tick = State::new(());
    super::every_second(move || tick.set(()));
    Derived::new(move || {
        tick.get();
        let now = js_sys::Date::new_0();
        Date::new(now.get_full_year(), now.get_month() + 1, now.get_date()).unwrap_or(Date::MIN)
    })
}

/// "4:07", or "1:04:07".
pub fn duration(seconds: u32) -> String {
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}
