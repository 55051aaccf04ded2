//! The worker threads of one process, and the loop of a rank that only works.

use super::cluster::{Backoff, Cluster};
use super::protocol::{Finished, Reply, WorkItem};
use super::{Stop, Work};
use crate::pool;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::time::Duration;
use tokeru_core::message;

/// The pool, fed from a queue.
pub struct Workers {
    queue: mpsc::Sender<WorkItem>,
    finished: mpsc::Receiver<Finished>,
}

impl Workers {
    pub fn submit(&self, item: WorkItem) {
        // The other end of the queue outlives this one.
        let _ = self.queue.send(item);
    }

    /// The next unit to finish, unless none does in this time.
    pub fn wait(&self, time: Duration) -> Option<Finished> {
        self.finished.recv_timeout(time).ok()
    }
}

/// Works out a unit. A panic fails the job in good order, so that its checkpoint is synced.
fn attempt(work: Work, item: WorkItem) -> Finished {
    let index = item.index;
    match catch_unwind(AssertUnwindSafe(|| work(item.task, item.earlier))) {
        Ok(result) => Ok((index, result?)),
        Err(_) => Err(Stop::Failed(message!("unit-panicked", index))),
    }
}

/// Runs `lead` with workers. When it returns, `abandon` must make the work that is under way end.
pub fn with_workers<T>(
    threads: usize,
    work: Work,
    abandon: &dyn Fn(),
    lead: impl FnOnce(&Workers) -> T,
) -> T {
    let (queue, items) = mpsc::channel();
    let is_closed = AtomicBool::new(false);
    let close = || is_closed.store(true, Ordering::Relaxed);
    let wanted = items
        .into_iter()
        .take_while(|_| !is_closed.load(Ordering::Relaxed));
    let collect = |finished| {
        let result = lead(&Workers { queue, finished });
        // The queue closes first, so that a thread which gives up its unit takes no other.
        close();
        abandon();
        result
    };
    pool::run(threads, wanted, |item| attempt(work, item), close, collect)
}

/// Works for the first rank until it dismisses this one.
pub fn serve(cluster: &mut Cluster, workers: &Workers, threads: usize) {
    cluster.send(0, &Reply::Ready { threads });
    let mut backoff = Backoff::new();
    while !cluster.is_dismissed() {
        if let Some((_, item)) = cluster.receive() {
            match item {
                Ok(item) => workers.submit(item),
                Err(reason) => cluster.send(0, &Reply::Failed(reason.into())),
            }
            backoff = Backoff::new();
        } else if let Some(finished) = workers.wait(backoff.pause()) {
            cluster.send(0, &Reply::from(finished));
            backoff = Backoff::new();
        }
    }
}
