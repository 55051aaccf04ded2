//! Running a survey's units, and what comes of them all.

use serde::Serialize;
use std::ops::ControlFlow;
use tokeru_core::{Budget, Message, SharedMemory};

/// The answer of a survey.
#[derive(Serialize)]
pub(super) struct Surveyed<R> {
    pub(super) records: Vec<R>,
    pub(super) warnings: Vec<Message>,
}

/// Runs so many units on the budget's threads, and hands on their results in order.
pub(super) fn run<R: Send>(
    units: u64,
    budget: &Budget,
    work: impl Fn(u64, &Budget) -> R + Sync,
    sink: impl FnMut(R) -> ControlFlow<()>,
) {
    let memory = SharedMemory::new(budget.clone().with_threads(1));
    let work = |unit| memory.run(|budget| work(unit, budget));
    tokeru_jobs::in_order(budget.threads(), 0..units, work, sink);
}
