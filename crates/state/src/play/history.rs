//! What the stored games add up to: unfinished ones, best times and streaks.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use futoshiki::{Date, Level, Puzzle};
use futoshiki_worker::Kind;

use super::saved::{DAILY_KEY_START, GameId, PUZZLE_KEY_START, Record, SavedGame};
use crate::storage::Store;

#[derive(Clone, Debug, PartialEq)]
pub struct UnfinishedGame {
    pub puzzle: Puzzle,
    pub level: Level,
    pub filled: usize,
    pub seconds: u32,
    played: u64,
}

/// Latest first, without dailies, which the calendar has.
pub(crate) fn unfinished_games(store: &mut Store) -> Vec<UnfinishedGame> {
    let under_way = store.all(PUZZLE_KEY_START).into_iter().filter(|(_, saved): &(_, SavedGame)| saved.is_under_way());
    let mut games: Vec<UnfinishedGame> = under_way
        .filter_map(|(_, saved)| saved.session)
        .map(|session| UnfinishedGame {
            puzzle: session.game.puzzle().clone(),
            level: session.level,
            filled: session.game.position().entries().count(),
            seconds: session.seconds,
            played: session.played,
        })
        .collect();
    games.sort_unstable_by_key(|game| Reverse(game.played));
    games
}

/// Drops the unfinished try. Any finish stays.
pub(crate) fn discard(store: &mut Store, id: &GameId) {
    match store.load(&id.key()).filter(|saved| saved.record.is_some()) {
        Some(saved) => store.save(&id.key(), &SavedGame { session: None, copies: Vec::new(), ..saved }),
        None => store.remove(&id.key()),
    }
}

/// The quickest first finish without hints.
pub(crate) fn best_seconds(store: &mut Store, kind: Kind) -> Option<u32> {
    let games: [Vec<(String, SavedGame)>; 2] = [PUZZLE_KEY_START, DAILY_KEY_START].map(|start| store.all(start));
    let records = games.iter().flatten().filter_map(|(_, saved)| saved.record);
    quickest(records.filter(|record| Kind { size: record.size, level: record.level } == kind))
}

fn quickest(records: impl Iterator<Item = Record>) -> Option<u32> {
    records.filter(|record| record.hints == 0).map(|record| record.seconds).min()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Day {
    Started,
    Solved(Record),
}

/// Each daily that has been started or solved.
#[derive(Clone, Debug, PartialEq)]
pub struct DailyHistory(BTreeMap<Date, Day>);

impl DailyHistory {
    pub(crate) fn load(store: &mut Store) -> Self {
        let mut days = BTreeMap::new();
        for (date, saved) in store.all::<SavedGame>(DAILY_KEY_START) {
            let day = saved.record.map(Day::Solved).or(saved.is_under_way().then_some(Day::Started));
            days.extend(date.parse::<Date>().ok().zip(day));
        }
        Self(days)
    }

    pub fn day(&self, date: Date) -> Option<Day> {
        self.0.get(&date).copied()
    }

    pub fn solved(&self) -> impl Iterator<Item = (Date, Record)> {
        self.0
            .iter()
            .filter_map(|(&date, &day)| if let Day::Solved(record) = day { Some((date, record)) } else { None })
    }

    /// The solved days in a row that reach today or, as today may still be open, yesterday.
    pub fn streak(&self, today: Date) -> Vec<Date> {
        let is_live = |run: &Vec<Date>| run.contains(&today) || run.last().copied() == today.plus_days(-1);
        self.runs().into_iter().find(is_live).unwrap_or_default()
    }

    pub fn longest_streak(&self) -> usize {
        self.runs().iter().map(Vec::len).max().unwrap_or(0)
    }

    /// On this day of the week, which always has the same size and level.
    pub fn best_seconds(&self, weekday: u32) -> Option<u32> {
        quickest(self.solved().filter(|(date, _)| date.weekday() == weekday).map(|(_, record)| record))
    }

    fn runs(&self) -> Vec<Vec<Date>> {
        let dates: Vec<Date> = self.solved().map(|(date, _)| date).collect();
        dates.chunk_by(|earlier, later| earlier.plus_days(1) == Some(*later)).map(<[Date]>::to_vec).collect()
    }
}

#[cfg(test)]
mod tests {
    use futoshiki::Size;

    use super::*;

    fn day(day: u32) -> Date {
        Date::new(2027, 3, day).unwrap()
    }

    fn history(solved: &[(u32, u32, u32)]) -> DailyHistory {
        let entry = |&(date, seconds, hints)| {
            (day(date), Day::Solved(Record { size: Size::MAX, level: Level::Easy, seconds, hints, on: day(date) }))
        };
        DailyHistory(solved.iter().map(entry).collect())
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let history = history(&[(1, 9, 0), (2, 9, 0), (3, 9, 0), (5, 9, 0), (6, 9, 0)]);
        assert_eq!([5, 6, 7, 8].map(|today| history.streak(day(today)).len()), [2, 2, 2, 0]);
        assert_eq!(history.longest_streak(), 3);
    }

    #[test]
    fn a_hinted_finish_is_no_best_time() {
        let history = history(&[(1, 80, 0), (8, 20, 2), (15, 60, 0)]);
        assert_eq!((history.best_seconds(0), history.best_seconds(1)), (Some(60), None));
    }
}
