//! Runs units on several threads and hands on their results in input order.
//!
//! rayon's bridge from a sequential iterator neither keeps the order nor bounds the results that wait for a slow one,
//! and it may hold a unit back while the source blocks. A pipe that is answered line by line needs all three.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, PoisonError, mpsc};

/// How far the threads may run ahead of the oldest unfinished unit. It bounds the memory of waiting results.
const WINDOW: usize = 4096;

/// How many results have been handed on; `None` once no more are wanted.
struct Gate {
    delivered: Mutex<Option<usize>>,
    moved: Condvar,
}

impl Gate {
    fn set(&self, delivered: Option<usize>) {
        let mut state = self
            .delivered
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        *state = state.and(delivered);
        self.moved.notify_all();
    }

    /// Waits until unit `index` is within the window. Returns false if it is not wanted.
    fn admit(&self, index: usize) -> bool {
        let state = self
            .delivered
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let state = self.moved.wait_while(state, |state| {
            state.is_some_and(|delivered| index >= delivered + WINDOW)
        });
        state.unwrap_or_else(PoisonError::into_inner).is_some()
    }
}

/// Shuts the gate when a thread panics, so that the others do not wait for ever.
struct ShutOnPanic<'a>(&'a Gate);

impl Drop for ShutOnPanic<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.0.set(None);
        }
    }
}

/// Calls `work` on each unit, on up to `threads` threads, and `sink` on each result in the order of the units, as soon
/// as it can. `units` may be endless: the run stops when `sink` breaks.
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
    let source = Mutex::new((units.fuse(), 0));
    let gate = Gate {
        delivered: Mutex::new(Some(0)),
        moved: Condvar::new(),
    };
    let take = || {
        let (units, index) = &mut *source.lock().ok()?;
        let unit = gate.admit(*index).then(|| units.next())??;
        *index += 1;
        Some((*index - 1, unit))
    };
    let (sender, results) = mpsc::channel();
    std::thread::scope(|scope| {
        let _guard = ShutOnPanic(&gate);
        for _ in 0..threads {
            let (sender, take, work, gate) = (sender.clone(), &take, &work, &gate);
            scope.spawn(move || {
                let _guard = ShutOnPanic(gate);
                while take().is_some_and(|(index, unit)| sender.send((index, work(unit))).is_ok()) {
                }
            });
        }
        drop(sender);
        let (mut waiting, mut delivered) = (BTreeMap::new(), 0);
        for (index, result) in results {
            waiting.insert(index, result);
            while let Some(result) = waiting.remove(&delivered) {
                delivered += 1;
                if sink(result).is_break() {
                    return gate.set(None);
                }
            }
            gate.set(Some(delivered));
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::atomic::{AtomicUsize, Ordering};

    #[test]
    fn results_keep_their_order_and_threads_stay_within_the_window() {
        for threads in [1, 3] {
            let (started, mut seen) = (AtomicUsize::new(0), Vec::new());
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
