//! The places beside rows and columns.

use crate::board::Board;
use crate::field::{Field, Site};
use crate::figure::Figure;
use crate::genre::Declaration;
use crate::grid::{Direction, Grid};
use tokeru_core::play::Targets;
use tokeru_core::scene::Point;

pub(super) fn is_marginal(field: &Field) -> bool {
    matches!(field.site, Site::Rows | Site::Columns)
}

/// The side on which a genre prints a field's clues, if it prints them as plain numbers. It is
/// found by having one drawn.
fn printed_side(genre: &Declaration, grid: Grid, field: &Field) -> Option<Direction> {
    let mut board = Board::new(genre.fields, grid);
    board.clues_mut(field)[0] = field.first_clue();
    let side = |figure: &Figure| match *figure {
        Figure::Outside(side, ..) => Some(side),
        _ => None,
    };
    (genre.figures)(&board).iter().find_map(side)
}

/// The targets of a field of rows or columns, beside a grid whose corner is at `origin`.
pub(super) fn targets(genre: &Declaration, grid: Grid, field: &Field, origin: Point) -> Targets {
    let (left, top) = origin;
    let Grid { width, height } = grid;
    match (printed_side(genre, grid, field), field.site) {
        (Some(Direction::Right), _) => Targets::cells((left + width as f32, top), 1, height),
        (Some(Direction::Down), _) => Targets::cells((left, top + height as f32), width, 1),
        (_, Site::Rows) => Targets::cells((left - 1.0, top), 1, height),
        _ => Targets::cells((left, top - 1.0), width, 1),
    }
}

/// A board's figures, with a dot in each empty place of its margins. So the margins are there
/// before their first clue.
pub(super) fn figures(genre: &Declaration, board: &Board) -> Vec<Figure> {
    let mut figures = (genre.figures)(board);
    for field in genre.fields.iter().filter(|field| is_marginal(field)) {
        let Some(side) = printed_side(genre, board.grid(), field) else {
            continue;
        };
        for (line, clue) in board.clues(field).iter().enumerate() {
            if clue.is_none() {
                figures.push(Figure::Outside(side, line, "·".to_owned()));
            }
        }
    }
    figures
}
