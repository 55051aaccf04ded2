//! Min-conflicts (Minton, Johnston, Philips and Laird): start from any values, and keep giving a
//! variable that is in conflict the value that conflicts least. A node is one such step.

use crate::Model;
use crate::method::Engine;
use crate::model::{Constraint, Rule};
use rustc_hash::FxHashSet;
use tokeru_core::{Limit, Meter, Rng};

/// How often a step takes a random value, to leave a local minimum.
const NOISE: f64 = 0.02;
/// The steps after which the search gives up, if the budget would never end it.
const PATIENCE: u64 = 1_000_000;

pub(crate) struct Local<'a> {
    model: &'a Model,
    rng: Rng,
    values: Vec<i64>,
    is_broken: Vec<bool>,
    /// What breaking each constraint costs. It grows while a step cannot improve, as in Morris's
    /// breakout method.
    weights: Vec<f64>,
    found: FxHashSet<Vec<i64>>,
}

impl<'a> Local<'a> {
    pub fn new(model: &'a Model, seed: u64) -> Self {
        Self {
            model,
            rng: Rng::new(seed, 0),
            values: Vec::new(),
            is_broken: Vec::new(),
            weights: Vec::new(),
            found: FxHashSet::default(),
        }
    }

    fn restart(&mut self) {
        self.values = self
            .model
            .domains
            .iter()
            .map(|domain| domain[self.rng.below(domain.len())])
            .collect();
        self.is_broken = self
            .model
            .constraints
            .iter()
            .map(|constraint| !constraint.holds(&self.values))
            .collect();
        self.weights = vec![1.0; self.is_broken.len()];
    }

    /// Adds, for each value of a variable, how far a constraint would then be from holding.
    fn charge(
        &self,
        Constraint { scope, rule }: &Constraint,
        variable: usize,
        weight: f64,
        costs: &mut [f64],
    ) {
        let domain = &self.model.domains[variable];
        let with = |value: i64| {
            scope.iter().map(move |&each| {
                if each == variable {
                    value
                } else {
                    self.values[each]
                }
            })
        };
        let mut charge_each = |cost: &dyn Fn(i64) -> f64| {
            for (sum, &value) in costs.iter_mut().zip(domain) {
                *sum += weight * cost(value);
            }
        };
        match rule {
            Rule::AllDifferent { offsets } => {
                let own = scope
                    .iter()
                    .position(|&each| each == variable)
                    .map_or(0, |place| offsets[place]);
                for (&other, &offset) in scope.iter().zip(offsets) {
                    let clash = self.values[other].wrapping_add(offset).wrapping_sub(own);
                    if other != variable
                        && let Ok(position) = domain.binary_search(&clash)
                    {
                        costs[position] += weight;
                    }
                }
            }
            Rule::Linear {
                weights,
                relation,
                bound,
            } => {
                let scale = weights
                    .iter()
                    .map(|weight| weight.unsigned_abs())
                    .max()
                    .unwrap_or(1)
                    .max(1) as f64;
                charge_each(&|value| {
                    let sum: i128 = with(value)
                        .zip(weights)
                        .map(|(a, &b)| i128::from(a) * i128::from(b))
                        .sum();
                    let excess = sum.abs_diff((*bound).into()) as f64;
                    if relation.admits(sum, sum, (*bound).into()) {
                        0.0
                    } else {
                        0.5 + excess / scale / 2.0
                    }
                });
            }
            Rule::Table { tuples } => charge_each(&|value| {
                let distance =
                    |tuple: &Vec<i64>| with(value).zip(tuple).filter(|(a, b)| a != *b).count();
                tuples.iter().map(distance).min().unwrap_or(1) as f64
            }),
            Rule::Custom { may_hold } => {
                charge_each(&|value| f64::from(!may_hold(&Vec::from_iter(with(value).map(Some)))))
            }
        }
    }

    /// A variable that has a part in breaking a constraint.
    fn culprit(&mut self, Constraint { scope, rule }: &Constraint) -> Option<usize> {
        let mut suspects = scope.clone();
        if let Rule::AllDifferent { offsets } = rule {
            let mut sums = Vec::from_iter(
                scope
                    .iter()
                    .zip(offsets)
                    .map(|(&v, &add)| (self.values[v].wrapping_add(add), v)),
            );
            sums.sort_unstable();
            suspects = sums
                .chunk_by(|a, b| a.0 == b.0)
                .filter(|run| run.len() > 1)
                .flatten()
                .map(|sum| sum.1)
                .collect();
        }
        suspects.get(self.rng.below(suspects.len())).copied()
    }

    fn step(&mut self, broken: usize) {
        let model = self.model;
        let Some(variable) = self.culprit(&model.constraints[broken]) else {
            return;
        };
        let domain = &model.domains[variable];
        let mut costs = vec![0.0; domain.len()];
        if !self.rng.chance(NOISE) {
            for &index in &model.watchers[variable] {
                self.charge(
                    &model.constraints[index],
                    variable,
                    self.weights[index],
                    &mut costs,
                );
            }
        }
        let least = costs.iter().copied().fold(f64::INFINITY, f64::min);
        let best = Vec::from_iter(
            domain
                .iter()
                .zip(&costs)
                .filter(|(_, cost)| **cost == least)
                .map(|best| *best.0),
        );
        if best == [self.values[variable]] {
            self.weights[broken] += 1.0;
        }
        self.values[variable] = best[self.rng.below(best.len())];
        for &index in &model.watchers[variable] {
            self.is_broken[index] = !model.constraints[index].holds(&self.values);
        }
    }
}

impl Engine for Local<'_> {
    fn advance(&mut self, meter: &mut Meter) -> Result<Option<Vec<i64>>, Limit> {
        if self.model.domains.iter().any(Vec::is_empty) {
            return Ok(None);
        }
        self.restart();
        let most_steps = if meter.is_bounded() {
            u64::MAX
        } else {
            PATIENCE
        };
        for step in 1..most_steps {
            meter.node()?;
            // Ties need equal weights, so old lessons are forgotten.
            if step % (8 * self.weights.len() as u64 + 64) == 0 {
                for weight in &mut self.weights {
                    *weight = (*weight / 2.0).ceil();
                }
            }
            let broken =
                Vec::from_iter((0..self.is_broken.len()).filter(|&index| self.is_broken[index]));
            if let Some(&index) = broken.get(self.rng.below(broken.len())) {
                self.step(index);
            } else if self.found.insert(self.values.clone()) {
                meter.hold(self.model.bytes() + self.found.len() * (48 + 8 * self.values.len()))?;
                return Ok(Some(self.values.clone()));
            } else {
                self.restart();
            }
        }
        Ok(None)
    }
}
