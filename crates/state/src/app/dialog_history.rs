//! Makes Back close an open dialog, and nothing more.
//!
//! A dialog that is closed by its own button leaves its entry in the history, because taking it off would race with
//! whatever that button opens. The next dialog uses that entry again, and Back passes over it. Only where
//! the tab has no earlier entry does that press of Back do nothing.

use super::AppState;
use crate::action::SideEffect;
use crate::address::{Address, Layer};

impl AppState {
    /// Gives an open dialog its entry.
    pub(super) fn settle_dialog_entry(&mut self) {
        if self.dialog.is_some() && !matches!(self.address.layer, Layer::Dialog(_)) {
            let pair = self.env.seed() as u32;
            let under = Address { layer: Layer::UnderDialog(pair), ..self.address.clone() };
            self.effects.push(SideEffect::ReplaceAddress(under));
            self.address.layer = Layer::Dialog(pair);
            self.effects.push(SideEffect::PushAddress(self.address.clone()));
        }
    }

    pub(super) fn is_back_from_dialog_entry(&self, visited: &Address) -> bool {
        matches!(self.address.layer, Layer::Dialog(pair) if visited.layer == Layer::UnderDialog(pair))
    }

    /// Closes the dialog. If it is closed already, the person meant to leave the page.
    pub(super) fn leave_dialog_entry(&mut self) {
        // The page may have changed since its entry was made, as when Recent opened another grid.
        self.address.layer = Layer::Page;
        self.effects.push(SideEffect::ReplaceAddress(self.address.clone()));
        if self.dialog.is_none() {
            self.effects.push(SideEffect::GoBack);
        }
        self.close_dialog();
    }
}
