//! Learns a clause from a conflict: the first unique implication point, as in Marques-Silva and
//! Sakallah's GRASP.

use super::state::{Reason, State};
use crate::lattice::Lit;

#[derive(Clone, Debug, Default)]
pub(super) struct Analysis {
    /// The clause. Its first literal is the one that it forces, and its second has the highest
    /// level of the rest.
    pub clause: Vec<Lit>,
    /// The places that took part in the conflict.
    pub involved: Vec<u32>,
    seen: Vec<bool>,
    premises: Vec<Lit>,
}

impl Analysis {
    /// Analyses `state.conflict`, which must have a literal of the current level.
    pub(super) fn run(&mut self, state: &mut State) {
        self.seen.resize(state.lattice.value.len(), false);
        self.involved.clear();
        self.clause.clear();
        self.clause.push(Lit(0));
        std::mem::swap(&mut self.premises, &mut state.conflict);
        let mut pending = 0;
        let mut index = state.trail.len();
        self.clause[0] = loop {
            for lit in self.premises.drain(..) {
                let level = state.level_of(lit);
                if level > 0 && !std::mem::replace(&mut self.seen[lit.at()], true) {
                    self.involved.push(lit.at() as u32);
                    if level == state.level() {
                        pending += 1
                    } else {
                        self.clause.push(!lit)
                    }
                }
            }
            index = state.trail[..index]
                .iter()
                .rposition(|lit| self.seen[lit.at()])
                .expect("a literal is pending");
            pending -= 1;
            if pending == 0 {
                break !state.trail[index];
            }
            state.explain(state.trail[index], &mut self.premises);
        };
        self.shorten(state);
        for &at in &self.involved {
            self.seen[at as usize] = false;
        }
        if let Some(highest) =
            (1..self.clause.len()).max_by_key(|&index| state.level_of(self.clause[index]))
        {
            self.clause.swap(1, highest);
        }
    }

    /// Drops each literal that the others imply in one step.
    fn shorten(&mut self, state: &mut State) {
        let first = self.clause[0];
        self.clause.retain(|&lit| {
            if lit == first
                || matches!(
                    state.origin[lit.at()].reason,
                    Reason::Given | Reason::Path(..) | Reason::EarlyLoop(..) | Reason::Closed
                )
            {
                return true;
            }
            state.explain(!lit, &mut self.premises);
            self.premises
                .drain(..)
                .any(|premise| !self.seen[premise.at()] && state.level_of(premise) > 0)
        });
    }

    /// Roughly the number of different levels in the clause. Clauses with few are the most useful.
    pub(super) fn glue(&self, state: &State) -> u32 {
        self.clause
            .iter()
            .fold(0u128, |levels, &lit| {
                levels | 1 << (state.level_of(lit) % 128)
            })
            .count_ones()
    }
}
