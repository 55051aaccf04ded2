//! Pruning by last digits, for sums and products alike.
//!
//! An unknown whose weights are all multiples of a power of the base cannot change a polynomial
//! modulo that power. So the polynomial must already be zero modulo the least such power among the
//! open unknowns.

use super::equality::{Equality, Number, Sum};
use super::polynomial::Node;
use crate::digits::{Digits, each, is_open, least, only};
use tokeru_core::{Limit, Meter};

impl<N: Number> Sum<N> {
    /// The value with each unknown at its least digit.
    fn value(&self, domains: &[Digits]) -> N {
        self.terms.iter().fold(self.constant.clone(), |sum, term| {
            sum + term.at(least(domains[term.unknown]))
        })
    }
}

impl<N: Number> Equality<N> {
    fn value(&self, domains: &[Digits], values: &mut Vec<N>) -> N {
        if let Some(sum) = self.as_sum() {
            return sum.value(domains);
        }
        for node in &self.nodes {
            values.push(match *node {
                Node::Linear(ref sum) => sum.value(domains),
                Node::Add(one, other) => values[one].clone() + values[other].clone(),
                Node::Multiply(one, other) => values[one].clone() * values[other].clone(),
            });
        }
        values.drain(..).next_back().unwrap_or_default()
    }

    /// If one unknown is alone in the lowest open column, keeps only the digits that settle the
    /// columns up to the next.
    pub fn match_endings(&self, domains: &mut [Digits], meter: &Meter) -> Result<bool, Limit> {
        let mut open = self
            .units
            .iter()
            .filter(|(_, unknown)| is_open(domains[*unknown]));
        let Some((unit, unknown)) = open.next() else {
            return Ok(true);
        };
        let next = open.next().map(|(unit, _)| unit);
        let vanishes = |value: N| match next {
            Some(next) => value % next.clone() == N::default(),
            None => value == N::default(),
        };
        let set = domains[*unknown];
        let values = &mut Vec::new();
        if next == Some(unit) {
            return Ok(vanishes(self.value(domains, values)));
        }
        let mut kept = 0;
        if let Some(term) = self
            .as_sum()
            .and_then(|sum| sum.terms.iter().find(|term| term.unknown == *unknown))
        {
            let rest = self.value(domains, values) - term.at(least(set));
            kept = each(set)
                .filter(|&digit| vanishes(rest.clone() + term.at(digit)))
                .map(only)
                .sum();
        } else {
            meter.poll()?;
            for digit in each(set) {
                domains[*unknown] = only(digit);
                if vanishes(self.value(domains, values)) {
                    kept |= only(digit);
                }
            }
        }
        domains[*unknown] = kept;
        Ok(kept != 0)
    }
}
