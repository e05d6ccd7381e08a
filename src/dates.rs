//! Dates as the browser's `Intl` writes them in the page's language, and durations.

use futoshiki::Date;
use js_sys::Intl::DateTimeFormat;
use js_sys::{Array, Object, Reflect};
use wasm_bindgen::JsValue;

use crate::words::t;

// A formatter is slow to make and quick to use, and a calendar writes some forty dates.
thread_local! {
    static SHORT: DateTimeFormat = formatter(&[("weekday", "short"), ("day", "numeric"), ("month", "short")]);
    static LONG: DateTimeFormat = formatter(&[("day", "numeric"), ("month", "long"), ("year", "numeric")]);
    static MONTH: DateTimeFormat = formatter(&[("month", "long"), ("year", "numeric")]);
    static WEEKDAY: DateTimeFormat = formatter(&[("weekday", "short")]);
}

/// "Fri 25 Dec".
pub fn short(date: Date) -> String {
    SHORT.with(|formatter| format(formatter, date))
}

/// "25 December 2026".
pub fn long(date: Date) -> String {
    LONG.with(|formatter| format(formatter, date))
}

/// "December 2026".
pub fn month(date: Date) -> String {
    MONTH.with(|formatter| format(formatter, date))
}

/// "Fri".
pub fn weekday(date: Date) -> String {
    WEEKDAY.with(|formatter| format(formatter, date))
}

/// The short names of the days of the week, from Monday.
pub fn weekdays() -> impl Iterator<Item = String> {
    // The calendar's first day is a Monday.
    (0..7).filter_map(|days| Date::MIN.plus_days(days)).map(weekday)
}

/// "4:07", or "1:04:07".
pub fn duration(seconds: u32) -> String {
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

fn formatter(parts: &[(&str, &str)]) -> DateTimeFormat {
    let options = Object::new();
    // JavaScript reads a bare date as midnight in UTC, which is the day before in any zone to the west.
    for &(name, value) in parts.iter().chain(&[("timeZone", "UTC")]) {
        _ = Reflect::set(&options, &name.into(), &value.into());
    }
    DateTimeFormat::new(&Array::of1(&t!("date-locale").into()), &options)
}

fn format(formatter: &DateTimeFormat, date: Date) -> String {
    let written = formatter.format().call1(&JsValue::NULL, &js_sys::Date::new(&date.to_string().into()));
    written.ok().and_then(|text| text.as_string()).unwrap_or_default()
}
