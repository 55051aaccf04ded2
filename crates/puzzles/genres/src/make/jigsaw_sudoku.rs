//! Jigsaw Sudoku is made from jumbled boxes and a full grid, whose givens are then thinned.

use super::orders::refuse_small;
use super::sudokus;
use crate::jigsaw_sudoku::JigsawSudoku;
use tokeru_core::{Message, PuzzleOption, Symmetry};
use tokeru_pencil::make::{Attempt, LAYOUT, Make, Order, SIZE, SYMMETRY, Workshop};

impl Make for JigsawSudoku {
    const USUAL_SIZE: (usize, usize) = (9, 9);
    const USUAL_SYMMETRY: Symmetry = Symmetry::Rotate180;
    const OPTIONS: &'static [PuzzleOption] = &[SIZE, SYMMETRY, LAYOUT];

    fn refuse(order: &Order) -> Option<Message> {
        sudokus::refuse_uneven(order).or_else(|| refuse_small(order, [4, 5, 6, 6]))
    }

    fn attempt(shop: &mut Workshop) -> Attempt {
        let mut board = shop.blank();
        let Some(digits) = sudokus::fill_regions(shop, &mut board)? else {
            return Ok(None);
        };
        sudokus::with_givens(shop, board, &digits, digits.len() * 3 / 8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::make::testing::{assert_makes, assert_refuses, of_layout, of_side};
    use crate::variant_sudoku::{GIVENS, REGIONS};
    use tokeru_core::Level;

    #[test]
    fn puzzles_are_made_to_order() {
        assert_makes::<JigsawSudoku>(&of_side(6), Level::Medium, &GIVENS);
        assert_makes::<JigsawSudoku>(&of_layout("aaab cabb ccdb cddd"), Level::Easy, &REGIONS);
        assert_makes::<JigsawSudoku>(&of_layout("#... ..#. .#.. ...#"), Level::Easy, &GIVENS);
        assert_refuses::<JigsawSudoku>(&of_layout("aaaa abbb cccc dddd"), "has 5");
    }
}
