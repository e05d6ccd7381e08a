//! Addresses. What is stored is the truth: an address only names something in it, or brings in something new.

use futoshiki::{Date, Position, Puzzle};
use futoshiki_worker::{Deal, NoDeal, Order};

use super::AppState;
use crate::action::{Address, Effect};
use crate::play::{GamePage, lobby};
use crate::progress::{GAMES_AT_A_TIME, Progress};
use crate::route::{Page, Route};
use crate::screen::{Problem, Screen};
use crate::solve::Remark;

impl AppState {
    pub(super) fn route(&self) -> Option<Route> {
        Route::parse(&self.address.hash)
    }

    pub(super) fn visit(&mut self, address: Address) {
        self.leave();
        self.address = address;
        let is_bare = self.address.hash.trim_start_matches(['#', '/']).is_empty();
        if let Some(place) = self.places.ids().next().filter(|_| is_bare) {
            self.address.hash.clone_from(place);
            self.effects.push(Effect::ReplaceAddress(self.address.clone()));
        }
        let Some(Route { page, detail }) = self.route() else {
            self.screen = Screen::Problem(Problem::NoSuchPage);
            return;
        };
        self.solve.sync(&mut self.device);
        let is_known_grid = self.address.grid.is_some_and(|id| self.solve.reopen(&mut self.device, id));
        match (page, detail) {
            (Page::Solve, Some(_)) if is_known_grid => self.screen = Screen::Solve,
            (Page::Solve, None) => self.screen = Screen::Solve,
            (Page::Solve | Page::Play, Some(link)) => match futoshiki::text::read_game_id(&link) {
                Some(puzzle) => self.open_link(Ok(puzzle)),
                None => self.screen = Screen::ReadingLink(link),
            },
            (Page::Play, None) => {
                let order = self.lobby.resumed_order(&mut self.device);
                self.order(order);
            }
            (Page::Daily, None) => self.order(Order::Daily(self.today())),
            (Page::Daily, Some(date)) => self.open_daily(&date),
            (Page::Learn, anchor) => {
                self.device.change_settings(|settings| settings.knows_rules = true);
                let lesson = self.lessons.iter().position(|page| Some(page.lesson.id) == anchor.as_deref());
                if let Some(index) = lesson {
                    self.lessons[index].reopen();
                }
                self.screen = lesson.map_or(Screen::Learn(anchor), Screen::Lesson);
            }
            (Page::Progress, _) => self.screen = Screen::Progress(Progress::of(&mut self.device, GAMES_AT_A_TIME)),
        }
    }

    /// As a link within the app would.
    pub(super) fn go(&mut self, route: &Route) {
        let address = Address { hash: route.to_string(), grid: None };
        self.effects.push(Effect::PushAddress(address.clone()));
        self.visit(address);
    }

    /// Of the chosen size and level, unless it is to need the idea of this lesson.
    pub(super) fn new_puzzle(&mut self, lesson: Option<&str>) {
        if matches!(self.screen, Screen::Dealing(_)) {
            return;
        }
        self.with_game(GamePage::give_way_to_a_new_puzzle);
        self.leave();
        self.address = Address { hash: Page::Play.route().to_string(), grid: None };
        self.effects.push(Effect::PushAddress(self.address.clone()));
        self.device.change_settings(|settings| settings.knows_rules = true);
        let order = match lesson {
            Some(lesson) => Order::Needing { lesson: lesson.to_owned(), seed: self.device.seed() },
            None => lobby::fresh_order(&mut self.device),
        };
        self.order(order);
    }

    /// A link to Solve or Play, or what is wrong with it.
    pub(super) fn open_link(&mut self, link: Result<Puzzle, String>) {
        match (self.page() == Some(Page::Solve), link) {
            (true, Ok(puzzle)) => {
                self.solve.open_link(&mut self.device, puzzle);
                self.screen = Screen::Solve;
            }
            (true, Err(cause)) => {
                self.solve.put_answer_away(Remark::DamagedLink(cause));
                self.screen = Screen::Solve;
            }
            (false, Ok(puzzle)) if Position::new(puzzle.clone()).is_solved() => {
                self.screen = Screen::FullGrid(puzzle.into())
            }
            (false, Ok(puzzle)) => {
                let order = lobby::linked_order(&mut self.device, puzzle);
                self.order(order);
            }
            (false, Err(cause)) => self.screen = Screen::Problem(Problem::DamagedLink(cause)),
        }
    }

    pub(super) fn start_game(&mut self, order: &Order, deal: Result<Deal, NoDeal>) {
        self.screen = match deal {
            Ok(deal) => Screen::Game(self.lobby.start(&mut self.device, order, deal).into()),
            Err(NoDeal::Improper { puzzle, verdict }) => Screen::Problem(Problem::Improper { puzzle, verdict }),
            Err(NoDeal::NotMade(cause)) => Screen::Problem(Problem::NotMade(cause)),
        };
    }

    /// Keeps the address naming what is on the screen, so that it can be reloaded or shared.
    pub(super) fn settle_address(&mut self) {
        let is_bare = |page: Page| self.route() == Some(page.route());
        let (route, grid) = match &self.screen {
            Screen::Solve if self.solve.is_blank() && is_bare(Page::Solve) => {
                (Page::Solve.route(), Some(self.solve.grid_id()))
            }
            Screen::Solve => (Page::Solve.at(self.solve.puzzle()), Some(self.solve.grid_id())),
            // At midnight it gains its date, and the bare address is free for the new day.
            Screen::Game(page) if page.open.id.date() == Some(self.today()) && is_bare(Page::Daily) => return,
            Screen::Game(page) => (page.open.id.route(), None),
            _ => return,
        };
        let address = Address { hash: route.to_string(), grid };
        if address != self.address {
            self.address = address.clone();
            self.effects.push(Effect::ReplaceAddress(address));
        }
    }

    /// Notes where the bare address is to lead.
    pub(super) fn mark_place(&mut self) {
        let place = match &self.screen {
            Screen::Solve => Page::Solve.route(),
            // Whoever finished a daily comes back for the next.
            Screen::Game(page) if page.open.id.date().is_some() && page.open.finish().is_some() => Page::Daily.route(),
            Screen::Game(page) => page.open.id.route(),
            Screen::Learn(_) => Page::Learn.route(),
            Screen::Lesson(index) => Page::Learn.at(&self.lessons[*index].lesson.id),
            Screen::Progress(_) => Page::Progress.route(),
            Screen::ReadingLink(_) | Screen::Dealing(_) | Screen::FullGrid(_) | Screen::Problem(_) => return,
        };
        self.places.set(&self.device, place.to_string(), ());
    }

    fn leave(&mut self) {
        self.with_game(GamePage::save_clock);
        self.close_dialog();
        self.solve.remark = None;
    }

    fn open_daily(&mut self, date: &str) {
        match date.parse::<Date>() {
            Ok(date) if lobby::is_daily_open(&mut self.device, date) => self.order(Order::Daily(date)),
            Ok(date) => self.screen = Screen::Problem(Problem::NotYet(date)),
            Err(error) => self.screen = Screen::Problem(Problem::NoSuchDay(error)),
        }
    }

    fn order(&mut self, order: Order) {
        match self.lobby.kept_deal(&order) {
            Some(deal) => self.start_game(&order, Ok(deal)),
            None => self.screen = Screen::Dealing(order.into()),
        }
    }
}
