//! Printing: what to put on paper, and the sheets that come of it.

use futoshiki::{Level, Puzzle, Size};
use futoshiki_worker::{Deal, Kind, NoDeal, Order, Request};

use crate::board::BoardLook;
use crate::device::Device;

pub const MOST_TO_A_PAGE: usize = 6;
pub const MOST_PAGES: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct PrintSetup {
    /// The page's puzzle, if it has one.
    pub puzzle: Option<Puzzle>,
    pub is_fresh: bool,
    pub kind: Kind,
    pub to_a_page: usize,
    pub pages: usize,
    pub with_answers: bool,
    /// What the worker is making, once Print has been pressed.
    orders: Option<Vec<Order>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PrintAction {
    SetFresh(bool),
    SetSize(Size),
    SetLevel(Level),
    SetToAPage(usize),
    SetPages(usize),
    SetAnswers(bool),
    Print,
    Cancel,
}

/// One page of paper.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub is_answers: bool,
    /// How many figures it is laid out for.
    pub places: usize,
    pub figures: Vec<Figure>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    /// From 1, where there are several.
    pub number: Option<usize>,
    pub size: Size,
    /// None for a puzzle without exactly one solution, which also has no answer.
    pub level: Option<Level>,
    pub board: BoardLook,
}

impl PrintSetup {
    pub(crate) fn new(puzzle: Option<Puzzle>, kind: Kind) -> Self {
        Self { is_fresh: puzzle.is_none(), puzzle, kind, to_a_page: 4, pages: 1, with_answers: true, orders: None }
    }

    pub fn is_working(&self) -> bool {
        self.orders.is_some()
    }

    pub(crate) fn apply(&mut self, device: &mut Device, action: PrintAction) {
        self.orders = None;
        match action {
            PrintAction::SetFresh(is_fresh) => self.is_fresh = is_fresh || self.puzzle.is_none(),
            PrintAction::SetSize(size) => self.kind.size = size,
            PrintAction::SetLevel(level) => self.kind.level = level,
            PrintAction::SetToAPage(count) => self.to_a_page = count.clamp(1, MOST_TO_A_PAGE),
            PrintAction::SetPages(count) => self.pages = count.clamp(1, MOST_PAGES),
            PrintAction::SetAnswers(with_answers) => self.with_answers = with_answers,
            PrintAction::Print => self.orders = Some(self.orders_for_worker(device)),
            PrintAction::Cancel => {}
        }
    }

    pub(crate) fn wanted(&self) -> Option<Request> {
        self.orders.clone().map(Request::Print)
    }

    /// Fails with the cause if a puzzle could not be made.
    pub(crate) fn sheets(&self, deals: Vec<Result<Deal, NoDeal>>) -> Result<Vec<Sheet>, String> {
        let (mut puzzles, mut answers, count) = (Vec::new(), Vec::new(), deals.len());
        for (number, deal) in (1..).zip(deals) {
            let (puzzle, level, solution) = match deal {
                Ok(deal) => (deal.puzzle, Some(deal.level), Some(deal.solution)),
                Err(NoDeal::Improper { puzzle, .. }) => (*puzzle, None, None),
                Err(NoDeal::NotMade(cause)) => return Err(cause),
            };
            let number = (count > 1).then_some(number);
            let figure = Figure { number, size: puzzle.size(), level, board: BoardLook::of_clues(&puzzle) };
            if let Some(solution) = solution.filter(|_| self.with_answers) {
                answers.push(Figure { board: figure.board.clone().filled(&solution), ..figure });
            }
            puzzles.push(figure);
        }
        let lay_out = |figures: &[Figure], places: usize, is_answers: bool| -> Vec<Sheet> {
            figures.chunks(places).map(|figures| Sheet { is_answers, places, figures: figures.to_vec() }).collect()
        };
        Ok([lay_out(&puzzles, self.to_a_page.min(count).max(1), false), lay_out(&answers, MOST_TO_A_PAGE, true)]
            .concat())
    }

    fn orders_for_worker(&self, device: &mut Device) -> Vec<Order> {
        match self.puzzle.clone().filter(|_| !self.is_fresh) {
            Some(puzzle) => vec![Order::Given { puzzle, latest_daily: None }],
            None => (0..self.to_a_page * self.pages)
                .map(|_| Order::Fresh { kind: self.kind, seed: device.seed() })
                .collect(),
        }
    }
}
