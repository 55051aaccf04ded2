//! Rectangles, and those that fit a clue.

use tokeru_pencil::{Clue, Direction, Grid};

/// The first and last rows and columns of a rectangle.
#[derive(Clone, Copy)]
pub struct Rectangle {
    pub top: usize,
    pub bottom: usize,
    pub left: usize,
    pub right: usize,
}

impl Rectangle {
    pub fn spanning(grid: Grid, one: usize, other: usize) -> Self {
        let (row, column) = grid.at(one);
        let (other_row, other_column) = grid.at(other);
        Self {
            top: row.min(other_row),
            bottom: row.max(other_row),
            left: column.min(other_column),
            right: column.max(other_column),
        }
    }

    pub fn height(self) -> usize {
        self.bottom - self.top + 1
    }

    pub fn width(self) -> usize {
        self.right - self.left + 1
    }

    pub fn area(self) -> usize {
        self.height() * self.width()
    }

    pub fn has(self, grid: Grid, cell: usize) -> bool {
        let (row, column) = grid.at(cell);
        (self.top..=self.bottom).contains(&row) && (self.left..=self.right).contains(&column)
    }

    pub fn cells(self, grid: Grid) -> impl Iterator<Item = usize> + Clone {
        let row = move |row| grid.cell(row, self.left)..=grid.cell(row, self.right);
        (self.top..=self.bottom).flat_map(row)
    }

    pub fn corners(self, grid: Grid) -> [usize; 4] {
        [
            grid.cell(self.top, self.left),
            grid.cell(self.top, self.right),
            grid.cell(self.bottom, self.left),
            grid.cell(self.bottom, self.right),
        ]
    }

    /// Its last cell in a direction from a cell within it.
    pub fn end(self, grid: Grid, cell: usize, direction: Direction) -> usize {
        let (row, column) = grid.at(cell);
        match direction {
            Direction::Up => grid.cell(self.top, column),
            Direction::Right => grid.cell(row, self.right),
            Direction::Down => grid.cell(self.bottom, column),
            Direction::Left => grid.cell(row, self.left),
        }
    }
}

/// Counts the clues in any rectangle at once.
pub struct Census {
    grid: Grid,
    /// The number of clues above and to the left of each vertex, by row and column.
    before: Vec<Vec<usize>>,
}

impl Census {
    pub fn new(grid: Grid, clues: &[Clue]) -> Self {
        let mut before = vec![vec![0; grid.width + 1]; grid.height + 1];
        for (row, clues) in clues.chunks(grid.width).enumerate() {
            let mut in_row = 0;
            for (column, clue) in clues.iter().enumerate() {
                in_row += usize::from(clue.is_some());
                before[row + 1][column + 1] = before[row][column + 1] + in_row;
            }
        }
        Self { grid, before }
    }

    pub fn has_one_clue(&self, rectangle: Rectangle) -> bool {
        let above = |row: &[usize]| row[rectangle.right + 1] - row[rectangle.left];
        above(&self.before[rectangle.bottom + 1]) - above(&self.before[rectangle.top]) == 1
    }

    /// The rectangles of an area that hold a clue and no other.
    pub fn rectangles(&self, clue: usize, area: usize) -> Vec<Rectangle> {
        let grid = self.grid;
        let (row, column) = grid.at(clue);
        let starts = |line: usize, length: usize, lines: usize| {
            (line + 1).saturating_sub(length)..(line + 1).min((lines + 1).saturating_sub(length))
        };
        let mut rectangles = Vec::new();
        for height in (1..=area.min(grid.height)).filter(|&height| area.is_multiple_of(height)) {
            let width = area / height;
            for top in starts(row, height, grid.height) {
                let placed = starts(column, width, grid.width).map(|left| Rectangle {
                    top,
                    bottom: top + height - 1,
                    left,
                    right: left + width - 1,
                });
                rectangles.extend(placed.filter(|&rectangle| self.has_one_clue(rectangle)));
            }
        }
        rectangles
    }
}
