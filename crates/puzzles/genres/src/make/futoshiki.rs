//! Futoshiki is made from a Latin square with all its signs. Givens go first, and then signs.

use crate::futoshiki::{Futoshiki, GIVENS, LESS};
use tokeru_core::{Level, Message, message};
use tokeru_pencil::make::{Attempt, Make, Order, Workshop};

impl Make for Futoshiki {
    const USUAL_SIZE: (usize, usize) = (6, 6);

    fn refuse(order: &Order) -> Option<Message> {
        let least = [2, 4, 5, 5][order.level as usize];
        (order.grid.width < least)
            .then(|| message!("needs-a-larger-board", level = order.level, least))
    }

    fn attempt(shop: &mut Workshop) -> Attempt {
        let grid = shop.order.grid;
        let mut board = shop.blank();
        let Some(square) = shop.random_solution(&board, 1.0)? else {
            return Ok(None);
        };
        for (given, &digit) in board.clues_mut(&GIVENS).iter_mut().zip(&square.cells) {
            *given = Some(digit);
        }
        for edge in (0..grid.edges()).filter(|_| shop.rng.chance(0.6)) {
            let mut pair = grid.ends(edge);
            pair.sort_by_key(|&cell| square.cells[cell]);
            board.paths_mut(&LESS).push(pair.into());
        }
        let givens = if shop.order.level == Level::Easy {
            grid.width
        } else {
            0
        };
        shop.thin(&mut board, &[GIVENS], givens)?;
        shop.thin(&mut board, &[LESS], grid.edges() / 3)?;
        Ok(Some(board))
    }
}
