//! The grid as clauses, which large grids need, and as a model for the constraint library.

use super::general::{self, Houses};
use super::visit::Visit;
use crate::{Sudoku, rules};
use tokeru_constraint::Model;
use tokeru_constraint::sat::{Lit, Sat};
use tokeru_core::{Limit, Meter};

fn exactly_one(sat: &mut Sat, literals: &[Lit]) {
    sat.clause(literals.iter().copied());
    for (index, &one) in literals.iter().enumerate() {
        for &other in &literals[..index] {
            sat.clause([!one, !other]);
        }
    }
}

/// Clause learning, on the candidates that singles leave.
pub(super) fn list(puzzle: &Sudoku, meter: &mut Meter, visit: Visit) -> Result<(), Limit> {
    tokeru_core::part::require_extras();
    let houses = Houses::of(puzzle);
    let side = puzzle.boxes.side();
    let mut sat = Sat::default();
    let Some(grid) = houses.start(puzzle) else {
        return Ok(());
    };
    let mut literals = |own: u32| {
        Vec::from_iter((0..side).map(|digit| (own >> digit & 1 == 1).then(|| sat.variable())))
    };
    let cells = Vec::from_iter(grid.iter().map(|&own| literals(own)));
    for cell in &cells {
        exactly_one(&mut sat, &Vec::from_iter(cell.iter().flatten().copied()));
    }
    for members in &houses.members {
        for digit in 0..side {
            let places = members.iter().map(|&cell| &cells[cell]);
            let places = Vec::from_iter(places.filter_map(|literals| literals[digit]));
            exactly_one(&mut sat, &places);
        }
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
        let chosen = cells
            .iter()
            .flatten()
            .filter(|each| is_true(each))
            .flatten();
        sat.clause(Vec::from_iter(chosen.map(|&literal| !literal)));
    }
    Ok(())
}

/// The model, and the variable of each cell. The givens come first, so that no method guesses
/// against one.
pub(super) fn model(puzzle: &Sudoku) -> (Model, Vec<tokeru_constraint::Variable>) {
    tokeru_core::part::require_extras();
    let mut model = Model::new();
    let mut order = Vec::from_iter(0..puzzle.cells.len());
    order.sort_by_key(|&cell| puzzle.cells[cell] == 0);
    let mut numbered = Vec::new();
    for cell in order {
        let variable = match i64::from(puzzle.cells[cell]) {
            0 => {
                let digits =
                    (1..=puzzle.boxes.side() as u8).filter(|&own| puzzle.allows(cell, own));
                model.variable(digits.map(i64::from))
            }
            digit => model.variable([digit]),
        };
        numbered.push((cell, variable));
    }
    numbered.sort_unstable();
    let variables = Vec::from_iter(numbered.into_iter().map(|(_, variable)| variable));
    for house in puzzle.boxes.houses() {
        model.all_different(puzzle.boxes.members(house).map(|cell| variables[cell]));
    }
    (model, variables)
}
