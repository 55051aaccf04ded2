//! The rules themselves.

use crate::Refusal;
use crate::fill_in::grid::Grid;
use crate::formula::{Formula, Known, Lit, Rule};
use crate::record::{self, require};
use serde_json::Value;
use std::collections::BTreeMap;
use std::rc::Rc;

/// The first of the directions, which count clockwise.
pub const UP: usize = 0;
/// The second direction.
pub const RIGHT: usize = 1;
/// The third direction.
pub const DOWN: usize = 2;
/// The fourth direction.
pub const LEFT: usize = 3;

/// A puzzle with the literals of its lines.
pub struct Board {
    /// Its size.
    pub grid: Grid,
    /// The two cells of each number. A pair's place in this list is its code.
    pub pairs: Vec<[usize; 2]>,
    /// For each cell, the pair whose number it has.
    pub pair_at: Vec<Option<usize>>,
    /// For each cell and direction, whether a line leaves that way.
    pub arms: Vec<[Lit; 4]>,
    /// For each cell, whether a line is there.
    pub used: Vec<Lit>,
    /// For each cell, the code of its line in binary, from the lowest bit.
    pub codes: Vec<Vec<Lit>>,
}

impl Board {
    /// Reads a puzzle, and states all its rules but that against loops.
    pub(super) fn state(puzzle: &Value, formula: &mut Formula) -> Result<Self, Refusal> {
        let grid = Grid::of(puzzle)?;
        formula.make_room(8 * grid.area())?;
        let mut board = Self {
            grid,
            pairs: pairs(puzzle, grid)?,
            pair_at: vec![None; grid.area()],
            arms: vec![[Lit::FALSE; 4]; grid.area()],
            used: Vec::new(),
            codes: Vec::new(),
        };
        for (pair, &[one, other]) in board.pairs.iter().enumerate() {
            board.pair_at[one] = Some(pair);
            board.pair_at[other] = Some(pair);
        }
        for cell in 0..grid.area() {
            for (direction, back) in [(RIGHT, LEFT), (DOWN, UP)] {
                if let Some(next) = board.step(cell, direction) {
                    let line = formula.unknown();
                    board.arms[cell][direction] = line;
                    board.arms[next][back] = line;
                }
            }
        }
        let must_fill = record::flag(puzzle, "fill")? == Some(true);
        for cell in 0..grid.area() {
            formula.make_room(0)?;
            let used = board.count_arms(cell, formula);
            formula.clause(&[used, Lit::FALSE.is(must_fill)]);
            board.used.push(used);
        }
        board.carry_codes(formula)?;
        Ok(board)
    }

    /// A number has one arm, and any other cell two or none. Returns whether the cell has some.
    fn count_arms(&self, cell: usize, formula: &mut Formula) -> Lit {
        let arms = self.arms[cell];
        if self.pair_at[cell].is_some() {
            formula.exactly_one(&arms);
            return Lit::TRUE;
        }
        let used = formula.any(&arms);
        for first in 0..4 {
            let [one, two, three] = [1, 2, 3].map(|turn| arms[(first + turn) % 4]);
            formula.clause(&[!one, !two, !three]);
            formula.clause(&[!used, one, two, three]);
        }
        used
    }

    /// The cells of a line have the same code, so its ends belong to one pair.
    fn carry_codes(&mut self, formula: &mut Formula) -> Result<(), Refusal> {
        let bits = self.pairs.len().next_power_of_two().ilog2();
        for cell in 0..self.grid.area() {
            formula.make_room(0)?;
            let code = Vec::from_iter((0..bits).map(|bit| match self.pair_at[cell] {
                Some(pair) => Lit::TRUE.is(pair >> bit & 1 == 1),
                None => formula.variable(),
            }));
            for direction in [UP, LEFT] {
                let Some(earlier) = self.step(cell, direction) else {
                    continue;
                };
                let line = self.arms[cell][direction];
                for (&one, &other) in code.iter().zip(&self.codes[earlier]) {
                    formula.clause(&[!line, !one, other]);
                    formula.clause(&[!line, one, !other]);
                }
            }
            self.codes.push(code);
        }
        Ok(())
    }

    /// The next cell in a direction, if it is on the board.
    pub fn step(&self, cell: usize, direction: usize) -> Option<usize> {
        let (down, right) = [(-1, 0), (0, 1), (1, 0), (0, -1)][direction];
        self.grid.step(cell, down, right)
    }

    /// The row and the column of a cell.
    pub fn at(&self, cell: usize) -> [usize; 2] {
        [cell / self.grid.width, cell % self.grid.width]
    }

    /// The cells along known lines from a start, without turning back. On a loop they never end.
    fn walk(&self, start: usize, known: &Known) -> impl Iterator<Item = usize> {
        let onward = move |&(last, cell): &(usize, usize)| {
            let arms = (0..4).filter(|&direction| known.is_true(self.arms[cell][direction]));
            let mut cells = arms.filter_map(|direction| self.step(cell, direction));
            Some((cell, cells.find(|&next| next != last)?))
        };
        std::iter::successors(Some((start, start)), onward).map(|(_, cell)| cell)
    }
}

/// No line is a loop. A witness is a cell of one.
pub struct NoLoop(pub Rc<Board>);

impl Rule for NoLoop {
    fn holds(&self, values: &Known) -> bool {
        let board = &self.0;
        let length = |pair: &[usize; 2]| board.walk(pair[0], values).count();
        let used = board.used.iter().filter(|&&used| values.is_true(used));
        used.count() == board.pairs.iter().map(length).sum::<usize>()
    }

    fn is_broken(&self, known: &Known, witness: &[usize]) -> bool {
        let area = self.0.grid.area();
        matches!(*witness, [cell] if cell < area && self.0.walk(cell, known).nth(area).is_some())
    }
}

fn pairs(puzzle: &Value, grid: Grid) -> Result<Vec<[usize; 2]>, Refusal> {
    let mut cells = BTreeMap::<u32, Vec<usize>>::new();
    for (cell, word) in grid.words(puzzle, "numbers")?.into_iter().enumerate() {
        if word != "." {
            let number = word.parse().or(Err(Refusal::Puzzle("numbers")))?;
            cells.entry(number).or_default().push(cell);
        }
    }
    require(cells.values().all(|own| own.len() == 2), "numbers")?;
    let mut pairs = Vec::from_iter(cells.values().map(|own| [own[0], own[1]]));
    arrange(&mut pairs, grid.width);
    Ok(pairs)
}

/// Any order is right. In this one, pairs that lie near each other share the high bits of their
/// codes, which makes proofs shorter.
fn arrange(pairs: &mut [[usize; 2]], width: usize) {
    if pairs.len() < 2 {
        return;
    }
    let middle = |&[one, other]: &[usize; 2], axis: usize| {
        [one / width + other / width, one % width + other % width][axis]
    };
    let extent = |axis| {
        let places = pairs.iter().map(|pair| middle(pair, axis));
        places.clone().max().unwrap_or(0) - places.min().unwrap_or(0)
    };
    let axis = usize::from(extent(1) >= extent(0));
    pairs.sort_by_key(|pair| middle(pair, axis));
    let (near, far) = pairs.split_at_mut(pairs.len().next_power_of_two() / 2);
    arrange(near, width);
    arrange(far, width);
}
