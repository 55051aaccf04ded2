//! A player's unfinished work.

use crate::grid::Grid;
use crate::layer::{Place, Solution};

/// The greatest digit that can be a pencil mark.
pub(crate) const GREATEST_NOTE: u32 = u64::BITS - 1;

/// What has been written on a board so far. The numbers mean what those of a [`Solution`] do.
/// `None` is undecided, and `Some(0)` is a place that the player has ruled out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Marks {
    /// A mark for each cell.
    pub cells: Vec<Option<u32>>,
    /// A mark for each edge.
    pub edges: Vec<Option<u32>>,
    /// The pencil marks of each cell, with bit `d` for the digit `d`.
    pub candidates: Vec<u64>,
}

impl Marks {
    /// Nothing decided, and no pencil marks.
    pub fn empty(grid: Grid) -> Self {
        Self {
            cells: vec![None; grid.cells()],
            edges: vec![None; grid.edges()],
            candidates: vec![0; grid.cells()],
        }
    }

    /// The mark in a place.
    pub fn at(&self, place: Place) -> Option<u32> {
        match place {
            Place::Cell(cell) => self.cells[cell],
            Place::Edge(edge) => self.edges[edge],
        }
    }

    /// The same, to be changed.
    pub fn at_mut(&mut self, place: Place) -> &mut Option<u32> {
        match place {
            Place::Cell(cell) => &mut self.cells[cell],
            Place::Edge(edge) => &mut self.edges[edge],
        }
    }

    /// Each place that has a mark, with the mark.
    pub fn decided(&self) -> impl Iterator<Item = (Place, u32)> {
        let cells = (0..self.cells.len()).map(Place::Cell);
        let places = cells.chain((0..self.edges.len()).map(Place::Edge));
        places.filter_map(|place| Some((place, self.at(place)?)))
    }

    /// An answer as it is printed, with nothing in the places that it leaves empty.
    pub fn printed(solution: &Solution) -> Self {
        let mark = |&number: &u32| (number != 0).then_some(number);
        Self {
            cells: solution.cells.iter().map(mark).collect(),
            edges: solution.edges.iter().map(mark).collect(),
            candidates: vec![0; solution.cells.len()],
        }
    }
}
