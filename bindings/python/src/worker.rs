//! Work that Ctrl-C can stop, without the GIL.
//!
//! Python handles signals on its main thread, and only when asked. So a search runs on a thread of
//! its own while the caller waits and asks. Most calls take less time than it does to start a
//! thread, so each is first tried on the caller's.

use crate::options::TABLES;
use pyo3::prelude::*;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::task::Poll;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use tokeru_core::{Budget, Cancel, Table, TableStore};

/// The longest time between two looks at the signals.
const TICK: Duration = Duration::from_millis(20);
/// The time for which a search may keep the caller's thread.
pub const PATIENCE: Duration = Duration::from_millis(2);
/// The results that may wait for the caller.
const MOST_WAITING: usize = 64;

/// A thread that sends results. Dropping it cancels the work, and does not wait for its end.
pub struct Worker<T> {
    cancel: Cancel,
    results: Receiver<T>,
    thread: Option<JoinHandle<()>>,
}

impl<T: Send + 'static> Worker<T> {
    pub fn start(
        budget: Budget,
        work: impl FnOnce(Budget, SyncSender<T>) + Send + 'static,
    ) -> PyResult<Self> {
        let cancel = Cancel::new();
        let budget = budget.with_cancel(cancel.clone());
        let (sender, results) = mpsc::sync_channel(MOST_WAITING);
        let thread = thread::Builder::new().spawn(|| work(budget, sender))?;
        Ok(Self {
            cancel,
            results,
            thread: Some(thread),
        })
    }

    /// The next result, if it has come.
    pub fn ready(&mut self) -> Option<T> {
        self.results.try_recv().ok()
    }

    /// Waits a moment for the next result, which is `None` after the last.
    pub fn poll(&mut self, py: Python<'_>) -> PyResult<Poll<Option<T>>> {
        let results = &mut self.results;
        let received = py.detach(move || results.recv_timeout(TICK));
        py.check_signals()?;
        Ok(match received {
            Ok(result) => Poll::Ready(Some(result)),
            Err(RecvTimeoutError::Timeout) => Poll::Pending,
            Err(RecvTimeoutError::Disconnected) => {
                if let Some(Err(panic)) = self.thread.take().map(JoinHandle::join) {
                    std::panic::resume_unwind(panic);
                }
                Poll::Ready(None)
            }
        })
    }

    /// Waits for the next result.
    pub fn wait(&mut self, py: Python<'_>) -> PyResult<Option<T>> {
        loop {
            if let Poll::Ready(result) = self.poll(py)? {
                return Ok(result);
            }
        }
    }
}

impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

/// Runs work on a thread of its own.
pub fn run<T: Send + 'static>(
    py: Python<'_>,
    budget: Budget,
    work: impl FnOnce(&Budget) -> T + Send + 'static,
) -> PyResult<T> {
    let mut worker = Worker::start(budget, |budget, results| _ = results.send(work(&budget)))?;
    Ok(worker.wait(py)?.expect("the work returns or panics"))
}

/// A store that ends the search that needs a table, since no time limit holds while one is built.
#[derive(Debug)]
struct NoTables(Cancel);

impl TableStore for NoTables {
    fn has(&self, name: &str) -> bool {
        TABLES.has(name)
    }

    fn load(&self, _: &str, _: usize) -> Option<Table> {
        self.0.cancel();
        None
    }

    fn keep(&self, name: &str, table: Vec<u8>) -> Table {
        TABLES.keep(name, table)
    }

    fn progress(&self, _: &str, _: u64, _: u64) {}
}

/// The result of work that is quick, or else `None`.
fn attempt<T>(budget: &Budget, work: impl FnOnce(&Budget) -> T) -> Option<T> {
    let cancel = Cancel::new();
    let short = budget
        .clone()
        .with_time(PATIENCE)
        .with_threads(1)
        .with_cancel(cancel.clone())
        .with_tables(Arc::new(NoTables(cancel.clone())));
    let start = Instant::now();
    let result = work(&short);
    // A step may be given only half of the time, and that limit must not have shaped the result.
    let is_whole = start.elapsed() < PATIENCE / 2 && !cancel.is_cancelled();
    is_whole.then_some(result)
}

/// Runs work on this thread if it is quick, and otherwise again on a thread of its own.
/// The budget must have at least [`PATIENCE`].
pub fn run_quickly<T: Send + 'static>(
    py: Python<'_>,
    budget: Budget,
    work: impl Fn(&Budget) -> T + Send + Sync + 'static,
) -> PyResult<T> {
    if let Some(result) = py.detach(|| attempt(&budget, &work)) {
        return Ok(result);
    }
    run(py, budget, work)
}
