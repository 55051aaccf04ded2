//! What a piece of a region shows at a glance. A piece is a connected group of cells that are
//! known to have one size. A full piece is walled in, a piece with one exit takes it, and no cell
//! joins pieces that are too large together.

use super::flood::Flood;
use super::layout::{Layout, News, Plane};
use std::ops::Range;
use std::rc::Rc;
use tokeru_sat::{Conflict, Lit, Propagator, Trail};

/// The deductions that a propagator makes. A plain model has a rule for each sort.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Duty {
    /// No piece grows too large.
    Limit,
    /// No piece stays too small.
    Extend,
    Both,
}

pub(super) struct Growth {
    duty: Duty,
    layout: Rc<Layout>,
    news: News,
    changed: Vec<(u32, u32)>,
    /// For each spot, the run and the plane in which its piece was last examined.
    examined: Vec<(u64, u32)>,
    run: u64,
    piece: Piece,
}

/// The piece that is being examined.
struct Piece {
    /// Its spots, and then those of the pieces one cell away.
    flood: Flood,
    /// Where in the flood it and each of the others is.
    ranges: Vec<Range<usize>>,
    exits: Vec<usize>,
    /// What closes its other sides.
    walls: Vec<Lit>,
    reason: Vec<Lit>,
}

impl Growth {
    pub fn new(layout: Rc<Layout>, duty: Duty) -> Self {
        Self {
            duty,
            news: News::default(),
            changed: Vec::new(),
            examined: vec![(0, 0); layout.spots()],
            run: 0,
            piece: Piece {
                flood: Flood::new(&layout),
                ranges: Vec::new(),
                exits: Vec::new(),
                walls: Vec::new(),
                reason: Vec::new(),
            },
            layout,
        }
    }
}

impl Piece {
    /// Finds the piece of a spot, and returns its spots.
    fn find(&mut self, layout: &Layout, plane: &Plane, spot: usize, trail: &Trail) -> &[usize] {
        self.flood.clear();
        self.exits.clear();
        self.walls.clear();
        self.ranges.clear();
        self.ranges.push(self.flood.spread(layout, spot, |next| {
            let lit = plane.lits[next];
            if trail.is_open(lit) {
                self.exits.push(next);
            } else if trail.is_false(lit) && lit != Lit::FALSE {
                self.walls.push(!lit);
            }
            trail.is_true(lit)
        }));
        &self.flood.spots
    }

    fn cite(&mut self, plane: &Plane, range: Range<usize>) {
        let spots = &self.flood.spots[range];
        self.reason.extend(spots.iter().map(|&at| plane.lits[at]));
    }

    /// Closes the exits through which the piece would grow too large.
    fn limit(&mut self, layout: &Layout, plane: &Plane, trail: &mut Trail) -> Result<(), Conflict> {
        let cells = self.flood.spots.len();
        self.reason.clear();
        if cells > plane.size {
            self.cite(plane, 0..plane.size + 1);
            return Err(trail.contradiction(&self.reason));
        }
        if cells == plane.size {
            self.cite(plane, 0..cells);
            for &exit in &self.exits {
                trail.imply_because(!plane.lits[exit], &self.reason)?;
            }
            return Ok(());
        }
        for index in 0..self.exits.len() {
            self.refuse_merger(layout, plane, self.exits[index], trail)?;
        }
        Ok(())
    }

    /// Takes the only exit of a piece of so many cells, which are too few.
    fn extend(&mut self, plane: &Plane, cells: usize, trail: &mut Trail) -> Result<(), Conflict> {
        // An exit that was just closed brings this piece up again.
        let only = self.exits.first().copied();
        if self.exits.iter().any(|&exit| Some(exit) != only) {
            return Ok(());
        }
        let lits = self.flood.spots[..cells].iter().map(|&at| plane.lits[at]);
        self.walls
            .extend(lits.min_by_key(|&lit| trail.position(lit)));
        match only {
            Some(exit) => trail.imply_because(plane.lits[exit], &self.walls),
            None => Err(trail.contradiction(&self.walls)),
        }
    }

    /// Closes an exit that would make too large a piece of those around it.
    fn refuse_merger(
        &mut self,
        layout: &Layout,
        plane: &Plane,
        exit: usize,
        trail: &mut Trail,
    ) -> Result<(), Conflict> {
        let has_size = |spot: usize| trail.is_true(plane.lits[spot]);
        let mut merged = [0; 4];
        let mut count = 1;
        for next in layout.around(exit).into_iter().filter(|&at| has_size(at)) {
            if !self.flood.has(next) {
                self.ranges.push(self.flood.spread(layout, next, has_size));
            }
            let index = self.flood.index(next).unwrap_or(0);
            let piece = self.ranges.partition_point(|range| range.end <= index);
            if !merged[..count].contains(&piece) {
                merged[count] = piece;
                count += 1;
            }
        }
        let merged = &merged[..count];
        let cells: usize = merged.iter().map(|&piece| self.ranges[piece].len()).sum();
        if cells < plane.size {
            return Ok(());
        }
        self.reason.clear();
        for &piece in merged {
            self.cite(plane, self.ranges[piece].clone());
        }
        trail.imply_because(!plane.lits[exit], &self.reason)
    }
}

impl Propagator for Growth {
    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        let layout = &*self.layout;
        self.news.list(layout, trail, &mut self.changed);
        self.run += 1;
        for &(index, spot) in &self.changed {
            let plane = &layout.planes[index as usize];
            let spot = spot as usize;
            let stamp = (self.run, index);
            if !trail.is_true(plane.lits[spot]) || self.examined[spot] == stamp {
                continue;
            }
            for &member in self.piece.find(layout, plane, spot, trail) {
                self.examined[member] = stamp;
            }
            let cells = self.piece.flood.spots.len();
            if self.duty != Duty::Extend {
                self.piece.limit(layout, plane, trail)?;
            }
            if self.duty != Duty::Limit && cells < plane.size {
                self.piece.extend(plane, cells, trail)?;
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

    fn bytes(&self) -> usize {
        self.layout.bytes()
    }
}
