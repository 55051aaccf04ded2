//! Runs units on several threads and hands on their results in input order.
//!
//! rayon's bridge from a sequential iterator neither keeps the order nor bounds the results that
//! wait for a slow one, and it may hold a unit back while the source blocks. A pipe that is
//! answered line by line needs all three.

use crate::pool;
use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

/// How far the threads may run ahead of the oldest unfinished unit. It bounds the memory of
/// waiting results.
const WINDOW: usize = 4096;

#[derive(Default)]
struct Progress {
    /// How many results have been handed on.
    delivered: usize,
    /// Whether no more are wanted.
    is_closed: bool,
}

/// Keeps the threads within the window.
#[derive(Default)]
struct Gate {
    progress: Mutex<Progress>,
    moved: Condvar,
}

impl Gate {
    fn lock(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn advance(&self, delivered: usize) {
        self.lock().delivered = delivered;
        self.moved.notify_all();
    }

    fn close(&self) {
        self.lock().is_closed = true;
        self.moved.notify_all();
    }

    /// Waits until unit `index` is within the window. Returns false if it is not wanted.
    fn admit(&self, index: usize) -> bool {
        let is_early = |now: &mut Progress| !now.is_closed && index >= now.delivered + WINDOW;
        let progress = self.moved.wait_while(self.lock(), is_early);
        !progress.unwrap_or_else(PoisonError::into_inner).is_closed
    }
}

/// Calls `work` on each unit, on up to `threads` threads, and `sink` on each result in the order of
/// the units, as soon as it can. `units` may be endless: the run stops when `sink` breaks.
///
/// With one thread it starts none, so it also runs where there are no threads, as in WebAssembly.
pub fn in_order<U, R: Send>(
    threads: usize,
    units: impl Iterator<Item = U> + Send,
    work: impl Fn(U) -> R + Sync,
    mut sink: impl FnMut(R) -> ControlFlow<()>,
) {
    if threads <= 1 {
        let _ = units.map(work).try_for_each(sink);
        return;
    }
    let gate = Gate::default();
    // The index is admitted first, so that no unit is read before it is wanted.
    let admitted = (0..).take_while(|&index| gate.admit(index)).zip(units);
    pool::run(
        threads,
        admitted,
        |(index, unit)| (index, work(unit)),
        || gate.close(),
        |results| {
            let mut waiting = BTreeMap::new();
            let mut delivered = 0;
            for (index, result) in results {
                waiting.insert(index, result);
                while let Some(result) = waiting.remove(&delivered) {
                    delivered += 1;
                    if sink(result).is_break() {
                        return;
                    }
                }
                gate.advance(delivered);
            }
        },
    );
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::atomic::{AtomicUsize, Ordering};

    #[test]
    fn results_keep_their_order_and_threads_stay_within_the_window() {
        for threads in [1, 3] {
            let started = AtomicUsize::new(0);
            let mut seen = Vec::new();
            let work = |unit: usize| {
                started.fetch_add(1, Ordering::Relaxed);
                if unit == 0 {
                    std::thread::sleep(std::time::Duration::from_millis(100));
                    assert!(started.load(Ordering::Relaxed) <= WINDOW);
                }
                unit
            };
            in_order(threads, 0.., work, |result| {
                seen.push(result);
                if seen.len() == 3 * WINDOW {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            });
            assert!(seen.into_iter().eq(0..3 * WINDOW));
        }
    }

    #[test]
    fn one_thread_is_the_callers_own() {
        let caller = std::thread::current().id();
        let work = |_| assert_eq!(std::thread::current().id(), caller);
        in_order(1, 0..3, work, ControlFlow::Continue);
    }

    #[test]
    fn a_result_is_handed_on_while_the_source_blocks() {
        // Each unit is only sent once the one before it has been answered.
        let (sender, units) = std::sync::mpsc::channel();
        sender.send(0).unwrap();
        let mut sender = Some(sender);
        let answer = |unit: usize| {
            if unit < 20 {
                sender.as_ref().unwrap().send(unit + 1).unwrap();
            } else {
                sender = None;
            }
            ControlFlow::Continue(())
        };
        in_order(3, units.into_iter(), |unit| unit, answer);
        assert!(sender.is_none());
    }

    #[test]
    #[should_panic = "a scoped thread panicked"]
    fn a_panic_ends_the_run() {
        in_order(
            2,
            0..,
            |unit: usize| assert_ne!(unit, 5),
            |()| ControlFlow::Continue(()),
        );
    }
}
