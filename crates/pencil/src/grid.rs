//! The cells of a rectangular board, and the edges between them.

use std::iter;
use tokeru_core::common::Cell;

/// One of the four ways to a neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    /// The directions, clockwise from the top.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// A quarter turn clockwise.
    #[must_use]
    pub fn turned(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// A half turn.
    #[must_use]
    pub fn opposite(self) -> Self {
        self.turned().turned()
    }
}

/// A rectangle of cells, numbered from 0 in reading order.
///
/// An edge lies between two neighbours. A line may run through it, or a border along it. Those
/// between left and right neighbours are numbered first, and then those between upper and lower.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    /// The number of columns, at least 1.
    pub width: usize,
    /// The number of rows, at least 1.
    pub height: usize,
}

impl Grid {
    /// The number of cells.
    pub fn cells(self) -> usize {
        self.width * self.height
    }

    /// The cell in a row and a column.
    pub fn cell(self, row: usize, column: usize) -> usize {
        row * self.width + column
    }

    /// The row and the column of a cell.
    pub fn at(self, cell: usize) -> (usize, usize) {
        (cell / self.width, cell % self.width)
    }

    /// A cell as results and sentences name it.
    pub fn name(self, cell: usize) -> Cell {
        Cell::of_index(cell, self.width)
    }

    /// The cell so many rows down and columns to the right, if the board has it.
    pub fn offset(self, cell: usize, down: isize, right: isize) -> Option<usize> {
        let (row, column) = self.at(cell);
        let row = row.checked_add_signed(down)?;
        let column = column.checked_add_signed(right)?;
        (row < self.height && column < self.width).then(|| self.cell(row, column))
    }

    /// The neighbour in a direction.
    pub fn step(self, cell: usize, direction: Direction) -> Option<usize> {
        match direction {
            Direction::Up => cell.checked_sub(self.width),
            Direction::Right => (cell % self.width + 1 < self.width).then(|| cell + 1),
            Direction::Down => Some(cell + self.width).filter(|&below| below < self.cells()),
            Direction::Left => (!cell.is_multiple_of(self.width)).then(|| cell - 1),
        }
    }

    /// The cells that share a side with a cell.
    pub fn neighbours(self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        let steps = Direction::ALL.map(|direction| self.step(cell, direction));
        steps.into_iter().flatten()
    }

    /// The cells that share a side or a corner with a cell.
    pub fn around(self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        let offsets = (0..9).filter(|&index| index != 4);
        offsets.filter_map(move |index| self.offset(cell, index / 3 - 1, index % 3 - 1))
    }

    /// The cells beyond a cell in a direction, the nearest first.
    pub fn ray(self, cell: usize, direction: Direction) -> impl Iterator<Item = usize> + Clone {
        let next = move |&cell: &usize| self.step(cell, direction);
        iter::successors(next(&cell), next)
    }

    /// The cells of a row, from the left.
    pub fn row(self, row: usize) -> Vec<usize> {
        (row * self.width..(row + 1) * self.width).collect()
    }

    /// The cells of a column, from the top.
    pub fn column(self, column: usize) -> Vec<usize> {
        (column..self.cells()).step_by(self.width).collect()
    }

    /// The cells of each row.
    pub fn rows(self) -> impl Iterator<Item = Vec<usize>> {
        (0..self.height).map(move |row| self.row(row))
    }

    /// The cells of each column.
    pub fn columns(self) -> impl Iterator<Item = Vec<usize>> {
        (0..self.width).map(move |column| self.column(column))
    }

    /// The cells of the rectangle with two opposite corners, in reading order.
    pub(crate) fn rectangle(self, corners: [usize; 2]) -> Vec<usize> {
        let [one, other] = corners.map(|cell| self.at(cell));
        let rows = one.0.min(other.0)..=one.0.max(other.0);
        let columns = one.1.min(other.1)..=one.1.max(other.1);
        let row = |row| columns.clone().map(move |column| self.cell(row, column));
        rows.flat_map(row).collect()
    }

    /// Every block of 2 × 2 cells, each in reading order.
    pub fn squares(self) -> impl Iterator<Item = [usize; 4]> {
        let width = self.width;
        let corners = (0..self.cells() - width).filter(move |cell| cell % width + 1 < width);
        corners.map(move |cell| [cell, cell + 1, cell + width, cell + width + 1])
    }

    fn edges_across(self) -> usize {
        (self.width - 1) * self.height
    }

    /// The number of edges.
    pub fn edges(self) -> usize {
        self.edges_across() + self.cells() - self.width
    }

    /// The edge on one side of a cell. The rim of the board has none.
    pub fn edge(self, cell: usize, direction: Direction) -> Option<usize> {
        let first = cell.min(self.step(cell, direction)?);
        Some(match direction {
            Direction::Left | Direction::Right => first - first / self.width,
            Direction::Up | Direction::Down => self.edges_across() + first,
        })
    }

    /// The two cells of an edge, the upper or left one first.
    pub fn ends(self, edge: usize) -> [usize; 2] {
        match edge.checked_sub(self.edges_across()) {
            Some(upper) => [upper, upper + self.width],
            None => {
                let left = edge + edge / (self.width - 1);
                [left, left + 1]
            }
        }
    }

    /// Each edge of a cell, with the neighbour beyond it.
    pub fn sides(self, cell: usize) -> impl Iterator<Item = (usize, usize)> + Clone {
        let side = |direction| self.edge(cell, direction).zip(self.step(cell, direction));
        Direction::ALL.map(side).into_iter().flatten()
    }

    /// The groups into which some edges join the cells. Groups and their cells are in reading
    /// order, and a cell without such an edge is a group by itself.
    pub fn groups(self, joins: impl Fn(usize) -> bool) -> Vec<Vec<usize>> {
        let mut is_seen = vec![false; self.cells()];
        let mut groups = Vec::new();
        for start in 0..self.cells() {
            if is_seen[start] {
                continue;
            }
            is_seen[start] = true;
            let mut group = vec![start];
            let mut visited = 0;
            while let Some(&cell) = group.get(visited) {
                visited += 1;
                for (edge, next) in self.sides(cell) {
                    if !is_seen[next] && joins(edge) {
                        is_seen[next] = true;
                        group.push(next);
                    }
                }
            }
            group.sort_unstable();
            groups.push(group);
        }
        groups
    }

    /// The connected areas that some cells form, in reading order.
    pub fn areas(self, is_in: impl Fn(usize) -> bool) -> Vec<Vec<usize>> {
        let mut groups = self.groups(|edge| self.ends(edge).into_iter().all(&is_in));
        groups.retain(|group| is_in(group[0]));
        groups
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_edge_is_a_side_of_just_its_two_ends() {
        for (width, height) in [(1, 1), (1, 4), (4, 1), (3, 5)] {
            let grid = Grid { width, height };
            let mut uses = vec![0; grid.edges()];
            for cell in 0..grid.cells() {
                for (edge, next) in grid.sides(cell) {
                    assert_eq!(grid.ends(edge), [cell.min(next), cell.max(next)]);
                    uses[edge] += 1;
                }
            }
            assert!(uses.iter().all(|&uses| uses == 2));
        }
    }
}
