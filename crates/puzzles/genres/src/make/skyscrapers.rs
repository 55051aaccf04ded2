//! Skyscrapers are made from a Latin square with all its outer clues. The square is changed until
//! those are enough, givens make up for what that leaves open, and then outer clues go.

use super::orders::refuse_small;
use super::squares;
use super::walk::{self, Draft};
use crate::skyscrapers::{BOTTOM, LEFT, RIGHT, Skyscrapers, TOP};
use tokeru_core::{Limit, Message, PuzzleOption};
use tokeru_pencil::Board;
use tokeru_pencil::make::{Attempt, LAYOUT, Make, Order, SIZE, SYMMETRY, Workshop};

/// Up to this side, published puzzles have no givens, and squares that need none are soon found.
const MOST_SIDE_WITHOUT_GIVENS: usize = 6;
const STEPS: usize = 300;

struct Heights(Vec<u32>);

impl Heights {
    fn seen<'a>(&self, line: impl Iterator<Item = &'a usize>) -> Option<u32> {
        let mut tallest = 0;
        let mut seen = 0;
        for &cell in line {
            seen += u32::from(self.0[cell] > tallest);
            tallest = tallest.max(self.0[cell]);
        }
        Some(seen)
    }
}

impl Draft for Heights {
    fn board(&self, shop: &Workshop) -> Board {
        let grid = shop.order.grid;
        let mut board = shop.blank();
        for (index, (row, column)) in grid.rows().zip(grid.columns()).enumerate() {
            board.clues_mut(&LEFT)[index] = self.seen(row.iter());
            board.clues_mut(&RIGHT)[index] = self.seen(row.iter().rev());
            board.clues_mut(&TOP)[index] = self.seen(column.iter());
            board.clues_mut(&BOTTOM)[index] = self.seen(column.iter().rev());
        }
        if shop.order.layout.is_some() {
            squares::give(shop.order, &mut board, &self.0);
        }
        board
    }

    fn changed(&self, cell: usize, shop: &mut Workshop) -> Result<Option<Self>, Limit> {
        let mut square = self.0.clone();
        squares::trade(shop.order.grid, &mut square, cell, &mut shop.rng);
        Ok((square != self.0).then_some(Self(square)))
    }
}

impl Make for Skyscrapers {
    const USUAL_SIZE: (usize, usize) = (6, 6);
    const OPTIONS: &'static [PuzzleOption] = &[SIZE, SYMMETRY, LAYOUT];

    fn refuse(order: &Order) -> Option<Message> {
        squares::refuse_regions(order).or_else(|| refuse_small(order, [2, 4, 5, 5]))
    }

    fn attempt(shop: &mut Workshop) -> Attempt {
        let side = shop.order.grid.width;
        let Some(square) = squares::random_digits(shop, &shop.blank())? else {
            return Ok(None);
        };
        let mut heights = Heights(square);
        let adds_givens = side > MOST_SIDE_WITHOUT_GIVENS && shop.order.layout.is_none();
        if !adds_givens && !walk::repair(shop, &mut heights, STEPS)? {
            return Ok(None);
        }
        let mut board = heights.board(shop);
        if adds_givens {
            squares::give(shop.order, &mut board, &heights.0);
            squares::thin_to(shop, &mut board, 0)?;
        }
        // Published puzzles keep about four in five of their outer clues.
        shop.thin(&mut board, &[TOP, BOTTOM, LEFT, RIGHT], 4 * side * 4 / 5)?;
        Ok(Some(board))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::make::testing::{assert_makes, assert_refuses, of_layout, of_side};
    use crate::skyscrapers::GIVENS;
    use tokeru_core::Level;

    #[test]
    fn puzzles_are_made_to_order() {
        let board = assert_makes::<Skyscrapers>(&of_side(5), Level::Medium, &GIVENS);
        assert!(board.is_empty(&GIVENS));
        assert_makes::<Skyscrapers>(&of_layout("#... .... .... ...."), Level::Easy, &GIVENS);
        assert_refuses::<Skyscrapers>(&of_side(3), "at least 4");
    }
}
