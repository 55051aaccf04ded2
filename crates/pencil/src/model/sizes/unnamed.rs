//! The regions whose sizes have no literals. Their borders alone tell how large they are, so each
//! is judged when it is closed.

use super::flood::Flood;
use super::layout::{Layout, Meaning};
use std::rc::Rc;
use tokeru_sat::{Conflict, Lit, Propagator, Trail};

pub(super) struct Unnamed {
    layout: Rc<Layout>,
    /// The least size of such a region.
    least: usize,
    /// How far the trail has been read.
    read: usize,
    changed: Vec<usize>,
    examined: Flood,
    region: Outline,
    neighbour: Outline,
}

/// Some cells, with the literals that make them a region or a pocket.
struct Outline {
    flood: Flood,
    /// For each spot but the first, the index of the one that it was reached from, and the lack of
    /// a border between them.
    links: Vec<(usize, Lit)>,
    reason: Vec<Lit>,
}

impl Outline {
    fn new(layout: &Layout) -> Self {
        Self {
            flood: Flood::new(layout),
            links: Vec::new(),
            reason: Vec::new(),
        }
    }

    fn start(&mut self, spot: usize) {
        self.flood.clear();
        self.flood.add(spot);
        self.links.clear();
        self.reason.clear();
    }

    /// The size of a spot's region, if it is closed and has at most so many cells.
    fn close(&mut self, layout: &Layout, from: usize, most: usize, trail: &Trail) -> Option<usize> {
        self.start(from);
        let mut visited = 0;
        while let Some(&spot) = self.flood.spots.get(visited) {
            for (next, border) in layout.sides(spot) {
                if trail.is_open(border) || visited == most {
                    return None;
                } else if trail.is_true(border) {
                    self.reason.push(border);
                } else if !self.flood.has(next) {
                    self.flood.add(next);
                    self.links.push((visited, !border));
                    self.reason.push(!border);
                }
            }
            visited += 1;
        }
        Some(visited)
    }

    /// The conflict of a border between the spots with two indices, which the links connect.
    fn loose(&mut self, border: Lit, mut ends: [usize; 2], trail: &mut Trail) -> Conflict {
        self.reason.clear();
        self.reason.push(border);
        while ends[0] != ends[1] {
            ends.sort_unstable();
            let (earlier, link) = self.links[ends[1] - 1];
            self.reason.push(link);
            ends[1] = earlier;
        }
        trail.contradiction(&self.reason)
    }

    /// Whether a spot lies in a pocket of fewer than `least` cells that may be unnamed.
    fn is_cramped(&mut self, layout: &Layout, from: usize, least: usize, trail: &Trail) -> bool {
        self.start(from);
        let mut visited = 0;
        while let Some(&spot) = self.flood.spots.get(visited) {
            visited += 1;
            for (next, border) in layout.sides(spot) {
                if self.flood.has(next) {
                    continue;
                } else if trail.is_false(layout.unnamed[next]) {
                    self.reason.push(!layout.unnamed[next]);
                } else if trail.is_true(border) {
                    self.reason.push(border);
                } else {
                    self.flood.add(next);
                }
            }
            if self.flood.spots.len() >= least {
                return false;
            }
        }
        true
    }
}

impl Unnamed {
    pub fn new(layout: Rc<Layout>) -> Self {
        let cells = 0..layout.grid.cells();
        Self {
            least: (1..).find(|&size| layout.may_be_unnamed(size)).unwrap_or(1),
            read: 0,
            changed: cells.map(|cell| layout.spot(cell)).collect(),
            examined: Flood::new(&layout),
            region: Outline::new(&layout),
            neighbour: Outline::new(&layout),
            layout,
        }
    }

    fn read_news(&mut self, trail: &Trail) {
        for &lit in &trail.literals()[self.read..] {
            match self.layout.meaning(lit) {
                Meaning::Unnamed { spot } if lit.is_negative() => {
                    self.changed.extend(self.layout.around(spot as usize));
                }
                Meaning::Unnamed { spot } => self.changed.push(spot as usize),
                Meaning::Border { spots } => self.changed.extend(spots.map(|spot| spot as usize)),
                _ => {}
            }
        }
        self.read = trail.literals().len();
    }

    fn examine(&mut self, spot: usize, trail: &mut Trail) -> Result<(), Conflict> {
        let layout = &*self.layout;
        let is_unnamed = layout.unnamed[spot];
        if trail.is_false(is_unnamed) || self.examined.has(spot) {
            return Ok(());
        }
        self.examined.add(spot);
        if self.region.is_cramped(layout, spot, self.least, trail) {
            for &member in &self.region.flood.spots {
                trail.imply_because(!layout.unnamed[member], &self.region.reason)?;
            }
            return Ok(());
        }
        if trail.is_open(is_unnamed) {
            return Ok(());
        }
        let size = self.region.close(layout, spot, usize::MAX, trail);
        for &member in &self.region.flood.spots {
            if !self.examined.has(member) {
                self.examined.add(member);
            }
        }
        match size {
            Some(size) if layout.may_be_unnamed(size) => self.keep_apart(size, trail),
            Some(_) => trail.imply_because(!is_unnamed, &self.region.reason),
            None => Ok(()),
        }
    }

    /// No border of the closed region has its size on the other side.
    fn keep_apart(&mut self, size: usize, trail: &mut Trail) -> Result<(), Conflict> {
        let layout = &*self.layout;
        let plane = layout.plane(size);
        self.neighbour.flood.clear();
        for index in 0..size {
            for (next, border) in layout.sides(self.region.flood.spots[index]) {
                if let Some(other) = self.region.flood.index(next) {
                    if trail.is_true(border) {
                        return Err(self.region.loose(border, [index, other], trail));
                    }
                } else if !trail.is_true(layout.unnamed[next]) {
                    let is_equal = plane.map_or(Lit::FALSE, |plane| plane.lits[next]);
                    trail.imply_because(!is_equal, &self.region.reason)?;
                } else if !self.neighbour.flood.has(next)
                    && self.neighbour.close(layout, next, size, trail) == Some(size)
                {
                    self.region.reason.extend(&self.neighbour.reason);
                    return Err(trail.contradiction(&self.region.reason));
                }
            }
        }
        Ok(())
    }
}

impl Propagator for Unnamed {
    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        self.read_news(trail);
        self.examined.clear();
        while let Some(spot) = self.changed.pop() {
            self.examine(spot, trail)?;
        }
        Ok(())
    }

    fn has_state(&self) -> bool {
        true
    }

    fn undo(&mut self, _: &Trail, kept: usize) {
        self.read = self.read.min(kept);
        self.changed.clear();
    }
}
