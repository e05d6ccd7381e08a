//! The Progress page: times by size and level, streaks, and past games.

use futoshiki::Date;
use futoshiki_worker::Kind;

use crate::device::Device;
use crate::play::history::Times;
use crate::play::saved::{DAILY_KEY_START, PUZZLE_KEY_START};
use crate::play::{DailyHistory, Record};
use crate::route::{Page, Route};

/// How many games a list shows at first, and how many more each time that it is asked.
pub(crate) const GAMES_AT_A_TIME: usize = 20;
const TIMES_IN_A_TREND: usize = 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub solved: usize,
    pub streak: usize,
    pub longest_streak: usize,
    /// Smallest and easiest first.
    pub kinds: Vec<KindProgress>,
    /// Latest first.
    pub past: Vec<PastGame>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct KindProgress {
    pub kind: Kind,
    pub solved: usize,
    pub times: Times,
    /// The latest times in seconds, oldest first.
    pub trend: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PastGame {
    pub route: Route,
    pub record: Record,
    pub daily: Option<Date>,
}

impl Progress {
    pub(crate) fn of(device: &mut Device, most_past: usize) -> Self {
        let (today, index) = (device.now.today, device.games());
        let mut games: Vec<(Record, Page, &str)> = Vec::new();
        for (start, page) in [(PUZZLE_KEY_START, Page::Play), (DAILY_KEY_START, Page::Daily)] {
            games.extend(index.under(start).filter_map(|(id, game)| Some((game.record?, page, id))));
        }
        games.sort_unstable_by_key(|(record, ..)| (record.on, record.at));

        let mut by_kind: Vec<Vec<Record>> = Vec::new();
        for &(record, ..) in &games {
            let order = |record: Record| (record.size, record.level);
            match by_kind.binary_search_by_key(&order(record), |records| order(records[0])) {
                Ok(found) => by_kind[found].push(record),
                Err(place) => by_kind.insert(place, vec![record]),
            }
        }
        let past_game = |&(record, page, id): &(Record, Page, &str)| PastGame { route: page.at(&id), record, daily: id.parse().ok() };
        let dailies = DailyHistory::of(index);
        Self {
            solved: games.len(),
            streak: dailies.streak(today).len(),
            longest_streak: dailies.longest_streak(),
            kinds: by_kind.iter().filter_map(|records| KindProgress::of(records)).collect(),
            past: games.iter().rev().take(most_past).map(past_game).collect(),
        }
    }
}

impl KindProgress {
    /// The records are of one kind, oldest first.
    fn of(records: &[Record]) -> Option<Self> {
        let latest = &records[records.len().saturating_sub(TIMES_IN_A_TREND)..];
        let trend = latest.iter().map(|record| record.seconds).collect();
        Some(Self { kind: records.first()?.kind(), solved: records.len(), times: Times::of(records)?, trend })
    }
}
