//! The ways to fill a pocket, which is a small area with borders all around it.

use super::PLAIN_SIZES;
use super::flood::Flood;
use super::layout::Layout;
use std::rc::Rc;
use tokeru_sat::{Conflict, Cost, Lit, Propagator, Trail};

/// A bit for each cell of a pocket.
type Cells = u16;
/// Some cells for each size from 1.
type BySize = [Cells; PLAIN_SIZES];

/// Finds the sizes on which all fillings of a pocket agree. Only a plain model has their literals.
pub(super) struct Pockets {
    layout: Rc<Layout>,
    flood: Flood,
}

#[derive(Default)]
struct Pocket {
    /// For each cell, its neighbours.
    neighbours: [Cells; PLAIN_SIZES],
    /// The cells that may have each size.
    allowed: BySize,
    /// Those that have it in some filling.
    found: BySize,
}

impl Pocket {
    /// Some cells and their neighbours.
    fn widened(&self, cells: Cells) -> Cells {
        let members = (0..PLAIN_SIZES).filter(|index| cells >> index & 1 == 1);
        members.fold(cells, |wide, index| wide | self.neighbours[index])
    }

    fn is_connected(&self, cells: Cells) -> bool {
        let mut reached = 1 << cells.trailing_zeros();
        for _ in 1..cells.count_ones() {
            reached = self.widened(reached) & cells;
        }
        reached == cells
    }

    /// Tries each region for the first of the empty cells, and then fills the rest.
    fn fill(&mut self, empty: Cells, filled: BySize) {
        if empty == 0 {
            for (found, cells) in self.found.iter_mut().zip(filled) {
                *found |= cells;
            }
            return;
        }
        let first = 1 << empty.trailing_zeros();
        for plane in 0..PLAIN_SIZES {
            let free = empty & self.allowed[plane] & !self.widened(filled[plane]);
            let mut region = if free & first == 0 { 0 } else { free };
            while region != 0 {
                let has_size = region.count_ones() as usize == plane + 1;
                if has_size && region & first != 0 && self.is_connected(region) {
                    let mut fuller = filled;
                    fuller[plane] |= region;
                    self.fill(empty & !region, fuller);
                }
                region = (region - 1) & free;
            }
        }
    }
}

impl Pockets {
    pub fn new(layout: Rc<Layout>) -> Self {
        Self {
            flood: Flood::new(&layout),
            layout,
        }
    }

    /// Adds to the flood all that no border parts from a spot.
    fn spread(&mut self, from: usize, trail: &Trail) {
        let mut visited = self.flood.spots.len();
        self.flood.add(from);
        while let Some(&spot) = self.flood.spots.get(visited) {
            visited += 1;
            for (next, border) in self.layout.sides(spot) {
                if !trail.is_true(border) && !self.flood.has(next) {
                    self.flood.add(next);
                }
            }
        }
    }

    fn examine(&self, spots: &[usize], trail: &mut Trail) -> Result<(), Conflict> {
        let planes = &self.layout.planes[..spots.len()];
        let is_open = |&spot: &usize| planes.iter().any(|own| trail.is_open(own.lits[spot]));
        if !spots.iter().any(is_open) && !trail.is_complete() {
            return Ok(());
        }
        let mut pocket = Pocket::default();
        let mut reason = Vec::new();
        for (index, &spot) in spots.iter().enumerate() {
            let mut outside = Vec::new();
            for (next, border) in self.layout.sides(spot) {
                match spots.iter().position(|&other| other == next) {
                    Some(other) => pocket.neighbours[index] |= 1 << other,
                    None => {
                        reason.push(border);
                        outside.push(next);
                    }
                }
            }
            for (allowed, plane) in pocket.allowed.iter_mut().zip(planes) {
                let beside = outside.iter().map(|&next| plane.lits[next]);
                match beside
                    .chain([!plane.lits[spot]])
                    .find(|&lit| trail.is_true(lit))
                {
                    Some(obstacle) => reason.push(obstacle),
                    None => *allowed |= 1 << index,
                }
            }
        }
        reason.retain(|&lit| lit != Lit::TRUE);
        pocket.fill((1 << spots.len()) - 1, BySize::default());
        if pocket.found == BySize::default() {
            return Err(trail.contradiction(&reason));
        }
        for (index, &spot) in spots.iter().enumerate() {
            let fits = |plane: &usize| pocket.found[*plane] >> index & 1 == 1;
            if let [only] = Vec::from_iter((0..planes.len()).filter(fits))[..] {
                trail.imply_because(planes[only].lits[spot], &reason)?;
            }
        }
        Ok(())
    }
}

impl Propagator for Pockets {
    fn cost(&self) -> Cost {
        Cost::High
    }

    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        self.flood.clear();
        for cell in 0..self.layout.grid.cells() {
            let spot = self.layout.spot(cell);
            let start = self.flood.spots.len();
            if !self.flood.has(spot) {
                self.spread(spot, trail);
                if self.flood.spots.len() - start <= PLAIN_SIZES {
                    self.examine(&self.flood.spots[start..], trail)?;
                }
            }
        }
        Ok(())
    }
}
