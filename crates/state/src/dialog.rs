//! The dialog that is open over the page.

use futoshiki::{Date, Puzzle};
use strum::EnumDiscriminants;

use crate::play::{DailyHistory, UnfinishedGame};
use crate::print::PrintSetup;
use crate::solve::RecentGrid;

/// An open dialog, with what it shows. A `DialogKind` is the same without that, and is what an action asks to open.
#[derive(Clone, Debug, PartialEq, EnumDiscriminants)]
#[strum_discriminants(name(DialogKind))]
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
    /// The first day of the month on show.
    pub month: Date,
    pub history: DailyHistory,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct UnfinishedList {
    pub games: Vec<UnfinishedGame>,
    pub has_more: bool,
    /// The game that the person is being asked whether to discard.
    pub to_discard: Option<Puzzle>,
}

impl Dialog {
    pub fn kind(&self) -> DialogKind {
        self.into()
    }
}
