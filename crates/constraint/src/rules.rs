//! What the constraints mean, slowly and obviously. Every solution passes this before it leaves the
//! crate.

use crate::model::{Constraint, Rule};
use crate::{Assignment, Model, Relation};

impl Constraint {
    pub(crate) fn holds(&self, all: &[i64]) -> bool {
        let values = || self.scope.iter().map(|&variable| all[variable]);
        match &self.rule {
            Rule::AllDifferent { offsets } => {
                let mut sums = Vec::from_iter(
                    values()
                        .zip(offsets)
                        .map(|(a, &b)| i128::from(a) + i128::from(b)),
                );
                sums.sort_unstable();
                sums.windows(2).all(|pair| pair[0] != pair[1])
            }
            Rule::Linear {
                weights,
                relation,
                bound,
            } => {
                let sum: i128 = values()
                    .zip(weights)
                    .map(|(a, &b)| i128::from(a) * i128::from(b))
                    .sum();
                match relation {
                    Relation::Equal => sum == i128::from(*bound),
                    Relation::AtMost => sum <= i128::from(*bound),
                    Relation::AtLeast => sum >= i128::from(*bound),
                }
            }
            Rule::Table { tuples } => tuples
                .iter()
                .any(|tuple| values().eq(tuple.iter().copied())),
            Rule::Custom { may_hold } => may_hold(&Vec::from_iter(values().map(Some))),
        }
    }
}

impl Model {
    /// Whether these values, one for each variable in the order in which they were made, are a
    /// solution.
    pub fn is_solution(&self, values: &[i64]) -> bool {
        values.len() == self.domains.len()
            && values
                .iter()
                .zip(&self.domains)
                .all(|(value, domain)| domain.contains(value))
            && self
                .constraints
                .iter()
                .all(|constraint| constraint.holds(values))
    }

    pub(crate) fn verified(&self, values: Vec<i64>) -> Assignment {
        assert!(
            self.is_solution(&values),
            "a bug in Tokeru, or a constraint that changes its mind: {values:?}"
        );
        Assignment(values)
    }
}
