//! The search of Doi, Matsumoto, Kaneda and Arakawa: put a cell outside or inside, prune by the
//! local rules and the one-loop rule, and go back to the last guess on a conflict. It learns
//! nothing.

use super::Search;
use super::state::{Reason, State};
use crate::Slitherlink;
use crate::lattice::{Lattice, Lit, OPEN};
use crate::local::Neighbourhood;
use tokeru_core::{Limit, Meter};

pub(super) struct Backtracking {
    state: State,
    exhausted: bool,
}

impl Backtracking {
    pub(super) fn new(puzzle: &Slitherlink, neighbourhood: Neighbourhood) -> Self {
        let mut state = State::new(puzzle, neighbourhood);
        let exhausted = state.start().is_err();
        Self { state, exhausted }
    }

    /// Takes back the last guess and sets its opposite, which then counts as a consequence of the
    /// guesses before it.
    fn retreat(&mut self) {
        let Some(guess) = self.state.decisions().next_back() else {
            self.exhausted = true;
            return;
        };
        self.state.backtrack(self.state.level() - 1, |_| {});
        self.state.set(!guess, Reason::Given);
    }
}

impl Search for Backtracking {
    fn lattice(&self) -> &Lattice {
        &self.state.lattice
    }

    fn advance(&mut self, meter: &mut Meter) -> Result<bool, Limit> {
        while !self.exhausted {
            let state = &mut self.state;
            if state
                .propagate()
                .and_then(|()| state.check_regions())
                .and_then(|()| state.propagate())
                .is_err()
            {
                self.retreat();
            } else if let Some(cell) = state
                .lattice
                .cells()
                .find(|&cell| state.lattice.value[cell] == OPEN)
            {
                meter.node()?;
                state.decide(Lit::new(cell, false));
            } else if state.paths.is_closed() {
                return Ok(true);
            } else {
                self.retreat();
            }
        }
        Ok(false)
    }

    fn reject(&mut self, _: &Meter) -> Result<(), Limit> {
        self.retreat();
        Ok(())
    }
}
