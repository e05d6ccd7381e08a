//! The Progress page: times by size and level, streaks, and past games.

use futoshiki::{Date, Level, Size};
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

        let of_kind = |kind: Kind| {
            KindProgress::of(
                &games
                    .iter()
                    .map(|&(record, ..)| record)
                    .filter(|record| record.kind() == kind)
                    .collect::<Vec<Record>>(),
            )
        };
        let levels = || Level::PLAYABLE.into_iter().chain([Level::Beyond]);
        let kinds = Size::all().flat_map(|size| levels().map(move |level| Kind { size, level }));
        let past_game = |&(record, page, id): &(Record, Page, &str)| PastGame {
            route: page.at(&id),
            record,
            daily: id.parse().ok(),
        };
        let dailies = DailyHistory::of(index);
        Self {
            solved: games.len(),
            streak: dailies.streak(today).len(),
            longest_streak: dailies.longest_streak(),
            kinds: kinds.filter_map(of_kind).collect(),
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
