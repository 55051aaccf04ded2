//! A table. A value stays only while some tuple with it has lost none of its values.

use super::integer::Integer;
use std::sync::Arc;
use tokeru_sat::{Conflict, Cost, Lit, Past, Propagator, Trail};

#[derive(Clone)]
pub(super) struct Table {
    /// The literal of each value, place by place.
    choices: Arc<[Lit]>,
    /// The tuples end to end, as indices of choices.
    tuples: Arc<[u32]>,
    places: usize,
    is_supported: Vec<bool>,
}

impl Table {
    /// The scope must not be empty.
    pub fn new(scope: &[Arc<Integer>], tuples: &[Vec<i64>]) -> Self {
        let mut choices = Vec::new();
        let mut firsts = Vec::new();
        for integer in scope {
            firsts.push(choices.len());
            choices.extend(&integer.equals);
        }
        let choice = |(place, value): (usize, &i64)| {
            let position = scope[place].values.binary_search(value).ok()?;
            Some((firsts[place] + position) as u32)
        };
        let within_domains = |tuple: &Vec<i64>| -> Option<Vec<u32>> {
            tuple.iter().enumerate().map(choice).collect()
        };
        Self {
            tuples: tuples.iter().filter_map(within_domains).flatten().collect(),
            choices: choices.into(),
            places: scope.len(),
            is_supported: Vec::new(),
        }
    }

    pub fn watched(&self) -> Vec<Lit> {
        self.choices.iter().map(|&lit| !lit).collect()
    }
}

impl Propagator for Table {
    fn cost(&self) -> Cost {
        Cost::Medium
    }

    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        self.is_supported.clear();
        self.is_supported.resize(self.choices.len(), false);
        for tuple in self.tuples.chunks(self.places) {
            if !tuple
                .iter()
                .any(|&choice| trail.is_false(self.choices[choice as usize]))
            {
                for &choice in tuple {
                    self.is_supported[choice as usize] = true;
                }
            }
        }
        for (choice, &lit) in self.choices.iter().enumerate() {
            if !self.is_supported[choice] {
                trail.imply(!lit, choice as u32)?;
            }
        }
        Ok(())
    }

    /// Each tuple with the value is blamed on the first value that it lost.
    fn explain(&mut self, _: Lit, tag: u32, past: Past, reason: &mut Vec<Lit>) {
        for tuple in self
            .tuples
            .chunks(self.places)
            .filter(|tuple| tuple.contains(&tag))
        {
            let lost = tuple.iter().map(|&choice| !self.choices[choice as usize]);
            let lost = lost.filter(|&lit| past.is_true(lit));
            let first = lost.min_by_key(|&lit| past.trail().position(lit));
            reason.push(first.expect("the tuple gave no support"));
        }
        reason.sort_unstable();
        reason.dedup();
    }
}
