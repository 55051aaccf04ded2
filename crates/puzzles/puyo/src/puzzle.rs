//! A field with its pairs and its goal.

use crate::Goal;
use crate::goal::EVERYTHING;
use std::fmt;
use tokeru_core::{InputError, Message, malformed, message, too_large};
use tokeru_text::quoted;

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
    /// Matsukane and Takenaga's board: a floor, a left wall, and any colours. Pairs go in the first
    /// `width` columns if there is a width.
    Unbounded {
        /// The number of columns in which pairs may be placed.
        width: Option<usize>,
    },
}

impl Board {
    /// The width of an unbounded board that has one.
    pub(crate) fn stated_width(self) -> Option<usize> {
        match self {
            Board::Tsu => None,
            Board::Unbounded { width } => width,
        }
    }

    fn has_puyo(self, sign: char) -> bool {
        match self {
            Board::Tsu => EVERYTHING.contains(sign),
            Board::Unbounded { .. } => sign != '.' && !sign.is_control() && !sign.is_whitespace(),
        }
    }

    pub(crate) fn check_width(self) -> Result<(), InputError> {
        match self.stated_width() {
            None | Some(1..=MAX_COLUMN) => Ok(()),
            Some(_) => Err(too_large!("width-out-of-range", most = MAX_COLUMN)),
        }
    }

    /// Checks a row that lies at a height, from 1. An error calls it by `name`.
    pub(crate) fn check_row(
        self,
        text: &str,
        height: usize,
        name: impl Fn() -> Message,
    ) -> Result<(), InputError> {
        if self == Board::Tsu && (text.chars().count() != 6 || height > 13 && text != "......") {
            return Err(malformed!("row-does-not-fit", row = name()).within(text, 0));
        }
        let is_stray =
            |&(x, sign): &(usize, char)| sign != '.' && (!self.has_puyo(sign) || x >= MAX_COLUMN);
        let Some((x, sign)) = text.chars().enumerate().find(is_stray) else {
            return Ok(());
        };
        let row = name();
        let sign = format!("{sign:?}");
        let column = x + 1;
        let error = match self {
            Board::Tsu => malformed!("not-a-tsu-puyo", row, sign, column, most = MAX_COLUMN),
            _ => malformed!("not-a-puyo", row, sign, column, most = MAX_COLUMN),
        };
        Err(error.within(text, x))
    }

    /// The columns of rows that are given from the top.
    fn stack(self, rows: &[impl AsRef<str>]) -> Result<Columns, InputError> {
        let mut columns = vec![Vec::new(); self.least_width()];
        for (index, row) in rows.iter().map(AsRef::as_ref).enumerate().rev() {
            self.check_row(row, rows.len() - index, || message!("row", row = index + 1))?;
            for (x, puyo) in row.chars().enumerate().filter(|&(_, sign)| sign != '.') {
                columns.resize(columns.len().max(x + 1), Vec::new());
                columns[x].push(puyo);
            }
        }
        let width = columns.len();
        let height = height_of(&columns);
        if width.saturating_mul(height) > MAX_CELLS {
            return Err(too_large!(
                "field-too-large",
                width,
                height,
                most = MAX_CELLS
            ));
        }
        Ok(columns)
    }

    fn read_pair(self, text: &str) -> Result<[char; 2], InputError> {
        let is_colour = |sign: char| self.has_puyo(sign) && sign != NUISANCE;
        let mut signs = text.chars();
        match [signs.next(), signs.next(), signs.next()] {
            [Some(pivot), Some(other), None] if is_colour(pivot) && is_colour(other) => {
                Ok([pivot, other])
            }
            _ => Err(malformed!("not-a-pair", text = quoted(text)).within(text, 0)),
        }
    }

    /// The columns that even an empty field has.
    pub(crate) fn least_width(self) -> usize {
        if self == Board::Tsu { 6 } else { 0 }
    }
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
    /// The column, from 0, and the half of the pair (0 for the pivot) of each puyo in the order in
    /// which they land. `None` if the placement is off the left wall or has no such rotation.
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

    /// The column and the rotation, as records hold them.
    pub(crate) fn numbers(&self) -> (usize, u8) {
        (self.column, self.rotation)
    }

    /// The nearest placement that lies within so many columns.
    pub(crate) fn within(self, columns: usize) -> Self {
        let rotation = if columns < 2 {
            self.rotation & 2
        } else {
            self.rotation
        };
        let first = 1 + usize::from(rotation == 3);
        let last = columns - usize::from(rotation == 1);
        Self {
            column: self.column.min(last).max(first),
            rotation,
        }
    }
}

/// The placements of a pair in the first `width` columns. A pair of one colour has two rotations.
pub(crate) fn placements(pair: [char; 2], width: usize) -> impl Iterator<Item = Placement> {
    let rotations = if pair[0] == pair[1] { 2 } else { 4 };
    (1..=width)
        .flat_map(move |column| (0..rotations).map(move |rotation| Placement { column, rotation }))
        .filter(move |placement| placement.halves().is_some_and(|halves| halves[1].0 < width))
}

#[doc(hidden)]
impl From<Placement> for Message {
    fn from(placement: Placement) -> Self {
        placement.to_string().into()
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
        let placements = Vec::from_iter(self.0.iter().map(Placement::to_string));
        f.write_str(&placements.join(" "))
    }
}

/// The puyos of each column, bottom first.
pub(crate) type Columns = Vec<Vec<char>>;

/// The height of the highest column.
pub(crate) fn height_of(columns: &[Vec<char>]) -> usize {
    columns.iter().map(Vec::len).max().unwrap_or(0)
}

/// The columns up to the last that holds a puyo.
pub(crate) fn used_width(columns: &[Vec<char>]) -> usize {
    let last = columns.iter().rposition(|column| !column.is_empty());
    last.map_or(0, |last| last + 1)
}

/// Rows from the top, without empty ones, and at least `width` wide.
pub(crate) fn rows_of(columns: &[Vec<char>], width: usize) -> Vec<String> {
    let width = used_width(columns).max(width);
    let puyo = |x: usize, y: usize| columns.get(x)?.get(y).copied();
    let row = |y: usize| (0..width).map(|x| puyo(x, y).unwrap_or('.')).collect();
    (0..height_of(columns)).rev().map(row).collect()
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
    /// A puzzle from rows of colours, `O` for nuisance and `.`, and from pairs such as `RG`, pivot
    /// first. Puyos with nothing beneath them fall.
    pub fn new(
        board: Board,
        rows: &[impl AsRef<str>],
        pairs: &[impl AsRef<str>],
        goal: Option<Goal>,
    ) -> Result<Self, InputError> {
        let columns = board.stack(rows)?;
        if pairs.len() > MAX_PAIRS {
            return Err(too_large!("too-many-pairs", most = MAX_PAIRS));
        }
        board.check_width()?;
        let mut named = goal.iter().flat_map(Goal::named_colours);
        if let Some(sign) = named.find(|&sign| !board.has_puyo(sign)) {
            return Err(malformed!(
                "goal-names-no-colour",
                sign = format!("{sign:?}")
            ));
        }
        drop(named);
        let pairs = pairs.iter().map(|text| board.read_pair(text.as_ref()));
        let pairs = pairs.collect::<Result<_, _>>()?;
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
        rows_of(&self.columns, self.board.least_width())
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

    pub(crate) fn pair_names(&self) -> Vec<String> {
        self.pairs.iter().map(String::from_iter).collect()
    }

    pub(crate) fn required_goal(&self) -> Result<&Goal, InputError> {
        self.goal.as_ref().ok_or_else(|| malformed!("no-goal"))
    }

    /// The goal, provided that the solutions are finitely many.
    pub(crate) fn countable_goal(&self) -> Result<&Goal, InputError> {
        match self.board {
            Board::Unbounded { width: None } => Err(malformed!("no-width")),
            _ => self.required_goal(),
        }
    }
}
