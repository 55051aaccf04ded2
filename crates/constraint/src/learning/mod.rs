//! Clause learning. The variables become literals, and all-different becomes at-most-one groups.
//! Every other constraint is a propagator, which gives its reasons only when a conflict asks, so
//! nothing is larger than the model. A node is a decision or a conflict.

mod custom;
mod different;
mod integer;
mod linear;
mod table;

use crate::method::Engine;
use crate::model::{Constraint, Rule};
use crate::{Model, Relation};
use custom::Custom;
use integer::Integer;
use linear::AtMost;
use std::sync::Arc;
use table::Table;
use tokeru_core::{Limit, Meter};
use tokeru_sat::{Enumeration, Lit, Parked, Propagator, Solver};

/// About what a value takes in the solver, with its literals and their clauses.
const BYTES_A_VALUE: usize = 500;
/// About what a value takes in each constraint on its variable.
const BYTES_A_USE: usize = 48;

/// Makes a propagator anew. The solver is parked between solutions, so that they may be asked for
/// on any thread.
type Maker = Box<dyn Fn() -> Box<dyn Propagator> + Send>;

/// A model as the solver knows it.
struct Encoding {
    integers: Vec<Arc<Integer>>,
    makers: Vec<Maker>,
}

impl Encoding {
    fn new(model: &Model, solver: &mut Solver, meter: &Meter) -> Result<Self, Limit> {
        let mut encoding = Self {
            integers: Vec::new(),
            makers: Vec::new(),
        };
        let is_linear =
            |&index: &usize| matches!(model.constraints[index].rule, Rule::Linear { .. });
        for (values, watchers) in model.domains.iter().zip(&model.watchers) {
            meter.poll()?;
            let integer = if watchers.iter().any(is_linear) {
                Integer::with_bounds(values, solver)
            } else {
                Integer::new(values, solver)
            };
            encoding.integers.push(Arc::new(integer));
        }
        let clock = Arc::new(meter.clone());
        for constraint in &model.constraints {
            meter.poll()?;
            encoding.state(constraint, solver, &clock);
        }
        Ok(encoding)
    }

    fn state(&mut self, constraint: &Constraint, solver: &mut Solver, clock: &Arc<Meter>) {
        if constraint.scope.is_empty() {
            solver.clause(&[Lit::TRUE.is(constraint.holds(&[]))]);
            return;
        }
        let integer = |&variable: &usize| self.integers[variable].clone();
        let scope = Vec::from_iter(constraint.scope.iter().map(integer));
        match &constraint.rule {
            Rule::AllDifferent { offsets } => different::state(&scope, offsets, solver),
            Rule::Linear {
                weights,
                relation,
                bound,
            } => {
                for (sign, other) in [(1, Relation::AtLeast), (-1, Relation::AtMost)] {
                    if *relation != other {
                        let weights = weights.iter().map(|&weight| sign * i128::from(weight));
                        let terms = constraint.scope.iter().copied().zip(weights);
                        let sum = AtMost::new(terms, sign * i128::from(*bound), &self.integers);
                        self.add(sum.watched(), sum, solver);
                    }
                }
            }
            Rule::Table { tuples } => {
                let table = Table::new(&scope, tuples);
                self.add(table.watched(), table, solver);
            }
            Rule::Custom { may_hold } => {
                let custom = Custom::new(&scope, may_hold.clone(), clock.clone());
                self.add(custom.watched(), custom, solver);
            }
        }
    }

    fn add(
        &mut self,
        watched: Vec<Lit>,
        propagator: impl Propagator + Clone + Send + 'static,
        solver: &mut Solver,
    ) {
        let make: Maker = Box::new(move || Box::new(propagator.clone()));
        solver.propagator(make(), watched);
        self.makers.push(make);
    }
}

/// A search that has begun.
struct Search {
    encoding: Encoding,
    solver: Parked,
    enumeration: Enumeration,
}

pub(crate) struct Learning<'a> {
    model: &'a Model,
    /// The bytes that are held beside the solver's.
    held: usize,
    search: Option<Search>,
}

impl<'a> Learning<'a> {
    pub fn new(model: &'a Model) -> Self {
        let variables = model.domains.iter().zip(&model.watchers);
        let uses: usize = variables
            .map(|(values, watchers)| values.len() * watchers.len())
            .sum();
        Self {
            model,
            held: model
                .bytes()
                .saturating_add(uses.saturating_mul(BYTES_A_USE)),
            search: None,
        }
    }

    fn begin(&self, meter: &Meter) -> Result<Search, Limit> {
        let values: usize = self.model.domains.iter().map(Vec::len).sum();
        meter.hold(
            self.held
                .saturating_add(values.saturating_mul(BYTES_A_VALUE)),
        )?;
        let mut solver = Solver::new();
        let encoding = Encoding::new(self.model, &mut solver, meter)?;
        // The values decide every literal, so different trails are different solutions.
        let all = Vec::from_iter((1..solver.variables()).map(Lit::of));
        Ok(Search {
            encoding,
            enumeration: Enumeration::new(&solver, &all),
            solver: solver.park(),
        })
    }
}

impl Engine for Learning<'_> {
    fn advance(&mut self, meter: &mut Meter) -> Result<Option<Vec<i64>>, Limit> {
        if self.model.domains.iter().any(Vec::is_empty) {
            return Ok(None);
        }
        let mut search = match self.search.take() {
            Some(search) => search,
            None => self.begin(meter)?,
        };
        let propagators = search.encoding.makers.iter().map(|make| make());
        let mut solver = search.solver.resume(propagators.collect());
        if !meter.reserve(self.held, |meter| {
            search.enumeration.advance(&mut solver, meter)
        })? {
            return Ok(None);
        }
        let integers = search.encoding.integers.iter();
        let values = integers
            .map(|integer| integer.value(solver.trail()))
            .collect();
        search.solver = solver.park();
        self.search = Some(search);
        Ok(Some(values))
    }
}
