//! Constraints that are code, not clauses.

use crate::lit::Lit;
use crate::trail::{Conflict, Past, Trail};
use std::collections::VecDeque;

/// What a run of a propagator costs. One runs only when all that is cheaper has nothing to add.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    /// It looks at a few literals.
    Low,
    /// It looks at many, or does some reckoning.
    Medium,
    /// It goes over the whole puzzle. Such a propagator always runs once more on a complete trail,
    /// so it may sit out other runs.
    High,
}

/// A constraint that implies literals by itself.
///
/// It runs once at the start, and then whenever a literal that it watches has become true, its own
/// implications included. On a complete trail it must report any breach.
pub trait Propagator {
    /// What a run costs.
    fn cost(&self) -> Cost {
        Cost::Low
    }

    /// Adds to the trail what follows from it.
    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict>;

    /// Adds to `reason` some literals of the `past` that force `lit`. The past is the moment at
    /// which [`Trail::imply`] was called with `lit` and `tag`. If that call met a conflict, `lit`
    /// is false there, and that must not be among the reasons.
    fn explain(&mut self, lit: Lit, _tag: u32, _past: Past, _reason: &mut Vec<Lit>) {
        unreachable!("{lit:?} was implied without a reason, by a propagator that gives none");
    }

    /// Whether it keeps a state between runs, and so needs [`Self::undo`]. Few should.
    fn has_state(&self) -> bool {
        false
    }

    /// Only the first `kept` literals of the trail are about to remain.
    fn undo(&mut self, _trail: &Trail, _kept: usize) {}

    /// The bytes that it holds, if they are many.
    fn bytes(&self) -> usize {
        0
    }
}

/// What is known of each propagator, and those that wait to run.
#[derive(Default)]
pub(crate) struct Propagators {
    pub costs: Vec<Cost>,
    pub with_state: Vec<usize>,
    is_waiting: Vec<bool>,
    queues: [VecDeque<u32>; 3],
}

impl Propagators {
    pub fn add(&mut self, propagator: &dyn Propagator) -> u32 {
        let index = self.costs.len();
        if propagator.has_state() {
            self.with_state.push(index);
        }
        self.costs.push(propagator.cost());
        self.is_waiting.push(false);
        self.wake(index as u32);
        index as u32
    }

    #[inline]
    pub fn wake(&mut self, index: u32) {
        let is_waiting = &mut self.is_waiting[index as usize];
        if !*is_waiting {
            *is_waiting = true;
            self.queues[self.costs[index as usize] as usize].push_back(index);
        }
    }

    pub fn wake_costly(&mut self) {
        for index in 0..self.costs.len() {
            if self.costs[index] == Cost::High {
                self.wake(index as u32);
            }
        }
    }

    /// Takes the cheapest of those that wait.
    #[inline]
    pub fn next(&mut self) -> Option<u32> {
        let index = self.queues.iter_mut().find_map(VecDeque::pop_front)?;
        self.is_waiting[index as usize] = false;
        Some(index)
    }

    pub fn dismiss(&mut self) {
        while self.next().is_some() {}
    }
}
