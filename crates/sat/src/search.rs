//! The search: decide, propagate, and learn from each conflict.

use crate::clauses::MOST_WORDS;
use crate::lit::Lit;
use crate::solver::Solver;
use tokeru_core::{Limit, Meter};

/// Counting the bytes takes a moment, so it is done once in so many conflicts.
const CONFLICTS_A_WEIGHING: u64 = 512;

/// With more variables a node can take so long that the clock is read at each.
const MANY_VARIABLES: usize = 100_000;

impl Solver {
    /// Whether there is a solution in which the `assumptions` hold. If so, it is on the trail. If
    /// not, [`Self::core`] has the assumptions to blame. Each decision and conflict is a node.
    pub fn solve(&mut self, assumptions: &[Lit], meter: &mut Meter) -> Result<bool, Limit> {
        Ok(self.solve_within(u64::MAX, assumptions, meter)? == Some(true))
    }

    /// As [`Self::solve`], but gives up after about so many `conflicts`, and then returns `None`.
    pub fn solve_within(
        &mut self,
        conflicts: u64,
        assumptions: &[Lit],
        meter: &mut Meter,
    ) -> Result<Option<bool>, Limit> {
        let last_conflict = self.conflicts.saturating_add(conflicts);
        let same = self.assumed.iter().zip(assumptions);
        let same = same.take_while(|(old, new)| old == new).count();
        self.back_to(same);
        self.core.clear();
        if self.trail.level() == 0 {
            self.weigh(meter)?;
        }
        while !self.is_refuted {
            meter.node()?;
            if self.variables() > MANY_VARIABLES {
                meter.poll()?;
            }
            if self.propagate().is_err() {
                self.recover(meter)?;
            } else if self.is_reduction_due() {
                self.reduce();
            } else if let Some(&assumption) = assumptions.get(self.trail.level()) {
                if self.trail.is_false(assumption) {
                    self.find_core(assumption);
                    return Ok(Some(false));
                }
                self.assume(assumption);
            } else if let Some(variable) = self.next_variable() {
                if self.conflicts >= last_conflict {
                    return Ok(None);
                } else if self.schedule.take(self.tuning.restarts) {
                    self.restart(variable);
                } else {
                    self.decide(Lit::of(variable).is(self.phases[variable]));
                }
            } else {
                self.propagators.wake_costly();
                if self.propagate().is_ok() {
                    return Ok(Some(true));
                }
                self.recover(meter)?;
            }
        }
        Ok(Some(false))
    }

    /// After [`Self::solve`] has found no solution, some of its assumptions that already allow
    /// none. It is empty if the constraints themselves allow none.
    pub fn core(&self) -> &[Lit] {
        &self.core
    }

    fn weigh(&self, meter: &Meter) -> Result<(), Limit> {
        if self.clauses.words().max(self.watches.all.len()) > MOST_WORDS {
            return Err(Limit::Memory);
        }
        meter.hold(self.bytes())
    }

    pub(crate) fn recover(&mut self, meter: &Meter) -> Result<(), Limit> {
        self.learn();
        if self.conflicts.is_multiple_of(CONFLICTS_A_WEIGHING) {
            self.weigh(meter)?;
        }
        Ok(())
    }

    /// Each assumption has a level of its own, which is empty if it is already true.
    fn assume(&mut self, assumption: Lit) {
        self.assumed.push(assumption);
        if self.trail.is_true(assumption) {
            self.trail.starts.push(self.trail.literals.len());
        } else {
            self.decide(assumption);
        }
    }

    pub(crate) fn next_variable(&mut self) -> Option<usize> {
        if self.trail.is_complete() {
            return None;
        }
        let is_open = |variable| self.trail.is_open(Lit::of(variable));
        // The heap is filled as late as can be, since many puzzles need no decision.
        if self.ordered < self.variables() {
            self.order.grow(self.phases.len());
            for variable in self.ordered..self.phases.len() {
                if is_open(variable) || self.trail.level_of(Lit::of(variable)) > 0 {
                    self.order.insert(variable);
                }
            }
            self.ordered = self.phases.len();
        }
        self.order.best(is_open)
    }

    /// Keeps the decisions that would be made again at once, being more active than `next`.
    fn restart(&mut self, next: usize) {
        let activity = self.order.activity(next);
        let is_repeated = |&&start: &&usize| {
            self.order.activity(self.trail.literals[start].variable()) > activity
        };
        let decisions = &self.trail.starts[self.assumed.len()..];
        let repeated = decisions.iter().take_while(is_repeated).count();
        self.back_to(self.assumed.len() + repeated);
    }
}
