//! The choice of a pruner for an equality.

use super::equality::{Prune, polynomial_pruner};
use super::powers::Powers;
use crate::Cryptarithm;
use crate::expression::Expression;

pub(super) fn pruner(puzzle: &Cryptarithm, sides: &[Expression]) -> Box<dyn Prune> {
    if sides.iter().any(Expression::has_power) {
        Box::new(Powers::new(sides, puzzle.base))
    } else {
        polynomial_pruner(puzzle, sides)
    }
}
