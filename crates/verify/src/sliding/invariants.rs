//! What no move changes. A start that differs from the goal in it has no solution.

use super::board::{Board, Position};
use crate::{Flaw, Lemmas, Reader, Refusal};

/// Checks an `invariant` line.
pub fn check(board: &Board, lemmas: &Lemmas, reader: &mut Reader) -> Result<(), Refusal> {
    let name = reader.expect("invariant")?.last_word()?;
    lemmas.require(name)?;
    let differs = match name {
        "parity" => is_odd(board),
        "single-line" => !order(&board.start).eq(order(&board.goal)),
        _ => false,
    };
    Flaw::BadWitness.unless(differs)
}

/// Whether the swaps that sort the start and the blank's distance from home have an odd sum.
fn is_odd(board: &Board) -> bool {
    let mut tiles = board.start.tiles.clone();
    let mut swaps = 0;
    for cell in 0..board.count {
        while tiles[cell] != board.goal.tiles[cell] {
            let home = board.goal.cells[tiles[cell]];
            tiles.swap(cell, home);
            swaps += 1;
        }
    }
    (swaps + board.distance(0, board.start.blank())) % 2 == 1
}

/// The tiles without the blank.
fn order(position: &Position) -> impl Iterator<Item = &usize> {
    position.tiles.iter().filter(|&&tile| tile != 0)
}
