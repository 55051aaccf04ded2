//! The steps of a search, for a caller that steers it: one that has decisions of its own, or that
//! pauses. It calls [`Solver::deduce`] and [`Solver::decide`] in turns, and restarts and reduces
//! when it sees fit.

use crate::clauses::GIVEN;
use crate::lit::Lit;
use crate::solver::Solver;
use tokeru_core::{Limit, Meter};

impl Solver {
    /// Draws every consequence, learning from each conflict and going back as far as that asks.
    /// Returns false if there is no solution. Otherwise a complete trail is one.
    pub fn deduce(&mut self, meter: &Meter) -> Result<bool, Limit> {
        while !self.is_refuted {
            let mut propagated = self.propagate();
            if propagated.is_ok() && self.trail.is_complete() {
                self.propagators.wake_costly();
                propagated = self.propagate();
            }
            if propagated.is_ok() {
                return Ok(true);
            }
            self.recover(meter)?;
            meter.poll()?;
        }
        Ok(false)
    }

    /// The decision that the solver would make itself, unless the trail is complete.
    pub fn choice(&mut self) -> Option<Lit> {
        let variable = self.next_variable()?;
        Some(Lit::of(variable).is(self.phases[variable]))
    }

    /// Whether the tuning asks for a restart. If so, the restart counts as made.
    pub fn take_restart(&mut self) -> bool {
        self.schedule.take(self.tuning.restarts)
    }

    /// Forbids the solution on the trail, and no other, by a clause against its decisions. A tracer
    /// is not told of that clause.
    pub fn reject(&mut self) {
        let starts = self.trail.starts.iter().rev();
        let decisions = starts.filter_map(|&start| self.trail.literals.get(start));
        let mut clause = Vec::from_iter(decisions.map(|&lit| !lit));
        // An assumption that was already true has an empty level.
        clause.dedup();
        if clause.is_empty() {
            self.is_refuted = true;
        } else {
            self.assert(&mut clause, GIVEN);
        }
    }

    /// The work done on clauses so far: a clock that is the same on every machine.
    #[inline]
    pub fn ticks(&self) -> u64 {
        self.ticks
    }
}
