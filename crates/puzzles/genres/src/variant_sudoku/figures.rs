//! What is printed on a board.

use super::fields::{ALL_BLACK_DOTS, ALL_WHITE_DOTS, ANTI_KING, ANTI_KNIGHT, ARROWS};
use super::fields::{BLACK_DOTS, CAGES, THERMOMETERS, WHITE_DOTS};
use super::layout;
use crate::latin;
use tokeru_core::message;
use tokeru_pencil::{Board, Figure};

/// The figures of every variant that a board has, back to front.
pub(crate) fn figures(board: &Board) -> Vec<Figure> {
    let thermometers = board.paths(&THERMOMETERS).iter().cloned();
    let mut figures = Vec::from_iter(thermometers.map(Figure::Thermometer));
    figures.extend(board.paths(&ARROWS).iter().cloned().map(Figure::Arrow));
    for cells in layout::diagonals(board) {
        figures.push(Figure::Diagonal([cells[0], cells[cells.len() - 1]]));
    }
    figures.push(Figure::Borders(layout::boxes(board)));
    if !board.is_empty(&CAGES) {
        figures.push(Figure::Cages(board.regions(&CAGES).clone()));
    }
    for (cells, sum) in layout::sums(board) {
        figures.push(Figure::Corner(cells[0], sum.to_string()));
    }
    for (field, is_black) in [(WHITE_DOTS, false), (BLACK_DOTS, true)] {
        for pair in board.paths(&field) {
            let between = [pair[0], pair[1]];
            figures.push(Figure::Dot { between, is_black });
        }
    }
    figures.extend(latin::figures(board));
    for (switch, remark) in [
        (ANTI_KNIGHT, message!("variant-knight-remark")),
        (ANTI_KING, message!("variant-king-remark")),
        (ALL_WHITE_DOTS, message!("variant-no-white-remark")),
        (ALL_BLACK_DOTS, message!("variant-no-black-remark")),
    ] {
        if board.is_on(&switch) {
            figures.push(Figure::Remark(remark));
        }
    }
    figures
}
