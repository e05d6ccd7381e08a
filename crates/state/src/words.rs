//! Times, dates and counts as the app writes them.

use futoshiki::Date;

pub const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// "4:07", or "1:04:07".
pub fn duration(seconds: u32) -> String {
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

pub fn month(date: Date) -> &'static str {
    MONTHS[date.month() as usize - 1]
}

/// "Fri 25 Dec".
pub fn short_date(date: Date) -> String {
    format!("{} {} {}", WEEKDAYS[date.weekday() as usize], date.day(), &month(date)[..3])
}

/// "25 December 2026".
pub fn long_date(date: Date) -> String {
    format!("{} {} {}", date.day(), month(date), date.year())
}

/// "no hints", "1 hint" or "2 hints".
pub fn counted(count: usize, noun: &str) -> String {
    match count {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        _ => format!("{count} {noun}s"),
    }
}
