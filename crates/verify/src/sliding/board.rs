//! The rules. Cells are numbered row by row from 0, and the blank is tile 0.

use crate::Refusal;
use crate::record::{self, require};
use serde_json::Value;

const MOST_SIDE: usize = 200;

/// The ways in which the blank can go: up, down, left and right.
pub const WAYS: &str = "UDLR";

/// Where the tiles are.
#[derive(Clone, PartialEq, Eq)]
pub struct Position {
    /// The tile on each cell.
    pub tiles: Vec<usize>,
    /// The cell of each tile.
    pub cells: Vec<usize>,
}

impl Position {
    /// The position with these tiles, if they are each number below `count` once.
    pub fn of(tiles: Vec<usize>, count: usize) -> Option<Self> {
        let mut cells = vec![None; count];
        for (cell, &tile) in tiles.iter().enumerate() {
            *cells.get_mut(tile)? = Some(cell);
        }
        let cells = cells.into_iter().collect::<Option<_>>()?;
        (tiles.len() == count).then_some(Self { tiles, cells })
    }

    pub fn blank(&self) -> usize {
        self.cells[0]
    }

    /// Swaps the blank with the tile on a cell.
    pub fn slide(&mut self, cell: usize) {
        let blank = self.blank();
        self.cells.swap(0, self.tiles[cell]);
        self.tiles.swap(blank, cell);
    }
}

/// A puzzle.
pub struct Board {
    pub width: usize,
    pub height: usize,
    /// The number of cells.
    pub count: usize,
    /// The row and the column of each cell.
    pub spots: Vec<(usize, usize)>,
    /// The neighbours of each cell, in the order of `WAYS`.
    pub beside: Vec<[Option<usize>; 4]>,
    pub start: Position,
    pub goal: Position,
}

impl Board {
    /// A person's `progress` is no part of the puzzle: a solution starts from `tiles`.
    pub fn read(puzzle: &Value) -> Result<Self, Refusal> {
        record::limit_to(puzzle, &["tiles", "goal", "progress"])?;
        let height = record::list(puzzle, "tiles")?.len();
        let width = puzzle["tiles"][0].as_array().map_or(0, Vec::len);
        require(width > 0 && width.max(height) <= MOST_SIDE, "tiles")?;
        let count = width * height;
        let start = rows(puzzle, "tiles", width)?;
        let goal = match puzzle.get("goal").map_or(Some("blank-last"), Value::as_str) {
            Some("blank-last") => (1..count).chain([0]).collect(),
            Some("blank-first") => (0..count).collect(),
            Some("spiral") => spiral(width, height),
            _ => rows(puzzle, "goal", width)?,
        };
        let cells = 0..count;
        Ok(Self {
            width,
            height,
            count,
            spots: Vec::from_iter(cells.clone().map(|cell| (cell / width, cell % width))),
            beside: Vec::from_iter(cells.map(|cell| neighbours(cell, width, height))),
            start: Position::of(start, count).ok_or(Refusal::Puzzle("tiles"))?,
            goal: Position::of(goal, count).ok_or(Refusal::Puzzle("goal"))?,
        })
    }

    /// The rows plus the columns between a cell and the home of a tile.
    pub fn distance(&self, tile: usize, cell: usize) -> usize {
        let (row, column) = self.spots[cell];
        let (home_row, home_column) = self.spots[self.goal.cells[tile]];
        row.abs_diff(home_row) + column.abs_diff(home_column)
    }
}

fn neighbours(cell: usize, width: usize, height: usize) -> [Option<usize>; 4] {
    let row = cell / width;
    let column = cell % width;
    [
        (row > 0).then(|| cell - width),
        (row + 1 < height).then(|| cell + width),
        (column > 0).then(|| cell - 1),
        (column + 1 < width).then(|| cell + 1),
    ]
}

/// The numbers of a key that holds rows of this width.
fn rows(puzzle: &Value, key: &'static str, width: usize) -> Result<Vec<usize>, Refusal> {
    let mut tiles = Vec::new();
    for row in record::list(puzzle, key)? {
        let row = row.as_array().filter(|row| row.len() == width);
        for tile in row.ok_or(Refusal::Puzzle(key))? {
            tiles.push(record::whole(tile, key)?);
        }
    }
    Ok(tiles)
}

/// The tiles clockwise and inwards from the top left, with the blank last.
fn spiral(width: usize, height: usize) -> Vec<usize> {
    let mut tiles = vec![0; width * height];
    let mut cell = 0;
    let mut tile = 1;
    // Right, down, left and up, each as far as the cells are empty.
    let mut ways = [3, 1, 2, 0];
    while tile < tiles.len() {
        match neighbours(cell, width, height)[ways[0]] {
            Some(next) if tiles[next] == 0 => {
                tiles[cell] = tile;
                tile += 1;
                cell = next;
            }
            _ => ways.rotate_left(1),
        }
    }
    tiles
}
