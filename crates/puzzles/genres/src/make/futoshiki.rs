//! Futoshiki is made from a Latin square with many of its signs. Givens go first, and then signs.

use super::orders::refuse_small;
use super::squares;
use crate::futoshiki::{Futoshiki, LESS};
use tokeru_core::{Level, Message, PuzzleOption};
use tokeru_pencil::make::{Attempt, LAYOUT, Make, Order, SIZE, SYMMETRY, Workshop};

impl Make for Futoshiki {
    const USUAL_SIZE: (usize, usize) = (6, 6);
    const OPTIONS: &'static [PuzzleOption] = &[SIZE, SYMMETRY, LAYOUT];

    fn refuse(order: &Order) -> Option<Message> {
        squares::refuse_regions(order).or_else(|| refuse_small(order, [2, 4, 5, 5]))
    }

    fn attempt(shop: &mut Workshop) -> Attempt {
        let grid = shop.order.grid;
        let mut board = shop.blank();
        let Some(square) = squares::random_digits(shop, &board)? else {
            return Ok(None);
        };
        squares::give(shop.order, &mut board, &square);
        let is_fixed = shop.order.layout.is_some();
        let share = if is_fixed { 1.0 } else { 0.5 };
        for edge in (0..grid.edges()).filter(|_| shop.rng.chance(share)) {
            let mut pair = grid.ends(edge);
            pair.sort_by_key(|&cell| square[cell]);
            board.paths_mut(&LESS).push(pair.into());
        }
        if !is_fixed {
            let givens = match shop.order.level {
                Level::Easy => grid.width,
                _ => grid.width / 2,
            };
            squares::thin_to(shop, &mut board, givens)?;
        } else if !shop.is_solved(&board)? {
            return Ok(None);
        }
        shop.thin(&mut board, &[LESS], grid.edges() / 4)?;
        Ok(Some(board))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::futoshiki::GIVENS;
    use crate::make::testing::{assert_makes, assert_refuses, of_layout, of_side};
    use tokeru_core::Symmetry;

    #[test]
    fn puzzles_are_made_to_order() {
        let mut spec = of_side(5);
        spec.symmetry = Some(Symmetry::Mirror);
        assert_makes::<Futoshiki>(&spec, Level::Medium, &GIVENS);
        assert_makes::<Futoshiki>(&of_layout("#... .... ..#. ...."), Level::Easy, &GIVENS);
        assert_refuses::<Futoshiki>(&of_layout("aa bb"), "no regions");
    }
}
