//! The rows and columns that need a queen, and the diagonals that have one.

use crate::Queens;
use crate::puzzle::STRETCH;
use tokeru_core::{Limit, Meter};

/// The rows or columns below `n` that are not taken.
fn open(n: usize, taken: impl Iterator<Item = usize>, meter: &Meter) -> Result<Vec<u32>, Limit> {
    let mut taken = Vec::from_iter(taken);
    taken.sort_unstable();
    let mut lines = Vec::with_capacity(n - taken.len());
    let mut next = 0;
    for end in taken.into_iter().chain([n]) {
        for start in (next..end).step_by(STRETCH) {
            if n > STRETCH {
                meter.poll()?;
            }
            lines.extend(start as u32..end.min(start + STRETCH) as u32);
        }
        next = end + 1;
    }
    Ok(lines)
}

pub(crate) struct Lines {
    n: usize,
    /// A bit for each diagonal: first those that rise, then those that fall.
    diagonals: Vec<u64>,
    /// Empty if no queen is placed, which saves a list of all rows.
    open_rows: Vec<u32>,
    /// The columns without a placed queen.
    pub columns: Vec<u32>,
}

impl Lines {
    /// About what a search holds at most, with its solution and the rules' check of it.
    pub fn bytes(puzzle: &Queens) -> usize {
        puzzle.n * if puzzle.placed.is_empty() { 6 } else { 14 }
    }

    /// The placed queens must not attack each other.
    pub fn new(puzzle: &Queens, meter: &Meter) -> Result<Self, Limit> {
        let n = puzzle.n;
        let open_rows = if puzzle.placed.is_empty() {
            Vec::new()
        } else {
            open(n, puzzle.placed.iter().map(|queen| queen.0), meter)?
        };
        let mut lines = Self {
            n,
            diagonals: vec![0; n / 16 + 1],
            open_rows,
            columns: open(n, puzzle.placed.iter().map(|queen| queen.1), meter)?,
        };
        for &(row, column) in &puzzle.placed {
            lines.toggle(row, column as u32);
        }
        Ok(lines)
    }

    /// The open row with this index.
    #[inline]
    pub fn row(&self, index: usize) -> usize {
        self.open_rows.get(index).map_or(index, |&row| row as usize)
    }

    #[inline]
    fn bits(&self, row: usize, column: u32) -> [usize; 2] {
        [row + column as usize, 3 * self.n + row - column as usize]
    }

    #[inline]
    pub fn is_safe(&self, row: usize, column: u32) -> bool {
        let [rising, falling] = self
            .bits(row, column)
            .map(|bit| self.diagonals[bit / 64] >> (bit % 64));
        (rising | falling) & 1 == 0
    }

    /// Puts a queen on a safe square, or takes it off.
    #[inline]
    pub fn toggle(&mut self, row: usize, column: u32) {
        for bit in self.bits(row, column) {
            self.diagonals[bit / 64] ^= 1 << (bit % 64);
        }
    }

    /// Every row's column, given that the open rows have `columns` in order.
    pub fn into_solution(self, puzzle: &Queens, meter: &Meter) -> Result<Vec<u32>, Limit> {
        if puzzle.placed.is_empty() {
            return Ok(self.columns);
        }
        let mut all = vec![0; self.n];
        for &(row, column) in &puzzle.placed {
            all[row] = column as u32;
        }
        for (&row, &column) in self.open_rows.iter().zip(&self.columns) {
            if (row as usize + 1).is_multiple_of(STRETCH) {
                meter.poll()?;
            }
            all[row as usize] = column;
        }
        Ok(all)
    }
}
