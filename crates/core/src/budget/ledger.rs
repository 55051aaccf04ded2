//! One memory limit for any number of threads.
//!
//! Each [`Meter`](super::Meter) has an account with the ledger of its search, and searches that
//! run side by side also draw on one [`SharedMemory`].

use super::{Budget, Limit};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, PoisonError, RwLock};

/// Adds `more` to `held` unless that would pass `limit`. Returns the new total.
fn take(held: &AtomicUsize, more: usize, limit: usize) -> Option<usize> {
    let within = |total: usize| total.checked_add(more).filter(|&total| total <= limit);
    let before = held.fetch_update(Relaxed, Relaxed, within).ok()?;
    Some(before + more)
}

/// What all the threads of one search hold.
#[derive(Debug, Default)]
struct Ledger {
    held: AtomicUsize,
    peak: AtomicUsize,
    share: Option<Arc<Share>>,
}

/// The most that one meter has held. It is given back when the meter is dropped.
#[derive(Debug)]
pub(super) struct Account {
    ledger: Arc<Ledger>,
    held: AtomicUsize,
}

impl Account {
    /// The first account of a search.
    pub(super) fn open(budget: &Budget) -> Self {
        let ledger = Ledger {
            share: budget.share.clone(),
            ..Ledger::default()
        };
        Self {
            ledger: Arc::new(ledger),
            held: AtomicUsize::new(0),
        }
    }

    /// Raises the account to `bytes`, unless the search would then hold more than `limit`.
    #[inline]
    pub(super) fn hold(&self, bytes: usize, limit: usize) -> Result<(), Limit> {
        if bytes <= self.held.load(Relaxed) {
            return Ok(());
        }
        self.grow(bytes, limit)
    }

    fn grow(&self, bytes: usize, limit: usize) -> Result<(), Limit> {
        let more = bytes.saturating_sub(self.held.load(Relaxed));
        let total = take(&self.ledger.held, more, limit).ok_or(Limit::Memory)?;
        if let Some(share) = &self.ledger.share
            && take(&share.held, more, limit).is_none()
        {
            share.was_crowded.store(true, Relaxed);
            self.ledger.held.fetch_sub(more, Relaxed);
            return Err(Limit::Memory);
        }
        self.held.fetch_add(more, Relaxed);
        self.ledger.peak.fetch_max(total, Relaxed);
        Ok(())
    }

    /// The most that the search has held at once.
    pub(super) fn peak(&self) -> usize {
        self.ledger.peak.load(Relaxed)
    }
}

/// A clone is a new, empty account with the same ledger.
impl Clone for Account {
    fn clone(&self) -> Self {
        Self {
            ledger: self.ledger.clone(),
            held: AtomicUsize::new(0),
        }
    }
}

impl Drop for Account {
    fn drop(&mut self) {
        let held = *self.held.get_mut();
        if held > 0 {
            self.ledger.held.fetch_sub(held, Relaxed);
            if let Some(share) = &self.ledger.share {
                share.held.fetch_sub(held, Relaxed);
            }
        }
    }
}

/// One piece of work's part in a [`SharedMemory`].
#[derive(Debug)]
pub(super) struct Share {
    held: Arc<AtomicUsize>,
    /// Whether it was refused memory that it would have had alone.
    was_crowded: AtomicBool,
}

/// Keeps work on several threads within one budget's memory limit.
#[derive(Debug)]
pub struct SharedMemory {
    budget: Budget,
    held: Arc<AtomicUsize>,
    turn: RwLock<()>,
}

impl SharedMemory {
    /// Each piece of work gets this budget, and all of them together get its memory.
    pub fn new(budget: Budget) -> Self {
        Self {
            budget,
            held: Arc::default(),
            turn: RwLock::new(()),
        }
    }

    /// Runs `work` beside the others. If they crowd it out, it runs once more when it can be alone,
    /// so the number of threads never changes a result.
    pub fn run<T>(&self, mut work: impl FnMut(&Budget) -> T) -> T {
        let share = Arc::new(Share {
            held: self.held.clone(),
            was_crowded: AtomicBool::new(false),
        });
        let budget = Budget {
            share: Some(share.clone()),
            ..self.budget.clone()
        };
        let together = self.turn.read().unwrap_or_else(PoisonError::into_inner);
        let result = work(&budget);
        if !share.was_crowded.load(Relaxed) {
            return result;
        }
        drop(result);
        drop(together);
        let _alone = self.turn.write().unwrap_or_else(PoisonError::into_inner);
        work(&self.budget)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cancel, Meter};
    use std::sync::Barrier;

    #[test]
    fn forks_share_one_limit_and_give_back_what_they_held() {
        let meter = Meter::start(&Budget::unlimited().with_memory(100));
        let one = meter.fork(&Cancel::new());
        let other = meter.fork(&Cancel::new());
        assert_eq!(one.hold(60), Ok(()));
        assert_eq!(other.hold(41), Err(Limit::Memory));
        assert_eq!(other.hold(40), Ok(()));
        drop(one);
        assert_eq!(other.hold(100), Ok(()));
        assert_eq!(meter.peak(), 100);
    }

    #[test]
    fn work_that_is_crowded_out_runs_again_alone() {
        let memory = SharedMemory::new(Budget::unlimited().with_memory(100));
        let both_have_asked = Barrier::new(2);
        let runs = AtomicUsize::new(0);
        let work = |budget: &Budget| {
            let meter = Meter::start(budget);
            let held = meter.hold(60);
            if runs.fetch_add(1, Relaxed) < 2 {
                both_have_asked.wait();
            }
            held
        };
        std::thread::scope(|scope| {
            let other = scope.spawn(|| memory.run(work));
            assert_eq!(memory.run(work), Ok(()));
            assert_eq!(other.join().unwrap(), Ok(()));
        });
        assert_eq!(runs.into_inner(), 3);
    }

    #[test]
    fn work_that_is_too_large_by_itself_runs_once() {
        let memory = SharedMemory::new(Budget::unlimited().with_memory(100));
        let mut runs = 0;
        let held = memory.run(|budget| {
            runs += 1;
            Meter::start(budget).hold(101)
        });
        assert_eq!(held, Err(Limit::Memory));
        assert_eq!(runs, 1);
    }
}
