//! Streaks and best times, worked out afresh from the stored dailies.

use futoshiki::Date;

use crate::storage::{self, Record};

/// Each day that was started, in order, with its record if it was finished.
#[derive(Clone)]
pub struct Diary(Vec<(Date, Option<Record>)>);

impl Diary {
    pub fn load() -> Self {
        let mut days: Vec<(Date, Option<Record>)> = Vec::new();
        for (date, record) in storage::slots().into_iter().filter_map(|(key, slot)| Some((key.date()?, slot.record))) {
            days.insert(days.partition_point(|&(day, _)| day < date), (date, record));
        }
        Self(days)
    }

    /// None if the day was never started.
    pub fn day(&self, date: Date) -> Option<Option<Record>> {
        self.0.binary_search_by_key(&date, |&(day, _)| day).ok().map(|index| self.0[index].1)
    }

    pub fn solved(&self) -> impl Iterator<Item = (Date, Record)> {
        self.0.iter().filter_map(|&(date, record)| Some((date, record?)))
    }

    /// Solved days in a row up to today. Today may still be open.
    pub fn streak(&self, today: Date) -> usize {
        let run_to = |last: Option<Date>| {
            std::iter::successors(last, |date| date.plus_days(-1))
                .take_while(|&date| self.day(date).flatten().is_some())
                .count()
        };
        run_to(Some(today)).max(run_to(today.plus_days(-1)))
    }

    pub fn longest_streak(&self) -> usize {
        let dates: Vec<Date> = self.solved().map(|(date, _)| date).collect();
        dates.chunk_by(|earlier, later| earlier.plus_days(1) == Some(*later)).map(<[Date]>::len).max().unwrap_or(0)
    }

    /// The quickest finish without hints on this day of the week, which always has the same size and level.
    pub fn best_seconds(&self, weekday: u32) -> Option<u32> {
        self.solved()
            .filter(|(date, record)| date.weekday() == weekday && record.hints == 0)
            .map(|(_, record)| record.seconds)
            .min()
    }
}

#[cfg(test)]
mod tests {
    use futoshiki::{Level, Size};

    use super::*;

    fn day(day: u32) -> Date {
        Date::new(2027, 3, day).unwrap()
    }

    fn diary(solved: &[(u32, u32, u32)]) -> Diary {
        let entry = |&(date, seconds, hints)| {
            (day(date), Some(Record { size: Size::MAX, level: Level::Easy, seconds, hints, on: day(date) }))
        };
        Diary(solved.iter().map(entry).collect())
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let diary = diary(&[(1, 9, 0), (2, 9, 0), (3, 9, 0), (5, 9, 0), (6, 9, 0)]);
        assert_eq!([6, 7, 8].map(|today| diary.streak(day(today))), [2, 2, 0]);
        assert_eq!(diary.longest_streak(), 3);
    }

    #[test]
    fn a_hinted_finish_is_no_best_time() {
        let diary = diary(&[(1, 80, 0), (8, 20, 2), (15, 60, 0)]);
        assert_eq!((diary.best_seconds(0), diary.best_seconds(1)), (Some(60), None));
    }
}
