//! The validated puzzle.

use std::ops::Deref;
use std::str::FromStr;
use std::sync::Arc;
use tokeru_core::{Entry, InputError, Message, malformed, message, too_large};

/// The largest `n`.
pub const MAX_SIDE: usize = 200_000_000;

/// The rows between two looks at the budget, in any pass over a board.
pub(crate) const STRETCH: usize = 1 << 14;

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
            0 => Err(malformed!("no-rows")),
            1..=MAX_SIDE => Ok(Self {
                n,
                placed: Vec::new(),
                progress: Vec::new(),
                seed: None,
            }),
            _ => Err(too_large!("too-many-queens", most = MAX_SIDE)),
        }
    }

    /// Adds queens that every solution must keep. If they attack each other, the puzzle is
    /// unsolvable.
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

    /// Sets the queens that a person has added, in the order of placing. Hints start from them.
    pub fn with_progress(
        mut self,
        squares: impl IntoIterator<Item = Square>,
    ) -> Result<Self, InputError> {
        self.progress = Vec::from_iter(squares);
        self.require_on_board(&self.progress)?;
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

    pub(crate) fn is_on_board(&self, (row, column): Square) -> bool {
        row < self.n && column < self.n
    }

    pub(crate) fn is_given(&self, square: Square) -> bool {
        self.placed.binary_search(&square).is_ok()
    }

    /// The number of queens that a solution adds.
    pub(crate) fn open_rows(&self) -> usize {
        self.n.saturating_sub(self.placed.len())
    }

    pub(crate) fn require_on_board(&self, squares: &[Square]) -> Result<(), InputError> {
        match squares.iter().find(|&&square| !self.is_on_board(square)) {
            Some(&(row, column)) => Err(malformed!(
                "square-off-the-board",
                row,
                column,
                last = self.n - 1
            )),
            None => Ok(()),
        }
    }

    /// Places or lifts a person's queen or, if `is_given`, one of the puzzle's.
    pub(crate) fn toggle(&mut self, square: Square, is_given: bool) -> Result<(), Message> {
        if !is_given && self.is_given(square) {
            return Err(message!("given-stays"));
        }
        let is_full = self.progress.len() >= self.open_rows();
        let queens = if is_given {
            &mut self.placed
        } else {
            &mut self.progress
        };
        match queens.iter().position(|&queen| queen == square) {
            Some(index) => _ = queens.remove(index),
            None if is_full => return Err(message!("all-are-placed")),
            None => queens.push(square),
        }
        self.placed.sort_unstable();
        Ok(())
    }

    /// Bytes that are equal for boards that are rotations or reflections of each other.
    pub(crate) fn canonical(&self) -> Vec<u8> {
        let images = images(&self.placed, self.n);
        format!("{} {:?}", self.n, images.iter().min()).into_bytes()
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

/// The side of a board that is given by its width and height.
pub(crate) fn side((width, height): (usize, usize)) -> Result<usize, InputError> {
    if width != height {
        return Err(malformed!("size-not-square"));
    }
    Ok(width)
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
