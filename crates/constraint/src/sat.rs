//! The adapter to SAT: clauses, solved by batsat under a budget.

pub use batsat::Lit;
use batsat::{Callbacks, Solver, SolverInterface, SolverOpts, lbool};
use std::cell::{Cell, RefCell};
use tokeru_core::{Limit, Meter};

/// The library asks before each decision whether to stop, which is where the budget is paid.
#[derive(Default)]
struct BudgetCallbacks {
    meter: RefCell<Option<Meter>>,
    limit: Cell<Option<Limit>>,
    bytes: usize,
}

fn bytes_of(clause: &[Lit]) -> usize {
    64 + 8 * clause.len()
}

impl Callbacks for BudgetCallbacks {
    fn on_new_clause(&mut self, clause: &[Lit], _: batsat::ClauseKind) {
        self.bytes += bytes_of(clause);
    }

    fn on_delete_clause(&mut self, clause: &[Lit]) {
        self.bytes = self.bytes.saturating_sub(bytes_of(clause));
    }

    fn stop(&self) -> bool {
        if self.limit.get().is_none()
            && let Some(meter) = self.meter.borrow_mut().as_mut()
        {
            let paid = meter.node().and_then(|()| meter.hold(self.bytes));
            self.limit.set(paid.err());
        }
        self.limit.get().is_some()
    }
}

/// Reads the library's answer. "Undefined" is never a proof. If the budget did not cause it, one of
/// the library's own limits on its steps did.
fn is_satisfiable(answer: lbool, limit: Option<Limit>) -> Result<bool, Limit> {
    if answer == lbool::TRUE {
        Ok(true)
    } else if answer == lbool::FALSE {
        Ok(false)
    } else {
        Err(limit.unwrap_or(Limit::Nodes))
    }
}

pub struct Sat(Solver<BudgetCallbacks>);

impl Default for Sat {
    fn default() -> Self {
        Self(Solver::new(
            SolverOpts::default(),
            BudgetCallbacks::default(),
        ))
    }
}

impl Sat {
    /// Adds a variable, and returns the literal that says it is true.
    pub fn variable(&mut self) -> Lit {
        self.0.cb_mut().bytes += 128;
        Lit::new(self.0.new_var_default(), true)
    }

    pub fn clause(&mut self, literals: impl IntoIterator<Item = Lit>) {
        let mut clause = Vec::from_iter(literals);
        self.0.cb_mut().bytes += bytes_of(&clause);
        self.0.add_clause_reuse(&mut clause);
    }

    /// Whether the clauses can be satisfied. A node is a decision.
    pub fn solve(&mut self, meter: &mut Meter) -> Result<bool, Limit> {
        // The callbacks must own the meter. They get this one, since a clone would count the
        // clauses' memory a second time.
        let lent = std::mem::replace(meter, meter.clone());
        self.0.cb().meter.replace(Some(lent));
        let answer = self.0.solve_limited(&[]);
        if let Some(spent) = self.0.cb().meter.take() {
            *meter = spent;
        }
        is_satisfiable(answer, self.0.cb().limit.take())
    }

    /// A literal's value in the last solution.
    pub fn value(&self, literal: Lit) -> bool {
        self.0.value_lit(literal) == lbool::TRUE
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tokeru_core::Budget;

    #[test]
    fn undefined_is_never_taken_for_unsatisfiable() {
        assert_eq!(is_satisfiable(lbool::UNDEF, None), Err(Limit::Nodes));
        assert_eq!(
            is_satisfiable(lbool::UNDEF, Some(Limit::Time)),
            Err(Limit::Time)
        );
        assert_eq!(is_satisfiable(lbool::FALSE, Some(Limit::Time)), Ok(false));
        assert_eq!(is_satisfiable(lbool::TRUE, None), Ok(true));
    }

    #[test]
    fn a_stopped_search_can_go_on_and_holds_its_memory_once() {
        let mut sat = Sat::default();
        let literals = [(); 9].map(|()| sat.variable());
        sat.clause(literals);
        let mut short = Meter::start(&Budget::unlimited().with_nodes(1));
        assert_eq!(sat.solve(&mut short), Err(Limit::Nodes));
        let mut meter = Meter::start(&Budget::unlimited());
        assert_eq!(sat.solve(&mut meter), Ok(true));
        let peak = meter.peak();
        assert_eq!(sat.solve(&mut meter), Ok(true));
        assert_eq!(meter.peak(), peak);
    }
}
