//! Sliding tiles for the general searches, with the Manhattan distance as the estimate.

use crate::goal::Target;
use crate::{Direction, Sliding};
use tokeru_search::{Ranked, Reversible, Space};

/// Up to four directions, two bits each from the lowest, under a leading 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Directions(u32);

impl Iterator for Directions {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        let direction = (self.0 > 1).then_some(match self.0 & 3 {
            0 => Direction::Up,
            1 => Direction::Down,
            2 => Direction::Left,
            _ => Direction::Right,
        })?;
        self.0 >>= 2;
        Some(direction)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub(crate) tiles: Box<[u16]>,
    blank: u32,
    manhattan: u32,
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Cell {
    /// The moves from here: after each direction, and then at the start.
    moves: [Directions; 5],
    /// For each direction, how far the cell lies that way, and the same for the home of the tile
    /// with this cell's number.
    extent: [i16; 4],
    home_extent: [i16; 4],
}

/// The boards of one size and goal.
pub(crate) struct Tiles {
    pub(crate) solved: Sliding,
    cells: Vec<Cell>,
    offsets: [i32; 4],
}

impl Tiles {
    pub(crate) fn new(size: (usize, usize), target: Target) -> Self {
        let solved = Sliding::solved(size, target);
        let extent = |cell: usize| {
            let x = (cell % size.0) as i16;
            let y = (cell / size.0) as i16;
            [-y, y, -x, x]
        };
        let moves = |cell: usize, last: usize| {
            let open = Direction::ALL.into_iter().rev().filter(|direction| {
                direction.beside(cell, size).is_some() && direction.opposite() as usize != last
            });
            Directions(open.fold(1, |list, direction| list << 2 | direction as u32))
        };
        let cell = |cell: usize| Cell {
            moves: std::array::from_fn(|last| moves(cell, last)),
            extent: extent(cell),
            home_extent: extent(solved.home(cell as u16)),
        };
        Self {
            cells: (0..solved.tiles.len()).map(cell).collect(),
            offsets: [-(size.0 as i32), size.0 as i32, -1, 1],
            solved,
        }
    }

    pub(crate) fn position(puzzle: &Sliding) -> Position {
        Position {
            tiles: puzzle.tiles.clone().into(),
            blank: puzzle.blank() as u32,
            manhattan: puzzle.manhattan() as u32,
        }
    }

    pub(crate) fn puzzle(&self, tiles: impl Into<Vec<u16>>) -> Sliding {
        Sliding {
            size: self.solved.size,
            tiles: tiles.into(),
            target: self.solved.target.clone(),
            progress: Vec::new(),
        }
    }
}

impl Space for Tiles {
    type State = Position;
    type Move = Direction;
    type Moves = Directions;

    /// A move takes one tile one step, so no solution is shorter than the Manhattan distance.
    const IS_ADMISSIBLE: bool = true;

    /// Parity has shown that there is a solution before any search starts.
    const CHECKS_CYCLES: bool = false;

    #[inline]
    fn moves(&self, position: &Position) -> Directions {
        self.cells[position.blank as usize].moves[4]
    }

    #[inline]
    fn moves_after(&self, position: &Position, last: Direction) -> Directions {
        self.cells[position.blank as usize].moves[last as usize]
    }

    #[inline]
    fn estimate_after(&self, position: &Position, direction: Direction) -> Option<u32> {
        let from = position.blank as usize;
        let way = direction as usize;
        let tile = position.tiles[position.blank.wrapping_add_signed(self.offsets[way]) as usize];
        let is_nearer =
            self.cells[usize::from(tile)].home_extent[way] <= self.cells[from].extent[way];
        Some(position.manhattan + 1 - 2 * u32::from(is_nearer))
    }

    #[inline]
    fn apply(&self, position: &mut Position, direction: Direction) {
        let from = position.blank;
        let to = from.wrapping_add_signed(self.offsets[direction as usize]);
        position.manhattan = self.estimate_after(position, direction).unwrap_or(0);
        position.blank = to;
        position.tiles[from as usize] = std::mem::take(&mut position.tiles[to as usize]);
    }

    #[inline]
    fn undo(&self, position: &mut Position, direction: Direction) {
        self.apply(position, direction.opposite());
    }

    #[inline]
    fn is_goal(&self, position: &Position) -> bool {
        position.manhattan == 0
    }

    #[inline]
    fn estimate(&self, position: &Position) -> u32 {
        position.manhattan
    }

    fn heap_bytes(&self, position: &Position) -> usize {
        (2 * position.tiles.len() + 8).next_multiple_of(16)
    }
}

impl Reversible for Tiles {
    const IS_SYMMETRIC: bool = true;

    fn goals(&self) -> Vec<Position> {
        vec![Self::position(&self.solved)]
    }

    fn predecessors(&self, position: &Position, mut visit: impl FnMut(&Position)) {
        let mut before = position.clone();
        for direction in self.moves(position) {
            self.apply(&mut before, direction);
            visit(&before);
            self.undo(&mut before, direction);
        }
    }
}

/// A rank is the cells of all but the last two tiles, each counted among the cells that are left.
/// Parity places the rest.
impl Ranked for Tiles {
    fn states(&self) -> Option<u64> {
        (3..=self.cells.len() as u64)
            .try_fold(1, u64::checked_mul)
            .filter(|_| self.solved.size.0.min(self.solved.size.1) > 1)
    }

    fn rank(&self, position: &Position) -> u64 {
        let count = self.cells.len();
        let mut cells = [0; 32];
        for (&tile, cell) in position.tiles.iter().zip(0..) {
            cells[usize::from(tile)] = cell;
        }
        let mut taken = 0u32;
        (0..count - 2).fold(0, |rank, tile| {
            taken |= 1 << cells[tile];
            rank * (count - tile) as u64
                + u64::from((!taken & ((1 << cells[tile]) - 1)).count_ones())
        })
    }

    fn unrank(&self, mut rank: u64) -> Position {
        let count = self.cells.len();
        let mut tiles = Vec::with_capacity(count);
        tiles.extend([count as u16 - 2, count as u16 - 1]);
        for tile in (0..count - 2).rev() {
            tiles.insert((rank % (count - tile) as u64) as usize, tile as u16);
            rank /= (count - tile) as u64;
        }
        let mut puzzle = self.puzzle(tiles);
        if !puzzle.is_solvable() {
            for tile in &mut puzzle.tiles {
                if usize::from(*tile) >= count - 2 {
                    *tile = 2 * count as u16 - 3 - *tile;
                }
            }
        }
        Self::position(&puzzle)
    }
}
