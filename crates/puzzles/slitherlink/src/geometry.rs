//! The cells, dots and edges of a board.

use schemars::JsonSchema;
use serde::Serialize;
use std::fmt;
use tokeru_core::{Message, common, message};

/// A cell or a dot in a record: its row and column, counted from 1 as in messages.
type Pair = [usize; 2];

/// A cell. Rows and columns count from 0 at the top left; messages for people count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema)]
#[serde(into = "Pair")]
#[schemars(with = "Pair", description = "`[row, column]`, from 1.")]
pub struct Cell {
    /// Its row.
    pub row: usize,
    /// Its column.
    pub column: usize,
}

impl Cell {
    /// The cell as all puzzles name it.
    pub(crate) fn in_common(self) -> common::Cell {
        common::Cell::from_zero((self.row, self.column))
    }
}

impl From<Cell> for Pair {
    fn from(cell: Cell) -> Self {
        [cell.row + 1, cell.column + 1]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.column + 1)
    }
}

/// The cells of a board, row by row.
pub(crate) fn cells(width: usize, height: usize) -> impl Iterator<Item = Cell> + Clone {
    (0..height).flat_map(move |row| (0..width).map(move |column| Cell { row, column }))
}

/// A corner of a cell. The dot in row `r` and column `c` is the top left corner of that cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema)]
#[serde(into = "Pair")]
#[schemars(with = "Pair", description = "`[row, column]`, from 1.")]
pub struct Dot {
    /// Its row, from 0 to the board's height.
    pub row: usize,
    /// Its column, from 0 to the board's width.
    pub column: usize,
}

impl From<Dot> for Pair {
    fn from(dot: Dot) -> Self {
        [dot.row + 1, dot.column + 1]
    }
}

impl Dot {
    pub(crate) fn message(self) -> Message {
        message!("dot", row = self.row + 1, column = self.column + 1)
    }

    /// The cells around it, which may lie past the last row or column.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        let rows = self.row.saturating_sub(1)..=self.row;
        let columns = self.column.saturating_sub(1)..=self.column;
        rows.flat_map(move |row| columns.clone().map(move |column| Cell { row, column }))
    }
}

impl fmt::Display for Dot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

/// The gap between two neighbouring dots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema)]
#[serde(into = "[Dot; 2]")]
#[schemars(with = "[Dot; 2]", description = "The edge's two dots.")]
pub enum Edge {
    /// From this dot to the one on its right.
    Horizontal(Dot),
    /// From this dot to the one below it.
    Vertical(Dot),
}

impl From<Edge> for [Dot; 2] {
    fn from(edge: Edge) -> Self {
        edge.ends()
    }
}

impl Edge {
    /// The top, bottom, left and right sides of a cell.
    pub fn around(Cell { row, column }: Cell) -> [Edge; 4] {
        [
            Edge::Horizontal(Dot { row, column }),
            Edge::Horizontal(Dot {
                row: row + 1,
                column,
            }),
            Edge::Vertical(Dot { row, column }),
            Edge::Vertical(Dot {
                row,
                column: column + 1,
            }),
        ]
    }

    /// The end that is not `dot`.
    pub(crate) fn beyond(self, dot: Dot) -> Dot {
        let [first, second] = self.ends();
        if first == dot { second } else { first }
    }

    /// The dots at its ends.
    pub fn ends(self) -> [Dot; 2] {
        match self {
            Edge::Horizontal(dot) => [
                dot,
                Dot {
                    column: dot.column + 1,
                    ..dot
                },
            ],
            Edge::Vertical(dot) => [
                dot,
                Dot {
                    row: dot.row + 1,
                    ..dot
                },
            ],
        }
    }
}

/// The four edges at a dot. Those off the board are never lines.
#[inline]
pub(crate) fn edges_at(dot: Dot) -> [Edge; 4] {
    let left = Dot {
        column: dot.column.wrapping_sub(1),
        ..dot
    };
    let above = Dot {
        row: dot.row.wrapping_sub(1),
        ..dot
    };
    [
        Edge::Horizontal(dot),
        Edge::Vertical(dot),
        Edge::Horizontal(left),
        Edge::Vertical(above),
    ]
}
