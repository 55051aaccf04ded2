//! The validated puzzle. Cells count row by row from 0, and digits from 1, with 0 for an empty
//! cell.

use smallvec::SmallVec;
use std::fmt;
use std::ops::Deref;
use tokeru_core::common::Cell;
use tokeru_core::{InputError, Message, malformed, message, unsupported};

/// The signs of the digits.
pub(crate) const SIGNS: &[u8; 26] = b".123456789ABCDEFGHIJKLMNOP";

/// A grid of the usual size needs no allocation.
pub(crate) type Cells = SmallVec<[u8; 88]>;

/// The shape of the boxes, which fixes the size of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Boxes {
    width: u8,
    height: u8,
}

/// A row, column or box, counted from 0. Boxes count as cells do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say it")]
pub enum House {
    Row(usize),
    Column(usize),
    Box(usize),
}

impl House {
    pub(crate) fn message(self) -> Message {
        match self {
            House::Row(index) => message!("row", number = index + 1),
            House::Column(index) => message!("column", number = index + 1),
            House::Box(index) => message!("box", number = index + 1),
        }
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message().to_string())
    }
}

impl Boxes {
    /// The boxes of a 9 × 9 grid.
    pub const CLASSIC: Self = Self {
        width: 3,
        height: 3,
    };

    /// Boxes of this many columns and rows: at least 2 of each, and at most 25 cells.
    pub fn new(width: usize, height: usize) -> Result<Self, InputError> {
        if width.min(height) < 2 || width.saturating_mul(height) > 25 {
            return Err(unsupported!("no-such-boxes", width, height));
        }
        Ok(Self {
            width: width as u8,
            height: height as u8,
        })
    }

    /// The usual boxes of a grid with this many rows: as square as can be, and no taller than wide.
    pub fn usual(side: usize) -> Result<Self, InputError> {
        Self::of_side(side).ok_or_else(|| unsupported!("no-such-side", side))
    }

    /// As [`usual`](Self::usual), without the cost of an error.
    pub(crate) fn of_side(side: usize) -> Option<Self> {
        if side > 25 {
            return None;
        }
        let height = (2..=side.isqrt()).rfind(|&height| side.is_multiple_of(height))?;
        Some(Self {
            width: (side / height) as u8,
            height: height as u8,
        })
    }

    pub(crate) fn is_usual(self) -> bool {
        Self::of_side(self.side()) == Some(self)
    }

    /// The boxes for a grid's size, for their own shape, or for both. Neither gives 9 × 9.
    pub(crate) fn fitting(
        size: Option<(usize, usize)>,
        boxes: Option<Self>,
    ) -> Result<Self, InputError> {
        let Some((side, height)) = size else {
            return Ok(boxes.unwrap_or(Self::CLASSIC));
        };
        if side != height {
            return Err(malformed!("not-square", width = side, height));
        }
        match boxes {
            None => Self::usual(side),
            Some(boxes) if boxes.side() == side => Ok(boxes),
            Some(Self { width, height }) => Err(malformed!("boxes-misfit", width, height, side)),
        }
    }

    /// The columns of a box.
    pub fn width(self) -> usize {
        self.width.into()
    }

    /// The rows of a box.
    pub fn height(self) -> usize {
        self.height.into()
    }

    /// The rows of the grid, its columns, and its digits.
    pub fn side(self) -> usize {
        self.width() * self.height()
    }

    pub(crate) fn cells(self) -> usize {
        self.side() * self.side()
    }

    /// A bit for each digit.
    pub(crate) fn all_digits(self) -> u32 {
        (1 << self.side()) - 1
    }

    /// The rows, then the columns, then the boxes.
    pub(crate) fn houses(self) -> impl Iterator<Item = House> {
        [House::Row, House::Column, House::Box]
            .into_iter()
            .flat_map(move |house| (0..self.side()).map(house))
    }

    /// The cells of a house, in order.
    pub(crate) fn members(self, house: House) -> impl Iterator<Item = usize> + Clone {
        let side = self.side();
        let width = self.width();
        let height = self.height();
        (0..side).map(move |at| match house {
            House::Row(row) => row * side + at,
            House::Column(column) => at * side + column,
            House::Box(index) => {
                (index / height * height + at / width) * side + index % height * width + at % width
            }
        })
    }

    /// A cell as people write it, such as `r1c9`.
    pub(crate) fn name(self, cell: usize) -> String {
        format!("r{}c{}", cell / self.side() + 1, cell % self.side() + 1)
    }

    /// A cell as records hold it.
    pub(crate) fn cell(self, cell: usize) -> Cell {
        Cell::of_index(cell, self.side())
    }

    /// The digit that has this sign, in either case.
    pub(crate) fn digit(self, written: char) -> Option<u8> {
        (1..=self.side() as u8).find(|&digit| sign(digit) == written.to_ascii_uppercase())
    }

    /// Fails unless the grid has so many cells.
    pub(crate) fn require_cells(self, found: usize) -> Result<(), InputError> {
        let needed = self.cells();
        if found != needed {
            return Err(malformed!(
                "wrong-cell-count",
                side = self.side(),
                needed,
                found
            ));
        }
        Ok(())
    }

    /// Fails unless there is a digit of the grid, or 0, for each cell.
    pub(crate) fn require_digits(self, digits: &[u8]) -> Result<(), InputError> {
        self.require_cells(digits.len())?;
        let side = self.side();
        if let Some(cell) = digits.iter().position(|&digit| usize::from(digit) > side) {
            let digit = digits[cell];
            return Err(malformed!(
                "cell-too-high",
                cell = self.name(cell),
                digit,
                side
            ));
        }
        Ok(())
    }
}

/// A person's work so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The digit of each cell, the givens included.
    pub digits: Vec<u8>,
    /// The pencil marks of each cell: bit 0 for the digit 1, and so on. A cell without marks may
    /// hold any digit.
    pub marks: Vec<u32>,
}

/// A grid with its givens. They may clash; then the puzzle is unsolvable. One that is read from a
/// grid of candidates also holds each cell to those.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sudoku {
    pub(crate) boxes: Boxes,
    pub(crate) cells: Cells,
    /// The digits that each cell may hold, unless all may hold any. A given's cell has them all.
    pub(crate) candidates: Option<Box<[u32]>>,
    /// Whether its owner writes the highest digit as `0`, as in a grid from 0 to F.
    pub(crate) zero_is_digit: bool,
    /// Both of its lists are as long as `cells`.
    pub(crate) progress: Option<Box<Progress>>,
}

/// The digit of every cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solution(pub(crate) Cells);

impl Deref for Solution {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

pub(crate) fn sign(digit: u8) -> char {
    SIGNS[usize::from(digit)].into()
}

/// The signs of many digits. Unlike a look-up in `SIGNS`, arithmetic becomes vector code.
pub(crate) fn signs(cells: &[u8]) -> String {
    let sign = |&digit: &u8| {
        if digit == 0 {
            b'.'
        } else {
            digit + if digit < 10 { b'0' } else { b'A' - 10 }
        }
    };
    String::from_utf8(cells.iter().map(sign).collect()).unwrap_or_default()
}

/// Cells or other indices in rising order, each once.
pub(crate) fn in_order(indices: impl IntoIterator<Item = usize>) -> Vec<usize> {
    let mut indices = Vec::from_iter(indices);
    indices.sort_unstable();
    indices.dedup();
    indices
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&signs(self))
    }
}

impl fmt::Display for Sudoku {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&signs(&self.cells))
    }
}

impl Sudoku {
    /// A puzzle from its cells, row by row, with 0 for an empty one.
    pub fn new(boxes: Boxes, cells: &[u8]) -> Result<Self, InputError> {
        boxes.require_digits(cells)?;
        Ok(Self::of_cells(boxes, Cells::from_slice(cells)))
    }

    /// A puzzle from cells that are known to fit its boxes.
    #[inline]
    pub(crate) fn of_cells(boxes: Boxes, cells: Cells) -> Self {
        Self {
            boxes,
            cells,
            candidates: None,
            zero_is_digit: false,
            progress: None,
        }
    }

    /// The shape of the boxes.
    pub fn boxes(&self) -> Boxes {
        self.boxes
    }

    /// The givens, row by row, with 0 for an empty cell.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }
}
