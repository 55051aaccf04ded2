//! Pruning by size: the difference of the sides lies in a range, and the range must hold zero.

use super::equality::{Equality, Number, Sum};
use super::polynomial::Node;
use crate::digits::{Digits, greatest, is_open, least, only};
use tokeru_core::{Limit, Meter};

impl<N: Number> Sum<N> {
    /// Removes each digit that misses zero even with the other terms at their extremes.
    pub fn narrow(&self, domains: &mut [Digits]) -> bool {
        let zero = N::default();
        let (mut low, mut high) = self.range(domains);
        if low > zero || high < zero {
            return false;
        }
        for term in &self.terms {
            let set = &mut domains[term.unknown];
            if !is_open(*set) {
                continue;
            }
            let ends = term.ends(*set);
            let rest_low = low.clone() - term.at(ends.0);
            let rest_high = high.clone() - term.at(ends.1);
            loop {
                let ends = term.ends(*set);
                low = rest_low.clone() + term.at(ends.0);
                high = rest_high.clone() + term.at(ends.1);
                if rest_low.clone() + term.at(ends.1) > zero {
                    *set &= !only(ends.1);
                } else if rest_high.clone() + term.at(ends.0) < zero {
                    *set &= !only(ends.0);
                } else {
                    break;
                }
                if *set == 0 {
                    return false;
                }
            }
        }
        self.has_room(domains)
    }

    /// Letters differ, so those of one sign are at their extreme when the heaviest takes the
    /// extreme digit, the next heaviest the next digit, and so on (the rearrangement inequality).
    fn has_room(&self, domains: &[Digits]) -> bool {
        // The digits of the open letters with negative weights, and of those with positive ones.
        let mut pools = [0; 2];
        for term in self
            .terms
            .iter()
            .filter(|term| term.is_letter && is_open(domains[term.unknown]))
        {
            pools[usize::from(term.is_positive)] |= domains[term.unknown];
        }
        let mut for_low = pools;
        let mut for_high = pools;
        let mut low = self.constant.clone();
        let mut high = self.constant.clone();
        for term in &self.terms {
            let set = domains[term.unknown];
            let side = usize::from(term.is_positive);
            let mut ends = term.ends(set);
            if term.is_letter && is_open(set) {
                if for_low[side] == 0 {
                    return false;
                }
                ends = (term.ends(for_low[side]).0, term.ends(for_high[side]).1);
                for_low[side] &= !only(ends.0);
                for_high[side] &= !only(ends.1);
            }
            low = low + term.at(ends.0);
            high = high + term.at(ends.1);
        }
        low <= N::default() && high >= N::default()
    }
}

impl<N: Number> Equality<N> {
    /// Whether interval arithmetic lets the whole be zero and each divisor be something else.
    fn fits(&self, domains: &[Digits], ranges: &mut Vec<(N, N)>) -> bool {
        let zero = N::default();
        ranges.clear();
        for node in &self.nodes {
            ranges.push(match *node {
                Node::Linear(ref sum) => sum.range(domains),
                Node::Add(one, other) => {
                    let (a, b) = ranges[one].clone();
                    let (c, d) = ranges[other].clone();
                    (a + c, b + d)
                }
                Node::Multiply(one, other) => match (ranges[one].clone(), ranges[other].clone()) {
                    ((a, b), (c, d)) if a >= zero && c >= zero => (a * c, b * d),
                    ((a, b), (c, d)) => {
                        let mut corners =
                            [a.clone() * c.clone(), a * d.clone(), b.clone() * c, b * d];
                        corners.sort_unstable();
                        let [low, _, _, high] = corners;
                        (low, high)
                    }
                },
            });
        }
        let is_zero = |&node: &usize| ranges[node].0 == zero && ranges[node].1 == zero;
        ranges
            .last()
            .is_some_and(|(low, high)| *low <= zero && *high >= zero)
            && !self.divisors.iter().any(is_zero)
    }

    /// Tries the extreme digits of the heaviest open unknown of each linear part, and removes those
    /// that do not fit.
    pub fn shave(&self, domains: &mut [Digits], meter: &Meter) -> Result<bool, Limit> {
        let mut ranges = Vec::with_capacity(self.nodes.len());
        if !self.fits(domains, &mut ranges) {
            return Ok(false);
        }
        let sums = self.nodes.iter().filter_map(|node| {
            if let Node::Linear(sum) = node {
                Some(sum)
            } else {
                None
            }
        });
        let heaviest = |sum: &Sum<N>| {
            sum.terms
                .iter()
                .map(|term| term.unknown)
                .find(|&each| is_open(domains[each]))
        };
        let mut unknowns = Vec::from_iter(sums.filter_map(heaviest));
        unknowns.sort_unstable();
        unknowns.dedup();
        for unknown in unknowns {
            meter.poll()?;
            let mut set = domains[unknown];
            for end in [least, greatest] {
                loop {
                    domains[unknown] = only(end(set));
                    if self.fits(domains, &mut ranges) {
                        break;
                    }
                    set &= !domains[unknown];
                    if set == 0 {
                        return Ok(false);
                    }
                }
            }
            domains[unknown] = set;
        }
        Ok(true)
    }
}
