//! The rules that all loop genres share, and what a naive checker asks about lines.
//!
//! A genre lists [`UNBROKEN`] and [`ONE_LOOP`] among its rules, calls [`check_loop`] in its
//! checker, and calls [`Model::one_loop`](crate::Model::one_loop) in its model.

use crate::grid::{Direction, Grid};
use crate::layer::Solution;
use crate::rule::{Faults, Rule, Tier};
use tokeru_core::message;

/// A line never ends, branches or crosses.
pub const UNBROKEN: Rule = Rule::new("unbroken", Tier::Glance, || message!("loop-unbroken"));

/// There is one loop, and so not none.
pub const ONE_LOOP: Rule = Rule::new("one-loop", Tier::Reckoning, || message!("loop-single"));

/// Whether a line leaves a cell in a direction.
pub fn leaves(grid: Grid, solution: &Solution, cell: usize, way: Direction) -> bool {
    grid.edge(cell, way)
        .is_some_and(|edge| solution.has_edge(edge))
}

/// The directions in which lines leave a cell, clockwise from the top.
pub fn ways(grid: Grid, solution: &Solution, cell: usize) -> Vec<Direction> {
    let all = Direction::ALL.into_iter();
    Vec::from_iter(all.filter(|&way| leaves(grid, solution, cell, way)))
}

/// Records where the lines of an answer break [`UNBROKEN`] and [`ONE_LOOP`].
pub fn check_loop(grid: Grid, solution: &Solution, faults: &mut Faults) {
    for cell in 0..grid.cells() {
        if !matches!(ways(grid, solution, cell).len(), 0 | 2) {
            faults.add(&UNBROKEN, [cell]);
        }
    }
    let mut pieces = grid.groups(|edge| solution.has_edge(edge));
    pieces.retain(|piece| piece.len() > 1);
    if pieces.is_empty() {
        faults.add(&ONE_LOOP, []);
    }
    faults.unless_one(&ONE_LOOP, pieces);
}
