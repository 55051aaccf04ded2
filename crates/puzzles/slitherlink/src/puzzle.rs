//! The puzzle and its solutions.

use crate::drawing::Drawing;
use crate::geometry::{Cell, cells};
use std::fmt;
use std::str::FromStr;
use tokeru_core::{Entry, InputError, malformed, message, words};
use tokeru_text::grid::{Grid, Syntax};

/// The most rows or columns that a board may have.
pub const MAX_SIDE: usize = 1000;

pub(crate) const CLUES: Syntax = Syntax {
    symbols: "01234",
    blanks: ".-_ ",
    comment_marks: &["#", "//", "```"],
    expected: || message!("a-clue"),
    max_side: MAX_SIDE,
};

/// A Slitherlink puzzle: draw one loop along the grid so that each clue counts the sides of its
/// cell on the loop.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Slitherlink {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) clues: Vec<Option<u8>>,
    pub(crate) progress: Option<Drawing>,
}

impl Slitherlink {
    /// A board without clues.
    pub fn empty(width: usize, height: usize) -> Result<Self, InputError> {
        CLUES.check_size(width, height)?;
        Ok(Self {
            width,
            height,
            clues: vec![None; width * height],
            progress: None,
        })
    }

    /// A puzzle from rows of `0` to `4`, with `.` for no clue.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, InputError> {
        let rows: Vec<&str> = rows.iter().map(AsRef::as_ref).collect();
        Ok(Self::from_grid(&CLUES.packed("clues", &rows)?))
    }

    pub(crate) fn from_grid(grid: &Grid) -> Self {
        let clue = |cell: &u8| cell.is_ascii_digit().then(|| cell - b'0');
        Self {
            width: grid.width,
            height: grid.height,
            clues: grid.cells.iter().map(clue).collect(),
            progress: None,
        }
    }

    /// Sets a person's work so far, from which hints start. It is an error if the drawing has
    /// another size.
    pub fn with_progress(mut self, drawing: Drawing) -> Result<Self, InputError> {
        self.require_size(drawing.width, drawing.height)?;
        self.progress = drawing.if_marked();
        Ok(self)
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The clue in a cell; `None` also for a cell off the board.
    pub fn clue(&self, cell: Cell) -> Option<u8> {
        self.index(cell).and_then(|index| self.clues[index])
    }

    /// Writes or erases a clue.
    pub fn set_clue(&mut self, cell: Cell, clue: Option<u8>) -> Result<(), InputError> {
        match (self.index(cell), clue) {
            (None, _) => Err(malformed!("off-the-board", cell = cell.to_string())),
            (_, Some(clue @ 5..)) => Err(malformed!("not-a-clue", clue)),
            (Some(index), _) => {
                self.clues[index] = clue;
                Ok(())
            }
        }
    }

    /// The clues as rows of `0` to `4` and `.`.
    pub fn rows(&self) -> Vec<String> {
        let symbol = |clue: &Option<u8>| clue.map_or('.', |clue| char::from(b'0' + clue));
        self.clues
            .chunks(self.width)
            .map(|row| row.iter().map(symbol).collect())
            .collect()
    }

    /// A person's work so far, if the file held any. Solvers ignore it.
    pub fn progress(&self) -> Option<&Drawing> {
        self.progress.as_ref()
    }

    /// A person's work so far, which may be no marks at all.
    pub(crate) fn marks(&self) -> Drawing {
        self.progress.clone().unwrap_or_else(|| Drawing::new(self))
    }

    pub(crate) fn require_size(&self, width: usize, height: usize) -> Result<(), InputError> {
        if width == self.width && height == self.height {
            return Ok(());
        }
        let answer = words::size(width, height);
        let puzzle = words::size(self.width, self.height);
        Err(malformed!("answer-of-other-size", answer, puzzle))
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        cells(self.width, self.height)
    }

    /// The cells that have a clue, with the clue.
    pub(crate) fn clue_cells(&self) -> impl Iterator<Item = (Cell, u8)> + Clone {
        self.cells()
            .zip(&self.clues)
            .filter_map(|(cell, clue)| Some((cell, (*clue)?)))
    }

    pub(crate) fn index(&self, cell: Cell) -> Option<usize> {
        (cell.row < self.height && cell.column < self.width)
            .then(|| cell.row * self.width + cell.column)
    }
}

impl Drawing {
    /// No marks, on a board of the puzzle's size.
    pub fn new(puzzle: &Slitherlink) -> Self {
        Self::blank(puzzle.width, puzzle.height)
    }
}

/// Reads one puzzle in any format.
impl FromStr for Slitherlink {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Entry::read_one(text).map(|entry| entry.puzzle)
    }
}

/// The clues as a plain grid.
impl fmt::Display for Slitherlink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rows().join("\n"))
    }
}

/// A loop, given by the cells inside it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solution {
    pub(crate) width: usize,
    pub(crate) inside: Vec<bool>,
}

impl Solution {
    /// Whether a cell is inside the loop. Cells off the board are not.
    pub fn is_inside(&self, cell: Cell) -> bool {
        let index = cell
            .row
            .checked_mul(self.width)
            .filter(|_| cell.column < self.width);
        index.and_then(|row| self.inside.get(row.checked_add(cell.column)?)) == Some(&true)
    }

    /// Rows with `#` inside the loop and `.` outside.
    pub fn rows(&self) -> Vec<String> {
        let symbol = |&inside: &bool| if inside { '#' } else { '.' };
        self.inside
            .chunks(self.width)
            .map(|row| row.iter().map(symbol).collect())
            .collect()
    }

    /// The cells that are inside just one of the two loops.
    pub(crate) fn differences(&self, other: &Self) -> Vec<Cell> {
        let cells = cells(self.width, self.inside.len() / self.width);
        cells
            .filter(|&cell| self.is_inside(cell) != other.is_inside(cell))
            .collect()
    }

    /// The loop as lines.
    pub fn drawing(&self) -> Drawing {
        Drawing::around(self.width, &self.inside)
    }
}

/// The rows of [`Solution::rows`].
impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rows().join("\n"))
    }
}
