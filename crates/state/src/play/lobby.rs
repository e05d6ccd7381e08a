//! Which game an address leads to.

use futoshiki::{Date, Puzzle};
use futoshiki_worker::{Deal, Order, fingerprint};

use super::open_game::OpenGame;
use super::saved::{CURRENT, GameId, PUZZLE_KEY_START, SavedGame};
use super::{GamePage, GameView};
use crate::bookmarks::Bookmarks;
use crate::device::Device;
use crate::storage::base_name;

/// Going back to one of the latest games does not wait for the worker.
const MOST_DEALS_KEPT: usize = 4;

pub(crate) struct Lobby {
    bookmarks: Bookmarks<GameId, GameView>,
    /// Latest first.
    deals: Vec<Deal>,
}

impl Lobby {
    pub fn new(device: &Device) -> Self {
        Self { bookmarks: Bookmarks::load(device, "games"), deals: Vec::new() }
    }

    /// The game that this tab was on, or else the last one opened anywhere, unless it is finished.
    pub fn resumed_order(&self, device: &mut Device) -> Order {
        let own = self
            .bookmarks
            .ids()
            .find_map(|id| if let GameId::Puzzle(puzzle) = id { Some(Puzzle::clone(puzzle)) } else { None });
        let is_open =
            |puzzle: &Puzzle, device: &mut Device| !saved(device, puzzle).is_some_and(|saved| saved.is_finished());
        match own.or_else(|| device.store.load(&CURRENT)).filter(|puzzle| is_open(puzzle, device)) {
            Some(puzzle) => Order::Given { puzzle, latest_daily: None },
            None => fresh_order(device),
        }
    }

    pub fn kept_deal(&self, order: &Order) -> Option<Deal> {
        let fills = |deal: &&Deal| match order {
            Order::Seeded { .. } | Order::Fresh { .. } | Order::Needing { .. } => false,
            Order::Daily(date) => deal.daily == Some(*date),
            Order::Given { puzzle, .. } => deal.puzzle == *puzzle,
        };
        self.deals.iter().find(fills).cloned()
    }

    pub fn start(&mut self, device: &mut Device, order: &Order, deal: Deal) -> GamePage {
        self.deals.retain(|kept| kept.puzzle != deal.puzzle);
        self.deals.insert(0, deal.clone());
        self.deals.truncate(MOST_DEALS_KEPT);

        let may_be_daily = !matches!(order, Order::Given { latest_daily: None, .. });
        let id = deal.daily.filter(|_| may_be_daily).map_or_else(|| GameId::of(&deal.puzzle), GameId::Daily);
        let left_behind = id.date().is_none().then(|| make_current(device, &deal.puzzle)).flatten();
        let first_empty = deal.puzzle.size().cells().find(|&cell| deal.puzzle.given(cell).is_none());
        let view = self.bookmarks.get(&id).filter(|view| deal.puzzle.size().contains(view.cursor));
        let view = view.unwrap_or_else(|| GameView { cursor: first_empty.unwrap_or_default(), ..GameView::default() });
        let mut page = GamePage {
            open: OpenGame::open(device, id, deal),
            view,
            left_behind,
            opened_on: device.now.today,
            hardest: None,
        };
        page.sync(device);
        page
    }

    pub fn bookmark(&mut self, device: &Device, page: &GamePage) {
        self.bookmarks.set(device, page.open.id.clone(), page.view.clone());
    }
}

impl GamePage {
    pub(crate) fn give_way_to_a_new_puzzle(&mut self, device: &mut Device) {
        if self.open.id.date().is_none() {
            self.open.forget_if_untouched(device);
        }
    }
}

pub fn fresh_order(device: &mut Device) -> Order {
    let kind = device.settings.kind();
    let names = device.store.names(&format!("{PUZZLE_KEY_START}{}:", kind.size.get()));
    let had = names.iter().map(|name| fingerprint(&base_name(name)[PUZZLE_KEY_START.len()..])).collect();
    Order::Fresh { kind, seed: device.seed(), had }
}

/// A link to a daily's puzzle opens that daily, unless it has been played as a game of its own.
pub fn linked_order(device: &mut Device, puzzle: Puzzle) -> Order {
    let is_own_game = saved(device, &puzzle).is_some_and(|saved| saved.is_under_way() || saved.record.is_some());
    Order::Given { latest_daily: (!is_own_game).then(|| latest_daily(device)), puzzle }
}

/// A day that has been opened stays open, however far west its player travels.
pub fn is_daily_open(device: &mut Device, date: Date) -> bool {
    date <= latest_daily(device) || device.store.load(&GameId::Daily(date).key()).is_some()
}

/// Tomorrow, as a friend's link may come from a time zone where that has begun.
fn latest_daily(device: &Device) -> Date {
    device.now.today.plus_days(1).unwrap_or(device.now.today)
}

/// Returns the game that was current, if it is another and is under way.
fn make_current(device: &mut Device, puzzle: &Puzzle) -> Option<Puzzle> {
    let last = device.store.load(&CURRENT);
    device.store.save(&CURRENT, puzzle);
    last.filter(|last| last != puzzle && saved(device, last).is_some_and(|saved| saved.is_under_way()))
}

fn saved(device: &mut Device, puzzle: &Puzzle) -> Option<SavedGame> {
    device.store.load(&GameId::of(puzzle).key())
}
