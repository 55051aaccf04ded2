//! Whether regions have room. A zone is a connected group of cells that may have one size.
//!
//! A zone that is too small holds no region, and neither do the cells that no clue reaches. A
//! piece takes each cell without which its zone would be too small, or have no clue.

use super::flood::Flood;
use super::layout::{Layout, Meaning, News, Plane};
use super::reach::Reach;
use std::rc::Rc;
use tokeru_sat::{Conflict, Cost, Lit, Past, Propagator, Trail};

pub(super) struct Room {
    layout: Rc<Layout>,
    news: News,
    changed: Vec<(u32, u32)>,
    zones: Flood,
    reach: Reach,
    cuts: Cuts,
}

/// A subtree of a depth-first search.
#[derive(Clone, Copy)]
struct Subtree {
    parent: usize,
    /// The number of its root's neighbours that have been tried.
    tried: usize,
    /// The earliest node that it touches.
    low: usize,
    cells: usize,
    /// The cells that only its root connects with the start, the root included.
    cut_off: usize,
    /// One of its spots that has the size.
    piece: Option<usize>,
    has_anchor: bool,
}

/// The search for the cells that a piece cannot do without, after Hopcroft and Tarjan.
struct Cuts {
    flood: Flood,
    subtrees: Vec<Subtree>,
    walls: Vec<Lit>,
}

impl Cuts {
    fn visit(&mut self, plane: &Plane, spot: usize, parent: usize, trail: &Trail) -> usize {
        let node = self.subtrees.len();
        self.flood.add(spot);
        self.subtrees.push(Subtree {
            parent,
            tried: 0,
            low: node,
            cells: 1,
            cut_off: 1,
            piece: trail.is_true(plane.lits[spot]).then_some(spot),
            has_anchor: plane.is_anchor(spot),
        });
        node
    }

    /// Searches a zone of so many cells, from an anchor that has the size.
    fn take(
        &mut self,
        layout: &Layout,
        plane: &Plane,
        start: usize,
        cells: usize,
        trail: &mut Trail,
    ) -> Result<(), Conflict> {
        self.flood.clear();
        self.subtrees.clear();
        let mut node = self.visit(plane, start, 0, trail);
        loop {
            let spot = self.flood.spots[node];
            let subtree = &mut self.subtrees[node];
            if let Some(&next) = layout.around(spot).get(subtree.tried) {
                subtree.tried += 1;
                if let Some(known) = self.flood.index(next) {
                    subtree.low = subtree.low.min(known);
                } else if !trail.is_false(plane.lits[next]) {
                    node = self.visit(plane, next, node, trail);
                }
                continue;
            }
            if node == 0 {
                return Ok(());
            }
            let done = *subtree;
            if cells - done.cut_off < plane.size {
                trail.imply(plane.lits[spot], start as u32)?;
            }
            node = done.parent;
            let parent = &mut self.subtrees[node];
            parent.low = parent.low.min(done.low);
            parent.cells += done.cells;
            parent.piece = parent.piece.or(done.piece);
            parent.has_anchor |= done.has_anchor;
            if done.low >= node {
                parent.cut_off += done.cells;
                if let Some(piece) = done.piece
                    && (done.cells < plane.size || !done.has_anchor)
                {
                    trail.imply(plane.lits[self.flood.spots[node]], piece as u32)?;
                }
            }
        }
    }

    /// Rules the size out in a whole zone.
    fn rule_out(
        &mut self,
        layout: &Layout,
        plane: &Plane,
        zone: &[usize],
        trail: &mut Trail,
    ) -> Result<(), Conflict> {
        let around = zone.iter().flat_map(|&spot| layout.around(spot));
        let walls = around.map(|spot| !plane.lits[spot]);
        self.walls.clear();
        self.walls
            .extend(walls.filter(|&wall| wall != Lit::TRUE && trail.is_true(wall)));
        let lits = zone.iter().map(|&spot| plane.lits[spot]);
        let taken = lits.clone().filter(|&lit| trail.is_true(lit));
        if let Some(earliest) = taken.min_by_key(|&lit| trail.position(lit)) {
            self.walls.push(earliest);
            return Err(trail.contradiction(&self.walls));
        }
        for lit in lits {
            trail.imply_because(!lit, &self.walls)?;
        }
        Ok(())
    }

    /// Adds what closes the zone of a spot, if it may not use the spot `without`.
    fn cite_walls(
        &mut self,
        layout: &Layout,
        plane: &Plane,
        [spot, without]: [usize; 2],
        past: Past,
        reason: &mut Vec<Lit>,
    ) {
        self.flood.clear();
        self.flood.spread(layout, spot, |next| {
            let lit = plane.lits[next];
            if next == without || lit == Lit::FALSE {
                return false;
            }
            if past.is_false(lit) {
                reason.push(!lit);
            }
            !past.is_false(lit)
        });
    }
}

impl Room {
    pub fn new(layout: Rc<Layout>) -> Self {
        Self {
            news: News::default(),
            changed: Vec::new(),
            zones: Flood::new(&layout),
            reach: Reach::new(&layout),
            cuts: Cuts {
                flood: Flood::new(&layout),
                subtrees: Vec::new(),
                walls: Vec::new(),
            },
            layout,
        }
    }

    fn examine(&mut self, index: u32, spot: usize, trail: &mut Trail) -> Result<(), Conflict> {
        let layout = &*self.layout;
        let plane = &layout.planes[index as usize];
        let is_possible = |spot: usize| !trail.is_false(plane.lits[spot]);
        if self.zones.has(spot) || !is_possible(spot) {
            return Ok(());
        }
        let zone = self.zones.spread(layout, spot, is_possible);
        let zone = &self.zones.spots[zone];
        if zone.len() < plane.size {
            return self.cuts.rule_out(layout, plane, zone, trail);
        }
        let known = trail.literals().len();
        if plane.needs_clue() {
            self.reach.search(layout, plane, zone, trail);
            for &spot in zone {
                if !self.reach.has_reached(spot) && !plane.is_anchor(spot) {
                    trail.imply(!plane.lits[spot], 0)?;
                }
            }
        }
        // A zone that has shrunk comes up again.
        if trail.literals().len() > known {
            return Ok(());
        }
        let is_start = |&&spot: &&usize| plane.is_anchor(spot) && trail.is_true(plane.lits[spot]);
        match zone.iter().find(is_start) {
            Some(&start) => self.cuts.take(layout, plane, start, zone.len(), trail),
            None => Ok(()),
        }
    }
}

impl Propagator for Room {
    fn cost(&self) -> Cost {
        Cost::Medium
    }

    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        self.news.list(&self.layout, trail, &mut self.changed);
        // A region of one cell always has room.
        self.changed.retain(|change| change.0 > 0);
        self.changed.sort_unstable_by_key(|change| change.0);
        for at in 0..self.changed.len() {
            let (plane, spot) = self.changed[at];
            if at == 0 || self.changed[at - 1].0 != plane {
                self.zones.clear();
            }
            self.examine(plane, spot as usize, trail)?;
        }
        Ok(())
    }

    /// The tag of a cell that is taken is a spot of the piece that takes it.
    fn explain(&mut self, lit: Lit, tag: u32, past: Past, reason: &mut Vec<Lit>) {
        let layout = &*self.layout;
        let Meaning::Size { plane, spot } = layout.meaning(lit) else {
            unreachable!("only sizes are implied");
        };
        let plane = &layout.planes[plane as usize];
        let spot = spot as usize;
        if !lit.is_negative() {
            let piece = tag as usize;
            reason.push(plane.lits[piece]);
            self.cuts
                .cite_walls(layout, plane, [piece, spot], past, reason);
        } else {
            self.reach.explain(layout, plane, spot, past, reason);
        }
    }

    fn has_state(&self) -> bool {
        true
    }

    fn undo(&mut self, _: &Trail, kept: usize) {
        self.news.undo(kept);
    }
}
