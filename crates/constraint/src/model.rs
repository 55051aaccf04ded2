//! Variables and constraints.

use std::fmt;
use std::ops::Index;
use std::sync::Arc;

/// A variable of a [`Model`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Variable(pub(crate) usize);

/// How a sum compares with its bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Relation {
    /// `=`
    Equal,
    /// `≤`
    AtMost,
    /// `≥`
    AtLeast,
}

impl Relation {
    /// Whether some sum from `least` to `most` stands in this relation to `bound`.
    pub(crate) fn admits(self, least: i128, most: i128, bound: i128) -> bool {
        (self == Relation::AtLeast || least <= bound) && (self == Relation::AtMost || most >= bound)
    }
}

pub(crate) type Test = Arc<dyn Fn(&[Option<i64>]) -> bool + Send + Sync>;

/// What a constraint asks of its scope. Lists run parallel to the scope.
pub(crate) enum Rule {
    AllDifferent {
        offsets: Vec<i64>,
    },
    Linear {
        weights: Vec<i64>,
        relation: Relation,
        bound: i64,
    },
    Table {
        tuples: Vec<Vec<i64>>,
    },
    Custom {
        may_hold: Test,
    },
}

pub(crate) struct Constraint {
    pub scope: Vec<usize>,
    pub rule: Rule,
}

/// A value for every variable.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Assignment(pub(crate) Vec<i64>);

impl Assignment {
    /// The values, in the order in which the variables were made.
    pub fn values(&self) -> &[i64] {
        &self.0
    }
}

impl Index<Variable> for Assignment {
    type Output = i64;

    fn index(&self, variable: Variable) -> &i64 {
        &self.0[variable.0]
    }
}

/// Variables with finite domains, and constraints on them.
///
/// The methods that add a constraint panic on a variable that this model did not make.
#[derive(Default)]
pub struct Model {
    /// Each variable's values, rising.
    pub(crate) domains: Vec<Vec<i64>>,
    pub(crate) constraints: Vec<Constraint>,
    /// The constraints on each variable.
    pub(crate) watchers: Vec<Vec<usize>>,
}

impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Model of {} variables and {} constraints",
            self.domains.len(),
            self.constraints.len()
        )
    }
}

impl Model {
    /// A model with nothing in it.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a variable that takes one of these values. Methods without an order of their own take
    /// variables in the order in which they were made, and values from the least.
    pub fn variable(&mut self, values: impl IntoIterator<Item = i64>) -> Variable {
        let mut values = Vec::from_iter(values);
        values.sort_unstable();
        values.dedup();
        self.domains.push(values);
        self.watchers.push(Vec::new());
        Variable(self.domains.len() - 1)
    }

    fn add(&mut self, variables: impl IntoIterator<Item = Variable>, rule: Rule) {
        let scope = Vec::from_iter(variables.into_iter().map(|variable| variable.0));
        let index = self.constraints.len();
        for &variable in &scope {
            let watchers = self
                .watchers
                .get_mut(variable)
                .expect("the variable belongs to another model");
            if watchers.last() != Some(&index) {
                watchers.push(index);
            }
        }
        self.constraints.push(Constraint { scope, rule });
    }

    /// No two of the variables are equal.
    pub fn all_different(&mut self, variables: impl IntoIterator<Item = Variable>) {
        self.all_different_shifted(variables.into_iter().map(|variable| (variable, 0)));
    }

    /// No two of the sums `variable + offset` are equal, as on the diagonals of N-Queens.
    pub fn all_different_shifted(&mut self, terms: impl IntoIterator<Item = (Variable, i64)>) {
        let (variables, offsets): (Vec<_>, _) = terms.into_iter().unzip();
        self.add(variables, Rule::AllDifferent { offsets });
    }

    /// The sum of `weight × variable` stands in `relation` to `bound`. Sums are exact.
    ///
    /// # Panics
    ///
    /// If the terms could add up to more than 2¹²⁵.
    pub fn linear(
        &mut self,
        terms: impl IntoIterator<Item = (i64, Variable)>,
        relation: Relation,
        bound: i64,
    ) {
        let (weights, variables): (Vec<i64>, Vec<Variable>) = terms.into_iter().unzip();
        let largest = |variable: &Variable| {
            let values = self.domains.get(variable.0).into_iter().flatten();
            values
                .map(|value| u128::from(value.unsigned_abs()))
                .max()
                .unwrap_or(0)
        };
        let sizes = weights
            .iter()
            .zip(&variables)
            .map(|(weight, v)| u128::from(weight.unsigned_abs()) * largest(v));
        assert!(
            sizes.fold(0, u128::saturating_add) <= 1 << 125,
            "the terms of a linear constraint are too large"
        );
        self.add(
            variables,
            Rule::Linear {
                weights,
                relation,
                bound,
            },
        );
    }

    /// The variables take the values of one of the tuples.
    ///
    /// # Panics
    ///
    /// If a tuple's length is not the number of variables.
    pub fn table<T: AsRef<[i64]>>(
        &mut self,
        variables: impl IntoIterator<Item = Variable>,
        tuples: impl IntoIterator<Item = T>,
    ) {
        let variables = Vec::from_iter(variables);
        let tuples = Vec::from_iter(tuples.into_iter().map(|tuple| tuple.as_ref().to_vec()));
        assert!(
            tuples.iter().all(|tuple| tuple.len() == variables.len()),
            "a tuple needs a value for each variable"
        );
        self.add(variables, Rule::Table { tuples });
    }

    /// A constraint of your own. `holds` is asked once all of its variables have values.
    pub fn custom(
        &mut self,
        variables: impl IntoIterator<Item = Variable>,
        holds: impl Fn(&[i64]) -> bool + Send + Sync + 'static,
    ) {
        self.custom_partial(variables, move |values| {
            values.contains(&None) || holds(&Vec::from_iter(values.iter().flatten().copied()))
        });
    }

    /// A constraint of your own that can fail early. `may_hold` sees `None` for each variable
    /// without a value. It must be exact when there is none, and otherwise false only if no values
    /// for the rest would do.
    pub fn custom_partial(
        &mut self,
        variables: impl IntoIterator<Item = Variable>,
        may_hold: impl Fn(&[Option<i64>]) -> bool + Send + Sync + 'static,
    ) {
        self.add(
            variables,
            Rule::Custom {
                may_hold: Arc::new(may_hold),
            },
        );
    }

    /// About what the model and a search's copy of its domains take.
    pub(crate) fn bytes(&self) -> usize {
        let cells = |constraint: &Constraint| match &constraint.rule {
            Rule::Table { tuples } => tuples.len() + 3,
            _ => 3,
        };
        let domains = self.domains.iter().map(|values| 96 + 24 * values.len());
        let constraints = self
            .constraints
            .iter()
            .map(|each| 80 + 8 * each.scope.len() * cells(each));
        domains.chain(constraints).sum()
    }
}
