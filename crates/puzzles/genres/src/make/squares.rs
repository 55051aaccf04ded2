//! What the generators of Latin squares and Sudokus share.

use crate::latin::GIVENS;
use tokeru_core::{Limit, Message, Rng, message};
use tokeru_pencil::make::{Layout, Order, Workshop};
use tokeru_pencil::{Board, Effort, Grid};

/// Refuses a layout of regions, in a genre that has none.
pub(super) fn refuse_regions(order: &Order) -> Option<Message> {
    let has_regions = matches!(order.layout, Some(Layout::Regions(_)));
    has_regions.then(|| message!("latin-layout-of-clues"))
}

/// The digits of one of a board's solutions.
pub(super) fn random_digits(shop: &mut Workshop, board: &Board) -> Result<Option<Vec<u32>>, Limit> {
    let solution = shop.random_solution(board, 1.0)?;
    Ok(solution.map(|solution| solution.cells))
}

/// The cells that are to have givens, if a layout fixes them.
pub(super) fn fixed_givens(order: &Order) -> Option<&[bool]> {
    match &order.layout {
        Some(Layout::Clues(is_given)) => Some(is_given),
        _ => None,
    }
}

/// Gives the digits in the cells of the layout, or in all if there is none.
pub(super) fn give(order: &Order, board: &mut Board, digits: &[u32]) {
    for (cell, given) in board.clues_mut(&GIVENS).iter_mut().enumerate() {
        let is_given = fixed_givens(order).is_none_or(|is_given| is_given[cell]);
        *given = is_given.then_some(digits[cell]);
    }
}

/// Changes a cell of a Latin square, by trading as few digits as can be between its row and
/// another, or between its column and another.
pub(super) fn trade(grid: Grid, square: &mut [u32], cell: usize, rng: &mut Rng) {
    let (row, column) = grid.at(cell);
    let other = rng.below(grid.width);
    let (own, other, mut at) = if rng.chance(0.5) {
        (grid.row(row), grid.row(other), column)
    } else {
        (grid.column(column), grid.column(other), row)
    };
    loop {
        square.swap(own[at], other[at]);
        let is_twin = |&twin: &usize| twin != at && square[own[twin]] == square[own[at]];
        match (0..grid.width).find(is_twin) {
            Some(twin) => at = twin,
            None => return,
        }
    }
}

/// Takes givens away until so many are left, as far as the board is solved without suppositions.
/// The other clues are then thinned to the level.
pub(super) fn thin_to(shop: &mut Workshop, board: &mut Board, enough: usize) -> Result<(), Limit> {
    let effort = shop.effort().min(Effort::Insight);
    let mut orbits = shop.order.orbits.clone();
    shop.rng.shuffle(&mut orbits);
    for orbit in orbits {
        if board.count(&GIVENS) <= enough {
            break;
        }
        let mut thinner = board.clone();
        for cell in orbit {
            thinner.clues_mut(&GIVENS)[cell] = None;
        }
        if shop.open_by(effort, &thinner)? == Some(Vec::new()) {
            *board = thinner;
        }
    }
    Ok(())
}
