//! The threads of one process, and the loop of a rank that only works.

use super::cluster::{Cluster, Patience};
use super::{Stop, Work};
use serde_json::{Value, json};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError, mpsc};
use std::time::Duration;

/// An index, its task, and an earlier result or null.
pub type Order = (u64, Value, Value);
pub type Finished = (u64, Result<Value, Stop>);

pub struct Crew {
    orders: mpsc::Sender<Order>,
    finished: mpsc::Receiver<Finished>,
}

impl Crew {
    pub fn give(&self, order: Order) {
        // The threads outlive the crew.
        let _ = self.orders.send(order);
    }

    pub fn wait(&self, time: Duration) -> Option<Finished> {
        self.finished.recv_timeout(time).ok()
    }
}

/// Runs `lead` with a crew. When it returns, `abandon` must make the work that is under way end.
pub fn with_crew<T>(
    threads: usize,
    work: Work,
    abandon: &dyn Fn(),
    lead: impl FnOnce(&Crew) -> T,
) -> T {
    let ((orders, queue), (reports, finished)) = (mpsc::channel::<Order>(), mpsc::channel());
    let (queue, is_over) = (Mutex::new(queue), AtomicBool::new(false));
    let next = || {
        queue
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .recv()
            .ok()
            .filter(|_| !is_over.load(Ordering::Relaxed))
    };
    std::thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(|| {
                while let Some((index, task, earlier)) = next() {
                    let result = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
                        work(task, earlier)
                    }));
                    let _ = reports.send((
                        index,
                        result.unwrap_or_else(|_| {
                            Err(Stop::Failed(format!("unit {index} hit a bug in Tokeru")))
                        }),
                    ));
                }
            });
        }
        let result = lead(&Crew { orders, finished });
        is_over.store(true, Ordering::Relaxed);
        abandon();
        result
    })
}

/// Does the first rank's orders until it dismisses this rank.
pub fn serve(cluster: &mut Cluster, crew: &Crew, threads: usize) {
    cluster.send(0, &json!({"threads": threads}));
    let mut patience = Patience::new();
    while !cluster.is_dismissed() {
        if let Some((_, mut order)) = cluster.receive() {
            crew.give((
                order["index"].as_u64().unwrap_or(0),
                order["task"].take(),
                order["earlier"].take(),
            ));
        } else if let Some((index, result)) = crew.wait(patience.pause()) {
            cluster.send(
                0,
                &match result {
                    Ok(result) => json!({"index": index, "result": result}),
                    Err(Stop::Failed(reason)) => json!({"index": index, "failed": reason}),
                    Err(Stop::Cancelled) => json!({"index": index}),
                },
            );
        } else {
            continue;
        }
        patience = Patience::new();
    }
}
