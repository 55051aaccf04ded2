//! A weighted sum that is at most a bound. It reasons on the least that each term can be.

use super::integer::Integer;
use std::collections::BTreeMap;
use std::sync::Arc;
use tokeru_sat::{Conflict, Cost, Lit, Past, Propagator, Trail};

/// One of the amounts that a term can have.
#[derive(Clone, Copy)]
struct Rung {
    amount: i128,
    /// The term is no less than the amount.
    reached: Lit,
}

/// A term's rungs, rising. The first is always reached.
struct Term(Vec<Rung>);

impl Term {
    fn new(integer: &Integer, weight: i128) -> Self {
        let rung = |(position, &value): (usize, &i64)| Rung {
            amount: weight * i128::from(value),
            reached: if weight > 0 {
                integer.at_least[position]
            } else {
                !integer.at_least[position + 1]
            },
        };
        let mut rungs = Vec::from_iter(integer.values.iter().enumerate().map(rung));
        rungs.sort_by_key(|rung| rung.amount);
        Self(rungs)
    }

    /// The highest rung that is reached. The clauses between bounds have filled in those below.
    fn floor(&self, past: Past) -> Rung {
        self.0[self.0.partition_point(|rung| past.is_true(rung.reached)) - 1]
    }

    /// The lowest rung of more than an amount.
    fn above(&self, amount: i128) -> Option<Rung> {
        self.0
            .get(self.0.partition_point(|rung| rung.amount <= amount))
            .copied()
    }
}

#[derive(Clone)]
pub(super) struct AtMost {
    terms: Arc<[Term]>,
    bound: i128,
}

impl AtMost {
    /// The terms are variables with weights. A variable that comes twice makes one term, so that
    /// what a run implies changes no floor.
    pub fn new(
        terms: impl Iterator<Item = (usize, i128)>,
        bound: i128,
        integers: &[Arc<Integer>],
    ) -> Self {
        let mut weights = BTreeMap::new();
        for (variable, weight) in terms {
            *weights.entry(variable).or_insert(0) += weight;
        }
        weights.retain(|_, weight| *weight != 0);
        let term = |(variable, weight): (usize, i128)| Term::new(&integers[variable], weight);
        Self {
            terms: weights.into_iter().map(term).collect(),
            bound,
        }
    }

    pub fn watched(&self) -> Vec<Lit> {
        let rungs = self.terms.iter().flat_map(|term| &term.0);
        rungs.map(|rung| rung.reached).collect()
    }

    /// How far the sum of the floors is below the bound.
    fn slack(&self, past: Past) -> i128 {
        let floors = self.terms.iter().map(|term| term.floor(past).amount);
        self.bound - floors.sum::<i128>()
    }

    /// Adds the floors of all terms but the `spared`. They are more than enough by `excess`, so
    /// lower rungs stand in for them, which makes a clause that applies more often.
    fn blame(&self, spared: Option<usize>, mut excess: i128, past: Past, reason: &mut Vec<Lit>) {
        for (index, term) in self.terms.iter().enumerate() {
            let floor = term.floor(past);
            if Some(index) != spared && past.trail().level_of(floor.reached) > 0 {
                let enough = term.above(floor.amount - excess - 1).unwrap_or(floor);
                excess -= floor.amount - enough.amount;
                reason.push(enough.reached);
            }
        }
    }
}

impl Propagator for AtMost {
    fn cost(&self) -> Cost {
        if self.terms.len() <= 8 {
            Cost::Low
        } else {
            Cost::Medium
        }
    }

    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        let start = trail.literals().len();
        let slack = self.slack(trail.before(start));
        if slack < 0 {
            let mut reason = Vec::new();
            self.blame(None, -slack - 1, trail.before(start), &mut reason);
            return Err(trail.contradiction(&reason));
        }
        for (index, term) in self.terms.iter().enumerate() {
            if let Some(beyond) = term.above(term.floor(trail.before(start)).amount + slack) {
                trail.imply(!beyond.reached, index as u32)?;
            }
        }
        Ok(())
    }

    fn explain(&mut self, _: Lit, tag: u32, past: Past, reason: &mut Vec<Lit>) {
        let term = &self.terms[tag as usize];
        let most = term.floor(past).amount + self.slack(past);
        let beyond = term.above(most).expect("a rung was ruled out");
        self.blame(Some(tag as usize), beyond.amount - most - 1, past, reason);
    }
}
