//! The validated puzzle. Cells count row by row from 0, and digits from 1, with 0 for an empty cell.

use smallvec::SmallVec;
use std::fmt;
use std::ops::Deref;
use tokeru_core::InputError;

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

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            House::Row(index) => write!(f, "row {}", index + 1),
            House::Column(index) => write!(f, "column {}", index + 1),
            House::Box(index) => write!(f, "box {}", index + 1),
        }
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
            let message = format!(
                "there are no boxes of {width} × {height}; they run from 2 × 2 up to 25 cells"
            );
            return Err(InputError::unsupported(message));
        }
        Ok(Self {
            width: width as u8,
            height: height as u8,
        })
    }

    /// The usual boxes of a grid with this many rows: as square as can be, and no taller than wide.
    pub fn usual(side: usize) -> Result<Self, InputError> {
        let height = (2..=side.isqrt().min(5))
            .rfind(|&height| side.is_multiple_of(height))
            .filter(|_| side <= 25);
        let message = || {
            format!(
                "there is no Sudoku of {side} × {side}; the side is from 4 to 25 and not a prime"
            )
        };
        height.map_or_else(
            || Err(InputError::unsupported(message())),
            |height| Self::new(side / height, height),
        )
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

    /// The rows, then the columns, then the boxes.
    pub(crate) fn houses(self) -> impl Iterator<Item = House> {
        [House::Row, House::Column, House::Box]
            .into_iter()
            .flat_map(move |house| (0..self.side()).map(house))
    }

    /// The cells of a house, in order.
    pub(crate) fn members(self, house: House) -> impl Iterator<Item = usize> + Clone {
        let (side, width, height) = (self.side(), self.width(), self.height());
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
}

/// A person's work so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The digit of each cell, the givens included.
    pub digits: Vec<u8>,
    /// The pencil marks of each cell: bit 0 for the digit 1, and so on. A cell without marks may hold any digit.
    pub marks: Vec<u32>,
}

/// A grid with its givens. They may clash; then the puzzle is unsolvable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sudoku {
    pub(crate) boxes: Boxes,
    pub(crate) cells: Cells,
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
        let side = boxes.side();
        if cells.len() != boxes.cells() {
            return Err(InputError::malformed(format!(
                "{side} × {side} needs {} cells, not {}",
                side * side,
                cells.len()
            )));
        } else if let Some(cell) = cells.iter().position(|&digit| usize::from(digit) > side) {
            let message = format!(
                "{} holds {}, but the digits end at {side}",
                boxes.name(cell),
                cells[cell]
            );
            return Err(InputError::malformed(message));
        }
        Ok(Self {
            boxes,
            cells: Cells::from_slice(cells),
            progress: None,
        })
    }

    /// The shape of the boxes.
    pub fn boxes(&self) -> Boxes {
        self.boxes
    }

    /// The givens, row by row, with 0 for an empty cell.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// The work that the puzzle's file or record held. Without any, it is the givens alone.
    pub fn progress(&self) -> Progress {
        let fresh = || Progress {
            digits: self.cells.to_vec(),
            marks: vec![0; self.cells.len()],
        };
        self.progress.as_deref().cloned().unwrap_or_else(fresh)
    }
}
