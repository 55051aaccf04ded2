//! A position, its goal, and moves.

use crate::goal::{Layout, Target};
use std::collections::HashSet;
use std::fmt;
use tokeru_core::common::Cell;
use tokeru_core::{InputError, malformed, message, too_large, words};

/// The most rows or columns.
pub const MAX_SIDE: usize = 200;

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

    /// Each way out of a cell, with the cell that it leads to.
    #[inline]
    pub(crate) fn exits(cell: usize, size: (usize, usize)) -> impl Iterator<Item = (Self, usize)> {
        let exit = move |way: Self| Some((way, way.beside(cell, size)?));
        Self::ALL.into_iter().filter_map(exit)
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
    pub(crate) target: Target,
    pub(crate) progress: Vec<Direction>,
}

pub(crate) fn check_size((width, height): (usize, usize)) -> Result<(), InputError> {
    if width == 0 || height == 0 {
        Err(malformed!("no-cells"))
    } else if width.max(height) > MAX_SIDE {
        let size = words::size(width, height);
        Err(too_large!("board-too-large", size, most = MAX_SIDE))
    } else {
        Ok(())
    }
}

/// The error for a tile that is past the last, or comes twice.
fn stray_tile(width: usize, tiles: &[usize], index: usize) -> InputError {
    let last = tiles.len() - 1;
    let present: HashSet<&usize> = tiles.iter().collect();
    let missing = (0..=last).find(|tile| !present.contains(tile)).unwrap_or(0);
    let missing = message!("tile", tile = missing);
    let tile = message!("tile", tile = tiles[index]);
    let cell = Cell::of_index(index, width);
    if tiles[index] > last {
        malformed!("tile-past-last", tile, cell, last, missing)
    } else {
        malformed!("tile-twice", tile, cell, missing)
    }
}

/// Fails unless each tile comes once. `locate` gives an error the place of the cell at fault.
pub(crate) fn check_tiles(
    width: usize,
    tiles: &[usize],
    locate: impl Fn(usize, InputError) -> InputError,
) -> Result<(), InputError> {
    let mut is_seen = vec![false; tiles.len()];
    for (index, &tile) in tiles.iter().enumerate() {
        if tile >= tiles.len() || is_seen[tile] {
            return Err(locate(index, stray_tile(width, tiles, index)));
        }
        is_seen[tile] = true;
    }
    Ok(())
}

impl Sliding {
    /// A puzzle from its tiles row by row, with 0 for the blank.
    pub fn new(width: usize, tiles: &[usize], goal: Layout) -> Result<Self, InputError> {
        Ok(Self::located(width, tiles, |_, error| error)?.with_goal(goal))
    }

    /// A puzzle with the default goal. `locate` gives an error the place of the cell at fault.
    pub(crate) fn located(
        width: usize,
        tiles: &[usize],
        locate: impl Fn(usize, InputError) -> InputError,
    ) -> Result<Self, InputError> {
        let cells = tiles.len();
        let size = (width, cells / width.max(1));
        check_size(size)?;
        if !cells.is_multiple_of(width) {
            return Err(malformed!("unfilled-rows", tiles = cells, width));
        }
        check_tiles(width, tiles, locate)?;
        Ok(Self {
            size,
            tiles: tiles.iter().map(|&tile| tile as u16).collect(),
            target: Target::default(),
            progress: Vec::new(),
        })
    }

    pub(crate) fn solved(size: (usize, usize), target: Target) -> Self {
        let cells = size.0 * size.1;
        Self {
            size,
            tiles: (0..cells).map(|cell| target.tile(cell, cells)).collect(),
            target,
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

    /// The goal, if it is a [`Layout`]. For any other goal this is the default, and only
    /// [`goal_tiles`](Self::goal_tiles) tells it.
    pub fn goal(&self) -> Layout {
        match self.target {
            Target::Usual(layout) => layout,
            Target::Own(_) => Layout::default(),
        }
    }

    /// The goal's tiles row by row, with 0 for the blank.
    pub fn goal_tiles(&self) -> Vec<u16> {
        Self::solved(self.size, self.target.clone()).tiles
    }

    /// The same tiles with another goal.
    #[must_use]
    pub fn with_goal(self, layout: Layout) -> Self {
        self.towards(Target::Usual(layout))
    }

    /// The same tiles with any goal, given row by row with 0 for the blank.
    pub fn with_goal_tiles(self, tiles: &[usize]) -> Result<Self, InputError> {
        if tiles.len() != self.tiles.len() {
            let goal = words::cells(tiles.len());
            let board = words::cells(self.tiles.len());
            return Err(malformed!("goal-of-other-size", goal, board));
        }
        check_tiles(self.width(), tiles, |_, error| error)?;
        Ok(self.towards(Target::of(tiles)))
    }

    pub(crate) fn towards(self, target: Target) -> Self {
        Self { target, ..self }
    }

    /// A person's moves so far, if the file held any. Solvers ignore them.
    pub fn progress(&self) -> &[Direction] {
        &self.progress
    }

    pub(crate) fn blank(&self) -> usize {
        self.tiles.iter().position(|&tile| tile == 0).unwrap_or(0)
    }

    pub(crate) fn home(&self, tile: u16) -> usize {
        self.target.home(tile.into(), self.tiles.len())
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
    /// A move swaps two cells and takes the blank one step, so the parity of the permutation and
    /// that of the blank's distance from home change together. From 2 × 2 on, nothing else stands
    /// in the way (Johnson and Story).
    pub fn is_solvable(&self) -> bool {
        if self.size.0.min(self.size.1) == 1 {
            let tiles = self.tiles.iter().filter(|&&tile| tile != 0);
            return tiles.map(|&tile| self.home(tile)).is_sorted();
        }
        let mut homes = Vec::from_iter(self.tiles.iter().map(|&tile| self.home(tile)));
        let mut swaps = 0;
        for cell in 0..homes.len() {
            while homes[cell] != cell {
                let home = homes[cell];
                homes.swap(cell, home);
                swaps += 1;
            }
        }
        (swaps + self.distance(self.blank(), self.home(0))).is_multiple_of(2)
    }

    /// The same puzzle with rows and columns changed over, and renumbered. Its goal is a layout.
    fn transposed(&self) -> Self {
        let (width, height) = self.size;
        let across = |cell: usize| cell % width * height + cell / width;
        let mut puzzle = Self::solved((height, width), self.target.clone());
        let goal = puzzle.tiles.clone();
        for (cell, &tile) in self.tiles.iter().enumerate() {
            puzzle.tiles[across(cell)] = goal[across(self.home(tile))];
        }
        puzzle
    }

    /// Bytes that tell the puzzle from others. Under a layout, they are the same for its mirror
    /// image in the diagonal.
    pub(crate) fn canonical_tiles(&self) -> Vec<u8> {
        let Target::Usual(layout) = self.target else {
            return format!("{:?}", (self.size, self.goal_tiles(), &self.tiles)).into_bytes();
        };
        let text = |puzzle: &Self| format!("{:?}", (puzzle.size, layout, &puzzle.tiles));
        text(self).min(text(&self.transposed())).into_bytes()
    }
}
