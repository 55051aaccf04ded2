//! A player's unfinished work.

use crate::grid::Grid;
use crate::layer::Solution;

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
