//! The validated puzzle.

use std::ops::Deref;
use std::str::FromStr;
use std::sync::Arc;
use tokeru_core::{Entry, InputError};

/// The largest `n`.
pub const MAX_SIDE: usize = 200_000_000;

/// A row and a column, from 0 at the top left.
pub type Square = (usize, usize);

/// A board, with the queens that are already placed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Queens {
    pub(crate) n: usize,
    /// Sorted and distinct, but they may attack each other.
    pub(crate) placed: Vec<Square>,
    /// A person's queens, in the order of placing.
    pub(crate) progress: Vec<Square>,
    pub(crate) seed: Option<u64>,
}

/// Each row's column, from 0.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution(pub(crate) Arc<Vec<u32>>);

impl Deref for Solution {
    type Target = [u32];

    fn deref(&self) -> &[u32] {
        &self.0
    }
}

impl Solution {
    pub(crate) fn squares(&self) -> impl ExactSizeIterator<Item = Square> + Clone {
        self.iter()
            .enumerate()
            .map(|(row, &column)| (row, column as usize))
    }
}

impl Queens {
    /// An empty board.
    pub fn new(n: usize) -> Result<Self, InputError> {
        match n {
            0 => Err(InputError::malformed("a board needs at least one row")),
            1..=MAX_SIDE => Ok(Self {
                n,
                placed: Vec::new(),
                progress: Vec::new(),
                seed: None,
            }),
            _ => Err(InputError::too_large(format!(
                "a board has at most {MAX_SIDE} queens"
            ))),
        }
    }

    /// Adds queens that every solution must keep. If they attack each other, the puzzle is unsolvable.
    pub fn with_queens(
        mut self,
        squares: impl IntoIterator<Item = Square>,
    ) -> Result<Self, InputError> {
        self.placed.extend(squares);
        self.require_on_board(&self.placed)?;
        self.placed.sort_unstable();
        self.placed.dedup();
        Ok(self)
    }

    /// Sets the seed of the local search, which is 0 otherwise.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self {
            seed: Some(seed),
            ..self
        }
    }

    /// The number of rows, of columns and of queens.
    pub fn n(&self) -> usize {
        self.n
    }

    /// The queens that are already placed, from the top.
    pub fn placed(&self) -> &[Square] {
        &self.placed
    }

    pub(crate) fn require_on_board(&self, squares: &[Square]) -> Result<(), InputError> {
        squares
            .iter()
            .find(|square| square.0.max(square.1) >= self.n)
            .map_or(Ok(()), |(row, column)| {
                let last = self.n - 1;
                Err(InputError::malformed(format!(
                    "[{row}, {column}] is off the board; rows and columns run from 0 to {last}"
                )))
            })
    }

    /// The board with more queens, which are known to be on it.
    pub(crate) fn plus(&self, squares: &[Square]) -> Self {
        Self {
            progress: Vec::new(),
            ..self.clone()
        }
        .with_queens(squares.iter().copied())
        .unwrap_or_else(|_| self.clone())
    }
}

/// A square under one of the board's eight symmetries.
pub(crate) fn turned((row, column): Square, n: usize, turn: u8) -> Square {
    let flipped = |at: usize, bit: u8| if turn & bit == 0 { at } else { n - 1 - at };
    if turn & 4 == 0 {
        (flipped(row, 1), flipped(column, 2))
    } else {
        (flipped(column, 2), flipped(row, 1))
    }
}

/// The eight images of a set of queens, each sorted.
pub(crate) fn images(squares: &[Square], n: usize) -> [Vec<Square>; 8] {
    std::array::from_fn(|turn| {
        let mut image = Vec::from_iter(squares.iter().map(|&square| turned(square, n, turn as u8)));
        image.sort_unstable();
        image
    })
}

pub(crate) fn attack(a: Square, b: Square) -> bool {
    a.0 == b.0 || a.1 == b.1 || a.0.abs_diff(b.0) == a.1.abs_diff(b.1)
}

impl FromStr for Queens {
    type Err = InputError;

    /// Reads a record, a board, or an id such as `queens:8`.
    fn from_str(text: &str) -> Result<Self, InputError> {
        Entry::read_one(text).map(|entry| entry.puzzle)
    }
}
