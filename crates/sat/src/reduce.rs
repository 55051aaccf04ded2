//! Forgetting the learned clauses that have not earned their keep.

use crate::clauses::GIVEN;
use crate::solver::Solver;
use crate::trail::Reason;
use crate::watches::Watcher;
use std::cmp::Reverse;
use std::mem;

/// Clauses of at most this glue are kept for good.
const KEPT_GLUE: u32 = 2;
/// Clauses of at most this glue are kept as long as they are used.
const USEFUL_GLUE: u32 = 6;

impl Solver {
    /// Whether enough has been learned since the last [`Self::reduce`] to call it again.
    pub fn is_reduction_due(&self) -> bool {
        let interval = self.tuning.reduce_interval;
        self.conflicts - self.last_reduction >= interval + self.reductions * interval.div_ceil(8)
    }

    /// The half of the dispensable clauses that was used longest ago, in the order of storage.
    fn stale_clauses(&self) -> Vec<u32> {
        let age =
            |offset: u32| (self.conflicts as u32).wrapping_sub(self.clauses.last_used(offset));
        let is_recent = |offset| u64::from(age(offset)) < self.conflicts - self.last_reduction;
        let is_dispensable = |&offset: &u32| match self.clauses.glue(offset) {
            GIVEN..=KEPT_GLUE => false,
            glue => glue > USEFUL_GLUE || !is_recent(offset),
        };
        let mut stale = Vec::from_iter(self.clauses.offsets().filter(is_dispensable));
        stale.sort_by_key(|&offset| Reverse(age(offset)));
        stale.truncate(stale.len() / 2);
        stale.sort_unstable();
        stale
    }

    /// Stores the clauses afresh, without the stale and the satisfied ones and without false
    /// literals. This takes back every decision.
    pub fn reduce(&mut self) {
        if !self.settle() {
            return;
        }
        let stale = self.stale_clauses();
        self.reductions += 1;
        self.last_reduction = self.conflicts;
        for &lit in &self.trail.literals {
            self.trail.assignments[lit.variable()].reason = Reason::Unit;
        }
        let trail = &self.trail;
        self.watches.retain(|watch| {
            !matches!(watch.watcher(), Watcher::Clause(_)) && !trail.is_true(watch.blocker)
        });
        let old = mem::take(&mut self.clauses);
        let mut clause = Vec::new();
        for offset in old.offsets() {
            let literals = old.literals(offset);
            let glue = old.glue(offset);
            let is_kept = stale.binary_search(&offset).is_err()
                && !literals.iter().any(|&lit| self.trail.is_true(lit));
            clause.clear();
            if is_kept {
                clause.extend(literals.iter().filter(|&&lit| self.trail.is_open(lit)));
                if let Reason::Clause(new) = self.attach(&clause, glue) {
                    self.clauses.touch(new, old.last_used(offset));
                }
            }
            if let Some(tracer) = &mut self.hooks.tracer
                && glue != GIVEN
                && clause.len() < literals.len()
            {
                if is_kept {
                    tracer.learned(&clause);
                }
                tracer.forgotten(literals);
            }
        }
    }
}
