//! Running a method on a model.

use crate::integer::Integer;
use crate::learning::Learning;
use crate::local::Local;
use crate::method::{Engine, Method};
use crate::tree::Tree;
use crate::{Assignment, Model};
use tokeru_core::{Budget, Goal, Limit, Meter, Outcome, Tally, Verdict};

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

    /// The nodes so far: values tried, steps of local search, nodes of branch and bound, or
    /// decisions and conflicts.
    pub fn nodes(&self) -> u64 {
        self.meter.nodes()
    }
}

impl Iterator for Solutions<'_> {
    type Item = Assignment;

    fn next(&mut self) -> Option<Assignment> {
        let found = self.engine.as_mut()?.advance(&mut self.meter);
        if let Ok(Some(values)) = found {
            return Some(self.model.verified(values));
        }
        self.engine = None;
        self.limit = found.err();
        None
    }
}

impl Model {
    fn engine(&self, method: Method) -> Box<dyn Engine + Send + '_> {
        match method {
            Method::MinConflicts(seed) => Box::new(Local::new(self, seed)),
            Method::IntegerProgramming => Box::new(Integer::new(self)),
            Method::Learning => Box::new(Learning::new(self)),
            _ => Box::new(Tree::new(self, method)),
        }
    }

    /// Starts a search. The budget's clock runs from now.
    pub fn solutions(&self, method: Method, budget: &Budget) -> Solutions<'_> {
        let meter = Meter::start(budget);
        let limit = meter.poll().and_then(|()| meter.hold(self.bytes())).err();
        let engine = limit.is_none().then(|| self.engine(method));
        Solutions {
            model: self,
            method,
            engine,
            meter,
            limit,
        }
    }

    /// Finds a solution and, for [`Goal::Uniqueness`], proves it unique or finds a second. A method
    /// that is not complete stops at the first, and gives "unknown" if it finds none.
    pub fn solve(&self, method: Method, goal: Goal, budget: &Budget) -> Outcome<Assignment> {
        let goal = if method.is_complete() {
            goal
        } else {
            Goal::First
        };
        let mut solutions = self.solutions(method, budget);
        let wanted = if goal == Goal::Uniqueness { 2 } else { 1 };
        let found = Vec::from_iter(solutions.by_ref().take(wanted));
        let outcome = if found.is_empty() && !solutions.is_exhausted() {
            Outcome::new(Verdict::Unknown, solutions.nodes(), solutions.limit)
        } else {
            let ended = solutions.limit.map_or(Ok(()), Err);
            Outcome::of_listing(found, goal, ended, solutions.nodes())
        };
        outcome.holding(solutions.meter.peak())
    }

    /// Counts the solutions, or returns `None` if the method is not complete.
    pub fn count(&self, method: Method, budget: &Budget) -> Option<Tally> {
        if !method.is_complete() {
            return None;
        }
        let mut solutions = self.solutions(method, budget);
        let count = solutions.by_ref().count();
        Some(Tally::new(count.into(), solutions.nodes(), solutions.limit))
    }
}
