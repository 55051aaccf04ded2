//! The adapter to integer programming: 0-1 variables and linear rows, solved by microlp under a
//! budget.
//!
//! The library computes in floating point, so neither its solutions nor its failures are proofs.

use crate::Relation;
use microlp::{
    ComparisonOp, OptimizationDirection, Problem, ResumeOptions, SolveOptions, SolveOutcome,
    TerminationReason,
};
use std::collections::BTreeMap;
use std::time::Duration;
use tokeru_core::{Limit, Meter, part};

/// The library runs this long between two looks at the budget.
const SLICE: Duration = Duration::from_millis(50);
/// About what the library holds for each coefficient.
const BYTES_A_TERM: usize = 400;

type Solved = Result<Option<Vec<bool>>, Limit>;

part!(pub(crate) SOLVE: fn(&Program, &mut Meter) -> Solved = Program::branch_and_bound);

pub struct Program {
    problem: Problem,
    columns: Vec<microlp::Variable>,
    terms: usize,
}

impl Default for Program {
    fn default() -> Self {
        Self {
            problem: Problem::new(OptimizationDirection::Minimize),
            columns: Vec::new(),
            terms: 0,
        }
    }
}

impl Program {
    /// Adds a 0-1 variable, and returns its index.
    pub fn column(&mut self) -> usize {
        self.columns.push(self.problem.add_binary_var(0.0));
        self.columns.len() - 1
    }

    pub fn row(
        &mut self,
        terms: impl IntoIterator<Item = (usize, f64)>,
        relation: Relation,
        bound: f64,
    ) {
        let mut merged = BTreeMap::new();
        for (column, weight) in terms {
            *merged.entry(column).or_insert(0.0) += weight;
        }
        merged.retain(|_, weight| *weight != 0.0);
        self.terms += merged.len() + 1;
        let comparison = match relation {
            Relation::Equal => ComparisonOp::Eq,
            Relation::AtMost => ComparisonOp::Le,
            Relation::AtLeast => ComparisonOp::Ge,
        };
        let terms = Vec::from_iter(
            merged
                .into_iter()
                .map(|(column, weight)| (self.columns[column], weight)),
        );
        self.problem.add_constraint(terms, comparison, bound);
    }

    /// Values that seem to satisfy the rows, or `None` if the library finds none. A node is one of
    /// its branch and bound.
    pub fn solve(&self, meter: &mut Meter) -> Solved {
        SOLVE.get()(self, meter)
    }

    fn branch_and_bound(&self, meter: &mut Meter) -> Solved {
        meter.hold(BYTES_A_TERM * (self.terms + self.columns.len()))?;
        meter.spend(1)?;
        let nodes = |meter: &Meter| meter.counts_nodes().then(|| meter.nodes_left());
        let mut paid = 0;
        let mut options = SolveOptions::default();
        options.time_limit = Some(SLICE);
        options.node_limit = nodes(meter);
        let mut outcome = self.problem.solve_with(options);
        while let Ok(state) = outcome {
            let total = state.stats().nodes_solved;
            meter.spend(total.saturating_sub(paid))?;
            paid = total;
            if let SolveOutcome::Solution(found) = &state {
                let is_one = |&column| found.var_value(column) > 0.5;
                return Ok(Some(self.columns.iter().map(is_one).collect()));
            }
            if state.termination_reason() == TerminationReason::NodeLimit {
                return Err(Limit::Nodes);
            }
            let mut options = ResumeOptions::default();
            options.time_limit = Some(SLICE);
            options.node_limit = nodes(meter);
            outcome = state.resume_with(options);
        }
        Ok(None)
    }
}
