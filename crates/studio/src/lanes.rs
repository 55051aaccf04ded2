//! Bounds on the work under way. Gestures and searches wait in separate lanes, so hard puzzles
//! cannot hold up the page.

use std::sync::Arc;
use std::time::Duration;
use tokeru_core::{Budget, Cancel};
use tokeru_service::Allowance;
use tokio::sync::Semaphore;

/// How long a request may wait for its turn.
const LONGEST_WAIT: Duration = Duration::from_secs(20);

const MOST_WAITING: usize = 32;

pub struct Lane {
    /// The requests that may work at once, and those that may be here at all.
    workers: Arc<Semaphore>,
    places: Semaphore,
}

/// Stops the work when its request is dropped, as it is when the client hangs up.
struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

pub enum Refusal {
    Busy,
    Panicked,
}

impl Lane {
    pub fn new(workers: usize) -> Self {
        Self {
            workers: Arc::new(Semaphore::new(workers)),
            places: Semaphore::new(workers + MOST_WAITING),
        }
    }

    /// Runs `work` on a thread of its own, within its allowance.
    pub async fn run<T: Send + 'static>(
        &self,
        budget: &Budget,
        allowance: Allowance,
        work: impl FnOnce(&Budget) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let _place = self.places.try_acquire().map_err(|_| Refusal::Busy)?;
        let turn = tokio::time::timeout(LONGEST_WAIT, self.workers.clone().acquire_owned())
            .await
            .map_err(|_| Refusal::Busy)?;
        let guard = CancelOnDrop(Cancel::new());
        let budget = allowance.apply(budget.clone()).with_cancel(guard.0.clone());
        let mut task = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            work(&budget)
        });
        let ended = tokio::time::timeout(allowance.cutoff, &mut task).await;
        drop(guard);
        match ended {
            Ok(ended) => ended,
            Err(_) => task.await,
        }
        .map_err(|_| Refusal::Panicked)
    }
}
