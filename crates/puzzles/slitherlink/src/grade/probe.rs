//! Look-ahead: suppose an edge, and see whether propagation ends in a contradiction.

use crate::lattice::{Lit, OPEN};
use crate::solve::state::{Reason, State};
use tokeru_core::{Limit, Meter};

/// A failed supposition.
pub(super) struct Refutation {
    /// The supposition and the marks that lead from it to the contradiction.
    pub chain: Vec<Lit>,
    pub broken: Reason,
}

impl State {
    /// For each open edge, the opposite of what `truth` has there. Only these suppositions can
    /// fail.
    pub(super) fn wrong_guesses(&self, truth: &[bool]) -> Vec<Lit> {
        let open = (0..truth.len())
            .filter(|&at| self.lattice.value[at] == OPEN && self.lattice.is_edge(at));
        open.map(|edge| Lit::new(edge, !truth[edge])).collect()
    }

    /// Supposes `lit` and lets `look` see the state; `look` is told whether there is a conflict.
    fn suppose<T>(&mut self, lit: Lit, look: impl FnOnce(&mut Self, bool) -> T) -> T {
        let level = self.level();
        self.decide(lit);
        let failed = self.propagate().is_err();
        let seen = look(self, failed);
        self.backtrack(level, |_| {});
        seen
    }

    pub(super) fn fails(&mut self, lit: Lit) -> bool {
        self.suppose(lit, |_, failed| failed)
    }

    /// Supposes `lit` at level 0, and returns the marks that the contradiction rests on.
    pub(super) fn refute(&mut self, lit: Lit) -> Option<Refutation> {
        self.suppose(lit, |state, failed| {
            let mut needed = failed.then(|| state.conflict.clone())?;
            let mut chain = Vec::new();
            for index in (state.levels[0].0..state.trail.len()).rev() {
                let step = state.trail[index];
                if needed.contains(&step) {
                    needed.retain(|&other| other != step && state.level_of(other) > 0);
                    if state.lattice.is_edge(step.at()) {
                        chain.push(step);
                    }
                    if step != lit {
                        state.explain(step, &mut needed);
                    }
                }
            }
            chain.reverse();
            Some(Refutation {
                chain,
                broken: state.broken,
            })
        })
    }

    /// Supposes `lit`, and looks ahead from the edges next to its consequences. If that ends in a
    /// contradiction, returns the supposition and what each inner look-ahead proved.
    pub(super) fn refute_deeply(
        &mut self,
        lit: Lit,
        meter: &mut Meter,
    ) -> Result<Option<Refutation>, Limit> {
        self.suppose(lit, |state, mut failed| {
            let start = state.levels[0].0;
            let stride = state.lattice.stride;
            let mut chain = vec![lit];
            let mut next = start;
            while let Some(&near) = state.trail.get(next).filter(|_| !failed) {
                next += 1;
                let at = near.at();
                // The edges that share a dot or a cell with this one.
                let neighbours = [1 + stride, stride - 1, 2, 2 * stride]
                    .into_iter()
                    .flat_map(|step| [at - step, at + step]);
                for guess in
                    neighbours.flat_map(|edge| [Lit::new(edge, true), Lit::new(edge, false)])
                {
                    if !failed
                        && state.lattice.is_edge(guess.at())
                        && state.lattice.value[guess.at()] == OPEN
                    {
                        meter.node()?;
                        if state.fails(guess) {
                            chain.push(!guess);
                            state.set(!guess, Reason::Given);
                            failed = state.propagate().is_err();
                        }
                    }
                }
            }
            Ok(failed.then_some(Refutation {
                chain,
                broken: state.broken,
            }))
        })
    }
}
