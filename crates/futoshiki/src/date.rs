//! A calendar date. The only module that uses `chrono`.

use std::fmt;
use std::str::FromStr;

use chrono::{Datelike, NaiveDate, TimeDelta};
use futoshiki_messages::{Message, message};
use serde::{Deserialize, Serialize};

/// A day in the years 1 to 9999. It displays, parses and serializes as `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

/// Why something is not a date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateError {
    /// Not written as `YYYY-MM-DD`.
    Format,
    /// Such as 30 February.
    NoSuchDay,
}

impl Date {
    /// 1 January of the year 1.
    pub const MIN: Self = Self { year: 1, month: 1, day: 1 };

    /// The date, if the calendar has it. Months and days count from 1.
    pub fn new(year: u32, month: u32, day: u32) -> Result<Self, DateError> {
        let date = i32::try_from(year).ok().and_then(|year| NaiveDate::from_ymd_opt(year, month, day));
        date.and_then(Self::from_naive).ok_or(DateError::NoSuchDay)
    }

    /// The year.
    pub fn year(self) -> u32 {
        self.year.into()
    }

    /// The month, from 1.
    pub fn month(self) -> u32 {
        self.month.into()
    }

    /// The day of the month, from 1.
    pub fn day(self) -> u32 {
        self.day.into()
    }

    /// 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> u32 {
        self.naive().weekday().num_days_from_monday()
    }

    /// So many days later, or earlier if negative.
    pub fn plus_days(self, days: i32) -> Option<Self> {
        Self::from_naive(self.naive().checked_add_signed(TimeDelta::try_days(days.into())?)?)
    }

    /// The first day of this date's month.
    pub fn first_of_month(self) -> Self {
        Self { day: 1, ..self }
    }

    fn naive(self) -> NaiveDate {
        NaiveDate::from_ymd_opt(self.year.into(), self.month(), self.day()).unwrap_or_default()
    }

    fn from_naive(date: NaiveDate) -> Option<Self> {
        (1..=9999).contains(&date.year()).then(|| Self {
            year: date.year() as u16,
            month: date.month() as u8,
            day: date.day() as u8,
        })
    }
}

impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let mut parts = text.split('-');
        let mut number = |digits: usize| {
            let part =
                parts.next().filter(|part| part.len() == digits && part.bytes().all(|byte| byte.is_ascii_digit()));
            part.and_then(|part| part.parse().ok()).ok_or(DateError::Format)
        };
        let (year, month, day) = (number(4)?, number(2)?, number(2)?);
        if parts.next().is_some() { Err(DateError::Format) } else { Self::new(year, month, day) }
    }
}

impl TryFrom<String> for Date {
    type Error = DateError;
    fn try_from(text: String) -> Result<Self, DateError> {
        text.parse()
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl DateError {
    /// The cause, as a clause that another message can take.
    pub fn message(self) -> Message {
        match self {
            Self::Format => message!("date-error-format"),
            Self::NoSuchDay => message!("date-error-no-such-day"),
        }
    }
}

impl fmt::Display for DateError {
    /// Its [message](Self::message) in English.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message().in_english())
    }
}

impl std::error::Error for DateError {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_real_days_in_the_one_format_parse() {
        assert_eq!("2040-02-29".parse::<Date>().unwrap().plus_days(1).unwrap().to_string(), "2040-03-01");
        assert_eq!("2027-02-29".parse::<Date>(), Err(DateError::NoSuchDay));
        for text in ["2027-2-9", "27-02-09", "2027-02-09-", "2027-02-+9", ""] {
            assert_eq!(text.parse::<Date>(), Err(DateError::Format), "{text}");
        }
    }
}
