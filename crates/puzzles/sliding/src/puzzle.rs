//! A position, its goal, and moves.

use std::fmt;
use std::str::FromStr;
use tokeru_core::{Entry, InputError};

/// The most rows or columns.
pub const MAX_SIDE: usize = 200;

/// Where the blank is when the tiles are in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Layout {
    /// `1 2 … 15 0`, as toys have it.
    #[default]
    BlankLast,
    /// `0 1 2 … 15`, as research has it.
    BlankFirst,
}

impl Layout {
    /// `blank-last` or `blank-first`.
    pub fn name(self) -> &'static str {
        ["blank-last", "blank-first"][self as usize]
    }

    /// The other one.
    #[must_use]
    pub fn other(self) -> Self {
        [Layout::BlankFirst, Layout::BlankLast][self as usize]
    }

    /// The cell in which a tile belongs.
    #[inline]
    pub(crate) fn home(self, tile: usize, cells: usize) -> usize {
        if self == Layout::BlankFirst {
            tile
        } else {
            tile.checked_sub(1).unwrap_or(cells - 1)
        }
    }
}

impl FromStr for Layout {
    type Err = InputError;

    fn from_str(name: &str) -> Result<Self, InputError> {
        let spelt = name.trim().to_ascii_lowercase().replace([' ', '_'], "-");
        let unknown = || {
            InputError::malformed(format!(
                "the goal {} is neither blank-last nor blank-first",
                tokeru_text::quoted(name)
            ))
            .within(name, 0)
        };
        [Layout::BlankLast, Layout::BlankFirst]
            .into_iter()
            .find(|layout| layout.name() == spelt)
            .ok_or_else(unknown)
    }
}

/// The way in which the blank moves. The tile goes the other way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub(crate) const ALL: [Direction; 4] = [
        Direction::Up,
        Direction::Down,
        Direction::Left,
        Direction::Right,
    ];

    /// The other way.
    #[inline]
    #[must_use]
    pub fn opposite(self) -> Self {
        match self {
            Direction::Up => Direction::Down,
            Direction::Down => Direction::Up,
            Direction::Left => Direction::Right,
            Direction::Right => Direction::Left,
        }
    }

    /// The same move when rows and columns change places.
    pub(crate) fn transposed(self) -> Self {
        Self::ALL[self as usize ^ 2]
    }

    /// `U`, `D`, `L` or `R`.
    pub fn letter(self) -> char {
        ['U', 'D', 'L', 'R'][self as usize]
    }

    /// The cell beside `cell`, if the board has one there.
    #[inline]
    pub(crate) fn beside(self, cell: usize, (width, height): (usize, usize)) -> Option<usize> {
        match self {
            Direction::Up => cell.checked_sub(width),
            Direction::Down => Some(cell + width).filter(|&below| below < width * height),
            Direction::Left => (!cell.is_multiple_of(width)).then(|| cell - 1),
            Direction::Right => Some(cell + 1).filter(|right| !right.is_multiple_of(width)),
        }
    }
}

/// The moves of the blank that solve a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solution(pub(crate) Vec<Direction>);

impl std::ops::Deref for Solution {
    type Target = [Direction];

    fn deref(&self) -> &[Direction] {
        &self.0
    }
}

pub(crate) fn letters(moves: &[Direction]) -> String {
    moves.iter().map(|direction| direction.letter()).collect()
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&letters(&self.0))
    }
}

/// A sliding-tile puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sliding {
    pub(crate) size: (usize, usize),
    pub(crate) tiles: Vec<u16>,
    pub(crate) layout: Layout,
    pub(crate) progress: Vec<Direction>,
}

pub(crate) fn check_size((width, height): (usize, usize)) -> Result<(), InputError> {
    if width == 0 || height == 0 {
        Err(InputError::malformed("the board has no cells"))
    } else if width.max(height) > MAX_SIDE {
        Err(InputError::too_large(format!(
            "the board is {width} × {height}; the limit is {MAX_SIDE} × {MAX_SIDE}"
        )))
    } else {
        Ok(())
    }
}

impl Sliding {
    /// A puzzle from its tiles row by row, with 0 for the blank.
    pub fn new(width: usize, tiles: &[usize], goal: Layout) -> Result<Self, InputError> {
        Self::located(width, tiles, goal, |_, error| error)
    }

    /// `locate` gives an error the place of the cell at fault.
    pub(crate) fn located(
        width: usize,
        tiles: &[usize],
        layout: Layout,
        locate: impl Fn(usize, InputError) -> InputError,
    ) -> Result<Self, InputError> {
        let (size, cells) = ((width, tiles.len() / width.max(1)), tiles.len());
        check_size(size)?;
        if !cells.is_multiple_of(width) {
            return Err(InputError::malformed(format!(
                "{cells} tiles do not fill rows of {width}"
            )));
        }
        let mut is_seen = vec![false; cells];
        if let Some(cell) = tiles
            .iter()
            .position(|&tile| tile >= cells || std::mem::replace(&mut is_seen[tile], true))
        {
            let missing = (0..cells).find(|tile| !tiles.contains(tile)).unwrap_or(0);
            let name = |tile: usize| {
                if tile == 0 {
                    "the blank, 0,".to_owned()
                } else {
                    format!("tile {tile}")
                }
            };
            let fault = if tiles[cell] >= cells {
                format!("is past the last, {}", cells - 1)
            } else {
                "comes twice".to_owned()
            };
            let (row, column) = (cell / width + 1, cell % width + 1);
            return Err(locate(
                cell,
                InputError::malformed(format!(
                    "{} in row {row}, column {column} {fault}, and {} is missing",
                    name(tiles[cell]),
                    name(missing)
                )),
            ));
        }
        Ok(Self {
            size,
            tiles: tiles.iter().map(|&tile| tile as u16).collect(),
            layout,
            progress: Vec::new(),
        })
    }

    pub(crate) fn solved(size: (usize, usize), layout: Layout) -> Self {
        let mut tiles: Vec<u16> = (0..(size.0 * size.1) as u16).collect();
        tiles.rotate_left(usize::from(layout == Layout::BlankLast));
        Self {
            size,
            tiles,
            layout,
            progress: Vec::new(),
        }
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.size.0
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.size.1
    }

    /// The tiles row by row, with 0 for the blank.
    pub fn tiles(&self) -> &[u16] {
        &self.tiles
    }

    /// The goal.
    pub fn goal(&self) -> Layout {
        self.layout
    }

    /// The same tiles with another goal.
    #[must_use]
    pub fn with_goal(self, layout: Layout) -> Self {
        Self { layout, ..self }
    }

    /// A person's moves so far, if the file held any. Solvers ignore them.
    pub fn progress(&self) -> &[Direction] {
        &self.progress
    }

    pub(crate) fn blank(&self) -> usize {
        self.tiles.iter().position(|&tile| tile == 0).unwrap_or(0)
    }

    pub(crate) fn home(&self, tile: u16) -> usize {
        self.layout.home(tile.into(), self.tiles.len())
    }

    pub(crate) fn distance(&self, a: usize, b: usize) -> usize {
        (a % self.size.0).abs_diff(b % self.size.0) + (a / self.size.0).abs_diff(b / self.size.0)
    }

    /// The sum of the tiles' distances from home. No solution is shorter.
    pub fn manhattan(&self) -> usize {
        self.tiles
            .iter()
            .enumerate()
            .filter(|(_, tile)| **tile != 0)
            .map(|(cell, &tile)| self.distance(cell, self.home(tile)))
            .sum()
    }

    /// Whether there is a solution, in time that is linear in the cells.
    ///
    /// A move swaps two cells and takes the blank one step, so the parity of the permutation and that of the blank's
    /// distance from home change together. From 2 × 2 on, nothing else stands in the way (Johnson and Story).
    pub fn is_solvable(&self) -> bool {
        if self.size.0.min(self.size.1) == 1 {
            return self.tiles.iter().filter(|&&tile| tile != 0).is_sorted();
        }
        let (mut homes, mut swaps) = (
            self.tiles
                .iter()
                .map(|&tile| self.home(tile))
                .collect::<Vec<_>>(),
            0,
        );
        for cell in 0..homes.len() {
            while homes[cell] != cell {
                let home = homes[cell];
                homes.swap(cell, home);
                swaps += 1;
            }
        }
        (swaps + self.distance(self.blank(), self.home(0))).is_multiple_of(2)
    }

    /// The same puzzle turned by half a turn and renumbered, so that it has the other goal. Its moves are the opposite.
    pub(crate) fn turned(&self) -> Self {
        let tiles = self
            .tiles
            .iter()
            .rev()
            .map(|&tile| {
                if tile == 0 {
                    0
                } else {
                    self.tiles.len() as u16 - tile
                }
            })
            .collect();
        Self {
            size: self.size,
            tiles,
            layout: self.layout.other(),
            progress: Vec::new(),
        }
    }

    /// The same puzzle with rows and columns changed over, and renumbered.
    pub(crate) fn transposed(&self) -> Self {
        let (mut puzzle, across) = (
            Self::solved((self.size.1, self.size.0), self.layout),
            |cell: usize| cell % self.size.0 * self.size.1 + cell / self.size.0,
        );
        let goal = puzzle.tiles.clone();
        self.tiles
            .iter()
            .enumerate()
            .for_each(|(cell, &tile)| puzzle.tiles[across(cell)] = goal[across(self.home(tile))]);
        puzzle
    }
}

/// Reads one puzzle in any format.
impl FromStr for Sliding {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Entry::read_one(text).map(|entry| entry.puzzle)
    }
}
