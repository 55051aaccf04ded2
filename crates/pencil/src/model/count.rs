//! Bounds on the number of true literals.

use super::state::Model;
use std::ops::RangeInclusive;
use tokeru_sat::{Conflict, Lit, Past, Propagator, Trail};

/// Up to so many literals, a clause for each forbidden subset is quicker than a propagator.
const MOST_AS_CLAUSES: usize = 4;

impl Model {
    /// The number of true literals lies in a range. No variable may be listed twice.
    pub fn count(&mut self, literals: &[Lit], range: RangeInclusive<usize>) {
        let Some(may_be_false) = literals.len().checked_sub(*range.start()) else {
            return self.clause(&[]);
        };
        self.at_most(literals, *range.end());
        match range.start() {
            0 => {}
            1 => self.clause(literals),
            _ => {
                let denials = Vec::from_iter(literals.iter().map(|&lit| !lit));
                self.at_most(&denials, may_be_false);
            }
        }
    }

    /// Exactly so many of the literals are true. No variable may be listed twice.
    pub fn exactly(&mut self, literals: &[Lit], count: usize) {
        self.count(literals, count..=count);
    }

    /// At most so many of the literals are true. No variable may be listed twice.
    pub fn at_most(&mut self, literals: &[Lit], most: usize) {
        if most == 1 && !self.is_plain() {
            if self.has_room() {
                self.solver.at_most_one(literals);
            }
            return;
        }
        if let Some(citations) = self.citations.as_mut().filter(|_| most == 1) {
            citations.add_exclusion(literals);
        }
        let certain = literals.iter().filter(|&&lit| lit == Lit::TRUE).count();
        let Some(most) = most.checked_sub(certain) else {
            return self.clause(&[]);
        };
        let is_variable = |lit: &Lit| lit.variable() != Lit::TRUE.variable();
        let literals = Vec::from_iter(literals.iter().copied().filter(is_variable));
        if most >= literals.len() {
            return;
        }
        if most == 0 {
            for lit in literals {
                self.clause(&[!lit]);
            }
        } else if literals.len() <= MOST_AS_CLAUSES {
            self.forbid_subsets(&literals, most + 1);
        } else {
            self.propagator(
                AtMost {
                    literals: literals.clone(),
                    most,
                },
                literals,
            );
        }
    }

    fn forbid_subsets(&mut self, literals: &[Lit], size: usize) {
        for subset in 0_usize..1 << literals.len() {
            if subset.count_ones() as usize == size {
                let denial = |at: usize| match subset >> at & 1 {
                    0 => Lit::FALSE,
                    _ => !literals[at],
                };
                self.clause(&std::array::from_fn::<_, MOST_AS_CLAUSES, _>(denial));
            }
        }
    }
}

struct AtMost {
    literals: Vec<Lit>,
    most: usize,
}

impl Propagator for AtMost {
    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        let chosen = self.literals.iter().filter(|&&lit| trail.is_true(lit));
        let count = chosen.clone().count();
        if count > self.most {
            // The earliest make the clause that jumps furthest back.
            let mut chosen = Vec::from_iter(chosen.copied());
            chosen.sort_unstable_by_key(|&lit| trail.position(lit));
            return Err(trail.contradiction(&chosen[..=self.most]));
        }
        if count == self.most {
            for &lit in &self.literals {
                if trail.is_open(lit) {
                    trail.imply(!lit, 0)?;
                }
            }
        }
        Ok(())
    }

    fn explain(&mut self, _: Lit, _: u32, past: Past, reason: &mut Vec<Lit>) {
        reason.extend(self.literals.iter().filter(|&&lit| past.is_true(lit)));
    }
}
