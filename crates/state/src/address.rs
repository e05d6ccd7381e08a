//! An entry in the browser's history.

use crate::solve::GridId;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Address {
    /// The address from the `#` on.
    pub hash: String,
    /// The grid that the entry was on. It may since have changed from the puzzle in `hash`.
    pub grid: Option<GridId>,
    pub layer: Layer,
}

/// An open dialog has an entry of its own in the history, so that Back closes it and goes no further.
///
/// That entry and the one under it share a random number, which tells them from other such pairs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layer {
    #[default]
    Page,
    UnderDialog(u32),
    Dialog(u32),
}

impl Address {
    /// The entry that a link to this `#` address makes.
    pub fn of(hash: impl ToString) -> Self {
        Self { hash: hash.to_string(), ..Self::default() }
    }
}
