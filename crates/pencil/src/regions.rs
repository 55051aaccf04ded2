//! Cells in regions.

use crate::grid::Grid;
use std::collections::HashMap;
use std::hash::Hash;

/// The regions of a board, numbered from 0 as they first appear in reading order. A cell may lie
/// in none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Regions {
    of_cell: Vec<Option<usize>>,
    cells: Vec<Vec<usize>>,
}

impl Regions {
    /// The cells with equal labels form a region.
    pub fn of_labels<T: Eq + Hash>(labels: impl IntoIterator<Item = Option<T>>) -> Self {
        let mut numbers = HashMap::new();
        let mut of_cell = Vec::new();
        let mut cells: Vec<Vec<usize>> = Vec::new();
        for (cell, label) in labels.into_iter().enumerate() {
            let region = label.map(|label| *numbers.entry(label).or_insert(cells.len()));
            if let Some(region) = region {
                cells.resize(numbers.len(), Vec::new());
                cells[region].push(cell);
            }
            of_cell.push(region);
        }
        Self { of_cell, cells }
    }

    /// The regions that some borders enclose.
    pub fn of_borders(grid: Grid, is_border: impl Fn(usize) -> bool) -> Self {
        let cells = grid.groups(|edge| !is_border(edge));
        let mut of_cell = vec![None; grid.cells()];
        for (region, group) in cells.iter().enumerate() {
            for &cell in group {
                of_cell[cell] = Some(region);
            }
        }
        Self { of_cell, cells }
    }

    /// The region of a cell.
    pub fn of(&self, cell: usize) -> Option<usize> {
        self.of_cell[cell]
    }

    /// The cells of each region, in reading order.
    pub fn all(&self) -> &[Vec<usize>] {
        &self.cells
    }

    /// Whether two cells are not in the same region.
    pub fn parts(&self, [one, other]: [usize; 2]) -> bool {
        self.of_cell[one] != self.of_cell[other]
    }

    /// The number of cells of the board that these regions are for.
    pub(crate) fn board_cells(&self) -> usize {
        self.of_cell.len()
    }
}
