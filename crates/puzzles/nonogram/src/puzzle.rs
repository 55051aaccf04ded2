//! The validated puzzle.

use crate::palette::{self, Colour};
use crate::rules;
use std::fmt;
use tokeru_core::InputError;

/// The most rows or columns.
pub const MAX_SIDE: usize = 1000;
/// The most colours beside the background.
pub const MAX_COLOURS: usize = 31;

/// A run of cells of one colour. Two runs of the same colour need a gap between them; runs of different colours do not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Run {
    /// Its length, at least 1.
    pub length: u16,
    /// Its colour, from 1. The background is 0.
    pub colour: u8,
}

/// A row and a column, from 0.
pub type Cell = (usize, usize);

/// A row or a column, from 0. It is displayed from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// A row, from the top.
    Row(usize),
    /// A column, from the left.
    Column(usize),
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Line::Row(row) => write!(f, "row {}", row + 1),
            Line::Column(column) => write!(f, "column {}", column + 1),
        }
    }
}

/// The clues of a nonogram. A clue may be too long for its line, and the totals may disagree; then it is unsolvable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nonogram {
    /// From the top, each from the left.
    pub(crate) rows: Vec<Vec<Run>>,
    /// From the left, each from the top.
    pub(crate) columns: Vec<Vec<Run>>,
    /// The number of colours beside the background; 1 for black and white.
    pub(crate) colours: usize,
    /// The background, then each colour.
    pub(crate) palette: Vec<Colour>,
    /// A person's marks, row by row; `None` is undecided.
    pub(crate) progress: Option<Vec<Option<u8>>>,
}

/// A picture: the colour of each cell, row by row, with 0 for the background.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solution {
    pub(crate) width: usize,
    pub(crate) cells: Vec<u8>,
}

impl Solution {
    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.cells.chunks(self.width)
    }
}

pub(crate) fn check_size(width: usize, height: usize) -> Result<(), InputError> {
    if width == 0 || height == 0 {
        Err(InputError::malformed(
            "a nonogram needs at least one row and one column",
        ))
    } else if width.max(height) > MAX_SIDE {
        Err(InputError::too_large(format!(
            "a nonogram has at most {MAX_SIDE} rows and {MAX_SIDE} columns"
        )))
    } else {
        Ok(())
    }
}

impl Nonogram {
    /// A puzzle from the clues of its rows, from the top, and of its columns, from the left.
    pub fn new(rows: Vec<Vec<Run>>, columns: Vec<Vec<Run>>) -> Result<Self, InputError> {
        check_size(columns.len(), rows.len())?;
        let runs = || rows.iter().chain(&columns).flatten();
        if runs().any(|run| run.length == 0 || run.colour == 0) {
            return Err(InputError::malformed(
                "a run's length and colour count from 1",
            ));
        }
        if runs().any(|run| usize::from(run.length) > MAX_SIDE)
            || rows
                .iter()
                .chain(&columns)
                .any(|clue| clue.len() > MAX_SIDE)
        {
            return Err(InputError::too_large(format!(
                "a clue has at most {MAX_SIDE} runs of {MAX_SIDE} cells"
            )));
        }
        let colours = runs().map(|run| run.colour).fold(1, u8::max).into();
        if colours > MAX_COLOURS {
            return Err(palette::too_many());
        }
        Ok(Self {
            rows,
            columns,
            colours,
            palette: palette::standard(colours),
            progress: None,
        })
    }

    /// The puzzle whose clues a picture has, in the standard colours.
    pub fn of(picture: &Solution) -> Self {
        let (rows, columns) = rules::clues_of(picture);
        let colours = picture.cells.iter().copied().fold(1, u8::max).into();
        Self {
            rows,
            columns,
            colours,
            palette: palette::standard(colours),
            progress: None,
        }
    }

    /// A puzzle whose runs index `palette`. Unused colours are dropped and the rest are put in the order of their
    /// signs, so that a puzzle is the same whichever format it came from.
    pub(crate) fn coloured(
        mut rows: Vec<Vec<Run>>,
        mut columns: Vec<Vec<Run>>,
        palette: &[Colour],
    ) -> Result<Self, InputError> {
        let mut used = used_colours(&rows, &columns);
        used.sort_by_key(|&colour| palette[usize::from(colour)].sign);
        for run in rows.iter_mut().chain(&mut columns).flatten() {
            run.colour = 1 + used
                .iter()
                .take_while(|&&colour| colour != run.colour)
                .count() as u8;
        }
        let mut puzzle = Self::new(rows, columns)?;
        for (slot, colour) in puzzle.palette.iter_mut().zip([0].into_iter().chain(used)) {
            *slot = palette[usize::from(colour)];
        }
        Ok(puzzle)
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.columns.len()
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// The background, then each colour.
    pub fn palette(&self) -> &[Colour] {
        &self.palette
    }

    /// The runs of a line.
    ///
    /// # Panics
    ///
    /// If the puzzle has no such line.
    pub fn clue(&self, line: Line) -> &[Run] {
        match line {
            Line::Row(row) => &self.rows[row],
            Line::Column(column) => &self.columns[column],
        }
    }

    /// A solution of this puzzle as rows of signs.
    pub fn signs(&self, solution: &Solution) -> Vec<String> {
        solution
            .rows()
            .map(|row| row.iter().map(|&colour| self.sign(colour)).collect())
            .collect()
    }

    pub(crate) fn sign(&self, colour: u8) -> char {
        self.palette
            .get(usize::from(colour))
            .map_or('?', |colour| colour.sign)
    }

    /// The rows, then the columns.
    pub(crate) fn lines(&self) -> impl Iterator<Item = Line> + use<> {
        (0..self.height())
            .map(Line::Row)
            .chain((0..self.width()).map(Line::Column))
    }

    /// Where a line's cells stand in a grid.
    pub(crate) fn indices(&self, line: Line) -> impl ExactSizeIterator<Item = usize> + use<> {
        let width = self.width();
        match line {
            Line::Row(row) => (row * width..(row + 1) * width).step_by(1),
            Line::Column(column) => (column..width * self.height()).step_by(width),
        }
    }

    pub(crate) fn cell(&self, index: usize) -> Cell {
        (index / self.width(), index % self.width())
    }

    /// A run as it is printed: `3`, or `3a` in colour.
    pub(crate) fn run_text(&self, run: Run) -> String {
        match self.sign(run.colour) {
            '#' => run.length.to_string(),
            sign => format!("{}{sign}", run.length),
        }
    }

    pub(crate) fn clue_text(&self, runs: &[Run]) -> String {
        if runs.is_empty() {
            return "0".to_owned();
        }
        Vec::from_iter(runs.iter().map(|&run| self.run_text(run))).join(" ")
    }
}

/// The colours that some run has, in rising order.
pub(crate) fn used_colours(rows: &[Vec<Run>], columns: &[Vec<Run>]) -> Vec<u8> {
    let mut is_used = [false; 256];
    rows.iter()
        .chain(columns)
        .flatten()
        .for_each(|run| is_used[usize::from(run.colour)] = true);
    (1..=u8::MAX)
        .filter(|&colour| is_used[usize::from(colour)])
        .collect()
}
