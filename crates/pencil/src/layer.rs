//! What a player writes on a board.

use crate::grid::Grid;

/// A thing that is placed in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
#[non_exhaustive]
pub enum Object {
    Lamp,
    Star,
    Tent,
}

/// What a genre's answer consists of, and so what the numbers of a [`Solution`] mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layer {
    /// A shaded cell holds 1.
    Shading,
    /// A cell with the object holds 1.
    Objects(Object),
    /// Each cell holds its digit, givens included, or 0 if it takes none.
    Digits,
    /// Each cell holds the size of its region. An edge between different numbers holds 1.
    Sizes,
    /// An edge that a line runs through holds 1.
    Lines,
    /// As `Lines`. A cell with neither a line nor a clue of the first field is shaded, and holds 1.
    LinesAndShading,
    /// An edge that is a border holds 1.
    Regions,
    /// Each edge holds the number of bridges through it. The first field's clues are the islands.
    Bridges,
}

impl Layer {
    /// Whether a player writes numbers in the cells.
    pub(crate) fn has_numbers(self) -> bool {
        matches!(self, Self::Digits | Self::Sizes)
    }
}

/// A finished answer, right or wrong. Its [`Layer`] says what the numbers mean, and those that
/// the layer does not use are 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Solution {
    /// A number for each cell.
    pub cells: Vec<u32>,
    /// A number for each edge.
    pub edges: Vec<u32>,
}

impl Solution {
    /// All zeros.
    pub fn empty(grid: Grid) -> Self {
        Self {
            cells: vec![0; grid.cells()],
            edges: vec![0; grid.edges()],
        }
    }

    /// The number in a place.
    pub fn at(&self, place: Place) -> u32 {
        match place {
            Place::Cell(cell) => self.cells[cell],
            Place::Edge(edge) => self.edges[edge],
        }
    }

    /// The places at which another answer differs.
    pub fn differences(&self, other: &Self) -> Vec<Place> {
        let cells = (0..self.cells.len()).map(Place::Cell);
        let places = cells.chain((0..self.edges.len()).map(Place::Edge));
        places
            .filter(|&place| self.at(place) != other.at(place))
            .collect()
    }

    /// Whether a cell is shaded, or holds an object or a digit.
    pub fn has(&self, cell: usize) -> bool {
        self.cells[cell] != 0
    }

    /// Whether an edge has a line, a border or a bridge.
    pub fn has_edge(&self, edge: usize) -> bool {
        self.edges[edge] != 0
    }
}

/// A place where a player writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    /// A cell.
    Cell(usize),
    /// An edge.
    Edge(usize),
}

impl Grid {
    /// The cells among some places and at the ends of their edges, in reading order.
    pub fn cells_of(self, places: &[Place]) -> Vec<usize> {
        let ends = |&place: &Place| match place {
            Place::Cell(cell) => [cell; 2],
            Place::Edge(edge) => self.ends(edge),
        };
        let mut cells = Vec::from_iter(places.iter().flat_map(ends));
        cells.sort_unstable();
        cells.dedup();
        cells
    }
}
