//! Which grid is on the Solve page. Opening one never changes another.

use futoshiki::{Position, Puzzle};

use super::grid::{Direction, Grid, GridId};
use super::open_grid::OpenGrid;
use super::{GridView, Mode, SolvePage, first_release, recent};
use crate::bookmarks::Bookmarks;
use crate::device::Device;
use crate::settings::USUAL_SIZE;

impl SolvePage {
    /// On the grid that this tab was on, or else the latest, or else a blank one.
    pub(crate) fn resume(device: &mut Device) -> Self {
        let bookmarks = Bookmarks::load(device, "solve");
        let last = first_release::migrate(device).or_else(|| bookmarks.ids().next().copied());
        let open = last
            .and_then(|id| OpenGrid::load(device, id))
            .or_else(|| recent::all(&mut device.store).first().and_then(|&(id, _)| OpenGrid::load(device, id)))
            .unwrap_or_else(|| OpenGrid::create(device, Grid::new(Position::new(Puzzle::empty(USUAL_SIZE)), false)));
        let view = view_of(&open, &bookmarks);
        let mut page = Self { open, view, bookmarks, counted: None, swipe: Vec::new(), original: None, remark: None };
        page.sync(device);
        page
    }

    /// Says whether the grid is still there.
    pub(crate) fn reopen(&mut self, device: &mut Device, id: GridId) -> bool {
        id == self.open.id || OpenGrid::load(device, id).map(|open| self.show(device, open)).is_some()
    }

    /// A link holds only clues, so it finds the latest grid that has them, with the person's own digits.
    pub(crate) fn open_link(&mut self, device: &mut Device, puzzle: Puzzle) {
        let is_linked = |grid: &Grid| *grid.position.puzzle() == puzzle;
        self.open_or_add(device, &is_linked, Grid::new(Position::new(puzzle.clone()), false));
    }

    pub(crate) fn open_new(&mut self, device: &mut Device, position: Position, is_own_work: bool) {
        // A grid that was emptied by Undo may still have work to redo.
        let is_same = |grid: &Grid| grid.position == position && !(grid.is_blank() && grid.is_own_work);
        self.open_or_add(device, &is_same, Grid::new(position.clone(), is_own_work));
        self.open.change(device, |grid| grid.is_own_work |= is_own_work);
        self.view = GridView { revision: self.open.grid.revision, ..GridView::default() };
    }

    pub(super) fn travel(&mut self, device: &mut Device, direction: Direction) {
        let left = self.open.id;
        if let Some(other) = self.open.change(device, |grid| grid.travel(direction))
            && other != left
            && self.reopen(device, other)
        {
            self.open.link_to(device, left, direction.reversed());
        }
    }

    /// Undo leads back to the grid that was open.
    fn open_or_add(&mut self, device: &mut Device, will_do: &dyn Fn(&Grid) -> bool, new: Grid) {
        self.sync(device);
        if will_do(&self.open.grid) {
            return;
        }
        let left = self.open.id;
        // It was just in use, so it is the last that the new one should push out.
        self.open.change(device, |_| {});
        let found = recent::all(&mut device.store).into_iter().find(|(_, grid)| will_do(grid));
        let open =
            found.and_then(|(id, _)| OpenGrid::load(device, id)).unwrap_or_else(|| OpenGrid::create(device, new));
        self.show(device, open);
        self.open.link_to(device, left, Direction::Undo);
    }

    fn show(&mut self, device: &mut Device, open: OpenGrid) {
        self.view = view_of(&open, &self.bookmarks);
        (self.open, self.counted, self.remark) = (open, None, None);
        self.swipe.clear();
        self.open.change(device, |_| {});
        self.sync(device);
    }
}

fn view_of(open: &OpenGrid, bookmarks: &Bookmarks<GridId, GridView>) -> GridView {
    let mode = if open.position().entries().next().is_some() { Mode::OwnNumbers } else { Mode::Clues };
    bookmarks.get(&open.id).unwrap_or_else(|| GridView { mode, ..GridView::default() })
}
