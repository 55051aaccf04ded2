//! The engine for any boxes: singles, and a guess in the cell with the fewest digits. A node is a
//! guess or its opposite.

use super::visit::Visit;
use crate::puzzle::Cells;
use crate::{Sudoku, rules};
use tokeru_core::{Limit, Meter};

/// The digits that each cell may hold, bit 0 for 1.
pub(super) type Candidates = Vec<u32>;

pub(super) struct Houses {
    pub members: Vec<Vec<usize>>,
    of_cell: Vec<Vec<usize>>,
    all: u32,
}

impl Houses {
    pub fn of(puzzle: &Sudoku) -> Self {
        let members = Vec::from_iter(
            puzzle
                .boxes
                .houses()
                .map(|house| Vec::from_iter(puzzle.boxes.members(house))),
        );
        let mut of_cell = vec![Vec::new(); puzzle.cells.len()];
        for (house, cells) in members.iter().enumerate() {
            for &cell in cells {
                of_cell[cell].push(house);
            }
        }
        Self {
            members,
            of_cell,
            all: (1 << puzzle.boxes.side()) - 1,
        }
    }

    /// The candidates that singles leave, or `None` on a contradiction.
    pub fn start(&self, puzzle: &Sudoku) -> Option<Candidates> {
        let mut grid = Vec::from_iter(puzzle.cells.iter().enumerate().map(|(cell, &digit)| {
            if digit == 0 {
                puzzle.allowed(cell)
            } else {
                1 << (digit - 1)
            }
        }));
        self.settle(&mut grid, (1 << self.members.len()) - 1)
            .then_some(grid)
    }

    fn around(&self, cell: usize) -> u128 {
        self.of_cell[cell].iter().map(|house| 1 << house).sum()
    }

    /// Finds naked and hidden singles, starting from a set of houses. Returns false on a
    /// contradiction.
    fn settle(&self, grid: &mut [u32], mut changed: u128) -> bool {
        while changed != 0 {
            let cells = &self.members[changed.trailing_zeros() as usize];
            changed &= changed - 1;
            // The digits that are in at least one cell and two, and alone in at least one and two.
            let [mut one, mut two, mut placed, mut repeated] = [0; 4];
            for own in cells.iter().map(|&cell| grid[cell]) {
                let single = if own.is_power_of_two() { own } else { 0 };
                two |= one & own;
                one |= own;
                repeated |= placed & single;
                placed |= single;
            }
            if one != self.all || repeated != 0 {
                return false;
            }
            for &cell in cells {
                let own = grid[cell];
                let hidden = own & !two;
                let left = if own.is_power_of_two() {
                    own
                } else if hidden != 0 {
                    hidden
                } else {
                    own & !placed
                };
                if left == 0 || hidden & hidden.wrapping_sub(1) != 0 {
                    return false;
                } else if left != own {
                    grid[cell] = left;
                    changed |= self.around(cell);
                }
            }
        }
        true
    }
}

pub(super) fn digits(grid: &[u32]) -> Cells {
    grid.iter()
        .map(|own| own.trailing_zeros() as u8 + 1)
        .collect()
}

pub(super) fn list(puzzle: &Sudoku, meter: &mut Meter, visit: Visit) -> Result<(), Limit> {
    let houses = Houses::of(puzzle);
    meter.node()?;
    let mut stack = Vec::from_iter(houses.start(puzzle).map(|grid| (grid, 0)));
    while let Some((mut grid, changed)) = stack.pop() {
        meter.node()?;
        meter.hold(4 * grid.len() * (stack.len() + 2))?;
        if !houses.settle(&mut grid, changed) {
            continue;
        }
        let open = (0..grid.len()).filter(|&cell| !grid[cell].is_power_of_two());
        match open.min_by_key(|&cell| grid[cell].count_ones()) {
            Some(cell) => {
                let digit = 1 << grid[cell].trailing_zeros();
                let mut other = grid.clone();
                grid[cell] = digit;
                other[cell] ^= digit;
                stack.extend([other, grid].map(|grid| (grid, houses.around(cell))));
            }
            None if visit(rules::verified(puzzle, digits(&grid))).is_break() => break,
            None => {}
        }
    }
    Ok(())
}
