//! A field with its pairs and its goal.

use crate::Goal;
use crate::goal::EVERYTHING;
use std::fmt;
use std::str::FromStr;
use tokeru_core::{Entry, InputError};

/// The most pairs in a puzzle.
pub const MAX_PAIRS: usize = 100_000;
/// The highest column in which a pair may be placed on the unbounded board.
pub const MAX_COLUMN: usize = 4_000_000;

/// The most cells of the rectangle around a field's puyos. Rows are written at their full width.
const MAX_CELLS: usize = 16_000_000;

pub(crate) const NUISANCE: char = 'O';

/// Where the puyos lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Board {
    /// The field of Puyo Puyo Tsu: 6 columns, 12 rows and a hidden one, and the colours `RGBYP`.
    Tsu,
    /// Matsukane and Takenaga's board: a floor, a left wall, and any colours. Pairs go in the first `width` columns if
    /// there is a width.
    Unbounded {
        /// The number of columns in which pairs may be placed.
        width: Option<usize>,
    },
}

/// Where a pair is dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement {
    /// The pivot's column, from 1.
    pub column: usize,
    /// 0, 1, 2 or 3: the other puyo is above, right of, below or left of the pivot.
    pub rotation: u8,
}

impl Placement {
    /// The column, from 0, and the half of the pair (0 for the pivot) of each puyo in the order in which they land.
    /// `None` if the placement is off the left wall or has no such rotation.
    #[inline]
    pub(crate) fn halves(self) -> Option<[(usize, usize); 2]> {
        let pivot = self.column.checked_sub(1)?;
        match self.rotation {
            0 => Some([(pivot, 0), (pivot, 1)]),
            1 => Some([(pivot, 0), (self.column, 1)]),
            2 => Some([(pivot, 1), (pivot, 0)]),
            3 => Some([(pivot, 0), (pivot.checked_sub(1)?, 1)]),
            _ => None,
        }
    }
}

/// `column,rotation`.
impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.column, self.rotation)
    }
}

/// The placements that meet a goal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution(pub(crate) Vec<Placement>);

impl Solution {
    /// One placement for each pair that is used.
    pub fn placements(&self) -> &[Placement] {
        &self.0
    }
}

/// The placements with spaces between them.
impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            &self
                .0
                .iter()
                .map(Placement::to_string)
                .collect::<Vec<_>>()
                .join(" "),
        )
    }
}

/// The puyos of each column, bottom first.
pub(crate) type Columns = Vec<Vec<char>>;

/// Rows from the top, without empty ones, and at least `width` wide.
pub(crate) fn rows_of(columns: &[Vec<char>], width: usize) -> Vec<String> {
    let width = columns
        .iter()
        .rposition(|column| !column.is_empty())
        .map_or(0, |last| last + 1)
        .max(width);
    let row = |y: usize| {
        (0..width)
            .map(|x| {
                columns
                    .get(x)
                    .and_then(|column| column.get(y))
                    .unwrap_or(&'.')
            })
            .collect()
    };
    (0..columns.iter().map(Vec::len).max().unwrap_or(0))
        .rev()
        .map(row)
        .collect()
}

/// A Puyo Puyo field; with pairs and a goal, a nazo-puyo.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puyo {
    pub(crate) board: Board,
    pub(crate) columns: Columns,
    pub(crate) pairs: Vec<[char; 2]>,
    pub(crate) goal: Option<Goal>,
    pub(crate) progress: Vec<Placement>,
}

impl Puyo {
    /// A puzzle from rows of colours, `O` for nuisance and `.`, and from pairs such as `RG`, pivot first. Puyos with
    /// nothing beneath them fall.
    pub fn new(
        board: Board,
        rows: &[impl AsRef<str>],
        pairs: &[impl AsRef<str>],
        goal: Option<Goal>,
    ) -> Result<Self, InputError> {
        let is_tsu = board == Board::Tsu;
        let is_puyo = |c: char| {
            if is_tsu {
                EVERYTHING.contains(c)
            } else {
                c != '.' && !c.is_control() && !c.is_whitespace()
            }
        };
        let expected = if is_tsu {
            "one of RGBYP, O or '.'"
        } else {
            "a colour, O or '.'"
        };
        let mut columns = vec![Vec::new(); if is_tsu { 6 } else { 0 }];
        for (y, row) in rows.iter().map(AsRef::as_ref).enumerate().rev() {
            let fault = |x: usize, message: String| {
                InputError::malformed(format!("row {} {message}", y + 1)).within(row, x)
            };
            if is_tsu && (row.chars().count() != 6 || rows.len() - y > 13 && row != "......") {
                return Err(fault(
                    0,
                    "does not fit the Tsu field of 6 columns and 13 rows; is the board \"unbounded\"?".to_owned(),
                ));
            }
            for (x, c) in row.chars().enumerate().filter(|&(_, c)| c != '.') {
                if !is_puyo(c) || x >= MAX_COLUMN {
                    return Err(fault(
                        x,
                        format!(
                            "has {c:?} in column {}; expected {expected}, up to column {MAX_COLUMN}",
                            x + 1
                        ),
                    ));
                }
                columns.resize(columns.len().max(x + 1), Vec::new());
                columns[x].push(c);
            }
        }
        let (width, height) = (
            columns.len(),
            columns.iter().map(Vec::len).max().unwrap_or(0),
        );
        if width.saturating_mul(height) > MAX_CELLS {
            return Err(InputError::too_large(format!(
                "the field is {width} × {height}; the limit is {MAX_CELLS} cells"
            )));
        }
        let pair = |text: &str| {
            let pair = <[char; 2]>::try_from(text.chars().take(3).collect::<Vec<_>>()).ok();
            let wrong = || {
                InputError::malformed(format!(
                    "{} is not a pair of two colours",
                    tokeru_text::quoted(text)
                ))
                .within(text, 0)
            };
            pair.filter(|pair| pair.iter().all(|&c| is_puyo(c) && c != NUISANCE))
                .ok_or_else(wrong)
        };
        if pairs.len() > MAX_PAIRS {
            return Err(InputError::too_large(format!(
                "a puzzle has at most {MAX_PAIRS} pairs"
            )));
        } else if matches!(board, Board::Unbounded { width: Some(width) } if !(1..=MAX_COLUMN).contains(&width))
        {
            return Err(InputError::too_large(format!(
                "the width must be from 1 to {MAX_COLUMN}"
            )));
        }
        let named = goal.iter().flat_map(|goal| {
            goal.clear
                .chars()
                .chain(goal.colours.iter().flat_map(|colours| colours.chars()))
        });
        if let Some(c) = named.into_iter().find(|&c| !is_puyo(c)) {
            return Err(InputError::malformed(format!(
                "the goal names {c:?}, which is no colour of this board"
            )));
        }
        let pairs = pairs
            .iter()
            .map(|text| pair(text.as_ref()))
            .collect::<Result<_, _>>()?;
        Ok(Self {
            board,
            columns,
            pairs,
            goal: goal.map(Goal::validate).transpose()?,
            progress: Vec::new(),
        })
    }

    /// The board.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The field from the top, without empty rows.
    pub fn rows(&self) -> Vec<String> {
        rows_of(&self.columns, self.least_width())
    }

    /// The pairs, each with its pivot first.
    pub fn pairs(&self) -> &[[char; 2]] {
        &self.pairs
    }

    /// The goal.
    pub fn goal(&self) -> Option<&Goal> {
        self.goal.as_ref()
    }

    /// A person's placements so far, if the file held any. Solvers ignore them.
    pub fn progress(&self) -> &[Placement] {
        &self.progress
    }

    /// The puzzle with one more placement in its progress.
    #[must_use]
    pub fn after(mut self, placement: Placement) -> Self {
        self.progress.push(placement);
        self
    }

    pub(crate) fn least_width(&self) -> usize {
        if self.board == Board::Tsu { 6 } else { 0 }
    }

    pub(crate) fn pair_names(&self) -> Vec<String> {
        self.pairs.iter().map(String::from_iter).collect()
    }

    pub(crate) fn required_goal(&self) -> Result<&Goal, InputError> {
        self.goal.as_ref().ok_or_else(|| {
            InputError::malformed(
                "this field has no goal; `hint`, `puyo fire` and `puyo longest` need none",
            )
        })
    }
}

/// Reads one puzzle in any format.
impl FromStr for Puyo {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Entry::read_one(text).map(|entry| entry.puzzle)
    }
}
