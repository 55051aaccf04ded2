//! A puzzle as the solvers want it: mirrored so that the blank's home is near a chosen corner, and
//! with each tile named by its home. Goals then differ only in where the blank ends.

use crate::{Direction, Sliding};

/// The mirrors that a board is seen in. Rows and columns change places last.
#[derive(Clone, Copy)]
struct Turn {
    flips_rows: bool,
    flips_columns: bool,
    transposes: bool,
}

impl Turn {
    fn cell(self, cell: usize, (width, height): (usize, usize)) -> usize {
        let mut row = cell / width;
        let mut column = cell % width;
        if self.flips_rows {
            row = height - 1 - row;
        }
        if self.flips_columns {
            column = width - 1 - column;
        }
        if self.transposes {
            column * height + row
        } else {
            row * width + column
        }
    }

    fn flipped(self, way: Direction) -> Direction {
        let flips = match way {
            Direction::Up | Direction::Down => self.flips_rows,
            Direction::Left | Direction::Right => self.flips_columns,
        };
        if flips { way.opposite() } else { way }
    }

    fn transposed(self, way: Direction) -> Direction {
        if self.transposes {
            way.transposed()
        } else {
            way
        }
    }
}

pub(crate) struct Turned {
    pub size: (usize, usize),
    /// For each cell, the home of what is on it.
    pub homes: Vec<usize>,
    pub blank: usize,
    turn: Turn,
}

impl Turned {
    /// With the blank's home towards the top left, and no wider than it is high. On a square board
    /// that home is on the diagonal or above it.
    pub fn for_tables(puzzle: &Sliding) -> Self {
        let (width, height) = puzzle.size;
        let [above, below, left, right] = margins(puzzle);
        let is_below_diagonal = above.min(below) > left.min(right);
        let turn = Turn {
            flips_rows: above > below,
            flips_columns: left > right,
            transposes: width > height || width == height && is_below_diagonal,
        };
        Self::new(puzzle, turn)
    }

    /// With the blank's home towards the bottom right.
    pub fn for_building(puzzle: &Sliding) -> Self {
        let [above, below, left, right] = margins(puzzle);
        let turn = Turn {
            flips_rows: above < below,
            flips_columns: left < right,
            transposes: false,
        };
        Self::new(puzzle, turn)
    }

    fn new(puzzle: &Sliding, turn: Turn) -> Self {
        let (width, height) = puzzle.size;
        let image = |cell| turn.cell(cell, puzzle.size);
        let mut homes = vec![0; puzzle.tiles.len()];
        for (cell, &tile) in puzzle.tiles.iter().enumerate() {
            homes[image(cell)] = image(puzzle.home(tile));
        }
        Self {
            size: if turn.transposes {
                (height, width)
            } else {
                puzzle.size
            },
            homes,
            blank: image(puzzle.blank()),
            turn,
        }
    }

    pub fn blank_home(&self) -> usize {
        self.homes[self.blank]
    }

    /// Makes moves of the puzzle into moves of this board.
    pub fn adopt(&self, moves: &mut [Direction]) {
        for way in moves {
            *way = self.turn.transposed(self.turn.flipped(*way));
        }
    }

    /// Makes moves of this board into moves of the puzzle.
    pub fn restore(&self, moves: &mut [Direction]) {
        for way in moves {
            *way = self.turn.flipped(self.turn.transposed(*way));
        }
    }
}

/// The rows above and below the blank's home, and the columns to its left and right.
fn margins(puzzle: &Sliding) -> [usize; 4] {
    let (width, height) = puzzle.size;
    let row = puzzle.home(0) / width;
    let column = puzzle.home(0) % width;
    [row, height - 1 - row, column, width - 1 - column]
}
