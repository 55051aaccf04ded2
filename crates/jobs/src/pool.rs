//! The thread pool that batches and long jobs share.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};

/// Calls its function when it is dropped by a panic.
struct OnPanic<'a>(&'a (dyn Fn() + Sync));

impl Drop for OnPanic<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            (self.0)();
        }
    }
}

/// Calls `work` on each unit, on `threads` threads, while `collect` receives the results on this
/// one, in the order in which they finish. Returns once every thread has ended.
///
/// A free thread takes the next unit itself, so `units` may block without holding back a result.
/// `close` must make `units` end. It is called when `collect` returns and when any thread panics.
pub(crate) fn run<U, R: Send, T>(
    threads: usize,
    units: impl Iterator<Item = U> + Send,
    work: impl Fn(U) -> R + Sync,
    close: impl Fn() + Sync,
    collect: impl FnOnce(Receiver<R>) -> T,
) -> T {
    let units = Mutex::new(units.fuse());
    // A poisoned lock means that `units` has panicked, which ends the run.
    let next_unit = || units.lock().ok()?.next();
    let worker = |results: mpsc::Sender<R>| {
        let _guard = OnPanic(&close);
        while let Some(unit) = next_unit() {
            if results.send(work(unit)).is_err() {
                break;
            }
        }
    };
    std::thread::scope(|scope| {
        let _guard = OnPanic(&close);
        let (sender, results) = mpsc::channel();
        for _ in 0..threads {
            let sender = sender.clone();
            scope.spawn(|| worker(sender));
        }
        drop(sender);
        let collected = collect(results);
        close();
        collected
    })
}
