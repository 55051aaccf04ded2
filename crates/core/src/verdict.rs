//! What a search found.

use crate::{BigUint, Limit};

/// How much a solver must find out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Stop at the first solution.
    First,
    /// Also prove the solution unique, or find a second.
    Uniqueness,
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
            Verdict::Unique(solution) | Verdict::Ambiguous(solution, _) | Verdict::Solved(solution) => Some(solution),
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
}

#[doc(hidden)]
impl<S> Outcome<S> {
    pub fn new(verdict: Verdict<S>, nodes: u64, limit: Option<Limit>) -> Self {
        Self { verdict, nodes, limit }
    }

    /// The outcome of a search that lists solutions: `ended` is `Ok` if it reached `goal` or ran out of solutions.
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
        Self { count, nodes, limit }
    }
}
