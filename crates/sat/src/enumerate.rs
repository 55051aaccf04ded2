//! Further solutions. Two count as different only if they differ in the variables of an answer.

use crate::lit::Lit;
use crate::solver::Solver;
use crate::trail::Trail;
use std::ops::ControlFlow;
use tokeru_core::{Limit, Meter};

/// How far a listing of solutions has come, for a caller that asks for them one by one.
pub struct Enumeration {
    answer: Vec<Lit>,
    is_in_answer: Vec<bool>,
    /// A path in the tree of the answer's values, and for each step whether the other is done.
    path: Vec<Lit>,
    is_second: Vec<bool>,
    is_at_solution: bool,
}

impl Enumeration {
    /// A listing with a solution for each way to set the `answer`.
    pub fn new(solver: &Solver, answer: &[Lit]) -> Self {
        let mut is_in_answer = vec![false; solver.variables()];
        for lit in answer {
            is_in_answer[lit.variable()] = true;
        }
        Self {
            answer: answer.to_vec(),
            is_in_answer,
            path: Vec::new(),
            is_second: Vec::new(),
            is_at_solution: false,
        }
    }

    /// Leaves the next solution on the trail, or returns false, which ends the listing. The solver
    /// must be as the last call left it.
    pub fn advance(&mut self, solver: &mut Solver, meter: &mut Meter) -> Result<bool, Limit> {
        if std::mem::take(&mut self.is_at_solution) {
            self.descend(solver);
            if !self.turn() {
                return Ok(false);
            }
        }
        while !solver.solve(&self.path, meter)? {
            if !self.turn() {
                return Ok(false);
            }
        }
        self.is_at_solution = true;
        Ok(true)
    }

    /// Lengthens the path to the solution on the trail.
    fn descend(&mut self, solver: &mut Solver) {
        let is_in_answer = |lit: Lit| self.is_in_answer[lit.variable()];
        if !solver.decisions().all(is_in_answer) {
            solver.retrace(&self.answer);
        }
        self.path.extend(solver.decisions());
        self.is_second.resize(self.path.len(), false);
        solver.assumed.clone_from(&self.path);
    }

    /// Takes the last branch that is still untried. Returns false if there is none.
    fn turn(&mut self) -> bool {
        let Some(fork) = self.is_second.iter().rposition(|&is_second| !is_second) else {
            return false;
        };
        self.path.truncate(fork + 1);
        self.is_second.truncate(fork + 1);
        self.path[fork] = !self.path[fork];
        self.is_second[fork] = true;
        true
    }
}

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
        if self.hooks.tracer.is_none() {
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
        let mut enumeration = Enumeration::new(self, answer);
        while enumeration.advance(self, meter)? && visit(&self.trail).is_continue() {}
        Ok(())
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
