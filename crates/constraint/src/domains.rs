//! A partial assignment with the values that remain, and the two things that a tree search asks of
//! a constraint: can it still hold, and which values does it rule out. Both look only at the
//! variables that have values, as in the survey.

use crate::Model;
use crate::model::{Constraint, Rule};

pub(crate) struct Domains<'a> {
    model: &'a Model,
    pub values: Vec<Option<i64>>,
    /// For each variable, whether each value of its domain remains.
    live: Vec<Vec<bool>>,
    pub sizes: Vec<usize>,
    /// The removals, as a variable and a position in its domain.
    trail: Vec<(usize, usize)>,
}

impl<'a> Domains<'a> {
    pub fn new(model: &'a Model) -> Self {
        let sizes = Vec::from_iter(model.domains.iter().map(Vec::len));
        let live = sizes.iter().map(|&size| vec![true; size]).collect();
        Self {
            model,
            values: vec![None; sizes.len()],
            live,
            sizes,
            trail: Vec::new(),
        }
    }

    /// The position of a variable's first remaining value from `start` on.
    pub fn next_live(&self, variable: usize, start: usize) -> Option<usize> {
        (start..self.live[variable].len()).find(|&position| self.live[variable][position])
    }

    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    pub fn restore(&mut self, mark: usize) {
        for (variable, position) in self.trail.drain(mark..) {
            self.live[variable][position] = true;
            self.sizes[variable] += 1;
        }
    }

    fn remove(&mut self, variable: usize, position: usize) {
        if std::mem::take(&mut self.live[variable][position]) {
            self.sizes[variable] -= 1;
            self.trail.push((variable, position));
        }
    }

    /// Keeps the values that pass, if the variable has no value yet.
    fn retain(&mut self, variable: usize, mut keeps: impl FnMut(i64) -> bool) {
        if self.values[variable].is_none() {
            for (position, &value) in self.model.domains[variable].iter().enumerate() {
                if self.live[variable][position] && !keeps(value) {
                    self.remove(variable, position);
                }
            }
        }
    }

    /// The least and the most that a term can be. No domain is empty once a search has begun.
    fn span(&self, variable: usize, weight: i64) -> (i128, i128) {
        let domain = &self.model.domains[variable];
        let [a, b] = [domain[0], domain[domain.len() - 1]]
            .map(|end| i128::from(self.values[variable].unwrap_or(end)) * i128::from(weight));
        (a.min(b), a.max(b))
    }

    fn sum(&self, scope: &[usize], weights: &[i64]) -> (i128, i128) {
        let mut least = 0;
        let mut most = 0;
        for (&variable, &weight) in scope.iter().zip(weights) {
            let (low, high) = self.span(variable, weight);
            least += low;
            most += high;
        }
        (least, most)
    }

    fn fits(&self, scope: &[usize], tuple: &[i64]) -> bool {
        scope
            .iter()
            .zip(tuple)
            .all(|(&variable, &value)| self.values[variable].is_none_or(|own| own == value))
    }

    /// The shifted values at the places of `latest` in an all-different constraint.
    fn shifted(&self, scope: &[usize], offsets: &[i64], latest: usize) -> Vec<(usize, i128)> {
        let Some(value) = self.values[latest] else {
            return Vec::new();
        };
        (0..scope.len())
            .filter(|&place| scope[place] == latest)
            .map(|place| (place, i128::from(value) + i128::from(offsets[place])))
            .collect()
    }

    /// Whether a constraint that could hold before `latest` got its value still can.
    pub fn may_hold(&self, Constraint { scope, rule }: &Constraint, latest: usize) -> bool {
        match rule {
            Rule::AllDifferent { offsets } => {
                self.shifted(scope, offsets, latest)
                    .into_iter()
                    .all(|(place, taken)| {
                        let is_taken = |other: usize, value: i64| {
                            i128::from(value) + i128::from(offsets[other]) == taken
                        };
                        (0..scope.len()).all(|other| {
                            other == place
                                || self.values[scope[other]].is_none_or(|v| !is_taken(other, v))
                        })
                    })
            }
            Rule::Linear {
                weights,
                relation,
                bound,
            } => {
                let (least, most) = self.sum(scope, weights);
                relation.admits(least, most, (*bound).into())
            }
            Rule::Table { tuples } => tuples.iter().any(|tuple| self.fits(scope, tuple)),
            Rule::Custom { may_hold } => may_hold(&Vec::from_iter(
                scope.iter().map(|&variable| self.values[variable]),
            )),
        }
    }

    /// Removes the values with which a constraint could not hold, now that `latest` has its value.
    /// Returns false if that leaves a variable with none.
    pub fn check_forward(
        &mut self,
        Constraint { scope, rule }: &Constraint,
        latest: usize,
    ) -> bool {
        match rule {
            Rule::AllDifferent { offsets } => {
                for (_, taken) in self.shifted(scope, offsets, latest) {
                    for (&variable, &offset) in scope.iter().zip(offsets) {
                        if self.values[variable].is_none()
                            && let Ok(value) = i64::try_from(taken - i128::from(offset))
                            && let Ok(position) = self.model.domains[variable].binary_search(&value)
                        {
                            self.remove(variable, position);
                        }
                    }
                }
            }
            Rule::Linear {
                weights,
                relation,
                bound,
            } => {
                let (least, most) = self.sum(scope, weights);
                for (&variable, &weight) in scope.iter().zip(weights) {
                    let (low, high) = self.span(variable, weight);
                    self.retain(variable, |value| {
                        let term = i128::from(value) * i128::from(weight);
                        relation.admits(least - low + term, most - high + term, (*bound).into())
                    });
                }
            }
            Rule::Table { tuples } => {
                let fitting = Vec::from_iter(tuples.iter().filter(|tuple| self.fits(scope, tuple)));
                for (place, &variable) in scope.iter().enumerate() {
                    self.retain(variable, |value| {
                        fitting.iter().any(|tuple| tuple[place] == value)
                    });
                }
            }
            Rule::Custom { may_hold } => {
                let mut values =
                    Vec::from_iter(scope.iter().map(|&variable| self.values[variable]));
                for (place, &variable) in scope.iter().enumerate() {
                    self.retain(variable, |value| {
                        values[place] = Some(value);
                        may_hold(&values)
                    });
                    values[place] = self.values[variable];
                }
            }
        }
        scope.iter().all(|&variable| self.sizes[variable] > 0)
    }
}
