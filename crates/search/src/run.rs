//! What all methods share while they search: the budget, and the bounds that they have proved.

use crate::Space;
use tokeru_core::{Limit, Meter};

/// The moves to a goal; `None` if the search has run out of states.
pub(crate) type Found<S> = Result<Option<Vec<<S as Space>::Move>>, Limit>;

/// A search that is under way.
pub(crate) struct Run<'a> {
    pub meter: &'a mut Meter,
    /// No solution costs less, whatever the estimate is worth.
    proved: u32,
    /// No solution costs less, if the estimate is admissible.
    estimated: u32,
    /// Whether an estimate that claims to be admissible was seen to be too high.
    pub saw_overestimate: bool,
}

impl<'a> Run<'a> {
    pub fn new(meter: &'a mut Meter) -> Self {
        Self {
            meter,
            proved: 0,
            estimated: 0,
            saw_overestimate: false,
        }
    }

    /// Notes a lower bound that does not rest on the estimate.
    pub fn raise_proved(&mut self, bound: u32) {
        self.proved = self.proved.max(bound);
    }

    /// Notes a lower bound that holds if the estimate is admissible.
    pub fn raise_estimated(&mut self, bound: u32) {
        self.estimated = self.estimated.max(bound);
    }

    /// The greatest lower bound that can be claimed.
    pub fn lower_bound<S: Space>(&self) -> u32 {
        if S::IS_ADMISSIBLE && !self.saw_overestimate {
            self.proved.max(self.estimated)
        } else {
            self.proved
        }
    }

    /// Catches a goal whose estimate is above 0.
    #[inline]
    pub fn check_estimate<S: Space>(&mut self, space: &S, state: &S::State, estimate: u32) {
        if S::IS_ADMISSIBLE && estimate > 0 && space.is_goal(state) {
            self.saw_overestimate = true;
        }
    }

    /// Catches an estimate along a solution that is above what the rest of that solution costs.
    pub fn check_solution<S: Space>(&mut self, space: &S, start: &S::State, path: &[S::Move]) {
        if !S::IS_ADMISSIBLE {
            return;
        }
        let mut remaining = cost_of(space, path);
        let mut state = start.clone();
        self.saw_overestimate |= u64::from(self.estimated) > remaining;
        self.saw_overestimate |= u64::from(space.estimate(start)) > remaining;
        for &step in path {
            remaining -= u64::from(space.cost(step));
            let foreseen = space.estimate_after(&state, step).unwrap_or(0);
            space.apply(&mut state, step);
            let estimate = space.estimate(&state).max(foreseen);
            self.saw_overestimate |= u64::from(estimate) > remaining;
        }
    }
}

/// What these moves cost in all.
pub(crate) fn cost_of<S: Space>(space: &S, path: &[S::Move]) -> u64 {
    path.iter().map(|&step| u64::from(space.cost(step))).sum()
}

/// The legal moves of a state, which `last` has led to unless it is the start.
#[inline]
pub(crate) fn next_moves<S: Space>(space: &S, state: &S::State, last: Option<S::Move>) -> S::Moves {
    match last {
        Some(last) => space.moves_after(state, last),
        None => space.moves(state),
    }
}
