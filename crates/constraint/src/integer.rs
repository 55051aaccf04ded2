//! A model as an integer program, with a 0-1 variable for each value of each variable. A user's
//! constraints have no linear form, so each assignment that breaks one is cut off and the program
//! is solved again.

use crate::method::Engine;
use crate::model::{Constraint, Rule};
use crate::program::Program;
use crate::{Model, Relation};
use std::collections::BTreeMap;
use tokeru_core::{Limit, Meter};

pub(crate) struct Integer<'a> {
    model: &'a Model,
    program: Program,
    /// The column of each value of each variable.
    columns: Vec<Vec<usize>>,
}

impl<'a> Integer<'a> {
    pub fn new(model: &'a Model) -> Self {
        let mut program = Program::default();
        let mut columns = Vec::new();
        for domain in &model.domains {
            columns.push(Vec::from_iter(domain.iter().map(|_| program.column())));
        }
        // Each variable takes exactly one of its values.
        for own in &columns {
            let terms = own.iter().map(|&column| (column, 1.0));
            program.row(terms, Relation::Equal, 1.0);
        }
        let mut integer = Self {
            model,
            program,
            columns,
        };
        for constraint in &model.constraints {
            integer.add_rows(constraint);
        }
        integer
    }

    fn add_rows(&mut self, Constraint { scope, rule }: &Constraint) {
        let Self {
            model,
            program,
            columns,
        } = self;
        let choices = |variable: usize| {
            model.domains[variable]
                .iter()
                .copied()
                .zip(columns[variable].iter().copied())
        };
        match rule {
            Rule::AllDifferent { offsets } => {
                let mut takers: BTreeMap<i128, Vec<(usize, f64)>> = BTreeMap::new();
                for (&variable, &offset) in scope.iter().zip(offsets) {
                    for (value, column) in choices(variable) {
                        takers
                            .entry(i128::from(value) + i128::from(offset))
                            .or_default()
                            .push((column, 1.0));
                    }
                }
                for row in takers.into_values().filter(|row| row.len() > 1) {
                    program.row(row, Relation::AtMost, 1.0);
                }
            }
            Rule::Linear {
                weights,
                relation,
                bound,
            } => {
                let terms = scope.iter().zip(weights).flat_map(|(&variable, &weight)| {
                    choices(variable)
                        .map(move |(value, column)| (column, weight as f64 * value as f64))
                });
                program.row(terms, *relation, *bound as f64);
            }
            // One tuple is chosen, and it needs each of its values.
            Rule::Table { tuples } => {
                let chosen = Vec::from_iter(tuples.iter().map(|_| (program.column(), 1.0)));
                program.row(chosen.iter().copied(), Relation::Equal, 1.0);
                for (place, &variable) in scope.iter().enumerate() {
                    for (value, column) in choices(variable) {
                        let users = chosen
                            .iter()
                            .zip(tuples)
                            .filter(|(_, tuple)| tuple[place] == value);
                        program.row(
                            users.map(|user| *user.0).chain([(column, -1.0)]),
                            Relation::Equal,
                            0.0,
                        );
                    }
                }
            }
            Rule::Custom { .. } => {}
        }
    }

    /// Forbids that these variables all keep the values at `positions`.
    fn cut(&mut self, variables: &[usize], positions: &[usize]) {
        let terms = variables
            .iter()
            .map(|&variable| (self.columns[variable][positions[variable]], 1.0));
        self.program
            .row(terms, Relation::AtMost, variables.len() as f64 - 1.0);
    }
}

/// As few of a broken constraint's variables as break it by themselves.
fn culprits(Constraint { scope, rule }: &Constraint, all: &[i64]) -> Vec<usize> {
    let mut values = Vec::from_iter(scope.iter().map(|&variable| Some(all[variable])));
    if let Rule::Custom { may_hold } = rule {
        for place in (0..scope.len()).rev() {
            let value = values[place].take();
            if may_hold(&values) {
                values[place] = value;
            }
        }
    }
    scope
        .iter()
        .zip(values)
        .filter_map(|(&variable, value)| value.and(Some(variable)))
        .collect()
}

impl Engine for Integer<'_> {
    fn advance(&mut self, meter: &mut Meter) -> Result<Option<Vec<i64>>, Limit> {
        let model = self.model;
        while let Some(ones) = self.program.solve(meter)? {
            let positions = self
                .columns
                .iter()
                .map(|own| own.iter().position(|&column| ones[column]));
            let Some(positions) = positions.collect::<Option<Vec<usize>>>() else {
                break;
            };
            let values = Vec::from_iter(
                model
                    .domains
                    .iter()
                    .zip(&positions)
                    .map(|(domain, &position)| domain[position]),
            );
            let broken = Vec::from_iter(
                model
                    .constraints
                    .iter()
                    .filter(|constraint| !constraint.holds(&values)),
            );
            if broken.is_empty() {
                self.cut(&Vec::from_iter(0..values.len()), &positions);
                return Ok(Some(values));
            }
            for constraint in broken {
                self.cut(&culprits(constraint, &values), &positions);
            }
        }
        Ok(None)
    }
}
