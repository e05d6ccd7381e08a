//! The sheet that is open over the page.

use futoshiki::{Date, Puzzle};

use crate::play::{DailyHistory, UnfinishedGame};
use crate::print::PrintSetup;
use crate::solve::RecentGrid;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DialogKind {
    Menu,
    Keys,
    Settings,
    Paste,
    Photo,
    AllSteps,
    Print,
    RecentGrids,
    NewPuzzle,
    Calendar,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Menu,
    Keys,
    Settings,
    Paste,
    Photo,
    AllSteps,
    Print(Box<PrintSetup>),
    RecentGrids(Vec<RecentGrid>),
    NewPuzzle(Box<UnfinishedList>),
    Calendar(Calendar),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Calendar {
    /// Its first day.
    pub month: Date,
    pub history: DailyHistory,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct UnfinishedList {
    pub games: Vec<UnfinishedGame>,
    pub has_more: bool,
    /// The game that the person is being asked about.
    pub to_discard: Option<Puzzle>,
}

impl Dialog {
    pub fn kind(&self) -> DialogKind {
        match self {
            Self::Menu => DialogKind::Menu,
            Self::Keys => DialogKind::Keys,
            Self::Settings => DialogKind::Settings,
            Self::Paste => DialogKind::Paste,
            Self::Photo => DialogKind::Photo,
            Self::AllSteps => DialogKind::AllSteps,
            Self::Print(_) => DialogKind::Print,
            Self::RecentGrids(_) => DialogKind::RecentGrids,
            Self::NewPuzzle(_) => DialogKind::NewPuzzle,
            Self::Calendar(_) => DialogKind::Calendar,
        }
    }
}
