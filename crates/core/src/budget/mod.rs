//! Limits on a search: time, memory, nodes and cancellation in one value.

mod ledger;
mod meter;

pub use ledger::SharedMemory;
pub use meter::Meter;

use crate::{Message, TableStore, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

/// The limit that stopped a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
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
    /// The puzzle has parts that its player has not seen, so no search can decide it.
    Unseen,
}

impl Limit {
    /// The word for this limit in result records.
    pub fn name(self) -> &'static str {
        match self {
            Limit::Time => "time",
            Limit::Memory => "memory",
            Limit::Nodes => "nodes",
            Limit::Cancelled => "cancelled",
            Limit::Unseen => "unseen",
        }
    }
}

impl From<Limit> for Message {
    fn from(limit: Limit) -> Self {
        message!("limit", limit = limit.name())
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Message::from(*self).fmt(f)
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
    clock: Option<fn() -> Duration>,
    share: Option<Arc<ledger::Share>>,
    tables: Option<Arc<dyn TableStore>>,
    listener: Option<fn(crate::Message)>,
}

/// Bare WebAssembly has no clock until its host gives the budget one.
const SYSTEM_CLOCK: Option<fn() -> Duration> = if cfg!(target_os = "unknown") {
    None
} else {
    Some(system_clock)
};

/// Nor can it start a thread.
const MOST_THREADS: usize = if cfg!(target_os = "unknown") {
    1
} else {
    usize::MAX
};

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
            clock: SYSTEM_CLOCK,
            share: None,
            tables: None,
            listener: None,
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

    /// Stops after this many nodes. Unlike a time limit, this gives the same result on every
    /// machine.
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// Lets one hard puzzle use this many threads, where its solver can. Only the verdict is then
    /// the same on every run, so a search under a node limit keeps to one.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self {
            threads: threads.clamp(1, MOST_THREADS),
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

    /// Reads the time from `clock`, which must never run backwards. On `wasm32-unknown-unknown`
    /// a time limit needs one, and counts as run out without it.
    #[must_use]
    pub fn with_clock(self, clock: fn() -> Duration) -> Self {
        Self {
            clock: Some(clock),
            ..self
        }
    }

    /// Has a long search say now and then how far it has come.
    #[doc(hidden)]
    #[must_use]
    pub fn with_listener(self, listener: fn(crate::Message)) -> Self {
        Self {
            listener: Some(listener),
            ..self
        }
    }

    /// The time on the budget's clock.
    #[doc(hidden)]
    pub fn now(&self) -> Duration {
        self.clock.map_or(Duration::ZERO, |clock| clock())
    }

    /// With half of its time.
    #[doc(hidden)]
    #[must_use]
    pub fn halved(mut self) -> Self {
        self.time = self.time.map(|time| time / 2);
        self
    }

    /// The threads that it allows.
    #[doc(hidden)]
    pub fn threads(&self) -> usize {
        self.threads
    }

    /// Whether the time or the nodes are limited.
    #[doc(hidden)]
    pub fn is_bounded(&self) -> bool {
        self.time.is_some() || self.nodes != u64::MAX
    }
}
