//! Regions between borders, whose cells each know the size of their region, and of which no two
//! of one size share a side.
//!
//! Each cell has a literal for the size 1, and for each given size that can reach it. The latter
//! stand only for regions with a clue, so that the cells out of reach are soon ruled out. One more
//! literal says that the cell is in some other region, which is called unnamed.
//!
//! A player writes a number whether or not its region has a clue. A plain model therefore has a
//! literal for each small or given size in every cell, which is true of any region of that size.

mod flood;
mod growth;
mod layout;
mod pockets;
mod reach;
mod room;
mod shapes;
#[cfg(test)]
mod tests;
mod unnamed;

use super::state::Model;
use crate::field::Clue;
use crate::grid::Direction;
use crate::layer::Place;
use crate::rule::Rule;
use growth::{Duty, Growth};
use layout::{Layout, Meaning, Plane};
use pockets::Pockets;
use room::Room;
use shapes::Shapes;
use std::collections::{BTreeSet, VecDeque};
use std::rc::Rc;
use tokeru_sat::Lit;
use unnamed::Unnamed;

/// In a plain model, the sizes up to this have a literal in every cell, given or not.
const PLAIN_SIZES: usize = 9;

/// The size of each cell's region.
///
/// [`Model::region_sizes`] makes it. The numbers are those of the regions once each clue is
/// required, each edge is given to [`Model::share_size`] and [`Model::differ_in_size`], and
/// [`Model::fill_regions`] and [`Model::leave_room`] are stated. These are apart so that a genre
/// can name a rule for each.
pub struct RegionSizes(Rc<Layout>);

/// The rules that [`Model::fill_regions`] states.
pub struct GrowthRules {
    /// A region of one cell has borders all around it, and no other cell has.
    pub single: Rule,
    /// No region has more cells than its size.
    pub limit: Rule,
    /// A region that lacks cells takes its only way out.
    pub extend: Rule,
    /// A cell of a larger region has a neighbour of its size.
    pub neighbour: Rule,
}

impl RegionSizes {
    /// Whether a cell has the size that is given there.
    pub fn is_as_given(&self, cell: usize, size: u32) -> Lit {
        let plane = self.0.plane(size as usize);
        plane.map_or(Lit::FALSE, |plane| plane.lits[self.0.spot(cell)])
    }

    /// The border of an edge, and the spots on its two sides.
    fn edge(&self, edge: usize) -> (Lit, [usize; 2]) {
        let [one, other] = self.0.grid.ends(edge).map(|cell| self.0.spot(cell));
        let side = if other == one + 1 {
            Direction::Right
        } else {
            Direction::Down
        };
        (self.0.borders[one][side as usize], [one, other])
    }

    /// Both signs of the literals of each size from `least` on.
    fn watched(&self, least: usize) -> impl Iterator<Item = Lit> {
        let planes = self.0.planes.iter().filter(move |own| own.size >= least);
        let lits = planes.flat_map(|plane| &plane.lits);
        lits.filter(|&&lit| lit != Lit::FALSE)
            .flat_map(|&lit| [lit, !lit])
    }
}

impl Model {
    /// One size for each cell, given a variable for each border and a clue or none for each cell.
    /// The literals that are true of any region of their size are shown.
    ///
    /// Returns `None` if the model needs no more, because the budget has run out or the regions of
    /// the clues cannot fit on the board.
    pub fn region_sizes(&mut self, borders: &[Lit], clues: &[Clue]) -> Option<RegionSizes> {
        let grid = self.grid();
        let mut sizes = BTreeSet::from_iter(clues.iter().flatten().map(|&size| size as usize));
        let total = sizes.iter().fold(0, |sum, &size| size.saturating_add(sum));
        if total > grid.cells() || sizes.contains(&0) {
            self.clause(&[]);
            return None;
        }
        let small = if self.is_plain() { PLAIN_SIZES } else { 1 };
        sizes.extend(1..=small);
        let mut layout = Layout::new(grid);
        for size in sizes {
            if self.is_out_of_budget(layout.bytes()) {
                return None;
            }
            let needs_clue = size > small && !self.is_plain();
            self.add_plane(&mut layout, clues, size, needs_clue);
        }
        let mut own = Vec::new();
        for (cell, clue) in clues.iter().enumerate() {
            let spot = layout.spot(cell);
            if clue.is_none() {
                let unnamed = self.variable();
                layout.unnamed[spot] = unnamed;
                layout.define(unnamed, Meaning::Unnamed { spot: spot as u32 });
            }
            own.clear();
            own.extend(layout.planes.iter().map(|plane| plane.lits[spot]));
            own.push(layout.unnamed[spot]);
            self.defining(|model| model.exactly(&own, 1));
            let border = |way| grid.edge(cell, way).map_or(Lit::TRUE, |edge| borders[edge]);
            layout.borders[spot] = Direction::ALL.map(border);
        }
        for (edge, &border) in borders.iter().enumerate() {
            let spots = grid.ends(edge).map(|cell| layout.spot(cell) as u32);
            layout.define(border, Meaning::Border { spots });
        }
        Some(RegionSizes(Rc::new(layout)))
    }

    fn add_plane(&mut self, layout: &mut Layout, clues: &[Clue], size: usize, needs_clue: bool) {
        let mut plane = Plane {
            size,
            lits: vec![Lit::FALSE; layout.spots()],
            to_clue: Vec::new(),
        };
        if needs_clue {
            plane.to_clue = paths_to_clues(layout, clues, size as u32);
        }
        for (cell, &clue) in clues.iter().enumerate() {
            let spot = layout.spot(cell);
            plane.lits[spot] = match clue {
                Some(given) if !self.is_plain() => Lit::TRUE.is(given as usize == size),
                Some(given) if given as usize != size => Lit::FALSE,
                _ if needs_clue && plane.to_clue[spot] as usize > size => Lit::FALSE,
                _ => {
                    let lit = self.variable();
                    let meaning = Meaning::Size {
                        plane: layout.planes.len() as u32,
                        spot: spot as u32,
                    };
                    layout.define(lit, meaning);
                    lit
                }
            };
            if !needs_clue {
                self.show(Place::Cell(cell), size as u32, plane.lits[spot]);
            }
        }
        layout.planes.push(plane);
    }

    /// Without a border, the cells of an edge have the same size.
    pub fn share_size(&mut self, sizes: &RegionSizes, edge: usize) {
        let (border, [one, other]) = sizes.edge(edge);
        let planes = sizes.0.planes.iter().map(|plane| &plane.lits);
        for lits in planes.chain([&sizes.0.unnamed]) {
            for [from, to] in [[one, other], [other, one]] {
                if lits[from] != Lit::FALSE {
                    self.implies(&[!border, lits[from]], lits[to]);
                }
            }
        }
    }

    /// With a border, the cells of an edge have different sizes.
    pub fn differ_in_size(&mut self, sizes: &RegionSizes, edge: usize) {
        let (border, [one, other]) = sizes.edge(edge);
        for plane in &sizes.0.planes {
            let both = [plane.lits[one], plane.lits[other]];
            if !both.contains(&Lit::FALSE) {
                self.implies(&both, !border);
            }
        }
    }

    /// Each region has as many cells as its size says, as far as one sees beside its known cells.
    pub fn fill_regions(&mut self, sizes: &RegionSizes, rules: &GrowthRules) {
        let layout = &sizes.0;
        let is_plain = self.is_plain();
        for cell in 0..layout.grid.cells() {
            let spot = layout.spot(cell);
            let is_single = layout.planes[0].lits[spot];
            self.rule(&rules.single, [cell]);
            for border in layout.borders[spot] {
                self.implies(&[is_single], border);
            }
            let [up, right, down, left] = layout.borders[spot];
            self.clause(&[is_single, !up, !right, !down, !left]);
            self.rule(&rules.neighbour, [cell]);
            let named = layout.planes[1..].iter().map(|plane| &plane.lits);
            for lits in named.chain(Some(&layout.unnamed).filter(|_| is_plain)) {
                if lits[spot] != Lit::FALSE {
                    let [up, right, down, left] = layout.around(spot).map(|next| lits[next]);
                    self.clause(&[!lits[spot], up, right, down, left]);
                }
            }
        }
        let duties: &[_] = if is_plain {
            &[(&rules.limit, Duty::Limit), (&rules.extend, Duty::Extend)]
        } else {
            &[(&rules.limit, Duty::Both)]
        };
        for &(rule, duty) in duties {
            if !self.is_out_of_budget(0) {
                self.rule(rule, []);
                self.propagator(Growth::new(layout.clone(), duty), sizes.watched(1));
            }
        }
    }

    /// In a plain model, a piece takes the cells that all its possible shapes have.
    pub fn try_shapes(&mut self, sizes: &RegionSizes) {
        if self.is_plain() && !self.is_out_of_budget(0) {
            self.propagator(Shapes::new(sizes.0.clone()), sizes.watched(2));
        }
    }

    /// In a plain model, a small area with borders all around it has what all its fillings have.
    pub fn try_pockets(&mut self, sizes: &RegionSizes) {
        if self.is_plain() && !self.is_out_of_budget(0) {
            let borders = (0..sizes.0.grid.edges()).map(|edge| sizes.edge(edge).0);
            self.propagator(
                Pockets::new(sizes.0.clone()),
                sizes.watched(1).chain(borders),
            );
        }
    }

    /// Each region has room for its cells, and those without a literal have their sizes too.
    pub fn leave_room(&mut self, sizes: &RegionSizes) {
        let layout = &sizes.0;
        if self.is_out_of_budget(0) {
            return;
        }
        self.propagator(Room::new(layout.clone()), sizes.watched(2));
        let borders = (0..layout.grid.edges()).map(|edge| sizes.edge(edge).0);
        let watched = borders.chain(layout.unnamed.iter().copied());
        let watched = watched.filter(|&lit| lit != Lit::FALSE);
        self.propagator(
            Unnamed::new(layout.clone()),
            watched.flat_map(|lit| [lit, !lit]),
        );
    }
}

/// For each spot, the fewest cells of a path to a clue of a size, if they are no more than that.
fn paths_to_clues(layout: &Layout, clues: &[Clue], size: u32) -> Vec<u32> {
    let mut lengths = vec![u32::MAX; layout.spots()];
    let given = (0..clues.len()).filter(|&cell| clues[cell] == Some(size));
    let mut pending = VecDeque::from_iter(given);
    for &cell in &pending {
        lengths[layout.spot(cell)] = 1;
    }
    while let Some(cell) = pending.pop_front() {
        let length = lengths[layout.spot(cell)] + 1;
        for next in layout.grid.neighbours(cell) {
            let known = &mut lengths[layout.spot(next)];
            if length <= size && length < *known && clues[next].is_none() {
                *known = length;
                pending.push_back(next);
            }
        }
    }
    lengths
}
