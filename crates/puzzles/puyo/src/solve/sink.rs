//! Where a search's solutions go, and why it stops.

use crate::Placement;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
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
    /// Hands it to a function, from any thread, until that breaks. The flag is set by the first.
    Visit(&'a Visit<'a>, &'a AtomicBool),
}

impl Sink<'_> {
    pub(super) fn only_counts(&self) -> bool {
        matches!(self, Sink::Count)
    }

    /// Whether it wants solutions, and has had none.
    pub(super) fn is_empty(&self) -> bool {
        matches!(self, Sink::Visit(_, has_any) if !has_any.load(Relaxed))
    }

    /// Takes a solution, and returns what it adds to the count.
    pub(super) fn add(&self, path: &[Placement]) -> Result<u128, Stop> {
        match self {
            Sink::Count => Ok(1),
            Sink::Visit(visit, has_any) => {
                has_any.store(true, Relaxed);
                match visit(path) {
                    ControlFlow::Break(()) => Err(Stop::Enough),
                    ControlFlow::Continue(()) => Ok(1),
                }
            }
        }
    }
}
