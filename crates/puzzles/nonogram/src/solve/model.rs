//! The puzzle for the constraint library: a variable for each cell and a constraint for each line.

use super::solve_line;
use crate::Nonogram;
use tokeru_constraint::Model;

/// About what the model takes.
pub(super) fn bytes(puzzle: &Nonogram) -> usize {
    puzzle.width() * puzzle.height() * (170 + 24 * puzzle.colours)
}

/// The variables are the cells, row by row.
pub(super) fn by_cells(puzzle: &Nonogram) -> Model {
    let mut model = Model::new();
    let width = puzzle.width();
    let cells = Vec::from_iter(
        (0..width * puzzle.height()).map(|_| model.variable(0..=puzzle.colours as i64)),
    );
    let rows = cells.chunks(width).map(<[_]>::to_vec);
    let columns = (0..width).map(|column| cells[column..].iter().copied().step_by(width).collect());
    for (line, runs) in rows
        .chain(columns)
        .zip(puzzle.rows.iter().chain(&puzzle.columns).cloned())
    {
        model.custom_partial(line, move |values| {
            let cells = values
                .iter()
                .map(|value| value.map_or(!0, |colour| 1 << colour));
            solve_line(&runs, &mut Vec::from_iter(cells))
        });
    }
    model
}
