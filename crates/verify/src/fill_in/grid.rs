//! A rectangle of cells, numbered row by row, and the keys that describe one.

use crate::Refusal;
use crate::record::{self, require};
use serde_json::Value;

const LONGEST_SIDE: usize = 1000;

/// The size of a board.
#[derive(Clone, Copy)]
pub struct Grid {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
}

impl Grid {
    /// A board of this size, if that is a sensible one.
    pub fn new(width: usize, height: usize) -> Result<Self, Refusal> {
        let sides = 1..=LONGEST_SIDE;
        require(sides.contains(&width) && sides.contains(&height), "size")?;
        Ok(Self { width, height })
    }

    /// Reads `size`, which is the side of a square, or a width and a height.
    pub fn of(puzzle: &Value) -> Result<Self, Refusal> {
        if let Ok(side) = record::whole(&puzzle["size"], "size") {
            return Self::new(side, side);
        }
        match record::numbers(puzzle, "size")?[..] {
            [width, height] => Self::new(width, height),
            _ => Err(Refusal::Puzzle("size")),
        }
    }

    /// The number of cells.
    pub fn area(self) -> usize {
        self.width * self.height
    }

    /// The cell so many rows down and columns right of another, if it is on the board.
    pub fn step(self, cell: usize, down: isize, right: isize) -> Option<usize> {
        let row = (cell / self.width).checked_add_signed(down)?;
        let column = (cell % self.width).checked_add_signed(right)?;
        (row < self.height && column < self.width).then_some(row * self.width + column)
    }

    /// The cells that share a side with one.
    pub fn neighbours(self, cell: usize) -> impl Iterator<Item = usize> {
        let steps = [(-1, 0), (0, 1), (1, 0), (0, -1)].into_iter();
        steps.filter_map(move |(down, right)| self.step(cell, down, right))
    }

    /// Each two cells that share a side, the upper or left one first.
    pub fn pairs(self) -> impl Iterator<Item = [usize; 2]> {
        let later = move |cell| self.neighbours(cell).filter(move |&next| next > cell);
        (0..self.area()).flat_map(move |cell| later(cell).map(move |next| [cell, next]))
    }

    /// The cells from one to the edge in a direction, without the first.
    pub fn ray(self, cell: usize, down: isize, right: isize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(cell), move |&cell| self.step(cell, down, right)).skip(1)
    }

    /// The cells of each row.
    pub fn rows(self) -> impl Iterator<Item = Vec<usize>> {
        (0..self.height).map(move |row| Vec::from_iter(row * self.width..(row + 1) * self.width))
    }

    /// The cells of each column.
    pub fn columns(self) -> impl Iterator<Item = Vec<usize>> {
        (0..self.width).map(move |top| Vec::from_iter((top..self.area()).step_by(self.width)))
    }

    /// Reads a string a row with a word a cell. Without the key, every word is `.`.
    pub fn words<'a>(self, puzzle: &'a Value, key: &'static str) -> Result<Vec<&'a str>, Refusal> {
        if puzzle.get(key).is_none() {
            return Ok(vec!["."; self.area()]);
        }
        let rows = record::texts(puzzle, key)?.into_iter();
        self.joined(rows.map(|row| row.split(' ').collect()).collect(), key)
    }

    /// Reads a list a row with a number a cell. Without the key, every number is 0.
    pub fn numbers(self, puzzle: &Value, key: &'static str) -> Result<Vec<usize>, Refusal> {
        if puzzle.get(key).is_none() {
            return Ok(vec![0; self.area()]);
        }
        let mut rows = Vec::new();
        for row in record::list(puzzle, key)? {
            let row = row.as_array().ok_or(Refusal::Puzzle(key))?.iter();
            let numbers = row.map(|item| record::whole(item, key));
            rows.push(numbers.collect::<Result<_, _>>()?);
        }
        self.joined(rows, key)
    }

    /// Reads a grid of region numbers, and gives the cells of each region.
    pub fn regions(self, puzzle: &Value, key: &'static str) -> Result<Vec<Vec<usize>>, Refusal> {
        let mut regions = Vec::new();
        for (cell, region) in self.numbers(puzzle, key)?.into_iter().enumerate() {
            require(region < self.area(), key)?;
            regions.resize(regions.len().max(region + 1), Vec::new());
            regions[region].push(cell);
        }
        require(regions.iter().all(|cells| !cells.is_empty()), key)?;
        Ok(regions)
    }

    fn joined<T>(self, rows: Vec<Vec<T>>, key: &'static str) -> Result<Vec<T>, Refusal> {
        let fits = rows.len() == self.height && rows.iter().all(|row| row.len() == self.width);
        require(fits, key)?;
        Ok(rows.into_iter().flatten().collect())
    }
}
