//! The variables of regions with sizes, laid out for quick walks.
//!
//! A spot is a cell's place in a grid with a margin, in which no size is possible.

use crate::grid::Grid;
use tokeru_sat::{Lit, Trail};

/// The literals of one size.
pub(super) struct Plane {
    pub size: usize,
    /// Whether each spot has the size.
    pub lits: Vec<Lit>,
    /// If the literals stand only for regions with a clue, the fewest cells of a path from each
    /// spot to one, both ends included. Otherwise it is empty.
    pub to_clue: Vec<u32>,
}

impl Plane {
    pub fn needs_clue(&self) -> bool {
        !self.to_clue.is_empty()
    }

    /// Whether a region with this spot needs no other clue.
    pub fn is_anchor(&self, spot: usize) -> bool {
        self.to_clue.get(spot).is_none_or(|&cells| cells == 1)
    }
}

/// What a variable says.
#[derive(Clone, Copy)]
pub(super) enum Meaning {
    Nothing,
    Size { plane: u32, spot: u32 },
    Unnamed { spot: u32 },
    Border { spots: [u32; 2] },
}

pub(super) struct Layout {
    pub grid: Grid,
    /// By rising size.
    pub planes: Vec<Plane>,
    /// Whether each spot is in a region that no plane stands for.
    pub unnamed: Vec<Lit>,
    /// The borders of each spot, in the order of [`Self::around`].
    pub borders: Vec<[Lit; 4]>,
    meanings: Vec<Meaning>,
}

impl Layout {
    pub fn new(grid: Grid) -> Self {
        let spots = (grid.width + 1) * (grid.height + 2);
        Self {
            grid,
            planes: Vec::new(),
            unnamed: vec![Lit::FALSE; spots],
            borders: vec![[Lit::TRUE; 4]; spots],
            meanings: Vec::new(),
        }
    }

    pub fn spots(&self) -> usize {
        self.unnamed.len()
    }

    pub fn spot(&self, cell: usize) -> usize {
        cell + cell / self.grid.width + self.grid.width + 1
    }

    /// The neighbours of a cell's spot, clockwise from the top.
    #[inline]
    pub fn around(&self, spot: usize) -> [usize; 4] {
        let stride = self.grid.width + 1;
        [spot - stride, spot + 1, spot + stride, spot - 1]
    }

    /// The neighbours of a cell's spot, each with the border before it.
    #[inline]
    pub fn sides(&self, spot: usize) -> impl Iterator<Item = (usize, Lit)> {
        self.around(spot).into_iter().zip(self.borders[spot])
    }

    pub fn plane(&self, size: usize) -> Option<&Plane> {
        let found = self.planes.binary_search_by_key(&size, |plane| plane.size);
        found.ok().map(|index| &self.planes[index])
    }

    /// Whether a region of this size may be unnamed.
    pub fn may_be_unnamed(&self, size: usize) -> bool {
        self.plane(size).is_none_or(Plane::needs_clue)
    }

    pub fn define(&mut self, lit: Lit, meaning: Meaning) {
        if self.meanings.len() <= lit.variable() {
            self.meanings.resize(lit.variable() + 1, Meaning::Nothing);
        }
        self.meanings[lit.variable()] = meaning;
    }

    #[inline]
    pub fn meaning(&self, lit: Lit) -> Meaning {
        let known = self.meanings.get(lit.variable());
        known.copied().unwrap_or(Meaning::Nothing)
    }

    pub fn bytes(&self) -> usize {
        2 * size_of::<Lit>() * self.planes.len() * self.spots()
            + size_of::<Meaning>() * self.meanings.len()
    }
}

/// How far a propagator has read the trail.
#[derive(Default)]
pub(super) struct News {
    read: Option<usize>,
}

impl News {
    /// Lists the planes and spots at which something has changed: the spots that have got a size,
    /// and the neighbours of those that have lost one. The first call lists every spot.
    pub fn list(&mut self, layout: &Layout, trail: &Trail, changed: &mut Vec<(u32, u32)>) {
        changed.clear();
        let Some(read) = self.read.replace(trail.literals().len()) else {
            for (index, plane) in layout.planes.iter().enumerate() {
                let spots = (0..layout.spots()).filter(|&spot| !trail.is_false(plane.lits[spot]));
                changed.extend(spots.map(|spot| (index as u32, spot as u32)));
            }
            return;
        };
        for &lit in &trail.literals()[read..] {
            match layout.meaning(lit) {
                Meaning::Size { plane, spot } if lit.is_negative() => {
                    let lits = &layout.planes[plane as usize].lits;
                    for next in layout.around(spot as usize) {
                        if !trail.is_false(lits[next]) {
                            changed.push((plane, next as u32));
                        }
                    }
                }
                Meaning::Size { plane, spot } => changed.push((plane, spot)),
                _ => {}
            }
        }
    }

    pub fn undo(&mut self, kept: usize) {
        self.read = self.read.map(|read| read.min(kept));
    }
}
