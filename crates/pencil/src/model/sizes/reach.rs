//! Which cells a clue can still reach. A path that touches a piece takes all of it, so its
//! length is the number of open cells on it plus the sizes of the pieces.

use super::flood::Flood;
use super::layout::{Layout, Plane};
use std::ops::Range;
use tokeru_sat::{Lit, Past, Trail};

/// A search for shortest paths, up to the size of a region.
pub(super) struct Reach {
    /// The spots that were touched, piece by piece.
    flood: Flood,
    /// For each length, the open cells and pieces at which the shortest path is so long.
    by_length: Vec<Vec<Range<usize>>>,
    /// For each touched spot, whether its path is short enough.
    is_near: Vec<bool>,
    longest: usize,
}

impl Reach {
    pub fn new(layout: &Layout) -> Self {
        Self {
            flood: Flood::new(layout),
            by_length: Vec::new(),
            is_near: Vec::new(),
            longest: 0,
        }
    }

    fn start(&mut self) {
        self.flood.clear();
        self.is_near.clear();
        self.longest = 0;
    }

    /// Notes the length of the path that ends with the spots that were added last.
    fn arrive(&mut self, plane: &Plane, spots: Range<usize>, length: usize) {
        self.is_near.resize(spots.end, length <= plane.size);
        if length < plane.size {
            if self.by_length.len() <= length {
                self.by_length.resize(length + 1, Vec::new());
            }
            self.by_length[length].push(spots);
            self.longest = self.longest.max(length);
        }
    }

    /// Adds an open cell or a whole piece to a path of some length.
    #[inline]
    fn enter(
        &mut self,
        layout: &Layout,
        plane: &Plane,
        spot: usize,
        length: usize,
        has_size: impl Fn(usize) -> bool,
    ) {
        let first = self.flood.spots.len();
        if has_size(spot) {
            self.flood.spread(layout, spot, has_size);
        } else {
            self.flood.add(spot);
        }
        let spots = first..self.flood.spots.len();
        self.arrive(plane, spots.clone(), length + spots.len());
    }

    /// Extends all paths, the shortest first, by the spots that `admits` accepts after a length.
    #[inline]
    fn extend(
        &mut self,
        layout: &Layout,
        plane: &Plane,
        has_size: impl Fn(usize) -> bool,
        mut admits: impl FnMut(usize, usize) -> bool,
    ) {
        let mut length = 1;
        while length <= self.longest {
            while let Some(spots) = self.by_length[length].pop() {
                for index in spots {
                    for next in layout.around(self.flood.spots[index]) {
                        if !self.flood.has(next) && admits(next, length) {
                            self.enter(layout, plane, next, length, &has_size);
                        }
                    }
                }
            }
            length += 1;
        }
    }

    /// Finds all that the clues among some spots reach.
    pub fn search(&mut self, layout: &Layout, plane: &Plane, spots: &[usize], trail: &Trail) {
        let has_size = |spot: usize| trail.is_true(plane.lits[spot]);
        self.start();
        for &spot in spots {
            if plane.is_anchor(spot) && !self.flood.has(spot) {
                self.enter(layout, plane, spot, 0, has_size);
            }
        }
        let admits = |spot: usize, _| !trail.is_false(plane.lits[spot]);
        self.extend(layout, plane, has_size, admits);
    }

    /// Whether the last search reached a spot.
    pub fn has_reached(&self, spot: usize) -> bool {
        let index = self.flood.index(spot);
        index.is_some_and(|index| self.is_near[index])
    }

    /// Why no clue reaches a spot: the pieces and the closed cells on the paths from it.
    pub fn explain(
        &mut self,
        layout: &Layout,
        plane: &Plane,
        from: usize,
        past: Past,
        reason: &mut Vec<Lit>,
    ) {
        let has_size = |spot: usize| spot == from || past.is_true(plane.lits[spot]);
        self.start();
        self.enter(layout, plane, from, 0, has_size);
        self.extend(layout, plane, has_size, |spot, length| {
            let lit = plane.lits[spot];
            if lit == Lit::FALSE || length + plane.to_clue[spot] as usize > plane.size {
                return false;
            }
            if past.is_false(lit) {
                reason.push(!lit);
            }
            !past.is_false(lit)
        });
        let touched = self.flood.spots[1..].iter().map(|&spot| plane.lits[spot]);
        reason.extend(touched.filter(|&lit| past.is_true(lit)));
    }
}
