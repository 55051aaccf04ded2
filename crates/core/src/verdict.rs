//! What a search found.

use crate::{BigUint, InputError, Limit, malformed};
use std::time::Duration;

/// What an optimal solution has the fewest of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Metric {
    /// Moves.
    Moves,
    /// Sokoban's pushes.
    Pushes,
}

impl Metric {
    /// `moves` or `pushes`.
    pub fn name(self) -> &'static str {
        ["moves", "pushes"][self as usize]
    }
}

impl std::str::FromStr for Metric {
    type Err = InputError;

    fn from_str(name: &str) -> Result<Self, InputError> {
        let found = [Metric::Moves, Metric::Pushes]
            .into_iter()
            .find(|metric| metric.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| malformed!("unknown-metric"))
    }
}

/// How much a solver must find out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Stop at the first solution.
    First,
    /// Also prove the solution unique, or find a second.
    Uniqueness,
    /// Find a solution with the fewest of these, and prove it so.
    Optimal(Metric),
}

/// The answer to "can it be solved?". `Unique` and `Unsolvable` are proofs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict<S> {
    /// This solution is the only one.
    Unique(S),
    /// Two different solutions; there may be more.
    Ambiguous(S, S),
    /// A solution. Uniqueness was not asked for, or a limit left it open.
    Solved(S),
    /// There is no solution.
    Unsolvable,
    /// A limit stopped the search first.
    Unknown,
}

impl<S> Verdict<S> {
    /// The first solution, if one was found.
    pub fn solution(&self) -> Option<&S> {
        match self {
            Verdict::Unique(solution)
            | Verdict::Ambiguous(solution, _)
            | Verdict::Solved(solution) => Some(solution),
            Verdict::Unsolvable | Verdict::Unknown => None,
        }
    }
}

/// A verdict with what it cost.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome<S> {
    /// What was found.
    pub verdict: Verdict<S>,
    /// The nodes searched.
    pub nodes: u64,
    /// The limit that left something undecided, if one did.
    pub limit: Option<Limit>,
    /// Whether the solution is proved to cost the least.
    pub optimal: bool,
    /// No solution costs less, where solutions have a cost.
    pub lower_bound: Option<u64>,
    /// The most bytes that the search held, or 0 if it does not say.
    pub memory: usize,
    /// The time that went into building or loading tables.
    pub table_time: Duration,
}

#[doc(hidden)]
impl<S> Outcome<S> {
    /// With a lower bound, and the cost of the solution if there is one.
    #[must_use]
    pub fn bounded(self, lower_bound: u64, cost: Option<u64>) -> Self {
        let is_unsolvable = matches!(self.verdict, Verdict::Unsolvable);
        Self {
            optimal: cost == Some(lower_bound),
            lower_bound: (!is_unsolvable).then_some(lower_bound),
            ..self
        }
    }

    #[must_use]
    pub fn holding(self, memory: usize) -> Self {
        Self { memory, ..self }
    }

    pub fn map<T>(self, mut convert: impl FnMut(S) -> T) -> Outcome<T> {
        let Self {
            verdict,
            nodes,
            limit,
            optimal,
            lower_bound,
            memory,
            table_time,
        } = self;
        let verdict = match verdict {
            Verdict::Unique(solution) => Verdict::Unique(convert(solution)),
            Verdict::Ambiguous(one, other) => Verdict::Ambiguous(convert(one), convert(other)),
            Verdict::Solved(solution) => Verdict::Solved(convert(solution)),
            Verdict::Unsolvable => Verdict::Unsolvable,
            Verdict::Unknown => Verdict::Unknown,
        };
        Outcome {
            verdict,
            nodes,
            limit,
            optimal,
            lower_bound,
            memory,
            table_time,
        }
    }

    pub fn new(verdict: Verdict<S>, nodes: u64, limit: Option<Limit>) -> Self {
        Self {
            verdict,
            nodes,
            limit,
            optimal: false,
            lower_bound: None,
            memory: 0,
            table_time: Duration::ZERO,
        }
    }

    /// The outcome of a search that lists solutions. `ended` is `Ok` if it reached `goal` or ran
    /// out of solutions.
    pub fn of_listing(found: Vec<S>, goal: Goal, ended: Result<(), Limit>, nodes: u64) -> Self {
        let mut found = found.into_iter();
        let verdict = match (found.next(), found.next(), ended) {
            (Some(first), Some(second), _) => Verdict::Ambiguous(first, second),
            (Some(only), None, Ok(())) if goal == Goal::Uniqueness => Verdict::Unique(only),
            (Some(first), None, _) => Verdict::Solved(first),
            (None, _, Ok(())) => Verdict::Unsolvable,
            (None, _, Err(_)) => Verdict::Unknown,
        };
        Self::new(verdict, nodes, ended.err())
    }
}

/// A number of solutions.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The exact number when `limit` is `None`; otherwise a lower bound.
    pub count: BigUint,
    /// The nodes searched.
    pub nodes: u64,
    /// The limit that stopped the count, if one did.
    pub limit: Option<Limit>,
}

#[doc(hidden)]
impl Tally {
    pub fn new(count: BigUint, nodes: u64, limit: Option<Limit>) -> Self {
        Self {
            count,
            nodes,
            limit,
        }
    }
}
