//! Moving a search to another thread. Propagators and tracers need not be `Send`, so they stay
//! behind.

use crate::propagator::Propagator;
use crate::solver::{Hooks, Solver};

/// A solver between two searches, without its propagators and its tracer. It is `Send`.
pub struct Parked(Solver<()>);

impl Solver {
    /// Drops the propagators, which must keep no state, and the tracer.
    pub fn park(self) -> Parked {
        assert!(self.propagators.with_state.is_empty());
        Parked(self.with_hooks(()))
    }
}

impl Parked {
    /// The solver as it was, given the same propagators in the same order.
    pub fn resume(self, propagators: Vec<Box<dyn Propagator>>) -> Solver {
        assert_eq!(propagators.len(), self.0.propagators.costs.len());
        self.0.with_hooks(Hooks {
            propagators,
            tracer: None,
        })
    }
}

impl<H> Solver<H> {
    fn with_hooks<Other>(self, hooks: Other) -> Solver<Other> {
        Solver {
            hooks,
            tuning: self.tuning,
            trail: self.trail,
            visited: self.visited,
            clauses: self.clauses,
            shorts: self.shorts,
            groups: self.groups,
            watches: self.watches,
            propagators: self.propagators,
            order: self.order,
            ordered: self.ordered,
            phases: self.phases,
            schedule: self.schedule,
            scratch: self.scratch,
            assumed: self.assumed,
            core: self.core,
            conflicts: self.conflicts,
            ticks: self.ticks,
            conflict_source: self.conflict_source,
            reductions: self.reductions,
            last_reduction: self.last_reduction,
            is_refuted: self.is_refuted,
            traced: self.traced,
            keeps_clauses_whole: self.keeps_clauses_whole,
        }
    }
}
