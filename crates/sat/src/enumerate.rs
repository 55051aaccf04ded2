//! Further solutions. Two count as different only if they differ in the variables of an answer.

use crate::lit::Lit;
use crate::solver::Solver;
use crate::trail::Trail;
use std::ops::ControlFlow;
use tokeru_core::{Limit, Meter};

impl Solver {
    /// The decisions on the trail, without the assumptions.
    fn decisions(&self) -> impl Iterator<Item = Lit> {
        let starts = &self.trail.starts[self.assumed.len()..];
        starts.iter().map(|&start| self.trail.literals[start])
    }

    /// Each of some variables as it is on the trail.
    fn values(&self, variables: &[Lit]) -> Vec<Lit> {
        let value = |&lit: &Lit| lit.is(self.trail.is_true(lit));
        variables.iter().map(value).collect()
    }

    /// Forbids the values that the solution on the trail gives to the `answer`.
    pub fn exclude(&mut self, answer: &[Lit]) {
        let differs = Vec::from_iter(self.values(answer).into_iter().map(|lit| !lit));
        // The decisions imply all the rest, so the far shorter clause of them follows.
        let supposed = self.assumed.iter().copied().chain(self.decisions());
        let departs = Vec::from_iter(supposed.map(|lit| !lit));
        self.clause(&differs);
        if self.tracer.is_none() {
            self.clause(&departs);
        }
    }

    /// Calls `visit` with a solution for each way to set the `answer`, until it breaks. No clause
    /// is added for a solution, so their number costs no memory.
    pub fn enumerate(
        &mut self,
        answer: &[Lit],
        meter: &mut Meter,
        visit: &mut dyn FnMut(&Trail) -> ControlFlow<()>,
    ) -> Result<(), Limit> {
        let mut is_in_answer = vec![false; self.variables()];
        for lit in answer {
            is_in_answer[lit.variable()] = true;
        }
        // A path in the tree of the answer's values, and for each step whether the other is done.
        let mut path = Vec::new();
        let mut is_second = Vec::new();
        loop {
            if self.solve(&path, meter)? {
                if visit(&self.trail).is_break() {
                    return Ok(());
                }
                if !self.decisions().all(|lit| is_in_answer[lit.variable()]) {
                    self.retrace(answer);
                }
                path.extend(self.decisions());
                is_second.resize(path.len(), false);
                self.assumed.clone_from(&path);
            }
            let Some(fork) = is_second.iter().rposition(|&is_second| !is_second) else {
                return Ok(());
            };
            path.truncate(fork + 1);
            is_second.truncate(fork + 1);
            path[fork] = !path[fork];
            is_second[fork] = true;
        }
    }

    /// Reaches the answer on the trail again, by deciding its own variables only.
    fn retrace(&mut self, answer: &[Lit]) {
        let values = self.values(answer);
        self.back_to(self.assumed.len());
        for lit in values {
            if self.trail.is_open(lit) {
                let holds = self.suppose(lit);
                assert!(holds, "a propagator refuses a part of a solution");
            }
        }
    }
}
