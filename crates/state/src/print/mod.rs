//! Printing: what to put on paper, and the sheets that come of it.

mod set;

use std::sync::Arc;

use futoshiki::{Date, Level, Puzzle, Size};
use futoshiki_worker::{Deal, Kind, NoDeal, Order, Request};

pub use self::set::{MOST_PAGES, PuzzleSet, TO_A_PAGE};
use crate::board::BoardLook;
use crate::words;

const ANSWERS_TO_A_PAGE: usize = 6;
pub const LONGEST_TITLE: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct PrintSetup {
    /// The page's puzzle, if it has one.
    pub puzzle: Option<Puzzle>,
    /// The day whose daily that is.
    date: Option<Date>,
    pub is_set: bool,
    pub set: PuzzleSet,
    pub title: String,
    pub with_answers: bool,
    pub stage: PrintStage,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum PrintStage {
    #[default]
    Choosing,
    /// Choosing, after a code that could not be read.
    BadCode,
    Making,
    /// Paper shows these in place of the page, for as long as the preview is open.
    Preview(Arc<[Sheet]>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum PrintAction {
    ChooseSet(bool),
    /// The last follows it, unless that has been set apart.
    SetFirst(Kind),
    SetLast(Kind),
    SetToAPage(usize),
    SetPages(usize),
    SetTitle(String),
    SetAnswers(bool),
    Reprint(String),
    Preview,
    BackToChoices,
}

/// One page of paper.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub title: String,
    /// None on a page of answers.
    pub rule: Option<String>,
    /// How many figures it is laid out for.
    pub places: usize,
    pub figures: Vec<(String, BoardLook)>,
    pub footer: String,
}

impl PrintSetup {
    pub(crate) fn new(puzzle: Option<Puzzle>, date: Option<Date>, kind: Kind, seed: u64) -> Self {
        let kind = Kind { level: kind.level.min(Level::Expert), ..kind };
        let set = PuzzleSet { first: kind, last: kind, to_a_page: 4, pages: 1, number: seed % set::NUMBERS };
        let title = "Futoshiki".to_owned();
        Self { is_set: puzzle.is_none(), puzzle, date, set, title, with_answers: true, stage: PrintStage::Choosing }
    }

    pub(crate) fn apply(&mut self, action: PrintAction) {
        self.stage = PrintStage::Choosing;
        match action {
            PrintAction::ChooseSet(is_set) => self.is_set = is_set || self.puzzle.is_none(),
            PrintAction::SetFirst(kind) if self.set.first == self.set.last => {
                (self.set.first, self.set.last) = (kind, kind)
            }
            PrintAction::SetFirst(kind) => self.set.first = kind,
            PrintAction::SetLast(kind) => self.set.last = kind,
            PrintAction::SetToAPage(count) => self.set.to_a_page = count.clamp(1, ANSWERS_TO_A_PAGE),
            PrintAction::SetPages(count) => self.set.pages = count.clamp(1, MOST_PAGES),
            PrintAction::SetTitle(title) => self.title = title.chars().take(LONGEST_TITLE).collect(),
            PrintAction::SetAnswers(with_answers) => self.with_answers = with_answers,
            PrintAction::Reprint(code) => match PuzzleSet::from_code(&code) {
                Some(set) => (self.set, self.is_set, self.stage) = (set, true, PrintStage::Making),
                None => self.stage = PrintStage::BadCode,
            },
            PrintAction::Preview => self.stage = PrintStage::Making,
            PrintAction::BackToChoices => {}
        }
    }

    pub(crate) fn wanted(&self) -> Option<Request> {
        let orders = || match self.puzzle.clone().filter(|_| !self.is_set) {
            Some(puzzle) => vec![Order::Given { puzzle, latest_daily: None }],
            None => self.set.orders(),
        };
        (self.stage == PrintStage::Making).then(|| Request::Print(orders()))
    }

    /// Fails with the cause if a puzzle could not be made.
    pub(crate) fn receive(&mut self, deals: Vec<Result<Deal, NoDeal>>) -> Result<(), String> {
        let (mut puzzles, mut answers) = (Vec::new(), Vec::new());
        for (number, deal) in (1..).zip(deals) {
            match deal {
                Ok(Deal { puzzle, solution, level, .. }) => {
                    let (caption, board) =
                        (self.caption(number, Kind { size: puzzle.size(), level }), BoardLook::of_clues(&puzzle));
                    answers.extend(self.with_answers.then(|| (caption.clone(), board.clone().filled(&solution))));
                    puzzles.push((caption, board));
                }
                Err(NoDeal::Improper { puzzle, .. }) => {
                    let caption =
                        format!("{}. It does not have exactly one solution, so there is no answer.", puzzle.size());
                    puzzles.push((caption, BoardLook::of_clues(&puzzle)));
                }
                Err(NoDeal::NotMade(cause)) => return Err(cause),
            }
        }
        let places = if self.is_set { self.set.to_a_page } else { 1 };
        let sheets = [self.lay_out(&puzzles, places, false), self.lay_out(&answers, ANSWERS_TO_A_PAGE, true)];
        self.stage = PrintStage::Preview(sheets.into_iter().flatten().collect());
        Ok(())
    }

    fn caption(&self, number: usize, kind: Kind) -> String {
        match self.date {
            _ if self.is_set => format!("{number}. {kind}"),
            Some(date) => format!("Daily for {} · {kind}", words::long_date(date)),
            None => kind.to_string(),
        }
    }

    fn lay_out(&self, figures: &[(String, BoardLook)], places: usize, is_answers: bool) -> Vec<Sheet> {
        let pages = figures.len().div_ceil(places);
        let sheet = |(page, figures): (usize, &[(String, BoardLook)])| Sheet {
            title: if is_answers { format!("Answers: {}", self.title) } else { self.title.clone() },
            rule: (!is_answers).then(|| rule(figures.iter().map(|(_, board)| board.size).collect())),
            places,
            figures: figures.to_vec(),
            footer: if self.is_set { format!("Set {} · page {page} of {pages}", self.set) } else { String::new() },
        };
        (1..).zip(figures.chunks(places)).map(sheet).collect()
    }
}

fn rule(mut sizes: Vec<Size>) -> String {
    sizes.dedup();
    let ranges: Vec<String> = sizes.iter().map(|size| format!("1 to {} in a {size}", size.get())).collect();
    let range = if let [size] = sizes[..] { format!("1 to {}", size.get()) } else { ranges.join(", ") };
    format!("Put each number once in every row and column: {range}. A sign points at the smaller number.")
}
