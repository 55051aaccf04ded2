//! A budget as a search spends it.

use super::ledger::Account;
use super::{Budget, Cancel, Limit};
use crate::TableStore;
use std::panic::resume_unwind;
use std::time::Duration;

/// A budget that is being spent. A clone draws on the same memory, and starts by holding none.
#[derive(Clone, Debug)]
pub struct Meter {
    budget: Budget,
    account: Account,
    /// The bytes that callers hold beside what the present work reports.
    reserved: usize,
    deadline: Option<Duration>,
    nodes: u64,
    table_time: Duration,
}

impl Meter {
    /// Reading the clock costs about as much as a cheap node, so it is read once in this many.
    const POLL_INTERVAL: u64 = 64;

    /// Starts the clock.
    pub fn start(budget: &Budget) -> Self {
        let deadline = budget.time.map(|time| match budget.clock {
            Some(clock) => clock().saturating_add(time),
            // Without a clock, the only way to keep a time limit is to stop at once.
            None => Duration::ZERO,
        });
        Self {
            budget: budget.clone(),
            account: Account::open(budget),
            reserved: 0,
            deadline,
            nodes: 0,
            table_time: Duration::ZERO,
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
        let left = self.nodes_left();
        self.nodes += nodes.min(left);
        if nodes > left {
            return Err(Limit::Nodes);
        }
        self.poll()
    }

    /// Builds or loads tables. The meter that `work` gets has no limit on time or nodes, and this
    /// one's clock stands still.
    pub fn untimed<T>(&mut self, work: impl FnOnce(&Meter) -> T) -> T {
        let start = self.budget.now();
        let result = work(&Self::start(&Budget {
            time: None,
            nodes: u64::MAX,
            ..self.budget.clone()
        }));
        let taken = self.budget.now().saturating_sub(start);
        self.deadline = self.deadline.map(|deadline| deadline.saturating_add(taken));
        self.table_time += taken;
        result
    }

    /// The time that tables have taken.
    pub fn table_time(&self) -> Duration {
        self.table_time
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
        let is_past = |deadline| self.budget.now() >= deadline;
        if self.budget.cancel.iter().any(Cancel::is_cancelled) {
            Err(Limit::Cancelled)
        } else if self.deadline.is_some_and(is_past) {
            Err(Limit::Time)
        } else if self.budget.nodes == 0 {
            Err(Limit::Nodes)
        } else {
            Ok(())
        }
    }

    /// Fails if holding `bytes` in all, beside what its forks hold, would pass the memory limit.
    /// The most that a meter has held stays taken until it is dropped.
    #[inline]
    pub fn hold(&self, bytes: usize) -> Result<(), Limit> {
        let bytes = bytes.saturating_add(self.reserved);
        self.account.hold(bytes, self.budget.memory)
    }

    /// Runs `work` with so many bytes of the memory limit already taken.
    pub fn reserve<T>(&mut self, bytes: usize, work: impl FnOnce(&mut Meter) -> T) -> T {
        let before = self.reserved;
        self.reserved = before.saturating_add(bytes);
        let result = work(self);
        self.reserved = before;
        result
    }

    /// The most bytes that this meter and its forks have held at once.
    #[inline]
    pub fn peak(&self) -> usize {
        self.account.peak()
    }

    /// Whether the time or the nodes are limited, so that a search that might never end will.
    pub fn is_bounded(&self) -> bool {
        self.deadline.is_some() || self.counts_nodes()
    }

    /// Says how far the search has come, if anyone listens.
    pub fn tell(&self, progress: impl FnOnce() -> crate::Message) {
        if let Some(listener) = self.budget.listener {
            listener(progress());
        }
    }

    /// The memory limit.
    pub fn memory(&self) -> usize {
        self.budget.memory
    }

    /// The threads that the search may use.
    pub fn threads(&self) -> usize {
        if self.counts_nodes() {
            1
        } else {
            self.budget.threads
        }
    }

    /// Runs `work` on one thread, so that what it finds is the same on every run.
    pub fn alone<T>(&mut self, work: impl FnOnce(&mut Meter) -> T) -> T {
        let threads = std::mem::replace(&mut self.budget.threads, 1);
        let result = work(self);
        self.budget.threads = threads;
        result
    }

    /// A meter for another thread, with the same deadline and memory, and one more way to be
    /// stopped.
    pub fn fork(&self, stop: &Cancel) -> Self {
        Self {
            budget: self.budget.clone().with_cancel(stop.clone()),
            account: self.account.clone(),
            reserved: 0,
            deadline: self.deadline,
            nodes: 0,
            table_time: Duration::ZERO,
        }
    }

    /// Has each runner work on a thread of its own, with a fork of this meter. The first answer or
    /// limit ends them all. `None` means that every one finished without an answer.
    pub fn race<R: Send, T: Send>(
        &mut self,
        runners: &mut [R],
        work: impl Fn(&mut R, &mut Meter) -> Result<Option<T>, Limit> + Sync,
    ) -> Result<Option<T>, Limit> {
        let Some((first, others)) = runners.split_first_mut() else {
            return Ok(None);
        };
        if others.is_empty() || cfg!(target_os = "unknown") {
            return work(first, self);
        }
        let stop = Cancel::new();
        let run = |runner: &mut R| {
            let mut meter = self.fork(&stop);
            let end = work(runner, &mut meter);
            if !matches!(end, Ok(None)) {
                stop.cancel();
            }
            (end, meter.nodes())
        };
        let ends = std::thread::scope(|scope| {
            let threads = Vec::from_iter(others.iter_mut().map(|it| scope.spawn(|| run(it))));
            let mut ends = vec![run(first)];
            for thread in threads {
                ends.push(thread.join().unwrap_or_else(|panic| resume_unwind(panic)));
            }
            ends
        });
        self.absorb(ends.iter().map(|end| end.1).sum());
        let mut result = Ok(None);
        for (end, _) in ends {
            match end {
                Ok(Some(_)) => return end,
                Ok(None) => {}
                Err(Limit::Cancelled) if result.is_err() => {}
                Err(_) => result = end,
            }
        }
        result
    }

    /// A budget with the time that is left, for work that starts a meter of its own.
    pub fn rest(&self) -> Budget {
        let left = |deadline: Duration| deadline.saturating_sub(self.budget.now());
        Budget {
            time: self.deadline.map(left),
            ..self.budget.clone()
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

    /// Runs `work` with at most `nodes` more nodes. `None` means that this cap ran out while the
    /// budget itself did not.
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

    #[test]
    fn a_time_limit_without_a_clock_has_run_out() {
        let budget = Budget {
            clock: None,
            ..Budget::unlimited()
        };
        assert_eq!(Meter::start(&budget).poll(), Ok(()));
        let timed = budget.with_time(Duration::from_secs(9));
        assert_eq!(Meter::start(&timed).poll(), Err(Limit::Time));
    }
}
