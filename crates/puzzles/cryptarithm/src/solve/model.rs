//! The puzzle as a constraint problem, for the general engines.

use super::pruner::pruner;
use crate::Cryptarithm;
use crate::columns::Columns;
use crate::digits::{Digits, each, only};
use crate::expression::{Expression, unknowns};
use tokeru_constraint::{Model, Relation, Variable};
use tokeru_core::{Budget, Meter};

/// A linear constraint for each column. The digits fix the carries, so they add no solutions.
fn add_sum(model: &mut Model, sum: &Columns, variables: &[Variable], base: i64) {
    let mut carry_in = None;
    for (place, column) in sum.columns.iter().enumerate() {
        let carry_out =
            (place + 1 < sum.columns.len()).then(|| model.variable(sum.carries.0..=sum.carries.1));
        let (weights, constant) = column.difference();
        let digits = weights
            .into_iter()
            .map(|(unknown, weight)| (weight, variables[unknown]));
        let carries = [(1, carry_in), (-base, carry_out)]
            .into_iter()
            .filter_map(|(by, carry)| Some((by, carry?)));
        model.linear(digits.chain(carries), Relation::Equal, -constant);
        carry_in = carry_out;
    }
}

/// The first variables are the puzzle's unknowns, which are returned in the puzzle's order.
pub(super) fn model(puzzle: &Cryptarithm) -> (Model, Vec<Variable>) {
    let mut model = Model::new();
    let domains = puzzle.domains();
    let variables = Vec::from_iter(
        domains
            .iter()
            .map(|&set| model.variable(each(set).map(i64::from))),
    );
    model.all_different(puzzle.letters().into_iter().map(|letter| variables[letter]));
    for sides in puzzle.equalities() {
        if let Some(sum) = Columns::new(sides) {
            add_sum(&mut model, &sum, &variables, puzzle.base.into());
            continue;
        }
        let mut scope = Vec::from_iter(
            sides
                .iter()
                .flat_map(Expression::words)
                .flat_map(unknowns)
                .map(|each| each.0),
        );
        scope.sort_unstable();
        scope.dedup();
        let pruner = pruner(puzzle, sides);
        let domains = domains.clone();
        let meter = Meter::start(&Budget::unlimited());
        model.custom_partial(
            Vec::from_iter(scope.iter().map(|&unknown| variables[unknown])),
            move |values| {
                let mut domains: Vec<Digits> = domains.clone();
                for (&unknown, value) in scope.iter().zip(values) {
                    if let Some(digit) = *value {
                        domains[unknown] = only(digit as u32);
                    }
                }
                pruner.residues(&mut domains, &meter) != Ok(false)
                    && pruner.bounds(&mut domains, &meter) != Ok(false)
            },
        );
    }
    (model, variables)
}
