//! The rules of a Latin square, which several genres add to.

use tokeru_core::message;
use tokeru_pencil::model::Digits;
use tokeru_pencil::{
    Board, Clue, Faults, Field, Figure, Grid, Model, Rule, Site, Solution, Tier, Tokens,
};

/// The digits that are printed in the grid.
pub const GIVENS: Field = Field::new("givens", Site::Cells, Tokens::Digits).optional();

pub(crate) const FILLED: Rule = Rule::new("filled", Tier::Glance, || message!("latin-filled"));
pub(crate) const KEPT: Rule = Rule::new("given", Tier::Glance, || message!("latin-kept"));
pub(crate) const ROW: Rule = Rule::new("row", Tier::Glance, || message!("latin-row"));
pub(crate) const COLUMN: Rule = Rule::new("column", Tier::Glance, || message!("latin-column"));

fn lines(grid: Grid) -> impl Iterator<Item = (&'static Rule, Vec<usize>)> {
    let rows = grid.rows().map(|row| (&ROW, row));
    rows.chain(grid.columns().map(|column| (&COLUMN, column)))
}

/// Checks that no digit stands twice among some cells.
pub(crate) fn check_different(
    rule: &Rule,
    cells: &[usize],
    solution: &Solution,
    faults: &mut Faults,
) {
    for (index, &cell) in cells.iter().enumerate() {
        let is_twin = |&&other: &&usize| solution.cells[other] == solution.cells[cell];
        if let Some(&twin) = cells[..index]
            .iter()
            .rfind(is_twin)
            .filter(|_| solution.has(cell))
        {
            faults.add(rule, [twin, cell]);
        }
    }
}

/// Checks that an answer is a Latin square, with the given digits if there are any.
pub(crate) fn check(grid: Grid, givens: &[Clue], solution: &Solution, faults: &mut Faults) {
    let is_digit = |cell: usize| (1..=grid.width as u32).contains(&solution.cells[cell]);
    let unfilled = Vec::from_iter((0..grid.cells()).filter(|&cell| !is_digit(cell)));
    if !unfilled.is_empty() {
        faults.add(&FILLED, unfilled);
    }
    for (cell, given) in givens.iter().enumerate() {
        if given.is_some_and(|given| given != solution.cells[cell]) {
            faults.add(&KEPT, [cell]);
        }
    }
    for (rule, line) in lines(grid) {
        check_different(rule, &line, solution, faults);
    }
}

/// The digits of a Latin square, with the given ones if there are any.
pub(crate) fn square(model: &mut Model, givens: &[Clue]) -> Digits {
    let grid = model.grid();
    let digits = model.digits(grid.width as u32, |cell| {
        givens.get(cell).copied().flatten()
    });
    for (rule, line) in lines(grid) {
        model.rule(rule, line.iter().copied());
        model.all_different(&digits, &line);
        model.subsets(&digits, &line);
    }
    digits
}

/// The given digits, as they are printed.
pub(crate) fn figures(board: &Board) -> impl Iterator<Item = Figure> {
    board
        .given(&GIVENS)
        .map(|(cell, digit)| Figure::Text(cell, digit.to_string()))
}
