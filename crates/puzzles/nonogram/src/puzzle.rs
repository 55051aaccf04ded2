//! The validated puzzle.

use crate::loss::Loss;
use crate::palette::{self, Colour, MAX_COLOURS};
use schemars::JsonSchema;
use serde::Serialize;
use std::fmt;
use tokeru_core::{InputError, Message, malformed, message, too_large};

/// The most rows or columns.
pub const MAX_SIDE: usize = 1000;

/// A run of cells of one colour. Two runs of the same colour need a gap between them; runs of
/// different colours do not.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(transform = tokeru_core::common::describe_keys)]
pub enum Line {
    /// A row, from 0 at the top.
    Row(usize),
    /// A column, from 0 at the left.
    Column(usize),
}

impl From<Line> for Message {
    fn from(line: Line) -> Self {
        match line {
            Line::Row(row) => message!("row", row = row + 1),
            Line::Column(column) => message!("column", column = column + 1),
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Message::from(*self).fmt(f)
    }
}

/// The clues of a nonogram. A clue may be too long for its line, and the totals may disagree; then
/// it is unsolvable.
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
    /// What was lost of the picture that it was made of.
    pub(crate) losses: Vec<Loss>,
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

    /// A picture of nothing but background.
    pub(crate) fn blank(width: usize, height: usize) -> Self {
        Self {
            width,
            cells: vec![0; width * height],
        }
    }
}

pub(crate) fn check_size(width: usize, height: usize) -> Result<(), InputError> {
    if width == 0 || height == 0 {
        Err(malformed!("no-cells"))
    } else if width.max(height) > MAX_SIDE {
        Err(too_large!("too-many-lines", most = MAX_SIDE))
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
            return Err(malformed!("zero-in-run"));
        }
        if runs().any(|run| usize::from(run.length) > MAX_SIDE)
            || rows
                .iter()
                .chain(&columns)
                .any(|clue| clue.len() > MAX_SIDE)
        {
            return Err(too_large!("clue-too-large", most = MAX_SIDE));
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
            losses: Vec::new(),
        })
    }

    /// A puzzle whose runs index `palette`. Unused colours are dropped and the rest are put in the
    /// order of their signs, so that a puzzle is the same whichever format it came from.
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

    pub(crate) fn colour_name(&self, colour: u8) -> Message {
        match colour {
            0 => message!("empty"),
            _ if self.colours == 1 => message!("filled"),
            _ => message!("colour", sign = self.sign(colour)),
        }
    }

    /// A person's marks, which are all undecided if there is no progress.
    pub(crate) fn marks(&self) -> Vec<Option<u8>> {
        let undecided = || vec![None; self.width() * self.height()];
        self.progress.clone().unwrap_or_else(undecided)
    }

    /// The clues as bytes, which are the same however the puzzle is turned, mirrored or coloured.
    pub(crate) fn canonical_clues(&self) -> Vec<u8> {
        let image = |symmetry: u8| {
            let mut sides = [self.rows.clone(), self.columns.clone()];
            for side in (0..2).filter(|side| symmetry >> side & 1 == 1) {
                sides[side].reverse();
                sides[1 - side].iter_mut().for_each(|clue| clue.reverse());
            }
            if symmetry & 4 != 0 {
                sides.reverse();
            }
            clue_bytes(&sides)
        };
        (0..8).map(image).min().unwrap_or_default()
    }
}

/// The clues of the rows and the columns, with the colours numbered as they appear.
fn clue_bytes(sides: &[Vec<Vec<Run>>; 2]) -> Vec<u8> {
    let mut bytes = (sides[0].len() as u16).to_le_bytes().to_vec();
    let mut seen = Vec::new();
    for clue in sides.iter().flatten() {
        for run in clue {
            if !seen.contains(&run.colour) {
                seen.push(run.colour);
            }
            let earlier = seen.iter().take_while(|&&colour| colour != run.colour);
            bytes.push(1 + earlier.count() as u8);
            bytes.extend(run.length.to_le_bytes());
        }
        bytes.push(0);
    }
    bytes
}

/// The colours that some run has, in rising order.
pub(crate) fn used_colours(rows: &[Vec<Run>], columns: &[Vec<Run>]) -> Vec<u8> {
    let mut is_used = [false; 256];
    for run in rows.iter().chain(columns).flatten() {
        is_used[usize::from(run.colour)] = true;
    }
    (1..=u8::MAX)
        .filter(|&colour| is_used[usize::from(colour)])
        .collect()
}

#[doc(hidden)]
impl Nonogram {
    /// A sentence for each way in which its picture did not survive.
    pub fn warnings(&self) -> Vec<tokeru_core::Message> {
        let told = |loss: &Loss| loss.warning(self.width(), self.height());
        self.losses.iter().map(told).collect()
    }
}

/// The cells in which two pictures differ.
pub(crate) fn differences(one: &Solution, other: &Solution) -> Vec<usize> {
    (0..one.cells.len())
        .filter(|&index| one.cells[index] != other.cells[index])
        .collect()
}
