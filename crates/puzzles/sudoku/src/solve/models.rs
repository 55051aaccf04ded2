//! The grid as clauses, which large grids need, and as a model for the constraint library.

use super::Visit;
use super::general::{self, Houses};
use crate::{Sudoku, rules};
use tokeru_constraint::Model;
use tokeru_constraint::sat::{Lit, Sat};
use tokeru_core::{Limit, Meter};

fn exactly_one(sat: &mut Sat, literals: &[Lit]) {
    sat.clause(literals.iter().copied());
    for (index, &one) in literals.iter().enumerate() {
        literals[..index]
            .iter()
            .for_each(|&other| sat.clause([!one, !other]));
    }
}

/// Clause learning, on the candidates that singles leave.
pub(super) fn list(puzzle: &Sudoku, meter: &mut Meter, visit: Visit) -> Result<(), Limit> {
    let (houses, mut sat, side) = (Houses::of(puzzle), Sat::default(), puzzle.boxes.side());
    let Some(grid) = houses.start(puzzle) else {
        return Ok(());
    };
    let mut literals = |own: u32| {
        Vec::from_iter((0..side).map(|digit| (own >> digit & 1 == 1).then(|| sat.variable())))
    };
    let cells = Vec::from_iter(grid.iter().map(|&own| literals(own)));
    cells
        .iter()
        .for_each(|cell| exactly_one(&mut sat, &Vec::from_iter(cell.iter().flatten().copied())));
    for (members, digit) in houses
        .members
        .iter()
        .flat_map(|members| (0..side).map(move |digit| (members, digit)))
    {
        exactly_one(
            &mut sat,
            &Vec::from_iter(members.iter().filter_map(|&cell| cells[cell][digit])),
        );
    }
    while sat.solve(meter)? {
        let is_true = |literal: &Option<Lit>| literal.is_some_and(|literal| sat.value(literal));
        let found = Vec::from_iter(
            cells
                .iter()
                .map(|cell| cell.iter().position(is_true).map_or(0, |digit| 1 << digit)),
        );
        if visit(rules::verified(puzzle, general::digits(&found))).is_break() {
            break;
        }
        sat.clause(Vec::from_iter(
            cells
                .iter()
                .flatten()
                .filter(|each| is_true(each))
                .flatten()
                .map(|&literal| !literal),
        ));
    }
    Ok(())
}

/// The model, and the variable of each cell. The givens come first, so that no method guesses against one.
pub(super) fn model(puzzle: &Sudoku) -> (Model, Vec<tokeru_constraint::Variable>) {
    let (mut model, mut order) = (Model::new(), Vec::from_iter(0..puzzle.cells.len()));
    order.sort_by_key(|&cell| puzzle.cells[cell] == 0);
    let mut variables =
        Vec::from_iter(
            order
                .into_iter()
                .map(|cell| match i64::from(puzzle.cells[cell]) {
                    0 => (cell, model.variable(1..=puzzle.boxes.side() as i64)),
                    digit => (cell, model.variable([digit])),
                }),
        );
    variables.sort_unstable();
    puzzle.boxes.houses().for_each(|house| {
        model.all_different(puzzle.boxes.members(house).map(|cell| variables[cell].1))
    });
    (model, variables.into_iter().map(|each| each.1).collect())
}
