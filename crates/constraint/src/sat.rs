//! The adapter to SAT: clauses, solved by batsat under a budget.

pub use batsat::Lit;
use batsat::{Callbacks, Solver, SolverInterface, SolverOpts, lbool};
use std::cell::{Cell, RefCell};
use tokeru_core::{Limit, Meter};

/// The library asks before each decision whether to stop, which is where the budget is paid.
#[derive(Default)]
struct Watchdog {
    meter: RefCell<Option<Meter>>,
    limit: Cell<Option<Limit>>,
    bytes: usize,
}

fn bytes_of(clause: &[Lit]) -> usize {
    64 + 8 * clause.len()
}

impl Callbacks for Watchdog {
    fn on_new_clause(&mut self, clause: &[Lit], _: batsat::ClauseKind) {
        self.bytes += bytes_of(clause);
    }

    fn on_delete_clause(&mut self, clause: &[Lit]) {
        self.bytes = self.bytes.saturating_sub(bytes_of(clause));
    }

    fn stop(&self) -> bool {
        if let (Some(meter), None) = (&mut *self.meter.borrow_mut(), self.limit.get()) {
            self.limit
                .set(meter.node().and_then(|()| meter.hold(self.bytes)).err());
        }
        self.limit.get().is_some()
    }
}

pub struct Sat(Solver<Watchdog>);

impl Default for Sat {
    fn default() -> Self {
        Self(Solver::new(SolverOpts::default(), Watchdog::default()))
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
        self.0.cb().meter.replace(Some(meter.clone()));
        let answer = self.0.solve_limited(&[]);
        self.0
            .cb()
            .meter
            .take()
            .into_iter()
            .for_each(|spent| *meter = spent);
        match self.0.cb().limit.take() {
            Some(limit) if answer == lbool::UNDEF => Err(limit),
            _ => Ok(answer == lbool::TRUE),
        }
    }

    /// A literal's value in the last solution.
    pub fn value(&self, literal: Lit) -> bool {
        self.0.value_lit(literal) == lbool::TRUE
    }
}
