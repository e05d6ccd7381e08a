//! Makes Back close an open dialog, and nothing more.
//!
//! A dialog that is closed by its own button leaves its entry in the history, because taking it off would race with
//! whatever that button opens. The next dialog uses that entry again, and Back passes over it.

use super::AppState;
use crate::action::{Address, Layer, SideEffect};

impl AppState {
    /// Gives an open dialog its entry.
    pub(super) fn settle_dialog_entry(&mut self) {
        if self.dialog.is_some() && self.address.layer != Layer::Dialog {
            self.effects
                .push(SideEffect::ReplaceAddress(Address { layer: Layer::UnderDialog, ..self.address.clone() }));
            self.address.layer = Layer::Dialog;
            self.effects.push(SideEffect::PushAddress(self.address.clone()));
        }
    }

    pub(super) fn is_back_from_dialog_entry(&self, visited: &Address) -> bool {
        (self.address.layer, visited.layer) == (Layer::Dialog, Layer::UnderDialog)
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
