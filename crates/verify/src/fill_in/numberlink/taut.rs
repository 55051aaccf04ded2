//! The lemma `taut`: only taut solutions are admitted, and one with slack counts more than once.
//! The formula then has no solution, one or several just as the puzzle has.

use super::board::{Board, DOWN, LEFT, RIGHT, UP};
use crate::Refusal;
use crate::formula::{Formula, Lit};

pub(super) fn state(board: &Board, formula: &mut Formula) -> Result<(), Refusal> {
    let mut bends = Vec::new();
    for cell in 0..board.grid.area() {
        formula.make_room(0)?;
        bends.push(bends_at(board, cell, formula));
    }
    for cell in 0..board.grid.area() {
        formula.make_room(0)?;
        for first in 0..4 {
            tighten_bend(board, &bends, cell, first, formula);
        }
        if let Some(opposite) = board.grid.step(cell, 1, 1) {
            count_slack(board, cell, opposite, formula);
        }
    }
    for row in board.grid.rows().take(board.grid.height - 1) {
        formula.make_room(0)?;
        // Whether a line has come up and turned right, and has since had only empty cells below.
        let mut is_arch = Lit::FALSE;
        for &cell in &row[1..] {
            formula.clause(&[!is_arch, !bends[cell][DOWN]]);
            let arrives = formula.any(&[is_arch, bends[cell - 1][RIGHT]]);
            let below = board.used[cell + board.grid.width];
            is_arch = formula.all(&[arrives, board.arms[cell][RIGHT], !below]);
        }
    }
    Ok(())
}

/// Whether a cell has each bend. A bend is named for the first of its two arms, clockwise.
fn bends_at(board: &Board, cell: usize, formula: &mut Formula) -> [Lit; 4] {
    if board.pair_at[cell].is_some() {
        return [Lit::FALSE; 4];
    }
    let arm = |direction: usize| board.arms[cell][direction % 4];
    let bends = [0, 1, 2, 3].map(|first| formula.all(&[arm(first), arm(first + 1)]));
    // These follow from the cell's having two arms or none.
    for first in 0..4 {
        formula.clause(&[!bends[first], !arm(first + 2)]);
        formula.clause(&[!bends[first], !arm(first + 3)]);
        let other_bend = bends[(first + 3) % 4];
        formula.clause(&[!arm(first), arm(first + 2), bends[first], other_bend]);
    }
    bends
}

/// A bend is no part of a hairpin, and cannot be flipped upwards.
fn tighten_bend(
    board: &Board,
    bends: &[[Lit; 4]],
    cell: usize,
    first: usize,
    formula: &mut Formula,
) {
    let beside = board.step(cell, first);
    let Some(inside) = beside.and_then(|beside| board.step(beside, (first + 1) % 4)) else {
        return;
    };
    let bend = bends[cell][first];
    formula.clause(&[!bend, !board.arms[inside][(first + 2) % 4]]);
    formula.clause(&[!bend, !board.arms[inside][(first + 3) % 4]]);
    // So the cell inside it has a number, or the same bend, or is empty and in the row below.
    if board.pair_at[inside].is_some() {
        return;
    }
    if inside < cell {
        formula.clause(&[!bend, bends[inside][first]]);
    } else {
        formula.clause(&[!bend, bends[inside][first], !board.used[inside]]);
    }
}

/// Adds to the answer a variable that may be true only if a block of four cells has slack: it has
/// a line and an empty cell, and each of its cells that is not empty has an arm within it.
fn count_slack(board: &Board, top_left: usize, bottom_right: usize, formula: &mut Formula) {
    let slack = formula.unknown();
    let cells = [top_left, top_left + 1, bottom_right, bottom_right - 1];
    let [one, two, three, four] = cells.map(|cell| board.used[cell]);
    let [top, left] = [RIGHT, DOWN].map(|direction| board.arms[top_left][direction]);
    let [right, bottom] = [UP, LEFT].map(|direction| board.arms[bottom_right][direction]);
    formula.clause(&[!slack, top, right, bottom, left]);
    formula.clause(&[!slack, !one, !two, !three, !four]);
    formula.clause(&[!slack, !one, left, top]);
    formula.clause(&[!slack, !two, top, right]);
    formula.clause(&[!slack, !three, right, bottom]);
    formula.clause(&[!slack, !four, bottom, left]);
}
