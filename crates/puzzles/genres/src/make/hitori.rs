//! Hitori is made from a Latin square and a shading to which no cell can be added. Each shaded
//! cell then takes the number of an unshaded one in its row or column.

use super::draft::{self, Draft};
use super::orders::refuse_small;
use crate::hitori::{Hitori, NUMBERS};
use tokeru_core::{Limit, Message, Rng};
use tokeru_pencil::make::{Attempt, Make, Order, Workshop};
use tokeru_pencil::{Board, Solution};

impl Make for Hitori {
    fn refuse(order: &Order) -> Option<Message> {
        refuse_small(order, [3, 4, 4, 5])
    }

    fn attempt(shop: &mut Workshop) -> Attempt {
        let grid = shop.order.grid;
        let mut board = shop.blank();
        let Some(solution) = shop.random_solution(&board, 1.0)? else {
            return Ok(None);
        };
        let side = grid.width.max(grid.height);
        let [rows, columns, numbers] = [(); 3].map(|()| {
            let mut order = Vec::from_iter(0..side);
            shop.rng.shuffle(&mut order);
            order
        });
        for (cell, number) in board.clues_mut(&NUMBERS).iter_mut().enumerate() {
            let (row, column) = grid.at(cell);
            *number = Some(1 + numbers[(rows[row] + columns[column]) % side] as u32);
        }
        let mut numbering = Numbering { board, solution };
        // The unshaded cells go first, which hides the square's regular order.
        for is_shaded in [false, true] {
            for cell in 0..grid.cells() {
                shop.spend(side as u64 / 8)?;
                if numbering.solution.has(cell) == is_shaded {
                    numbering.renumber(cell, &mut shop.rng);
                }
            }
        }
        draft::finish(numbering, shop)
    }
}

#[derive(Clone)]
struct Numbering {
    board: Board,
    solution: Solution,
}

impl Numbering {
    /// Gives a shaded cell a number that it sees unshaded, and any other cell one that it does not.
    fn renumber(&mut self, cell: usize, rng: &mut Rng) {
        let grid = self.board.grid();
        let (row, column) = grid.at(cell);
        let mut is_seen = vec![false; 1 + grid.width.max(grid.height)];
        for other in [grid.row(row), grid.column(column)].concat() {
            if other != cell && !self.solution.has(other) {
                is_seen[self.board.clues(&NUMBERS)[other].unwrap_or(0) as usize] = true;
            }
        }
        let fits = |&number: &usize| is_seen[number] == self.solution.has(cell);
        let numbers = Vec::from_iter((1..is_seen.len()).filter(fits));
        if !numbers.is_empty() {
            self.board.clues_mut(&NUMBERS)[cell] = Some(numbers[rng.below(numbers.len())] as u32);
        }
    }
}

impl Draft for Numbering {
    fn board(&self) -> &Board {
        &self.board
    }

    fn change(&mut self, cell: usize, shop: &mut Workshop) -> Result<bool, Limit> {
        self.renumber(cell, &mut shop.rng);
        Ok(true)
    }

    /// No further cell can be shaded.
    fn must_decide(&self, cell: usize) -> bool {
        self.solution.has(cell)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::make::testing::{assert_makes, assert_refuses, of_side};
    use tokeru_core::Level;

    #[test]
    fn puzzles_are_made_to_order() {
        for level in Level::ALL {
            assert_makes::<Hitori>(&of_side(6), level, &NUMBERS);
        }
        assert_refuses::<Hitori>(&of_side(4).with_level(Level::Expert), "at least 5");
    }
}
