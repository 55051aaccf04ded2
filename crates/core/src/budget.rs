//! Limits on a search: time, memory, nodes and cancellation in one value.

use crate::TableStore;
use std::fmt;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

/// The limit that stopped a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// The time ran out.
    Time,
    /// The search needed more memory than it was allowed.
    Memory,
    /// The nodes ran out.
    Nodes,
    /// The search was cancelled.
    Cancelled,
}

impl Limit {
    /// The word for this limit in result records.
    pub fn name(self) -> &'static str {
        match self {
            Limit::Time => "time",
            Limit::Memory => "memory",
            Limit::Nodes => "nodes",
            Limit::Cancelled => "cancelled",
        }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Limit::Time => "the time limit ran out",
            Limit::Memory => "the memory limit was reached",
            Limit::Nodes => "the node limit ran out",
            Limit::Cancelled => "the search was interrupted",
        })
    }
}

impl std::error::Error for Limit {}

/// A switch that stops searches from another thread. Clones share the switch.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A switch that has not been thrown.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops every search whose budget holds this switch.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether the switch has been thrown.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// What one call may spend. Each call that is handed a budget starts it afresh.
///
/// ```
/// # use tokeru_core::Budget;
/// # use std::time::Duration;
/// let budget = Budget::unlimited().with_time(Duration::from_secs(1)).with_memory(64 << 20);
/// ```
#[derive(Clone, Debug)]
pub struct Budget {
    time: Option<Duration>,
    memory: usize,
    nodes: u64,
    threads: usize,
    cancel: Vec<Cancel>,
    clock: fn() -> Duration,
    tables: Option<Arc<dyn TableStore>>,
}

fn system_clock() -> Duration {
    static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);
    EPOCH.elapsed()
}

impl Default for Budget {
    fn default() -> Self {
        Self::unlimited()
    }
}

impl Budget {
    /// No limits.
    pub fn unlimited() -> Self {
        Self {
            time: None,
            memory: usize::MAX,
            nodes: u64::MAX,
            threads: 1,
            cancel: Vec::new(),
            clock: system_clock,
            tables: None,
        }
    }

    /// Stops after this much time.
    #[must_use]
    pub fn with_time(self, time: Duration) -> Self {
        Self {
            time: Some(time),
            ..self
        }
    }

    /// Stops before the search's own tables pass this many bytes.
    #[must_use]
    pub fn with_memory(self, bytes: usize) -> Self {
        Self {
            memory: bytes,
            ..self
        }
    }

    /// Stops after this many nodes. Unlike a time limit, this gives the same result on every machine.
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// Lets one hard puzzle use this many threads, where its solver can. Only the verdict is then the same on every run,
    /// so a search under a node limit keeps to one.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self {
            threads: threads.max(1),
            ..self
        }
    }

    /// Stops when the switch is thrown. A budget may hold several.
    #[must_use]
    pub fn with_cancel(mut self, cancel: Cancel) -> Self {
        self.cancel.push(cancel);
        self
    }

    /// Keeps solvers' tables in a store. Without one they last as long as the process.
    #[must_use]
    pub fn with_tables(self, store: Arc<dyn TableStore>) -> Self {
        Self {
            tables: Some(store),
            ..self
        }
    }

    /// Reads the time from `clock`, which must never run backwards. It is called only under a time limit, and to time
    /// the building of tables.
    #[must_use]
    pub fn with_clock(self, clock: fn() -> Duration) -> Self {
        Self { clock, ..self }
    }
}

/// A budget that is being spent.
#[derive(Clone, Debug)]
pub struct Meter {
    /// The most bytes held. Clones and forks share it.
    peak: Arc<AtomicUsize>,
    budget: Budget,
    deadline: Option<Duration>,
    nodes: u64,
    excused: Duration,
}

impl Meter {
    /// Reading the clock costs about as much as a cheap node, so it is read once in this many.
    const POLL_INTERVAL: u64 = 64;

    /// Starts the clock.
    pub fn start(budget: &Budget) -> Self {
        let deadline = budget
            .time
            .map(|time| (budget.clock)().saturating_add(time));
        Self {
            peak: Arc::default(),
            budget: budget.clone(),
            deadline,
            nodes: 0,
            excused: Duration::ZERO,
        }
    }

    /// Pays for one node.
    #[inline]
    pub fn node(&mut self) -> Result<(), Limit> {
        if self.nodes >= self.budget.nodes {
            return Err(Limit::Nodes);
        }
        self.nodes += 1;
        if self.nodes.is_multiple_of(Self::POLL_INTERVAL) {
            self.poll()
        } else {
            Ok(())
        }
    }

    /// Pays for nodes that are too cheap to be paid for one by one.
    pub fn spend(&mut self, nodes: u64) -> Result<(), Limit> {
        let is_short = nodes > self.nodes_left();
        self.nodes += nodes.min(self.nodes_left());
        if is_short {
            Err(Limit::Nodes)
        } else {
            self.poll()
        }
    }

    /// Builds or loads tables. The meter that `work` gets has no limit on time or nodes, and the clock stands still.
    pub fn excuse<T>(&mut self, work: impl FnOnce(&Meter) -> T) -> T {
        let start = (self.budget.clock)();
        let result = work(&Self::start(&Budget {
            time: None,
            nodes: u64::MAX,
            ..self.budget.clone()
        }));
        let taken = (self.budget.clock)().saturating_sub(start);
        (self.deadline, self.excused) = (
            self.deadline.map(|deadline| deadline.saturating_add(taken)),
            self.excused + taken,
        );
        result
    }

    /// The time that tables have taken.
    pub fn excused(&self) -> Duration {
        self.excused
    }

    /// The store for tables.
    pub fn tables(&self) -> Option<&dyn TableStore> {
        self.budget.tables.as_deref()
    }

    /// Whether there is a node limit, under which a result must not depend on what is cached.
    pub fn counts_nodes(&self) -> bool {
        self.budget.nodes != u64::MAX
    }

    /// Fails if the search must stop now.
    pub fn poll(&self) -> Result<(), Limit> {
        if self.budget.cancel.iter().any(Cancel::is_cancelled) {
            Err(Limit::Cancelled)
        } else if self
            .deadline
            .is_some_and(|deadline| (self.budget.clock)() >= deadline)
        {
            Err(Limit::Time)
        } else if self.budget.nodes == 0 {
            Err(Limit::Nodes)
        } else {
            Ok(())
        }
    }

    /// Fails if holding `bytes` in all would pass the memory limit.
    #[inline]
    pub fn hold(&self, bytes: usize) -> Result<(), Limit> {
        if bytes > self.budget.memory {
            return Err(Limit::Memory);
        } else if bytes > self.peak() {
            self.peak.store(bytes, Ordering::Relaxed);
        }
        Ok(())
    }

    /// Runs `work` with so many bytes of the memory limit already taken.
    pub fn reserve<T>(&mut self, bytes: usize, work: impl FnOnce(&mut Meter) -> T) -> T {
        let whole = self.budget.memory;
        self.budget.memory = whole.saturating_sub(bytes);
        let result = work(self);
        self.budget.memory = whole;
        result
    }

    /// The most bytes that have been held.
    #[inline]
    pub fn peak(&self) -> usize {
        self.peak.load(Ordering::Relaxed)
    }

    /// Whether the time or the nodes are limited, so that a search that might never end will.
    pub fn is_bounded(&self) -> bool {
        self.deadline.is_some() || self.budget.nodes != u64::MAX
    }

    /// The threads that the search may use.
    pub fn threads(&self) -> usize {
        if self.budget.nodes == u64::MAX {
            self.budget.threads
        } else {
            1
        }
    }

    /// Runs `work` on one thread, so that what it finds is the same on every run.
    pub fn alone<T>(&mut self, work: impl FnOnce(&mut Meter) -> T) -> T {
        let threads = std::mem::replace(&mut self.budget.threads, 1);
        let result = work(self);
        self.budget.threads = threads;
        result
    }

    /// A meter for another thread, with the same deadline and one more way to be stopped.
    pub fn fork(&self, stop: &Cancel) -> Self {
        Self {
            peak: self.peak.clone(),
            budget: self.budget.clone().with_cancel(stop.clone()),
            deadline: self.deadline,
            nodes: 0,
            excused: Duration::ZERO,
        }
    }

    /// Adds the nodes of forked meters.
    pub fn absorb(&mut self, nodes: u64) {
        self.nodes += nodes;
    }

    /// The nodes that may still be spent.
    pub fn nodes_left(&self) -> u64 {
        self.budget.nodes.saturating_sub(self.nodes)
    }

    /// The nodes paid for so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Runs `work` with at most `nodes` more nodes. `None` means that this cap ran out while the budget itself did not.
    pub fn capped<T>(
        &mut self,
        nodes: u64,
        work: impl FnOnce(&mut Meter) -> Result<T, Limit>,
    ) -> Result<Option<T>, Limit> {
        let outer = self.budget.nodes;
        self.budget.nodes = outer.min(self.nodes.saturating_add(nodes));
        let result = work(self);
        self.budget.nodes = outer;
        match result {
            Err(Limit::Nodes) if self.nodes < outer => Ok(None),
            result => result.map(Some),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spin(meter: &mut Meter) -> Result<(), Limit> {
        loop {
            meter.node()?;
        }
    }

    #[test]
    fn each_limit_is_named() {
        let stop = |budget: Budget| spin(&mut Meter::start(&budget)).unwrap_err();
        let cancel = Cancel::new();
        cancel.cancel();
        assert_eq!(stop(Budget::unlimited().with_nodes(5)), Limit::Nodes);
        assert_eq!(
            stop(Budget::unlimited().with_time(Duration::ZERO)),
            Limit::Time
        );
        assert_eq!(
            stop(Budget::unlimited().with_cancel(cancel)),
            Limit::Cancelled
        );
        assert_eq!(
            Meter::start(&Budget::unlimited().with_memory(9)).hold(10),
            Err(Limit::Memory)
        );
    }

    #[test]
    fn a_cap_is_told_apart_from_the_budget() {
        let mut meter = Meter::start(&Budget::unlimited().with_nodes(10));
        assert_eq!(meter.capped(4, spin), Ok(None));
        assert_eq!(meter.nodes(), 4);
        assert_eq!(meter.capped(40, spin), Err(Limit::Nodes));
        assert_eq!(meter.nodes(), 10);
    }
}
