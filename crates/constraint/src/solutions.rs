//! Running a method on a model.

use crate::integer::Integer;
use crate::local::Local;
use crate::tree::Tree;
use crate::{Assignment, Model};
use tokeru_core::{Budget, Goal, Limit, Meter, Outcome, Tally, Verdict};

/// A way to solve a [`Model`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Tries every combination of values, and tests only complete ones.
    GenerateAndTest,
    /// Tests after each value, and turns back at the first broken constraint.
    Backtracking,
    /// Also removes the values that can no longer fit, and turns back when a variable has none.
    ForwardChecking,
    /// Forward checking that takes the variable with the fewest values next.
    DynamicOrdering,
    /// Local search from random values, with this seed. It proves nothing.
    MinConflicts(u64),
    /// Branch and bound by the microlp library. It computes in floating point, and proves nothing.
    IntegerProgramming,
}

impl Method {
    /// The methods by the names that `--engine` takes.
    pub const NAMED: &[(&str, Method)] = &[
        ("generate-and-test", Method::GenerateAndTest),
        ("backtracking", Method::Backtracking),
        ("forward-checking", Method::ForwardChecking),
        ("dynamic-ordering", Method::DynamicOrdering),
        ("min-conflicts", Method::MinConflicts(0)),
        ("integer-programming", Method::IntegerProgramming),
    ];

    /// Whether it finds every solution, so that it can count them and prove that there are no more.
    pub fn is_complete(self) -> bool {
        !matches!(self, Method::MinConflicts(_) | Method::IntegerProgramming)
    }
}

pub(crate) trait Engine {
    /// A solution that was not returned before, or `None` if the engine has no more to give.
    fn advance(&mut self, meter: &mut Meter) -> Result<Option<Vec<i64>>, Limit>;
}

/// The solutions of a model, each found when it is asked for and each different. When they end,
/// [`is_exhausted`](Self::is_exhausted) says whether that is because there are no more.
pub struct Solutions<'a> {
    model: &'a Model,
    method: Method,
    engine: Option<Box<dyn Engine + Send + 'a>>,
    meter: Meter,
    limit: Option<Limit>,
}

impl Solutions<'_> {
    /// Whether it is proved that there are no more solutions.
    pub fn is_exhausted(&self) -> bool {
        self.engine.is_none() && self.limit.is_none() && self.method.is_complete()
    }

    /// The limit that stopped the search, if one did.
    pub fn limit(&self) -> Option<Limit> {
        self.limit
    }

    /// The nodes so far: values tried, steps of local search, or nodes of branch and bound.
    pub fn nodes(&self) -> u64 {
        self.meter.nodes()
    }
}

impl Iterator for Solutions<'_> {
    type Item = Assignment;

    fn next(&mut self) -> Option<Assignment> {
        match self.engine.as_mut()?.advance(&mut self.meter) {
            Ok(Some(values)) => return Some(self.model.verified(values)),
            ended => (self.engine, self.limit) = (None, ended.err()),
        }
        None
    }
}

impl Model {
    /// Starts a search. The budget's clock runs from now.
    pub fn solutions(&self, method: Method, budget: &Budget) -> Solutions<'_> {
        let meter = Meter::start(budget);
        let limit = meter.poll().and_then(|()| meter.hold(self.bytes())).err();
        let engine = limit.is_none().then(|| -> Box<dyn Engine + Send> {
            match method {
                Method::MinConflicts(seed) => Box::new(Local::new(self, seed)),
                Method::IntegerProgramming => Box::new(Integer::new(self)),
                _ => Box::new(Tree::new(self, method)),
            }
        });
        Solutions {
            model: self,
            method,
            engine,
            meter,
            limit,
        }
    }

    /// Finds a solution and, for [`Goal::Uniqueness`], proves it unique or finds a second. A method that is not complete
    /// stops at the first, and gives "unknown" if it finds none.
    pub fn solve(&self, method: Method, goal: Goal, budget: &Budget) -> Outcome<Assignment> {
        let goal = if method.is_complete() {
            goal
        } else {
            Goal::First
        };
        let mut solutions = self.solutions(method, budget);
        let found =
            Vec::from_iter(
                solutions
                    .by_ref()
                    .take(if goal == Goal::Uniqueness { 2 } else { 1 }),
            );
        let outcome = if found.is_empty() && !solutions.is_exhausted() {
            Outcome::new(Verdict::Unknown, solutions.nodes(), solutions.limit)
        } else {
            Outcome::of_listing(
                found,
                goal,
                solutions.limit.map_or(Ok(()), Err),
                solutions.nodes(),
            )
        };
        outcome.holding(solutions.meter.peak())
    }

    /// Counts the solutions, or returns `None` if the method is not complete.
    pub fn count(&self, method: Method, budget: &Budget) -> Option<Tally> {
        let mut solutions = method
            .is_complete()
            .then(|| self.solutions(method, budget))?;
        Some(Tally::new(
            solutions.by_ref().count().into(),
            solutions.nodes(),
            solutions.limit,
        ))
    }
}
