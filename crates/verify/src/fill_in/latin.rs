//! A Latin square, and the keys that the puzzles of digits share.

use super::digits::{self, Cell};
use super::grid::Grid;
use crate::Refusal;
use crate::formula::Formula;
use crate::record::{self, require};
use serde_json::Value;

const LONGEST_SIDE: usize = 100;

/// A square in which each row and each column holds every digit once.
pub struct Square {
    pub grid: Grid,
    pub side: usize,
    pub cells: Vec<Cell>,
}

impl Square {
    /// States the square of a record's `size` and `givens`.
    pub fn state(puzzle: &Value, formula: &mut Formula) -> Result<Self, Refusal> {
        let grid = Grid::of(puzzle)?;
        let side = grid.width;
        require(grid.height == side && side <= LONGEST_SIDE, "size")?;
        let givens = grid.numbers(puzzle, "givens")?.into_iter();
        let cells = givens.map(|given| digits::cell(formula, side, given));
        let cells = cells.collect::<Result<_, _>>()?;
        let square = Self { grid, side, cells };
        for line in grid.rows().chain(grid.columns()) {
            digits::different(formula, &square.at(&line))?;
        }
        Ok(square)
    }

    /// The cells with these numbers.
    pub fn at(&self, cells: &[usize]) -> Vec<&Cell> {
        cells.iter().map(|&cell| &self.cells[cell]).collect()
    }

    /// The digits of each two cells that follow each other in a list pass a test.
    pub fn relate(
        &self,
        formula: &mut Formula,
        path: &[usize],
        passes: impl Fn(usize, usize) -> bool,
    ) -> Result<(), Refusal> {
        for pair in self.at(path).windows(2) {
            digits::relate(formula, [pair[0], pair[1]], &passes)?;
        }
        Ok(())
    }

    /// Reads lists such as `[row, column, row, column]`, of two or more cells each.
    pub fn paths(&self, puzzle: &Value, key: &'static str) -> Result<Vec<Vec<usize>>, Refusal> {
        let mut paths = Vec::new();
        for path in optional_list(puzzle, key)? {
            let items = path.as_array().ok_or(Refusal::Puzzle(key))?.iter();
            let numbers = items.map(|item| record::whole(item, key));
            let numbers = numbers.collect::<Result<Vec<_>, _>>()?;
            require(numbers.len() >= 4 && numbers.len().is_multiple_of(2), key)?;
            require(numbers.iter().all(|&number| number < self.side), key)?;
            let cells = numbers.chunks(2).map(|at| at[0] * self.side + at[1]);
            paths.push(cells.collect());
        }
        Ok(paths)
    }

    /// Reads paths of just two cells.
    pub fn pairs(&self, puzzle: &Value, key: &'static str) -> Result<Vec<Vec<usize>>, Refusal> {
        let pairs = self.paths(puzzle, key)?;
        require(pairs.iter().all(|pair| pair.len() == 2), key)?;
        Ok(pairs)
    }

    /// Reads a grid of cage numbers, with `null` outside the cages, and gives the cells of each.
    pub fn cages(&self, puzzle: &Value, key: &'static str) -> Result<Vec<Vec<usize>>, Refusal> {
        let rows = optional_list(puzzle, key)?;
        require(rows.is_empty() || rows.len() == self.side, key)?;
        let mut cages = Vec::new();
        for (row, cells) in rows.iter().zip(self.grid.rows()) {
            let row = row.as_array().ok_or(Refusal::Puzzle(key))?;
            require(row.len() == self.side, key)?;
            for (label, cell) in row.iter().zip(cells).filter(|(label, _)| !label.is_null()) {
                let cage = record::whole(label, key)?;
                require(cage < self.grid.area(), key)?;
                cages.resize(cages.len().max(cage + 1), Vec::new());
                cages[cage].push(cell);
            }
        }
        require(cages.iter().all(|cells| !cells.is_empty()), key)?;
        Ok(cages)
    }
}

fn optional_list<'a>(puzzle: &'a Value, key: &'static str) -> Result<&'a [Value], Refusal> {
    puzzle
        .get(key)
        .map_or(Ok(&[]), |_| record::list(puzzle, key))
}

/// Reads so many numbers. One that is `null` is 0, and so is each without the key.
pub fn clues(puzzle: &Value, key: &'static str, count: usize) -> Result<Vec<usize>, Refusal> {
    if puzzle.get(key).is_none() {
        return Ok(vec![0; count]);
    }
    let items = record::list(puzzle, key)?;
    require(items.len() == count, key)?;
    let clue = |item: &Value| match item {
        Value::Null => Ok(0),
        _ => record::whole(item, key),
    };
    items.iter().map(clue).collect()
}
