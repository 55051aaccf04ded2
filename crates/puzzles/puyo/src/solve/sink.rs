//! Where a search's solutions go, and why it stops.

use crate::Placement;
use std::ops::ControlFlow;
use tokeru_core::Limit;

/// Why a search came back early.
pub(super) enum Stop {
    Enough,
    Limit(Limit),
}

impl From<Limit> for Stop {
    fn from(limit: Limit) -> Self {
        Stop::Limit(limit)
    }
}

type Visit<'a> = dyn Fn(&[Placement]) -> ControlFlow<()> + Sync + 'a;

/// What is done with each solution.
#[derive(Clone, Copy)]
pub(super) enum Sink<'a> {
    Count,
    /// Hands it to a function, from any thread, until that breaks.
    Visit(&'a Visit<'a>),
}

impl Sink<'_> {
    pub(super) fn only_counts(&self) -> bool {
        matches!(self, Sink::Count)
    }

    /// Takes a solution, and returns what it adds to the count.
    pub(super) fn add(&self, path: &[Placement]) -> Result<u128, Stop> {
        match self {
            Sink::Visit(visit) if visit(path).is_break() => Err(Stop::Enough),
            _ => Ok(1),
        }
    }
}
