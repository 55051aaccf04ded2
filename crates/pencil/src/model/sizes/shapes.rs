//! The shapes into which a piece can grow. It takes each cell that all of them have.

use super::layout::{Layout, News, Plane};
use std::rc::Rc;
use tokeru_sat::{Conflict, Cost, Lit, Propagator, Trail};

/// A search for a shape gives up after trying so many cells, and then nothing follows.
const MOST_TRIES: usize = 100;
/// Larger regions are left alone.
const LARGEST: usize = 20;

pub(super) struct Shapes {
    layout: Rc<Layout>,
    news: News,
    changed: Vec<(u32, u32)>,
    search: Search,
}

/// A search for a region of the right size that touches no other cell of that size.
#[derive(Default)]
struct Search {
    region: Vec<usize>,
    /// The open spots that the region may not take.
    barred: Vec<usize>,
    /// The literals that the search has met.
    reason: Vec<Lit>,
    tries: usize,
}

impl Search {
    /// Adds a spot, and the pieces that it touches, until the region is too large.
    fn take(&mut self, layout: &Layout, plane: &Plane, spot: usize, trail: &Trail) {
        let mut visited = self.region.len();
        self.region.push(spot);
        while visited < self.region.len() && self.region.len() <= plane.size {
            for next in layout.around(self.region[visited]) {
                let lit = plane.lits[next];
                if trail.is_true(lit) && !self.region.contains(&next) {
                    self.region.push(next);
                    self.reason.push(lit);
                } else if trail.is_false(lit) && lit != Lit::FALSE {
                    self.reason.push(!lit);
                }
            }
            visited += 1;
        }
    }

    /// Whether the region may be completed. It then is, unless the search has given up.
    fn grow(&mut self, layout: &Layout, plane: &Plane, trail: &Trail) -> bool {
        let cells = self.region.len();
        if cells >= plane.size {
            return cells == plane.size;
        }
        let barred = self.barred.len();
        for index in 0..cells {
            for next in layout.around(self.region[index]) {
                let is_new = !self.barred.contains(&next) && !self.region.contains(&next);
                if trail.is_open(plane.lits[next]) && is_new {
                    self.tries += 1;
                    self.take(layout, plane, next, trail);
                    if self.tries > MOST_TRIES || self.grow(layout, plane, trail) {
                        return true;
                    }
                    self.region.truncate(cells);
                    self.barred.push(next);
                }
            }
        }
        self.barred.truncate(barred);
        false
    }

    /// Whether the piece of a spot may be completed without some other spot.
    fn may_complete(
        &mut self,
        layout: &Layout,
        plane: &Plane,
        spot: usize,
        without: Option<usize>,
        trail: &Trail,
    ) -> bool {
        self.region.clear();
        self.barred.clear();
        self.barred.extend(without);
        self.reason.clear();
        self.reason.push(plane.lits[spot]);
        self.tries = 0;
        self.take(layout, plane, spot, trail);
        let may = self.grow(layout, plane, trail);
        if !may {
            self.reason.sort_unstable();
            self.reason.dedup();
        }
        may
    }

    fn examine(
        &mut self,
        layout: &Layout,
        plane: &Plane,
        spot: usize,
        trail: &mut Trail,
    ) -> Result<(), Conflict> {
        if !self.may_complete(layout, plane, spot, None, trail) {
            return Err(trail.contradiction(&self.reason));
        }
        let shape = self.region.iter().copied();
        let mut common = Vec::from_iter(shape.filter(|&own| trail.is_open(plane.lits[own])));
        while let Some(own) = common.pop() {
            if !self.may_complete(layout, plane, spot, Some(own), trail) {
                trail.imply_because(plane.lits[own], &self.reason)?;
            } else if self.tries <= MOST_TRIES {
                common.retain(|other| self.region.contains(other));
            }
        }
        Ok(())
    }
}

impl Shapes {
    pub fn new(layout: Rc<Layout>) -> Self {
        Self {
            layout,
            news: News::default(),
            changed: Vec::new(),
            search: Search::default(),
        }
    }
}

impl Propagator for Shapes {
    fn cost(&self) -> Cost {
        Cost::High
    }

    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        let layout = &*self.layout;
        self.news.list(layout, trail, &mut self.changed);
        for (index, plane) in (0..).zip(&layout.planes) {
            if plane.size > LARGEST || self.changed.iter().all(|change| change.0 != index) {
                continue;
            }
            for spot in (0..layout.spots()).filter(|&spot| plane.lits[spot] != Lit::FALSE) {
                // A piece is examined from its cells that have none of it above or to the left.
                let has_size = |spot: usize| trail.is_true(plane.lits[spot]);
                let [up, _, _, left] = layout.around(spot);
                if has_size(spot) && !has_size(up) && !has_size(left) {
                    self.search.examine(layout, plane, spot, trail)?;
                }
            }
        }
        Ok(())
    }

    fn has_state(&self) -> bool {
        true
    }

    fn undo(&mut self, _: &Trail, kept: usize) {
        self.news.undo(kept);
    }
}
